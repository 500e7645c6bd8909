"""Players and servers: names, preferences, settings and privacy."""
