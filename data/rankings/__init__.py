"""Results, ratings, leaderboards and profiles."""
