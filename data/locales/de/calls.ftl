### German (du): a model-made translation of en/calls.ftl.

## Messages that call a player to a table

nudge = { $mention }, du bist bei { $game } am Zug. Die Zeit endet { $time }.
reminder = Du bist bei { $game } in { $link } am Zug. Die Zeit endet { $time }.
missed-turn = Du hast bei { $game } in { $link } einen Zug verpasst, daher wurde er für dich gespielt.
warning-first = ⚠️ Ein Zug verpasst. Mit dem dritten in Folge gibst du das Spiel auf.
warning-last = ⚠️ Zwei Züge verpasst. Verpasst du auch diesen, gibst du das Spiel auf.
lobby-filled = { $mention }, deine Lobby für { $game } ist voll und startbereit.
button-accept = Annehmen
button-decline = Ablehnen
button-show-table = Tisch zeigen
button-show-lobby = Lobby zeigen
button-go-to-table = Zum Tisch
