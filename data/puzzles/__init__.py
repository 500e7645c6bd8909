"""Tries, streaks and shares of the daily puzzle."""
