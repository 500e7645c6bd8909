"""Puzzles in any game. A game lists its kinds in `Game.puzzles`, and keeps them in its folder."""
