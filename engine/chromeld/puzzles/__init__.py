"""Chromeld's puzzle: play out a whole hand in one run."""
