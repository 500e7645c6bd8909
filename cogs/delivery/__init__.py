"""Keeping messages on Discord up to date, within its rate limits."""
