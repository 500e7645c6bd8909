"""Hints and reviews, in any game."""
