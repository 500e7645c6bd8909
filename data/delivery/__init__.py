"""The bot's messages on Discord, and what each one shows."""
