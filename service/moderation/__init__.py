"""What moderators and the bot's owner can do about a player or a game."""
