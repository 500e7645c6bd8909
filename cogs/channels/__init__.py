"""Where a table may open, and what the bot may do there."""
