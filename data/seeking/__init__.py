"""The queue of people who are looking for a game, and who wants to hear of them."""
