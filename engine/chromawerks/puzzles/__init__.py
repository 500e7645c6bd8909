"""ChromaWerks' puzzles: finish a grid, win a duel, or stop a win."""
