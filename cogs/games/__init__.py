"""Each game's commands and screens, in a folder of its own."""
