## menu: next steps

button-new-game = Nouvelle partie

## rankings: /stats

stats-in-servers = **Chaque serveur a ses propres résultats.** Pour voir les tiens, utilise `/stats` sur :
stats-server = **{ $server }** · parties : { $count }
button-past-games = Parties passées

## matchmaking: a search in its channel, and other paces

search-open-seat = 🔎 **{ $player }** cherche une partie de **{ $game }**. Touche **Rejoindre** pour jouer.
search-other-paces = Ou rejoins quelqu’un tout de suite, à un autre rythme :
search-other-pace-lobby = 👥 Un lobby dans { $link } · { $pace }
button-search-pace = Rejoindre · { $pace }
