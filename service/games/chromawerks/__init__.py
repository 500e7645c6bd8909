"""ChromaWerks' solitaires, daily puzzle and coach."""
