"""Recaps, the month's winners, and who holds their role."""
