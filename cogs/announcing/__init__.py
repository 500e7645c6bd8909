"""What the bot posts by itself in a server: recaps, winners, and the role that they get."""
