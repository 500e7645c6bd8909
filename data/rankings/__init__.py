"""Results, ratings, leaderboards and profiles.

`results` stores a finished game, `counting` decides whether it counts, and `leaderboard_order`
decides who ranks first. `corrections` voids a result or resets a rating, and starts a `recount`.
"""
