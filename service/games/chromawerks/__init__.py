"""ChromaWerks' solitaires and guided game."""
