### German (du): a model-made translation of en/tables.ftl.

## Names and options

computer = Computer
computer-numbered = Computer { $number }
former-player = Gelöschtes Profil
level-easy = Leicht
level-normal = Normal
level-hard = Schwer
level-expert = Profi
pace-fast = Schnell: 30 Sekunden pro Zug
pace-normal = Normal: 2 Minuten pro Zug
pace-relaxed = Gemütlich: 1 Stunde pro Zug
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

## A running table

status-turn = **{ $player }** ist am Zug. Frist: { $time }.
status-your-turn = **Du bist am Zug!** Frist: { $time }.
status-thinking = **{ $player }** denkt nach…
status-solitaire = **{ $player }** spielt. Ohne Zug endet die Partie { $time }.
status-idle = Ohne Zug: Ende { $time }.
status-paused = Dieser Tisch pausiert, weil der Bot in seinem Kanal nicht schreiben kann. Bleibt das so, schließt der Tisch { $time }.
turn-missed = Zeit abgelaufen: { $events }
turns-left-out = Ausgelassene Züge: { $number }.
turn-you-drew = Du ziehst { $cards }.
you-resigned = Du hast diese Partie verlassen.
button-back = Zurück
button-resign = Aufgeben
button-resign-now = Ja, aufgeben
button-stop = Beenden
button-stop-now = Ja, beenden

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
button-slide-short = Auf { $cell }
button-swap = Tauschen…
button-swap-pile = Mit Stapel tauschen
button-make-move = Zug ausführen
menu-preview = Vorschau einer Aktion
prompt-goal = Wo sich vier Karten treffen, sollen ihre vier Ecken dieselbe Farbe zeigen.
prompt-card = Wähl eine Karte über ihre Nummer.
prompt-action = Was machst du mit Karte { $cell }?
prompt-their-card = Gegen welche Karte der Gegenseite tauschst du deine Karte { $cell }?
prompt-place = Leg die gezogene Karte ins Raster von **{ $player }**.
prompt-place-short = Leg die Karte zu **{ $player }**.
prompt-preview = **Vorschau: { $action }.** { $change }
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

## /games

games-title =
    { $count ->
        [one] Du sitzt an { $count } Tisch.
       *[other] Du sitzt an { $count } Tischen.
    }
games-as-of = Diese Liste wird nicht aktualisiert. Stand: { $time }.
games-lobby = in der Lobby
games-your-turn = **du bist am Zug**, die Zeit endet { $time }
games-waiting = { $player } ist am Zug
