"""Deleting the data of servers that removed the bot."""
