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
tournament-repair-untold = Pro Person gibt es höchstens { $limit } Nachrichten zu Ausschlüssen, Wiederaufnahmen und Korrekturen, und jemand hat schon alle bekommen. Bitte sag selbst Bescheid.
tournament-cancel-confirm = **{ $name } absagen?** Die Tische schließen ungewertet, und es gibt kein Podest.

## /settings, /stats and /help

stats-honours = **Turniere** · Titel: { $titles } · Podestplätze: { $podiums }

## Teams

form-teams = Teams
form-teams-hint = Wähle zwei bis vier Rollen für einen Teamkampf, oder keine.
form-teams-deleted = Die Rollen der Teams wurden gelöscht. Wähle neue, oder keine für ein Turnier ohne Teams.
tournament-team-count = Ein Teamkampf braucht { $fewest } bis { $most } Rollen. Wähle eine weitere, oder keine, um ohne Teams zu spielen.
tournament-team-everyone = Diese Rolle haben hier alle, daher kann sie kein Team sein. Wähle andere Rollen.
tournament-team-unknown-role = Eine dieser Rollen wurde gelöscht. Wähle die Teams noch einmal.
tournament-no-team-role = Das ist ein Teamkampf, und du hast keine seiner Rollen: { $typed }. Hol dir eine auf diesem Server und tippe dann noch einmal auf **{ button-tournament-join }**.
tournament-team-deleted = Das ist ein Teamkampf, und du hast keine seiner Rollen. Diese wurden gelöscht und nehmen niemanden mehr auf: { $typed }. Frag die Turnierleitung nach einem anderen Team.
tournament-which-team = Für welches Team spielst du? Tippe auf eines, um mitzuspielen. Nach dem Start kannst du nicht mehr wechseln.
tournament-your-team = Du spielst für { $team }.
tournament-teams = Teams: { $teams }
tournament-teams-score = Zum Mitspielen brauchst du die Rolle eines Teams. Für ein Team zählen die Punkte seiner besten { $count }.
tournament-teamless = Ohne Team: { $count }. Gehörst du dazu, tippe noch einmal auf **{ button-tournament-join }**, um für deines zu spielen.
sheet-teams = Teams
sheet-players = Einzelwertung
sheet-team = Team { $name }
sheet-teams-best = Teams: die Punkte ihrer besten { $count }
sheet-team-wins = 🏆 Siegerteam: { $teams }
sheet-teams-level = 🏆 Diese Teams teilen sich den Sieg: { $teams }

## The call and the check-in

button-tournament-here = Ich bin da
call-heading = Aufruf an alle für { $name }!
call-to-play = Start: { $time }. Noch nicht angemeldet? Drücke **Ich bin da**, um mitzuspielen.
call-to-check-in = Start: { $time }. Drücke **Ich bin da**, um ab der ersten Runde mitzuspielen.
call-to-check-in-knockout = Start: { $time }. Drücke vorher **Ich bin da**: In ein K.-o.-Turnier kommt später niemand mehr hinein.
call-here-count = Da: { $count } von { $all }
call-comes = { $minutes } Min. vor dem Start werden alle aufgerufen, sich zu melden.
call-you-are-here = Du bist dabei! Start { $time }. Du bekommst einen Ping, wenn dein Spiel beginnt.
call-too-early = Du bist angemeldet, aber der Start wurde verschoben. Drücke { $time } noch einmal **Ich bin da**.
tournament-you-late = Du hattest dich nicht gemeldet, deshalb hat das Turnier ohne dich begonnen.
tournament-too-few-here = Bisher haben zu wenige **Ich bin da** gedrückt: Ein Turnier braucht mindestens { $count }. Warte auf weitere oder nimm Computer dazu.
tournament-cancelled-too-few-here = Dieses Turnier fällt aus, weil sich zum Start zu wenige gemeldet haben.

## The role that is called

call-role-label = Rolle aufrufen
call-role-hint = Bekommt einen Ping, 15 Minuten vor dem Start
call-role-everyone = Der Bot pingt nie einen ganzen Server. Wähle eine Rolle für alle, die mitspielen möchten.
call-role-gone = Diese Rolle wurde gelöscht. Wähle eine andere.
call-role-in-thread = In einem Thread lässt sich keine Rolle aufrufen, weil das alle ihre Mitglieder hinzufügen würde. Eröffne das Turnier in einem Kanal.
call-role-not-yours = Du darfst diese Rolle im Kanal des Turniers nicht pingen, also tut es auch der Bot nicht für dich. Wähle eine Rolle, die alle erwähnen dürfen.
call-role-locked = Der Bot darf diese Rolle nicht pingen. Erlaube in den Einstellungen der Rolle allen, sie zu erwähnen.
call-role-missed = Die Rolle wurde nicht aufgerufen, das Turnier findet aber statt. Unter **Verwalten** kannst du sie ändern.
call-role-not-organisers = Die Turnierleitung darf diese Rolle nicht pingen, also ruft der Bot sie nicht auf. Wähle eine Rolle, die alle erwähnen dürfen.

## Reminders of every game night

button-night-remind = Erinnere mich
button-night-stop-reminders = Nicht mehr erinnern
night-reminders-on = Du bekommst 15 Minuten vor jedem dieser Spieleabende eine DM, wenn du nicht schon im Kanal aufgerufen wirst. Lass DMs von diesem Server zu.
night-reminders-off = Du wirst nicht mehr an diesen Spieleabend erinnert.
night-reminder = { $name } · Start: { $time }. Drücke **Mitspielen** in { $link }, um mitzuspielen.
night-reminders-over = Dieses Turnier wiederholt sich nicht mehr, es gibt also nichts zu erinnern.
night-reminders-full = Dieser Spieleabend hat die Grenze von { $limit } Erinnerungen erreicht. Melde dich an, um aufgerufen zu werden, oder bitte die Turnierleitung um eine Rolle.

## The organiser's forms

button-tournament-edit = Bearbeiten
button-tournament-more = Mehr Optionen
edit-title-main = Turnier bearbeiten
edit-title-more = { button-tournament-more }
edit-name = Name
edit-start = Startzeit
edit-round = Beginn der nächsten Runde
edit-time-hint = Zum Beispiel 20:00, Freitag 19:30 oder 45m.
edit-time-hint-optional = { edit-time-hint } Leer lassen, um selbst zu starten.
edit-rounds = Runden
edit-rounds-hint = Leer lassen, dann passt es zur Spielerzahl.
edit-pace = Tempo
edit-arena-minutes = Dauer in Minuten
edit-round-minutes = Zeitlimit pro Runde in Minuten
edit-minutes-hint = Leer lassen, dann passt es zum Tempo.
edit-rules = Regeln
edit-rules-casual = Ungewertet: keine Wertung ändert sich
tournament-settings-tip = Du kannst die Optionen noch ändern, hier oder unter **{ button-tournament-manage }**. Niemand muss neu beitreten.
tournament-saved = Deine Änderungen sind gespeichert.
tournament-unchanged = Du hast nichts geändert, also bleibt alles, wie es ist.
tournament-moved-told = Die Spieler bekommen einen Ping zur neuen Zeit.
tournament-moved-untold = Die Zeit wurde mehr als { $limit }-mal geändert, daher gibt es keine Pings mehr. Bitte sag den Spielern selbst Bescheid.
tournament-moved-rushed = So bleibt zu wenig Zeit zum Einchecken, daher spielen alle Angemeldeten mit.
tournament-news-moved = Die Zeit hat sich geändert. Neuer Start: { $time }.
tournament-news-moved-untimed = Die Startzeit entfällt. Es geht los, wenn die Turnierleitung startet.
tournament-too-late-to-edit = Das Turnier ist weitergegangen, seit du das Formular geöffnet hast, und eine dieser Optionen lässt sich jetzt nicht ändern. Die Regeln stehen ab dem Start fest; Zeit, Tempo und Dauer kannst du in einer Pause ändern.
tournament-nothing-to-set = Solange dieses Turnier läuft, gibt es nichts weiter einzustellen.
tournament-needs-time = Hier braucht es eine Zeit, etwa `20:00` oder `45m`.
tournament-not-a-number = „{ $typed }“ ist keine ganze Zahl. Gib für Runden und Minuten nur Ziffern ein.
tournament-rounds-now = Mit diesen Spielern und den bisherigen Runden sind { $fewest } bis { $most } Runden möglich.
tournament-rules-clash = „{ $one }“ und „{ $other }“ passen nicht zusammen. Wähle eins davon.

## The break between rounds

edit-break = Pause zwischen den Runden
edit-break-hint = Bei Tagen beginnt jede Runde zur selben Uhrzeit wie die vorige.
tournament-no-break = Keine Pause
tournament-break = Pause: { $length }
tournament-round-every =
    { $count ->
        [one] Jeden Tag eine Runde
        [7] Jede Woche eine Runde
       *[other] Alle { $count } Tage eine Runde
    }
tournament-round-begins = { $round } beginnt { $time }.
tournament-awaiting-break = Die nächste Runde beginnt nach einer Pause, wenn alle Tische fertig sind. Du wirst gerufen.
tournament-break-ping = Du wirst gerufen.
button-tournament-next-round = Runde starten
tournament-round-starting = Die nächste Runde beginnt.
tournament-round-called = Nach der langen Pause sind die Spieler vielleicht weg, daher bekommen sie erst einen Ping. Die Runde beginnt { $time }.
tournament-news-round-soon = Macht euch bereit für die nächste Runde! Start: { $time }.
tournament-not-in-break = Diese Pause ist schon vorbei.
tournament-bad-break = Pausen gibt es nur im Schweizer System und im K.-o.-Turnier, bis zu { $days } Tage lang.

## Readmitting

button-tournament-readmit = Wieder zulassen
menu-tournament-readmit = Spieler wählen
tournament-readmit-about = **Wer soll zurückkommen?** Die bisherigen Punkte bleiben.
tournament-readmitted = { $player } ist wieder im Turnier.
tournament-readmitted-beaten = { $player } steht wieder in der Tabelle, hat aber das Spiel dieser Runde verloren. Zum Weiterkommen musst du das Ergebnis korrigieren.
tournament-readmitted-too-late = { $player } steht wieder in der Tabelle, spielt aber nicht mehr: Das K.-o.-Turnier ist schon weiter.
tournament-news-readmitted = Die Turnierleitung hat deinen Ausschluss zurückgenommen. Willkommen zurück!
tournament-nobody-removed = Es gibt niemanden, den du wieder zulassen könntest.
tournament-not-removed = Dieser Spieler ist nicht mehr ausgeschlossen.
tournament-readmit-gone = Dieser Spieler hat den Server verlassen.
tournament-members-unknown = Discord hat nicht verraten, wer auf dem Server ist. Versuch es gleich noch einmal.
tournament-readmitted-away = { $player } steht wieder in der Tabelle, hatte aber pausiert oder aufgehört und entscheidet selbst, ob es weitergeht.

## Correcting a result

button-tournament-correct = Ergebnis ändern
button-tournament-correct-now = Ja, ändern
menu-tournament-result = Ergebnis wählen
menu-tournament-winner = Sieger wählen
tournament-result-about = **Welches Ergebnis ist falsch?** Du kannst es bis zur nächsten Paarung ändern.
tournament-result-win = { $player } gewinnt gegen { $others }
tournament-result-draw = Unentschieden: { $players }
tournament-result-none = Kein Sieger
tournament-winner-question = **Wer hätte gewinnen sollen?** Bisher: { $result }
tournament-winner-or-draw = Für ein Unentschieden wähle alle, die gleichauf sind.
tournament-correct-confirm = **{ $result }?** Alle sehen die Änderung, und die Beteiligten bekommen einen Ping. Keine Wertung ändert sich.
tournament-corrected = Geändert. { $result }
tournament-corrected-note = Von der Turnierleitung geändert: { $result }
tournament-corrected-earlier = Frühere Änderungen: { $count }
tournament-news-corrected = Die Turnierleitung hat euer Ergebnis geändert. Keine Wertung ändert sich.
tournament-news-podium-corrected = Die Turnierleitung hat ein Ergebnis geändert, und damit auch deinen Platz auf dem Podest.
tournament-result-stands = Dafür ist es zu spät: Ein Ergebnis steht mit der nächsten Paarung fest, oder einen Tag nach Turnierende.
tournament-same-result = So lautet das Ergebnis bereits.
tournament-needs-a-winner = Im K.-o.-Turnier gibt es kein Unentschieden. Wähle, wer weiterkommt.
tournament-readmit-first = Dieser Spieler wurde ausgeschlossen. Tippe zuerst auf **{ button-tournament-readmit }**.
tournament-own-result = Dein eigenes Spiel kannst du nicht zu deinen Gunsten ändern. Frag jemanden mit „Events verwalten“.
tournament-result-break-tip = Die nächste Runde wird ausgelost, sobald der letzte Tisch fertig ist. Für mehr Zeit stell unter **{ button-tournament-more }** eine Pause ein.

## Game nights

option-tournament-new-repeat = Als Spieleabend wiederholen, zur Zeit aus starts_in
night-every-never = Keine Wiederholung
night-every-daily = Jeden Tag
night-every-weekly = Jede Woche
night-every-monthly = Jeden Monat, am selben Datum
night-field = Wiederholen
night-field-hint = Jede Anmeldung öffnet von selbst. Dafür braucht es eine Startzeit.
night-repeats-daily = 🔁 Wiederholt sich jeden Tag
night-repeats-weekly = 🔁 Wiederholt sich jede Woche
night-repeats-monthly = 🔁 Wiederholt sich jeden Monat
night-schedule-daily = 🔁 Jeden Tag um { $time } ({ $zone })
night-schedule-weekly = 🔁 Jeden { $weekday } um { $time } ({ $zone })
night-schedule-monthly = 🔁 Am { $day }. jedes Monats um { $time } ({ $zone })
night-next = Der nächste Abend ist { $time }.
night-how-to-edit = Name, Zeit und Regeln änderst du über **Verwalten** in der Nachricht eines Abends.
night-how-to-edit-resting = Um Name, Zeit oder Regeln zu ändern, weck ihn auf und tippe in der neuen Anmeldung auf **Verwalten**.
night-which = Tippe auf einen Spieleabend, um ihn zu verwalten.
button-night-manage = Spieleabend
button-night-skip = Einmal aussetzen
button-night-skip-now = Ja, aussetzen
button-night-stop = Nicht wiederholen
button-night-stop-now = Ja, beenden
button-night-wake = Aufwecken
button-night-here = Hierher verlegen
button-night-zone = { $zone } verwenden
night-skip-confirm = **Den Abend am { $time } aussetzen?** Wer angemeldet ist, erfährt es. Spätere Abende bleiben.
night-stop-confirm = **{ $name } endgültig beenden?** Ein schon offener Abend findet als letzter statt.
night-cancel-hint = Spätere Abende finden weiter statt. Beenden kannst du sie unter **Spieleabend**.
button-night-move = Alle Abende verlegen
night-only-this-one = Nur dieser Abend wurde verlegt. Spätere behalten ihre Zeit.
night-skipped = Dieser Abend fällt aus.
night-is-stopped = Dieser Spieleabend wiederholt sich nicht mehr.
night-changed = Gespeichert, für alle Abende, deren Anmeldung noch kommt.
night-woken = Der Spieleabend ist zurück!
night-moved-here = Der Spieleabend ist jetzt in diesem Kanal.
night-rests-empty = Dieser Spieleabend ruht nach zu vielen leeren Abenden in Folge ({ $count }). Tippe auf **Aufwecken**, um die nächste Anmeldung zu öffnen.
night-rests-channel-gone = Dieser Spieleabend ruht, weil sein Kanal gelöscht wurde. Die Einstellungen bleiben: Nutze `/tournament show` in einem anderen Kanal und tippe auf **Hierher verlegen**.
night-rests-no-access = Dieser Spieleabend ruht, weil der Bot seinen Kanal nicht sehen oder dort nicht schreiben kann. Sobald er es kann, geht es weiter. Oder nutze `/tournament show` in einem anderen Kanal und tippe auf **Hierher verlegen**.
night-rests-wrong-channel = Dieser Spieleabend ruht, weil `/settings` in seinem Kanal keine Spiele mehr erlaubt. Nutze `/tournament show` in einem erlaubten Kanal und tippe auf **Hierher verlegen**.
night-rests-barred = Dieser Spieleabend ruht, solange seine Turnierleitung ihn nicht leiten kann. Wer Events verwalten darf, kann ihn mit **Aufwecken** übernehmen.
night-rests-busy = Dieser Spieleabend wartet, weil frühere Abende noch laufen. Die nächste Anmeldung öffnet, sobald einer davon endet.
night-rests-bot-removed = Dieser Spieleabend ruht, weil der Bot vom Server entfernt wurde. Tippe auf **Aufwecken**, sobald er zurück ist.
night-rests-damaged = Die gespeicherten Einstellungen dieses Spieleabends sind leider beschädigt. Beende ihn und öffne mit `/tournament new` einen neuen.
night-needs-time = Zum Wiederholen braucht ein Turnier eine Startzeit. Gib eine wie `Freitag 20:00` in `starts_in` oder im Formular an.
night-too-many-here = Dieser Server hat sein Limit an Spieleabenden erreicht ({ $limit }), ruhende mitgezählt. Beende erst einen: `/tournament show` findet sie.
night-stopped = Dieser Spieleabend wurde beendet. Öffne mit `/tournament new` einen neuen.
night-not-next = Das ist nicht mehr der nächste Abend, darum wurde nichts geändert. `/tournament show` zeigt den Stand.
tournament-cancelled-skipped = Die Turnierleitung lässt diesen Abend ausfallen. Bis zum nächsten Mal!
tournament-cancelled-missed = Dieser Abend fällt leider aus, weil der Bot zum Start offline war.
tournament-cancelled-restored = Dieser Abend ist vorbei. Der Bot wurde aus einer älteren Sicherung wiederhergestellt und hat keine Ergebnisse dazu.
tournament-news-team-gone = Die Rolle eines Teams wurde gelöscht. Spätere Abende laufen ohne dieses Team, oder ganz ohne Teams, wenn nur eines bleibt. Unter **{ button-tournament-more }** kannst du sie neu wählen.

## Seasons

season-hidden-player = Verborgenes Profil
button-season = Saison
season-name = Saison { $number }
season-progress = Abend { $nights } von { $length }
season-final = Endstand
season-nights =
    { $count ->
        [one] { $count } Abend
       *[other] { $count } Abende
    }
column-nights = Abende
season-empty = In dieser Saison hat noch niemand Punkte.
season-scoring = Pro Abend gibt es 10, 7, 5 und 3 Punkte für die ersten vier und 1 fürs Mitspielen.
season-stopped = Dieser Spieleabend wurde beendet, daher bleibt die Saison unvollendet.
season-over = 🎉 Saison { $number } ist vorbei!
season-won =
    { $count ->
        [one] 🏆 { $players } gewinnt die Saison · { $points }
       *[other] 🏆 { $players } teilen sich den Titel · { $points }
    }
season-unwon = Kein Ergebnis zählt mehr, daher gibt es keinen Saisonsieg.
season-length-label = Abende pro Saison
season-length-hint = Nach so vielen Abenden wird der Saisonsieg vergeben.
season-length-unreadable = Eine Saison dauert 1 bis { $limit } Abende. Gib eine ganze Zahl ein.
season-length-passed = Diese Saison ist schon weiter. Gib { $least } ein, damit sie mit dem nächsten Abend endet, oder mehr.

## Questions about a start

start-which = „{ $typed }“ lässt sich verschieden lesen. Tippe auf den Start, den du meinst.
start-which-hour = „{ $typed }“ nennt einen Tag, aber keine Uhrzeit. Tippe auf eine oder gib selbst eine ein.
start-unreadable = „{ $typed }“ kann der Bot nicht als Start lesen. Versuch es mit `20 Uhr`, `Freitag 20:00`, `15.1. 19:30` oder `in 2 Stunden`.
start-unknown-zone = Die Zeit ist klar, aber „{ $typed }“ dahinter ist keine bekannte Zeitzone. Lass es weg oder nimm eine Großstadt oder `UTC+2`.
start-past = „{ $typed }“ ist schon vorbei. Wähl einen Start in der Zukunft.
start-too-far = „{ $typed }“ ist zu weit weg. Wähl einen Start in den nächsten { $days } Tagen.
start-no-such-time = Die Uhrzeit in „{ $typed }“ gibt es nicht. Ein Tag geht von 00:00 bis 23:59.
start-no-such-day = Das Datum in „{ $typed }“ steht nicht im Kalender.
start-wrong-weekday = In „{ $typed }“ fällt das Datum auf einen anderen Wochentag.
start-skipped = „{ $typed }“ gibt es nicht: In dieser Nacht werden die Uhren vorgestellt.
start-zone-needed = In welcher Zeitzone liegt dieser Server? Wähle sie unten aus oder gib eine Stadt ein.
start-zone-for-server = Der Bot fragt nur einmal und merkt sie sich als Zeitzone des Servers.
start-zone-moves-post = Auch der tägliche Beitrag des Servers richtet sich dann danach.
start-zone-for-one = Sie gilt nur für dieses Turnier. Mit „Server verwalten“ lässt sie sich in `/settings` dauerhaft festlegen.
start-rest-kept = Alle anderen Angaben bleiben erhalten.
start-in-zone = Zeitzone: { $zone }.
start-in = In { $length }
start-question-expired = Diese Frage ist über einen Tag alt, darum hat der Bot deine Angaben nicht mehr. Bitte gib sie neu ein.
start-opened = Die Anmeldung in { $link } ist offen.
start-form-title = Wann geht es los?
start-form-time = Start
start-form-hint = Etwa 20 Uhr, Freitag 20:00, 15.1. 19:30 oder in 2 Stunden.
button-start-retype = Zeit neu eingeben
button-start-time-of-day = Eine Uhrzeit
button-start-zone = Stadt eingeben

## Words in a typed start

typed-time-today = heute
typed-time-tonight = heute Abend
typed-time-tomorrow = morgen
typed-time-overmorrow = übermorgen, uebermorgen
typed-time-yesterday = gestern
typed-time-this = diesen, dieser, diese, kommenden
typed-time-next = nächsten, nächster, naechsten
typed-time-next-week = nächste Woche, nächster Woche
typed-time-at = um, ab, gegen
typed-time-hour = Uhr
typed-time-minute = min
typed-time-morning = morgens, früh, vormittag, vormittags
typed-time-afternoon = nachmittag, nachmittags
typed-time-evening = Abend, abends
typed-time-night = Nacht, nachts
typed-time-noon = Mittag, mittags
typed-time-midnight = Mitternacht
typed-time-fractions = halb -30, Viertel nach 15, Viertel vor -15
typed-time-the = am, den
typed-time-nth = ten
typed-time-fillers = in, der, Zeit
