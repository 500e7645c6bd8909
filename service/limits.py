"""Limits, set well above what real play needs."""

TABLES_PER_PLAYER = 25
TABLES_PER_SERVER = 500
MOVES_PER_GAME = 10_000
PRESSES_PER_SECOND = 20  # for each player, once their burst is spent
PRESS_BURST = 500
PRESSES_AT_ONCE = 4  # for each player; their others wait
REPLAYED_MOVES_KEPT = 50_000  # of the games last opened in the viewer
