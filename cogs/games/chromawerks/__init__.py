"""ChromaWerks on Discord."""
