## menu: next steps

button-new-game = Nova partida

## rankings: /stats

stats-in-servers = **Cada servidor tem seus próprios resultados.** Para ver os seus, use `/stats` em:
stats-server = **{ $server }** · partidas: { $count }
button-past-games = Partidas anteriores

## matchmaking: a search in its channel, and other paces

search-open-seat = 🔎 **{ $player }** procura uma partida de **{ $game }**. Toque em **Entrar** para jogar.
search-other-paces = Ou jogue agora com alguém, em outro ritmo:
search-other-pace-lobby = 👥 Uma sala em { $link } · { $pace }
button-search-pace = Entrar · { $pace }
