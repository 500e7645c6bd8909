"""A request's path: routing a command or press, and answering it."""
