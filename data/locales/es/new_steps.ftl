## menu: next steps

button-new-game = Nueva partida

## rankings: /stats

stats-in-servers = **Cada servidor lleva sus propios resultados.** Para ver los tuyos, usa `/stats` en:
stats-server = **{ $server }** · partidas: { $count }
button-past-games = Partidas anteriores

## matchmaking: a search in its channel, and other paces

search-open-seat = 🔎 **{ $player }** busca una partida de **{ $game }**. Toca **Unirse** para jugar.
search-other-paces = O únete ya a alguien, a otro ritmo:
search-other-pace-lobby = 👥 Una sala en { $link } · { $pace }
button-search-pace = Unirse · { $pace }
