"""Limits, set well above what real play needs."""

TABLES_PER_PLAYER = 25
TABLES_PER_SERVER = 500
MOVES_PER_GAME = 10_000
PRESSES_PER_SECOND = 20  # for each player, once their burst is spent
PRESS_BURST = 500
PRESSES_AT_ONCE = 4  # for each player; their others wait
REPLAYED_MOVES_KEPT = 50_000  # of the games last opened in the viewer
ENTRANTS_PER_TOURNAMENT = 256
COMPUTERS_PER_TOURNAMENT = 32
TOURNAMENTS_PER_SERVER = 10  # open tournaments
REMINDERS_PER_GAME_NIGHT = 400  # at two seconds a DM, the last arrives before the start
GAME_NIGHTS_PER_SERVER = 5  # active or resting
OPEN_NIGHTS = 2  # of one game night at once
EMPTY_NIGHTS = 3  # in a row; then a game night rests
GAMES_PER_ARENA = 5_000
LONGEST_TOURNAMENT_NAME = 60
LONGEST_SIGN_UP_DAYS = 30
LONGEST_BREAK_DAYS = 7  # between two rounds
MOVES_ANNOUNCED = 5  # new times of one start, of which its entrants are told
REPAIRS_ANNOUNCED = 6  # removals, readmissions and corrections of which one person is told
LONGEST_LIVE_MINUTES = 720  # of an arena or a round, at the fast and normal paces
LONGEST_SERIES = 9  # games
EXPORTED_LINES = 100_000  # in a CSV file
EXPORTED_BYTES = 8_000_000  # Discord takes files up to 10 MB
LONGEST_SEASON = 52  # nights
