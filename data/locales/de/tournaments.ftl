pairing-impossible-rounds = Bei dieser Teilnehmerzahl ({ $entrants }) sind 1 bis { $most } Runden möglich, nicht { $rounds }.
ask-leave-series = Die Serie verlassen? Sie endet dann für alle ohne Entscheidung. Um zu bleiben, verwirf einfach diese Nachricht.
button-leave-series-now = Ja, verlassen
series-you-left = Du hast die Serie verlassen.
series-left = Nicht mehr dabei: **{ $players }**. Die Serie endet hier, ohne Entscheidung.

## Opening a tournament

tournament-needs-server = Ein Turnier braucht einen Server, auf dem der Bot ist.
tournament-no-solitaire = Ein Turnier braucht einen Aufbau für mindestens zwei, kein Solospiel.
tournament-name-too-long = Dieser Name ist zu lang. Erlaubt sind { $limit } Zeichen.
tournament-rounds-swiss-only = `rounds` gilt nur im Schweizer System. Eine Arena dauert ihre `minutes`, ein K.-o.-Turnier, bis eine Person übrig ist.
tournament-bad-rounds = `rounds` muss zwischen 1 und { $most } liegen.
tournament-bad-minutes = Bei diesem Tempo muss `minutes` zwischen 1 und { $most } liegen.
tournament-bad-start = Wähl einen Start in der Zukunft, höchstens { $days } Tage entfernt.
tournament-too-many-here = Dieser Server hat die Grenze von { $limit } offenen Turnieren erreicht. Beende erst eines oder sag es ab.

## Taking part

tournament-unknown = Dieses Turnier gibt es hier nicht. `/tournament show` zeigt die Turniere dieses Servers.
tournament-over = Dieses Turnier ist vorbei.
tournament-already-started = Dieses Turnier hat schon begonnen.
tournament-not-started = Dieses Turnier hat noch nicht begonnen, also gibt es nichts zu pausieren.
tournament-unavailable = Bei diesem Turnier kannst du gerade nicht mitspielen.
tournament-already-in = Du bist schon in diesem Turnier.
tournament-not-in = Du nimmst an diesem Turnier nicht teil.
tournament-no-return = Wer ein K.-o.-Turnier verlassen hat, kann nicht zurückkehren.
tournament-no-pause = Im K.-o.-Turnier gibt es keine Pause. Du kannst nur aussteigen.
tournament-no-round-left = Die letzte Runde läuft schon, daher bleibt für dich keine Partie mehr.
tournament-swiss-closed = Die Anmeldung ist geschlossen, weil die Hälfte der Runden vorbei ist.
tournament-knockout-closed = Die Anmeldung ist geschlossen: Nach dem Start kann niemand mehr in ein K.-o.-Turnier einsteigen.
tournament-full = Dieses Turnier ist voll. Es hat höchstens { $limit } Plätze.

## Organising

tournament-organiser-only = Das kann nur die Turnierleitung oder wer „Events verwalten“ oder „Server verwalten“ darf.
tournament-own-game = Damit bliebe deine eigene gewertete Partie ohne Wertung. Spiel sie erst zu Ende oder gib auf, oder frag jemanden mit „Events verwalten“.
tournament-too-few = Zu wenige Anmeldungen: Ein Turnier braucht mindestens { $count }. Warte auf weitere oder nimm Computer dazu.
tournament-too-many-computers = Ein Turnier nimmt insgesamt 1 bis { $limit } Computer auf.
tournament-no-such-entrant = Diese Person ist nicht mehr im Turnier.
tournament-table-over = An diesem Tisch wird nicht mehr gespielt.
tournament-not-at-table = Gewinnen kann nur, wer an diesem Tisch spielt.
tournament-replayed-enough = Dieser Tisch wurde schon { $limit }-mal wiederholt. Lass ihn zu Ende spielen oder bestimme, wer gewinnt.

## Why a tournament was called off

tournament-cancelled-organiser = Die Turnierleitung hat dieses Turnier abgesagt.
tournament-cancelled-expired = Dieses Turnier fällt aus, weil niemand es gestartet hat.
tournament-cancelled-too-few = Dieses Turnier fällt aus, weil zum Start zu wenige angemeldet waren.
tournament-cancelled-no-games = Dieses Turnier endet ohne Sieg.
tournament-cancelled-channel-gone = Dieses Turnier fällt aus, weil sein Kanal gelöscht wurde.
tournament-cancelled-bot-removed = Dieses Turnier fällt aus, weil der Bot vom Server entfernt wurde.
tournament-cancelled-no-access = Dieses Turnier fällt aus, weil der Bot seine Tische nicht posten konnte.
tournament-cancelled-damaged = Dieses Turnier fällt aus, weil sein gespeicherter Stand beschädigt ist.

## A tournament’s tables

status-held = { $player } ist am Zug. Die Uhr startet gleich.
tournament-unrated-by-removal = Die Turnierleitung hat jemanden entfernt, daher wird diese Partie nicht gewertet.
closed-round-over = Die Zeit der Runde ist um! Die Punkte bekommt, wer vorn lag. Die Partie wird nicht gewertet.
closed-awarded = Die Turnierleitung hat entschieden, wer gewinnt. Die Partie wird nicht gewertet.
closed-replayed = Die Turnierleitung lässt diese Partie wiederholen. Sie wird nicht gewertet.
closed-called-off = Die Partie ist vorbei, weil das Turnier abgesagt wurde. Sie wird nicht gewertet.
closed-not-shown = Die Partie ist vorbei, weil der Bot sie nicht posten konnte. Sie wird nicht gewertet.

## A tournament's standings, bracket and podium

sheet-column-points = Punkte
sheet-column-tie-break = Feinwert
sheet-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
sheet-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
# The sum of the opponents' points.
sheet-tie-break = Feinwert { $count }
sheet-doubling = nächster Sieg zählt doppelt
# Paused, withdrawn or removed.
sheet-absent = spielt nicht mit
sheet-round = Runde { $number }
sheet-quarter-finals = Viertelfinale
sheet-semi-finals = Halbfinale
sheet-final = Finale
sheet-playing = läuft
sheet-replay = Wiederholung nach Remis
sheet-bye = { $player } hat ein Freilos
sheet-goes-on = { $player } kommt weiter vor { $others }
sheet-champion = { $player } gewinnt vor { $others }
sheet-champion-alone = { $player } gewinnt kampflos
sheet-nobody-goes-on = niemand kommt weiter
sheet-more = { $count } weitere
sheet-no-podium = Niemand hat gewonnen, das Podest bleibt leer.

## A series, and the score of rematches

lobby-best-of = Best of { $games }
score-of-series = Partie { $game }, Best of { $games }: { $score }
score-of-rematches = Stand, Partie { $game }: { $score }
series-goes-on = Die nächste Partie beginnt in wenigen Sekunden.
series-press-to-go-on = Drück **Nächste Partie**, um weiterzuspielen.
series-won = 🏆 **{ $player } gewinnt die Serie!**
series-drawn = **Die Serie endet unentschieden** zwischen { $players }.
series-stopped = Die Serie endet hier, ohne Entscheidung.
series-stops-after = Nicht mehr dabei: { $players }. Daher ist dies die letzte Partie der Serie.
button-next-game = Nächste Partie
button-leave-series = Serie verlassen
series-players-only = Das können nur die, die diese Serie spielen.
series-went-on = Die nächste Partie läuft schon. Gib sie auf und drück dann „Serie verlassen“.
series-over = Diese Serie ist vorbei.
series-bad-length = `best_of` muss zwischen 1 und { $most } liegen.
result-only-in-series = Von { $players } kam kein Zug, daher zählt dieser Sieg nur in der Serie.
result-only-in-tournament = Von { $players } kam kein Zug, daher zählt dieser Sieg nur im Turnier.

## Who got a table

tournament-verdict-given = Der Sieg geht an **{ $players }**.
tournament-verdict-level = Gleichauf vorn, mit je 1 Punkt: **{ $players }**.
tournament-verdict-higher-seed = Vorn herrscht Gleichstand, daher geht der Sieg an **{ $players }** (höher gesetzt).
tournament-verdict-second-draw = Das ist das zweite Remis, daher geht der Sieg an **{ $players }** (höher gesetzt).
tournament-verdict-replay = Die Partie wird wiederholt, und die andere Seite beginnt. Du wirst dazu gerufen.
tournament-verdict-afresh = An diesem Tisch wird neu ausgeteilt. Du wirst dazu gerufen.
tournament-verdict-nobody = Diese Partie gewinnt niemand.
tournament-verdict-no-show = Zeit abgelaufen, ohne eigenen Zug: { $players }.
tournament-verdict-out = Ausgeschieden: { $players }.

## What entrants are told unasked

tournament-news-bye = { tournament-bye }
tournament-news-knocked-out = Für dich ist das Turnier diesmal vorbei. Danke fürs Mitspielen!
tournament-news-no-show = { tournament-you-no-show }
tournament-news-come-back = Drück **Zurückkehren**, um weiterzuspielen.
tournament-news-come-back-there = Sobald das geklärt ist, kannst du über die Nachricht des Turniers zurückkehren.
tournament-news-podium = Die Moderation hat eine Partie annulliert oder wiederhergestellt. Das hat deinen Platz auf dem Podest geändert.
tournament-news-removed = { tournament-you-removed }
tournament-news-barred = { tournament-you-barred }
tournament-news-unable = { tournament-you-unable }
tournament-news-out = Du bist nicht mehr in diesem Turnier. Den Grund kennt die Turnierleitung oder die Moderation.
tournament-you-barred = Die Moderation hat dich auf diesem Server fürs Spielen gesperrt. Darum bist du nicht mehr dabei.
tournament-you-unable = Du bist nicht mehr dabei, weil du den Server verlassen hattest, im Timeout warst oder den Kanal nicht sehen konntest.

## After a void

tournament-unwon = 🏁 { $name } ist vorbei, und niemand hat den ersten Platz.
tournament-voided = Von der Moderation annullierte Partien, die hier nicht zählen: { $count }
sheet-voided = annulliert

## /tournament

command-tournament = Turniere, die von selbst laufen
command-tournament-new = Ein Turnier zur Anmeldung öffnen
option-tournament-new-game = Das Spiel
option-tournament-new-format = Wie gepaart wird
option-tournament-new-rounds = Runden im Schweizer System; sonst passend zur Teilnehmerzahl
option-tournament-new-minutes = Dauer einer Arena oder Höchstdauer einer Runde
option-tournament-new-starts_in = Wann es von selbst startet, etwa 20 Uhr, Freitag 20:00, 15.1. 19:30 oder 15m
option-tournament-new-pace = { option-chromeld-new-pace }
option-tournament-new-name = Der Name des Turniers
option-tournament-new-computers = Wie viele Computer teilnehmen
option-tournament-new-level = { option-chromeld-new-level }
option-tournament-new-rated = Mit False ändern die Partien keine Wertung
option-tournament-new-stacking = { option-chromeld-new-stacking }
option-tournament-new-jump_in = { option-chromeld-new-jump_in }
option-tournament-new-draw_until_playable = { option-chromeld-new-draw_until_playable }
option-tournament-new-seven_zero = { option-chromeld-new-seven_zero }
option-tournament-new-free_draw = { option-chromeld-new-free_draw }
option-tournament-new-setup = ChromaWerks · { option-chromawerks-new-setup }
option-tournament-new-limit = ChromaWerks · { option-chromawerks-new-limit }
command-tournament-show = Den Stand eines Turniers zeigen, auch eines vergangenen
option-tournament-show-event = Welches Turnier; sonst das laufende
tournament-choice-swiss = Schweizer System: alle spielen jede Runde
tournament-choice-arena = Arena: so viele Partien, wie die Zeit erlaubt
tournament-choice-knockout = K.-o.: Wer verliert, ist raus
tournament-needs-permission = Für ein Turnier brauchst du die Berechtigung „Events verwalten“ oder „Server verwalten“, außer `/settings` erlaubt es allen.
tournament-foreign-option = { $title } hat keine Option `{ $option }`. Lass sie weg.
tournament-none = Hier gibt es noch kein Turnier. `/tournament new` öffnet eines.
tournament-not-found = Hier heißt kein Turnier „{ $typed }“. Wähle einen der Vorschläge.
tournament-is-in = Das Turnier läuft in { $link }.
menu-tournament = Ein anderes Turnier
tournament-stage-sign-up = Anmeldung
tournament-stage-running = Läuft
tournament-stage-finished = Beendet
tournament-stage-cancelled = Abgesagt

## The tournament’s message

tournament-format-swiss = Schweizer System
tournament-format-arena = Arena
tournament-format-knockout = K.-o.
tournament-title-swiss = { $game }: Schweizer System
tournament-title-arena = { $game }-Arena
tournament-title-knockout = { $game }-K.-o.-Turnier
tournament-about-swiss = Alle spielen jede Runde, gegen Leute mit ähnlich vielen Punkten.
tournament-about-arena = Partie um Partie, bis die Zeit um ist. Nach zwei Siegen in Folge zählen Siege doppelt.
tournament-about-knockout = Wer seinen Tisch gewinnt, kommt weiter, bis nur eine Person bleibt.
tournament-rounds =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
tournament-round-cap = Höchstens { $length } pro Runde
tournament-by = Ausgerichtet von { $mention }
tournament-no-entrants = Noch niemand angemeldet.
tournament-entrants = **Angemeldet ({ $count }):** { $names }
tournament-starts = Drücke **Mitspielen**, um dabei zu sein. Start { $time }.
tournament-awaits-start = Drück **Mitspielen**, um dabei zu sein. Drückt die Turnierleitung nicht **Starten**, wird es { $time } abgesagt.
tournament-round = Runde { $number } von { $rounds }
tournament-round-ends = { $round } endet spätestens { $time }.
tournament-arena-ends = Die Arena endet { $time }.
tournament-field = Teilnehmende: { $count }
tournament-rated-among-people = Gewertet, außer Partien mit Computer
tournament-past-the-arena = Die Arena ist vorbei, darum bringt diese Partie keine Punkte.
tournament-table = Tisch { $number }
tournament-more-tables = und { $count } weitere unter „Stand“
tournament-no-tables = Gerade wird an keinem Tisch gespielt.
tournament-won = 🎉 { $name } ist vorbei. Erster Platz: { $players }
tournament-call = Eure Partie beginnt, { $mentions }!
button-tournament-join = { button-join }
button-tournament-my-game = Meine Partie
button-tournament-standings = Stand
button-tournament-tables = Laufende Tische
button-tournament-pause = Pausieren
button-tournament-withdraw = Aussteigen
button-tournament-withdraw-now = Ja, aussteigen
button-tournament-return = Zurückkehren
button-tournament-manage = Verwalten

## What an entrant is told

tournament-joined = Du bist dabei. Zur nächsten Runde wirst du an deinen Tisch gerufen.
tournament-awaiting-opponent = Du bist dabei. Sobald andere frei sind, wirst du an einen Tisch gerufen.
tournament-not-entered = Du nimmst an diesem Turnier nicht teil.
tournament-table-coming = Dein Tisch wird vorbereitet. Du wirst gerufen.
tournament-bye = Du hast ein Freilos: Du setzt diese Runde aus, und sie zählt als gewonnen.
tournament-knocked-out = Du bist ausgeschieden. Zuschauen kannst du weiterhin.
tournament-awaiting-round = Die nächste Runde beginnt, wenn alle Tische fertig sind. Du wirst gerufen.
tournament-awaiting-end = Du hast keine Partie mehr. Das Podest folgt, wenn alle Tische fertig sind.
tournament-your-place = Das Turnier ist vorbei. Dein Platz: { $place } von { $count }.
tournament-you-paused = Du machst Pause und behältst deine Punkte. Mit **Zurückkehren** spielst du weiter.
tournament-you-withdrawn = Du bist ausgestiegen und bekommst keine neue Partie. Deine Ergebnisse bleiben.
tournament-you-no-show = Deine Zeit lief ab, bevor du gezogen hattest. Darum bist du nicht mehr dabei.
tournament-you-removed = Die Turnierleitung hat dich aus diesem Turnier genommen.
tournament-game-goes-on = Deine laufende Partie geht weiter: Spiele sie zu Ende oder gib auf.
tournament-withdraw-confirm = **Aus diesem K.-o.-Turnier aussteigen?** Du kannst nicht zurückkehren.
tournament-resigning = Du bleibst im Turnier, ohne Punkte für diese Partie.
tournament-ending-a-table = Das Turnier teilt neu aus. Um den Tisch stattdessen zu entscheiden, drücke dort **Verwalten**.
tournament-resigning-knockout = Damit scheidest du aus dem Turnier aus.

## The organiser’s tools

menu-tournament-computer = Einen Computer hinzufügen
menu-tournament-table = Partie entscheiden oder wiederholen
menu-tournament-remove = Jemanden entfernen
button-tournament-cancel = Turnier absagen
button-tournament-cancel-now = Ja, absagen
button-tournament-remove-now = Ja, entfernen
button-tournament-award = Sieg für { $player }
button-tournament-replay = Partie wiederholen
button-tournament-start-shorter =
    { $count ->
        [one] Ja, nur { $count } Runde
       *[other] Ja, nur { $count } Runden
    }
tournament-started = Das Turnier hat begonnen.
tournament-added = { $player } ist dabei.
tournament-table-confirm = **{ $table }: entscheiden oder wiederholen?** Die Partie endet so oder so ungewertet.
tournament-awarded = Der Sieg geht an { $player }.
tournament-replayed = Die Partie beginnt von vorn.
tournament-remove-confirm = **{ $player } entfernen?** Eine laufende Partie ist dann verloren, und zurück geht es nur, wenn du es zulässt.
tournament-removed = { $player } ist nicht mehr im Turnier.
tournament-cancel-confirm = **{ $name } absagen?** Die Tische schließen ungewertet, und es gibt kein Podest.

## /settings, /stats and /help

stats-honours = **Turniere** · Titel: { $titles } · Podestplätze: { $podiums }
