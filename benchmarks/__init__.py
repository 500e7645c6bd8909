"""Speed, memory and long runs. None of this is needed to run the bot."""
