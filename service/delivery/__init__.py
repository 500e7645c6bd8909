"""Pacing the opening of DMs."""
