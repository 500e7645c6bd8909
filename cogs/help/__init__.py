"""/help, and its guided games."""
