"""DMs that tell someone of a bar, or the bot's owner of a report."""
