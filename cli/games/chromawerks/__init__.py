"""ChromaWerks' own commands."""
