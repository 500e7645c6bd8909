"""The menu, from which anyone can start playing without a command."""
