"""Tournaments and series."""
