## menu: next steps

button-new-game = Neue Partie

## rankings: /stats

stats-in-servers = **Jeder Server zählt für sich.** Deine Ergebnisse zeigt `/stats` auf:
stats-server = **{ $server }** · Partien: { $count }
button-past-games = Frühere Partien

## matchmaking: a search in its channel, and other paces

search-open-seat = 🔎 **{ $player }** sucht jemanden für **{ $game }**. Tippe auf **Mitspielen**.
search-other-paces = Oder spiel gleich mit, in einem anderen Tempo:
search-other-pace-lobby = 👥 Eine Lobby in { $link } · { $pace }
button-search-pace = Mitspielen · { $pace }
