"""Forgetting servers that removed the bot."""
