"""Writing, naming and restoring copies of the database."""
