"""/preferences, /privacy and /block."""
