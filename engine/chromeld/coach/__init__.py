"""Hints and reviews for Chromeld, judged only by what one seat could know."""
