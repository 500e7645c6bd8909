"""The moderators' commands, /moderate and /end, and reports to the bot's owner."""
