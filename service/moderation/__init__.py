"""The moderators' tools, and reports to the bot's owner."""
