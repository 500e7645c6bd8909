"""Finding someone to play: /play and its queue, alerts, challenges, and tables to watch."""
