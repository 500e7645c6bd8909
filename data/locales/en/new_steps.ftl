## menu: next steps

button-new-game = New game

## rankings: /stats

stats-in-servers = **Each server keeps its own results.** To see yours, use `/stats` in:
stats-server = **{ $server }** · games: { $count }
button-past-games = Past games

## matchmaking: a search in its channel, and other paces

search-open-seat = 🔎 **{ $player }** is looking for a game of **{ $game }**. Tap **Join** to play.
search-other-paces = Or join someone now, at another pace:
search-other-pace-lobby = 👥 A lobby in { $link } · { $pace }
button-search-pace = Join · { $pace }
