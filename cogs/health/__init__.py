"""How the bot is doing, for its owner: /status, and metrics for Prometheus."""
