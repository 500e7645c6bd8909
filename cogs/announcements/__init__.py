"""Recaps, the month's winners and their role."""
