"""Computer players for ChromaWerks."""
