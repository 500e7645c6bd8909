"""Tables in play: their model, queries, messages and schedule."""
