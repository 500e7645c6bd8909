"""Running tournaments and series."""
