"""ChromaWerks' solitaires, daily puzzle and guided game."""
