"""What the menu needs of the tables: a lobby to join, or a game to go back to."""
