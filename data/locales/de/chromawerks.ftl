command-chromawerks = ChromaWerks: Dreh und schieb Karten, bis die Maschine läuft
command-chromawerks-new = Ein ChromaWerks-Duell gegen Freunde oder den Computer starten
option-chromawerks-new-opponent = Wen du herausforderst
option-chromawerks-new-level = Auf dieser Stufe gegen den Computer spielen
option-chromawerks-new-setup = Raster austeilen lassen oder im Draft Karte für Karte legen
option-chromawerks-new-limit = Aktionen pro Person; 0 für unbegrenzt
option-chromawerks-new-pace = Wie lange ein Zug dauern darf
option-chromawerks-new-rated = Wähl False, um nur zum Spaß und ohne Wertung zu spielen
command-chromawerks-solo = Allein um den Highscore spielen
option-chromawerks-solo-mode = Stapel: 3x3-Raster mit wenig Tauschen schaffen. Großraster: möglichst viele Blöcke auf 4x4
command-chromawerks-hint = Du hängst fest? Sieh nach, wie nah du am Ziel bist
command-chromawerks-flip = Eine deiner Karten wenden
option-chromawerks-flip-cell = Die Nummer der Karte
option-chromawerks-flip-direction = Von links nach rechts oder von oben nach unten
command-chromawerks-rotate = Eine deiner Karten um 180° drehen
option-chromawerks-rotate-cell = Die Nummer der Karte
command-chromawerks-slide = Eine Karte in ihrer Reihe oder Spalte schieben
option-chromawerks-slide-start = Die Nummer der Karte
option-chromawerks-slide-end = Das Zielfeld
command-chromawerks-swap = Eine ungesperrte Karte mit der Gegenseite oder dem Stapel tauschen
option-chromawerks-swap-mine = Die Nummer deiner Karte
option-chromawerks-swap-theirs = Die Nummer der fremden Karte; zum Tausch mit dem Stapel weglassen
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
event-limit-reached = Beide haben keine Aktionen mehr, also gewinnt, wer mehr Blöcke hat.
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
chromawerks-no-swap-in-solo2 = Tauschen gibt es nur im Duell und in { mode-solo1 }. In { mode-solo2 } kannst du wenden, drehen oder schieben.
chromawerks-swap-one-cell = Zwei Felder tauschst du nur im Duell. Nenn in einer Solopartie nur dein eigenes Feld.
chromawerks-swap-two-cells = Mit dem Stapel tauschst du nur in { mode-solo1 }. Nenn im Duell dein Feld und das der Gegenseite.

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
button-swap-pile-short = Tauschen
button-flip-short-h = Wenden ↔
button-flip-short-v = Wenden ↕
button-make-move = Zug ausführen
menu-slide = Karte { $cell } schieben auf…
menu-preview = Sieh dir einen Zug vorher an
prompt-goal = Wo sich vier Ecken treffen, mach sie einfarbig.
prompt-card = Tipp auf eine Nummer.
prompt-action = Was machst du mit Karte { $cell }?
prompt-their-card = Gegen welche Karte der Gegenseite tauschst du deine Karte { $cell }?
prompt-place = Wähl ein Feld im Raster von **{ $player }**.
prompt-place-short = Leg die Karte zu **{ $player }**.
prompt-preview = **Vorschau: { $action }.** { $change }
action-flip-h = Karte { $cell } waagerecht wenden
action-flip-v = Karte { $cell } senkrecht wenden
action-rotate = Karte { $cell } drehen
action-slide = Karte { $cell } auf Feld { $other } schieben
action-swap = Karte { $cell } gegen fremde { $other } tauschen
action-swap-pile = Karte { $cell } mit dem Stapel tauschen
preview-no-change = Kein Block kommt dazu oder geht verloren.
preview-unknown = Die neue Karte siehst du erst nach dem Tausch.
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

## ChromaWerks' pad in words

button-full-grid = Ganzes Raster
prompt-goal-short = Mach jeden Block einfarbig.
pad-your-blocks = **Deine Blöcke:** { $count } von { $total }.
pad-their-blocks = **Blöcke von { $player }:** { $count } von { $total }.
pad-card = Deine Karte { $cell }, obere Reihe zuerst: { $side }.
pad-their-card = Fremde Karte { $cell }: { $side }.
block-top-left = Oben links
block-top = Oben
block-top-right = Oben rechts
block-left = Links
block-middle = Mitte
block-right = Rechts
block-bottom-left = Unten links
block-bottom = Unten
block-bottom-right = Unten rechts
block-empty = { $block }: noch keine Karten.
block-mixed = { $block }: nichts passt.
block-complete = { $block }: { $color }, fertig.
block-except-short = { $block }: { $color }, bis auf { $cells }.
block-except =
    { $count ->
        [one] { $block }: { $color }, bis auf Karte { $cells }.
       *[other] { $block }: { $color }, bis auf die Karten { $cells }.
    }

## How ChromaWerks' solitaires score

scoring-solo1 = Wirst du fertig, zählt jede Karte im Stapel einen Punkt, zurzeit { $count }.
scoring-solo2 = Jeder Block zählt einen Punkt.
scoring-daily = Schaff es mit möglichst wenigen Aktionen.
picture-point-each = je 1 Punkt
picture-fewer-is-better = Weniger ist besser
