"""/leaderboard, /stats and /history."""
