"""What the command line has for one game alone."""
