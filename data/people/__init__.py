"""Players' names, preferences and blocks, and exporting or erasing their data."""
