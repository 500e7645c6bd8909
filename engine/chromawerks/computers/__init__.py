"""ChromaWerks' computer players."""
