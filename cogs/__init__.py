"""Everything that speaks Discord: commands, buttons and messages."""
