"""ChromaWerks, a game by GJJ Games: turn and slide cards until the machine runs."""
