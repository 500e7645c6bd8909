"""/settings, and following what happens to a server and its channels."""
