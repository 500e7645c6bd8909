"""A game night's seasons: their tables, their winners and their length."""
