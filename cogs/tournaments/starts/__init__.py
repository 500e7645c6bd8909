"""Reading a typed start, and asking about one that is unclear."""
