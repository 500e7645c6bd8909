"""Chromeld, a game by BoardGame Battles: shed your hand by matching colours."""
