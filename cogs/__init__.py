"""Everything that speaks Discord: commands, buttons and messages."""

import moved_names

moved_names.install()
