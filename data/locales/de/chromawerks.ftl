command-chromawerks = ChromaWerks: Dreh und schieb Karten, bis die Maschine läuft
command-chromawerks-new = Ein ChromaWerks-Duell eröffnen oder jemanden herausfordern
option-chromawerks-new-opponent = Wen du herausforderst
option-chromawerks-new-level = Auf dieser Stufe gegen den Computer spielen
option-chromawerks-new-setup = Die Raster austeilen oder draften
option-chromawerks-new-limit = Aktionen pro Person; 0 für unbegrenzt
option-chromawerks-new-pace = Wie lange ein Zug dauern darf
option-chromawerks-new-rated = Bei False bleibt die Partie ungewertet
command-chromawerks-solo = Eine Solopartie spielen
option-chromawerks-solo-mode = Solo 1 ist ein 3x3-Raster mit Stapel, Solo 2 ein 4x4-Raster
command-chromawerks-hint = Erfahren, wie weit dein Raster vom Ziel entfernt ist
command-chromawerks-flip = Eine deiner Karten wenden
option-chromawerks-flip-cell = Das Feld der Karte
option-chromawerks-flip-direction = Von links nach rechts oder von oben nach unten
command-chromawerks-rotate = Eine deiner Karten um 180° drehen
option-chromawerks-rotate-cell = Das Feld der Karte
command-chromawerks-slide = Eine Karte in ihrer Reihe oder Spalte schieben
option-chromawerks-slide-start = Das Feld der Karte
option-chromawerks-slide-end = Das Zielfeld
command-chromawerks-swap = Eine ungesperrte Karte mit der Gegenseite oder dem Stapel tauschen
option-chromawerks-swap-mine = Das Feld deiner Karte
option-chromawerks-swap-theirs = Das Feld der Gegenseite; in Solo 1 weglassen
command-chromawerks-place = Im Draft die gezogene Karte legen
option-chromawerks-place-grid = In wessen Raster die Karte kommt
option-chromawerks-place-cell = Ein leeres Feld
command-chromawerks-stop = Deine Solopartie beim jetzigen Stand beenden
option-chromawerks-new-best_of = { option-chromeld-new-best_of }

## ChromaWerks

event-flipped-h = { $player } wendet Karte { $cell } waagerecht.
event-flipped-v = { $player } wendet Karte { $cell } senkrecht.
event-rotated = { $player } dreht Karte { $cell }.
event-slid = { $player } schiebt Karte { $cell } auf Feld { $other }.
event-swapped = { $player } tauscht Karte { $cell } gegen Karte { $other } von { $target }.
event-swapped-pile = { $player } tauscht Karte { $cell } gegen eine vom Stapel.
event-placed = { $player } legt eine Karte auf Feld { $cell } von { $target }.
event-placed-own = { $player } legt eine Karte auf das eigene Feld { $cell }.
event-blocks =
    { $count ->
        [0] { $player } hat jetzt keinen Block mehr.
        [one] { $player } hat jetzt { $count } Block.
       *[other] { $player } hat jetzt { $count } Blöcke.
    }
event-draft-over = Der Draft ist vorbei.
event-limit-reached = Beide haben alle Aktionen verbraucht, also entscheiden die Blöcke.
event-stopped = { $player } beendet die Partie.

## ChromaWerks in words

quadrant-gears = rot
quadrant-belts = gelb
quadrant-pipes = blau
quadrant-broken = defekt
text-draw = Die Partie endet unentschieden.
text-finished = Die Maschine ist fertig.
text-legend-words = Die Felder zählen in Leserichtung. Jede Seite wird so gelesen: oben links, oben rechts, unten links, unten rechts. Die Rückseite ist das, was waagerechtes Wenden aufdeckt.
# Keep the letters R, Y, B and X.
text-legend-letters = Karten als Vorder-/Rückseite, je oben links, oben rechts, unten links, unten rechts. R rot, Y gelb, B blau, X defekt.
text-grid = Raster von { $player }: { $count } von { $total } Blöcken.
text-actions-left =
    { $count ->
        [one] Noch { $count } Aktion.
       *[other] Noch { $count } Aktionen.
    }
text-actions-taken =
    { $count ->
        [one] Bisher { $count } Aktion.
       *[other] Bisher { $count } Aktionen.
    }
text-sides = { $face }; Rückseite { $back }
text-empty = leer
text-cell = Feld { $cell }: { $card }.
text-cell-locked = Feld { $cell }, gesperrt: { $card }.
text-block = Block auf den Feldern { $cells }: { $color }.
text-locked = Gesperrt: { $cells }.
text-drawn-card = Gezogene Karte: { $card }.
text-choice = { $action }: { $side }.

## ChromaWerks' refusals

chromawerks-unreadable-move = „{ $typed }“ ist kein ChromaWerks-Zug. Züge sehen so aus: flip 5 h, rotate 5, slide 1 3, swap 2 7 oder place 1 5.
chromawerks-no-such-cell = Feld { $cell } gibt es nicht. Die Felder gehen von 1 bis { $last }.
chromawerks-slide-in-line = Eine Karte lässt sich nur in ihrer Reihe oder Spalte schieben, von Feld { $cell } also auf eines von diesen: { $choices }.
chromawerks-yours-locked = Deine Karte { $cell } ist in einem fertigen Block gesperrt. Tausch eine ungesperrte Karte.
chromawerks-theirs-locked = Karte { $cell } der Gegenseite ist in einem fertigen Block gesperrt. Tausch gegen eine ungesperrte Karte.
chromawerks-swap-back = Diese beiden Karten wurden gerade getauscht und dürfen nicht sofort zurückgetauscht werden. Wähl eine andere Aktion.
chromawerks-pile-empty = Es gibt keinen Stapel zum Tauschen. Du kannst wenden, drehen oder schieben.
chromawerks-cell-taken = Auf Feld { $cell } dieses Rasters liegt schon eine Karte. Wähl ein leeres Feld.
chromawerks-draft-first = Der Draft läuft noch. Leg zuerst die gezogene Karte.
chromawerks-draft-over = Der Draft ist vorbei, es gibt nichts mehr zu legen. Du kannst wenden, drehen, schieben oder tauschen.
chromawerks-place-is-draft = Karten werden nur im Draft gelegt, und diese Partie hat keinen.
chromawerks-stop-is-solo = „Beenden“ gibt es nur in Solopartien. Um ein Duell zu verlassen, gib auf.
chromawerks-resign-is-duel = „Aufgeben“ gibt es nur im Duell. Eine Solopartie verlässt du mit „Beenden“.
chromawerks-no-swap-in-solo2 = Tauschen gibt es nur im Duell und in Solo 1. In Solo 2 kannst du wenden, drehen oder schieben.
chromawerks-swap-one-cell = Zwei Felder tauschst du nur im Duell. Nenn in einer Solopartie nur dein eigenes Feld.
chromawerks-swap-two-cells = Mit dem Stapel tauschst du nur in Solo 1. Nenn im Duell dein Feld und das der Gegenseite.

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
