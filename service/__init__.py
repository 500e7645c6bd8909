"""What a player can do, free of Discord's types."""
