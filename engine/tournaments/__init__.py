"""Each format's pairing, points and tie-breaks. Entrants are only numbers here.

Pairing starts at `formats.py`. Scoring is in `points.py`, and ranking in `tie_breaks.py`.
"""
