"""Each format's pairing, points and tie-breaks. It knows entrants only by number."""
