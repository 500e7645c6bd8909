"""Game nights: tournaments that repeat."""
