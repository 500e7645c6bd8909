## Opening a tournament

contest-needs-server = Ein Turnier braucht einen Server, auf dem der Bot ist.
contest-no-solitaire = Ein Turnier braucht einen Aufbau für mindestens zwei, kein Solospiel.
contest-name-too-long = Dieser Name ist zu lang. Erlaubt sind { $limit } Zeichen.
contest-rounds-swiss-only = `rounds` gilt nur im Schweizer System. Eine Arena dauert ihre `minutes`, ein K.-o.-Turnier, bis eine Person übrig ist.
contest-bad-rounds = `rounds` muss zwischen 1 und { $most } liegen.
contest-bad-minutes = Bei diesem Tempo muss `minutes` zwischen 1 und { $most } liegen.
contest-bad-start = Der Start muss in der Zukunft liegen, und zwar innerhalb von { $days } Tagen.
contest-too-many-here = Dieser Server hat die Grenze von { $limit } offenen Turnieren erreicht. Beende erst eines oder sag es ab.

## Taking part

contest-unknown = Dieses Turnier gibt es hier nicht. /tournament show zeigt die Turniere dieses Servers.
contest-over = Dieses Turnier ist vorbei.
contest-started = Dieses Turnier hat schon begonnen.
contest-not-started = Dieses Turnier hat noch nicht begonnen, also gibt es nichts zu pausieren.
contest-unavailable = In diesem Turnier ist kein Platz für dich verfügbar.
contest-already-in = Du bist schon in diesem Turnier.
contest-not-in = Du nimmst an diesem Turnier nicht teil.
contest-no-return = Wer ein K.-o.-Turnier verlassen hat, kann nicht zurückkehren.
contest-no-pause = Im K.-o.-Turnier gibt es keine Pause. Du kannst nur aussteigen.
contest-no-round-left = Die letzte Runde läuft schon, daher bleibt für dich keine Partie mehr.
contest-swiss-closed = Die Anmeldung ist geschlossen, weil die Hälfte der Runden vorbei ist.
contest-knockout-closed = Die Anmeldung ist geschlossen: Nach dem Start kann niemand mehr in ein K.-o.-Turnier einsteigen.
contest-full = Dieses Turnier ist voll. Es hat höchstens { $limit } Plätze.

## Organising

contest-organiser-only = Das kann nur die Turnierleitung oder wer „Events verwalten“ oder „Server verwalten“ darf.
contest-own-game = Damit bliebe deine eigene gewertete Partie ohne Wertung. Spiel sie erst zu Ende oder gib auf, oder frag jemanden mit „Events verwalten“.
contest-too-few = Zu wenige Anmeldungen: Ein Turnier braucht mindestens { $count }. Warte auf weitere oder nimm Computer dazu.
contest-too-many-computers = Ein Turnier nimmt insgesamt 1 bis { $limit } Computer auf.
contest-no-such-entrant = Diese Person ist nicht mehr im Turnier.
contest-table-over = An diesem Tisch wird nicht mehr gespielt.
contest-not-at-table = Ein Tisch kann nur jemandem zugesprochen werden, der daran sitzt.
contest-replayed-enough = Dieser Tisch wurde schon { $limit }-mal wiederholt. Lass ihn zu Ende spielen oder sprich ihn jemandem zu.

## Why a tournament was called off

contest-cancelled-organiser = Die Turnierleitung hat dieses Turnier abgesagt.
contest-cancelled-expired = Dieses Turnier fällt aus, weil niemand es gestartet hat.
contest-cancelled-too-few = Dieses Turnier fällt aus, weil zum Start zu wenige angemeldet waren.
contest-cancelled-no-games = Dieses Turnier endet ohne Sieg.
contest-cancelled-channel-gone = Dieses Turnier fällt aus, weil sein Kanal gelöscht wurde.
contest-cancelled-bot-removed = Dieses Turnier fällt aus, weil der Bot vom Server entfernt wurde.
contest-cancelled-no-access = Dieses Turnier fällt aus, weil der Bot seine Tische nicht posten konnte.
contest-cancelled-damaged = Dieses Turnier fällt aus, weil sein gespeicherter Stand beschädigt ist.

## A tournament’s tables

status-held = { $player } ist am Zug. Die Uhr startet gleich.
contest-unrated-by-removal = Die Turnierleitung hat jemanden entfernt, daher wird diese Partie nicht gewertet.
closed-round-over = Die Zeit der Runde ist um, daher schließt dieser Tisch ohne Wertung. Die Punkte bekommt, wer vorn lag.
closed-awarded = Die Turnierleitung hat diesen Tisch entschieden, daher schließt er ohne Wertung.
closed-replayed = Die Turnierleitung lässt diese Partie wiederholen, daher endet sie ohne Wertung.
closed-called-off = Dieser Tisch wurde ohne Wertung geschlossen, weil sein Turnier abgesagt wurde.
closed-not-shown = Dieser Tisch wurde ohne Wertung geschlossen, weil der Bot ihn nicht posten konnte.

## /privacy

privacy-tournaments = Er speichert die Turniere, an denen du teilgenommen oder die du geleitet hast. Beim Löschen steigst du aus, und deine Punkte bleiben dort ohne Namen. Auch die Namen, die du Turnieren gegeben hast, entfallen.
