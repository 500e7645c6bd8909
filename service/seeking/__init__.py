"""Finding an opponent: open lobbies, the queue and its matching."""
