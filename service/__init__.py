"""What a player can do, free of Discord's types."""

import moved_names

moved_names.install()
