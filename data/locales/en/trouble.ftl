closed-damaged = This table's saved game is damaged, so the bot set it aside. No rating changes because of this, and its players are free to start another.
