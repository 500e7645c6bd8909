"""Computer players for Chromeld."""
