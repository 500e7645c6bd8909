"""A tournament's standings, bracket and podium. Start at `pages.py` and `podium.py`."""
