"""Finding an opponent for /play."""
