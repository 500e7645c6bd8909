"""What only one game can do, in a folder for that game."""
