### German (du): a model-made translation of en/tables.ftl.

## Names and options

computer = Computer
computer-numbered = Computer { $number }
former-player = Gelöschtes Profil
level-easy = Leicht
level-normal = Normal
level-expert = Profi
pace-fast = Schnell: 30 Sekunden pro Zug
pace-normal = Normal: 2 Minuten pro Zug
pace-slow = Langsam: 24 Stunden pro Zug
table-level = Computer: { $level }
table-limit =
    { $count ->
        [0] Kein Aktionslimit
        [one] Je { $count } Aktion
       *[other] Je { $count } Aktionen
    }
rule-stacking-summary = Kontere +2 oder Joker +4 mit einer weiteren solchen Karte und gib die Strafkarten weiter.
rule-jump_in-summary = Leg auf eine eben gespielte Zahlenkarte genau die gleiche, auch außer der Reihe.
rule-draw_until_playable-summary = Zieh, bis eine Karte passt.
rule-seven_zero-summary = Bei einer 7 tauschst du die Hand, mit wem du willst; bei einer 0 wandern alle Hände weiter.
rule-free_draw-summary = Du darfst auch ziehen, wenn du legen könntest.
mode-duel-summary = Beide Raster werden ausgeteilt.
mode-draft-summary = Legt abwechselnd je eine Karte in eines der Raster, dann folgt das Duell.
thread-name = { $game } mit { $player }

## The lobby

lobby-host = { $player } (Host)
lobby-seat = { $player }
lobby-invited = { $player } (eingeladen)
lobby-free =
    { $count ->
        [0] Alle Plätze sind besetzt. Drück **Starten**, sobald alle dabei sind.
        [one] { $count } Platz ist frei. Drück **Mitspielen** und dann **Starten**.
       *[other] { $count } Plätze sind frei. Drück **Mitspielen** und dann **Starten**.
    }
lobby-rematch = Revanche! Es geht los, sobald alle **Mitspielen** gedrückt haben.
lobby-challenge = { $mention }, du wirst herausgefordert! Mit **Mitspielen** nimmst du an, mit **Verlassen** lehnst du ab.
lobby-hands = Deine Hand kommt per DM und hier über „Meine Hand“.
lobby-closes = Ohne Start schließt diese Lobby { $time }.
button-join = Mitspielen
button-leave = Verlassen
button-add-computer = Computer dazu
button-start = Starten
button-close = Lobby schließen
menu-house-rules = Hausregeln
menu-setup = Aufbau
menu-level = Stufe des Computers
menu-remove = Jemanden entfernen
left-lobby = Du hast die Lobby verlassen.
rematch-accepted = Du bist bei der Revanche in { $link } dabei.
table-is-at = Dein Tisch steht in { $link }.

## A running table

status-turn = **{ $player }** ist am Zug. Die Zeit endet { $time }.
status-your-turn = **Du bist am Zug!** Die Zeit endet { $time }.
status-thinking = **{ $player }** denkt nach…
status-solitaire = **{ $player }** spielt. Ohne Zug endet die Partie { $time }.
status-paused = Dieser Tisch pausiert, weil der Bot in seinem Kanal nicht schreiben kann. Bleibt das so, schließt der Tisch { $time }.
turn-missed = Zeit abgelaufen: { $events }
you-resigned = Du hast diese Partie verlassen.
nudge = { $mention }, du bist bei { $game } am Zug. Die Zeit endet { $time }.
reminder = Du bist bei { $game } in { $link } am Zug. Die Zeit endet { $time }.
button-back = Zurück
button-resign = Aufgeben
button-resign-now = Ja, aufgeben
button-stop = Beenden
button-stop-now = Ja, beenden
prompt-resign = Diese Partie aufgeben? Das zählt als Niederlage.
prompt-stop = Jetzt beenden? Es zählt der jetzige Stand.

## Chromeld's hand

button-hand = Meine Hand
button-no-dms = Keine DMs
button-draw = Ziehen
button-pass = Passen
button-play = { $card } legen
button-jump-in = Reinwerfen: { $card }
button-take-stack =
    { $count ->
        [one] { $count } Karte ziehen
       *[other] { $count } Karten ziehen
    }
button-swap-hands =
    { $count ->
        [one] { $player } ({ $count } Karte)
       *[other] { $player } ({ $count } Karten)
    }
prompt-color = **{ $card }: Welche Farbe wünschst du dir?**
prompt-swap-hands = **{ $card }: Mit wem tauschst du die Hand?**
prompt-jump-in = **Du kannst reinwerfen!**

## ChromaWerks' pad

button-pad = Mein Pult
button-card = Karte { $cell } wählen
button-card-locked = Gesperrte Karte { $cell } wählen
button-their-card = Fremde Karte { $cell } nehmen
button-place = Auf Feld { $cell } legen
button-other-grid = Zum Raster von { $player }
button-turn-h = Waagerecht wenden
button-turn-v = Senkrecht wenden
button-turn-round = Drehen
button-slide = Auf { $cell } schieben
button-swap = Tauschen…
button-swap-pile = Mit Stapel tauschen
button-make-move = Zug ausführen
menu-preview = Vorschau einer Aktion
prompt-goal = Wo sich vier Karten treffen, sollen ihre vier Ecken dieselbe Farbe zeigen.
prompt-card = Wähl eine Karte über ihre Nummer.
prompt-action = Was machst du mit Karte { $cell }?
prompt-their-card = Gegen welche Karte der Gegenseite tauschst du deine Karte { $cell }?
prompt-place = Leg die gezogene Karte ins Raster von **{ $player }**.
prompt-preview = **Vorschau: { $action }.** { $change }
cell-empty = leer
action-flip-h = Karte { $cell } waagerecht wenden
action-flip-v = Karte { $cell } senkrecht wenden
action-rotate = Karte { $cell } drehen
action-slide = Karte { $cell } auf Feld { $other } schieben
action-swap = Karte { $cell } gegen fremde { $other } tauschen
action-swap-pile = Karte { $cell } mit dem Stapel tauschen
action-would-show = { $action }: Sie zeigt dann { $side }.
preview-no-change = Kein Block kommt dazu oder geht verloren.
preview-unknown = Die neue Karte ist noch verdeckt.
preview-you-gain =
    { $count ->
        [one] Du erhältst { $count } Block.
       *[other] Du erhältst { $count } Blöcke.
    }
preview-you-lose =
    { $count ->
        [one] Du verlierst { $count } Block.
       *[other] Du verlierst { $count } Blöcke.
    }
preview-they-gain =
    { $count ->
        [one] Gegenseite: +{ $count } Block.
       *[other] Gegenseite: +{ $count } Blöcke.
    }
preview-they-lose =
    { $count ->
        [one] Gegenseite: −{ $count } Block.
       *[other] Gegenseite: −{ $count } Blöcke.
    }

## The coach

button-hint = Tipp
button-hint-action = Nächste Aktion zeigen
hint-distance =
    { $count ->
        [one] Ohne Tauschen ist dein Raster noch **{ $count } Aktion** vom Ziel entfernt.
       *[other] Ohne Tauschen ist dein Raster noch **{ $count } Aktionen** vom Ziel entfernt.
    }
hint-best-found =
    { $count ->
        [one] Bester gefundener Weg: in **{ $count } Aktion** zum Ziel.
       *[other] Bester gefundener Weg: in **{ $count } Aktionen** zum Ziel. Vielleicht geht es kürzer.
    }
hint-action = Als Nächstes: **{ $action }**.
hint-no-finish = Für dein Raster wurde ohne Tauschen kein Weg zum Ziel gefunden.
hint-off-boards = Mit einem Tipp kommt diese Partie in keine Rangliste.
review-title = **Analyse:** Wie viele Aktionen jedes Raster nach jeder Aktion vom Ziel entfernt war.
review-turned = Der Wendepunkt war Aktion { $number }. { $player } wählte: { $played }. Besser: **{ $better }**.
review-even = Keine einzelne Aktion hat diese Partie entschieden.

## The end

result-winner = 🏆 **{ $player } gewinnt!**
result-draw = **Die Partie endet unentschieden.**
result-provisional = Eine Wertung mit ? ist noch vorläufig.
result-unrated = Partien mit Computer werden nicht gewertet.
result-gave-up = **Vor dem Ziel beendet.**
result-solo1 =
    { $actions ->
        [one] 🏆 **In { $actions } Aktion geschafft.** Punkte: { $score }, einer pro Karte im Stapel.
       *[other] 🏆 **In { $actions } Aktionen geschafft.** Punkte: { $score }, einer pro Karte im Stapel.
    }
result-solo2 =
    { $actions ->
        [one] **Ergebnis: { $score } von 9 Blöcken** in { $actions } Aktion.
       *[other] **Ergebnis: { $score } von 9 Blöcken** in { $actions } Aktionen.
    }
result-daily =
    { $actions ->
        [one] 🏆 **In { $actions } Aktion gelöst.**
       *[other] 🏆 **In { $actions } Aktionen gelöst.**
    }
result-par = Par: { $count }. Mit weniger Aktionen geht es ohne Tauschen nicht.
result-par-best-found = Par: { $count } (bester gefundener Weg).
result-hinted = Diese Partie kommt wegen eines Tipps in keine Rangliste.
daily-streak =
    { $count ->
        [one] Deine Serie: { $count } Tag.
       *[other] Deine Serie: { $count } Tage.
    }
daily-share-this = Eine Zeile zum Teilen, die nichts verrät:
daily-share = ChromaWerks-Tagesrätsel { $date }: { $actions } bei Par { $par } { $marks }
button-rematch = Revanche
button-review = Analyse
button-replay = Abspielen
button-leaderboard = Rangliste
closed-empty = Alle sind gegangen, daher ist diese Lobby geschlossen.
closed-cancelled = Der Host hat diese Lobby geschlossen.
closed-expired = Diese Lobby wurde geschlossen, weil niemand die Partie gestartet hat.
closed-abandoned = Alle sind gegangen, daher wurde dieser Tisch ohne Wertung geschlossen.
closed-moderator = Die Moderation hat diesen Tisch ohne Wertung geschlossen.
closed-no-access = Dieser Tisch wurde ohne Wertung geschlossen, weil der Bot in seinem Kanal nicht schreiben konnte.
closed-channel-gone = Dieser Tisch wurde ohne Wertung geschlossen, weil sein Kanal gelöscht wurde.
closed-bot-removed = Dieser Tisch wurde ohne Wertung geschlossen, weil der Bot vom Server entfernt wurde.
closed-too-long = Dieser Tisch wurde ohne Wertung geschlossen, weil das Zuglimit erreicht war.

## /games

games-title =
    { $count ->
        [one] Du sitzt an { $count } Tisch.
       *[other] Du sitzt an { $count } Tischen.
    }
games-lobby = in der Lobby
games-your-turn = **du bist am Zug**, die Zeit endet { $time }
games-waiting = { $player } ist am Zug

## Words that /chromeld play accepts besides English: single words, with commas between them.

typed-red = rot, rote, roter, rotes, roten
typed-green = grün, grüne, grüner, grünes, grünen, gruen, gruene, gruener, gruenes, gruenen
typed-blue = blau, blaue, blauer, blaues, blauen
typed-yellow = gelb, gelbe, gelber, gelbes, gelben
typed-skip = aussetzen, aussetzer, aussetzkarte, sperre
typed-reverse = retour, retourkarte, richtungswechsel, umkehren
typed-draw = zieh, ziehe, ziehen
typed-wild = joker, farbwahl, farbenwahl, farbwunsch, farbwechsel, wunschkarte
typed-numbers = null, eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun
