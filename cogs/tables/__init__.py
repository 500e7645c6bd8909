"""Lobbies and running tables of any game."""
