"""Stored tournaments. A series is stored as a tournament too, of the format `series`.

The database's name for both is "event".
"""
