"""Each server's settings, and servers that removed the bot."""
