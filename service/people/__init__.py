"""Names, blocks, and exporting or erasing a player's data."""
