### German (du): a model-made translation of en/events.ftl.

## Either game

event-resigned = { $player } gibt auf.

## Chromeld

event-played = { $player } legt { $card }.
event-played-wild = { $player } legt { $card } und wünscht sich { $color }.
event-jumped-in = { $player } wirft { $card } rein.
event-drew =
    { $count ->
        [one] { $player } zieht { $count } Karte.
       *[other] { $player } zieht { $count } Karten.
    }
event-took-penalty =
    { $count ->
        [0] { $player } setzt aus.
        [one] { $player } zieht { $count } Karte und setzt aus.
       *[other] { $player } zieht { $count } Karten und setzt aus.
    }
event-nothing-to-draw = Es gibt keine Karten mehr zu ziehen.
event-passed = { $player } behält die Karte und passt.
event-skipped = { $player } setzt aus.
event-reversed = Die Richtung wechselt.
event-owes =
    { $count ->
        [one] { $player } muss stapeln oder { $count } Karte ziehen.
       *[other] { $player } muss stapeln oder { $count } Karten ziehen.
    }
event-reshuffled = Die Ablage wird zu einem neuen Stapel gemischt.
event-swapped-hands = { $player } tauscht die Hand mit { $target }.
event-passed-hands = Alle Hände wandern einen Platz weiter.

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
