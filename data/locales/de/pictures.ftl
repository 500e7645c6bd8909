### German (du): a model-made translation of en/pictures.ftl.

## Drawn in pictures. Room is tight: a text up to half as long again is shrunk to fit.

picture-winner = Gewonnen
picture-resigned = Aufgegeben
# Neither player won.
picture-draw = Unentschieden
picture-finished = Geschafft
picture-stopped = Beendet
picture-cards =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
picture-any-color = Jede Farbe
# A tag on the card that was just drawn.
picture-just-drawn = Neu
picture-actions =
    { $count ->
        [one] { $count } Aktion
       *[other] { $count } Aktionen
    }
picture-actions-left =
    { $count ->
        [one] noch { $count } Aktion
       *[other] noch { $count } Aktionen
    }
picture-card-to-place = Gezogene Karte
picture-card-to-swap = Tauschkarte { $cell }
picture-other-side = Ihre Rückseite
picture-score-blocks = Blöcke
picture-score-actions = Aktionen
picture-score-pile = Im Stapel
picture-preview = Vorschau: noch nicht gespielt
picture-daily = Tagesrätsel
picture-as-it-lies = So liegt sie
picture-flip-h = Waagerecht wenden
picture-flip-v = Senkrecht wenden
picture-rotate = Drehen

## A table in words, for screen readers and channels without pictures

text-to-move = { $player } ist am Zug.
text-winner = { $player } hat gewonnen.
text-stopped = Die Partie wurde beendet.
text-resigned = { $player } hat aufgegeben.
text-pile =
    { $count ->
        [one] Im Stapel liegt { $count } Karte.
       *[other] Im Stapel liegen { $count } Karten.
    }

## Chromeld in words

text-top-card = Oben liegt { $card }.
text-top-card-named = Oben liegt { $card }, gewünscht ist { $color }.
text-top-card-open = Oben liegt { $card }, also passt jede Karte.
text-owes =
    { $count ->
        [one] { $player } ist am Zug; es droht { $count } Strafkarte.
       *[other] { $player } ist am Zug; es drohen { $count } Strafkarten.
    }
text-deciding = { $player } hat eine Karte gezogen und darf sie legen oder passen.
text-holds =
    { $count ->
        [one] { $player } hat { $count } Karte.
       *[other] { $player } hat { $count } Karten.
    }
text-direction-down = Gespielt wird in dieser Liste von oben nach unten.
text-direction-up = Gespielt wird in dieser Liste von unten nach oben.
text-house-rules = Hausregeln: { $rules }.
text-hand =
    { $count ->
        [one] Du hast { $count } Karte: { $cards }.
       *[other] Du hast { $count } Karten: { $cards }.
    }
text-hand-empty = Du hast keine Karten.
text-twins = { $card } ×{ $count }
text-just-drawn = Du hast gerade { $card } gezogen.
text-playable = Du kannst legen: { $cards }.
text-all-playable = Du kannst jede davon legen.
text-none-playable = Du hast keine passende Karte.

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

## Charts

chart-distance = Aktionen bis zum Ziel
chart-distance-seat = { $player }: { $first } am Anfang, { $best } im besten Moment, { $last } am Ende.

## Chromeld's lesson

lesson-match = Leg passend ab. Wer zuerst fertig ist, gewinnt.
lesson-top-card = Oberste Karte
lesson-same-color = Gleiche Farbe
lesson-same-number = Gleiche Zahl
lesson-wild = Passt immer
lesson-no-match = Passt nicht
lesson-skip = Die nächste Person setzt aus.
lesson-reverse = Richtungswechsel. Zu zweit wie Aussetzen.
lesson-draw-2 = Die nächste Person zieht 2 und setzt aus.
lesson-name = Du wünschst dir eine Farbe.
lesson-draw-4 = Joker; die nächste Person zieht 4 und setzt aus.
lesson-chromeld-alt = Auf Rot 7 darfst du Rot 2 (gleiche Farbe), Blau 7 (gleiche Zahl) oder einen Joker legen, aber nicht Grün 4. Aussetzen: Die nächste Person setzt aus. Retour: Die Richtung wechselt; zu zweit wirkt die Karte wie Aussetzen. +2: Die nächste Person zieht zwei Karten und setzt aus. Joker: Du wünschst dir eine Farbe. Joker +4: Du wünschst dir eine Farbe, und die nächste Person zieht vier Karten und setzt aus. Rote Karten zeigen ein Dreieck, grüne ein Quadrat, blaue einen Kreis und gelbe einen Stern.

## ChromaWerks' lesson

lesson-goal = Vollende vier Blöcke und gewinne.
lesson-block = Wo sich vier Karten treffen, bilden vier Ecken einer Farbe einen Block.
lesson-lock = Seine Karten sind gesperrt: Niemand kann sie tauschen.
lesson-other-side = Das kleine Bild zeigt die Rückseite der Karte.
lesson-gears = Räder
lesson-belts = Riemen
lesson-pipes = Rohre
lesson-broken = Defekt
lesson-flip = Wenden
lesson-flip-does = Wende eine Karte, waagerecht oder senkrecht.
lesson-rotate = Drehen
lesson-rotate-does = Dreh eine Karte um 180°.
lesson-slide = Schieben
lesson-slide-does = Schieb eine Karte in ihrer Reihe oder Spalte.
lesson-swap = Tauschen
lesson-swap-does = Tausch eine ungesperrte Karte mit der Gegenseite.
lesson-chromawerks-alt = Vier Karten treffen sich, und alle vier inneren Ecken zeigen rote Zahnräder: Das ist ein fertiger Block. Vier Blöcke gewinnen. Die Karten eines Blocks sind gesperrt, niemand kann sie tauschen. Die Ecken zeigen rote Zahnräder, gelbe Riemen, blaue Rohre oder defekte Teile, die nie zählen. Ein kleines Bild auf jeder Karte zeigt ihre Rückseite. Pro Zug hast du eine Aktion. Wenden: Wende eine Karte, waagerecht oder senkrecht. Drehen: Dreh sie um 180 Grad. Schieben: Schieb sie in ihrer Reihe oder Spalte. Tauschen: Tausch eine ungesperrte Karte mit der Gegenseite.
