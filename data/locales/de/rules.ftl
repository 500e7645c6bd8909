### German (du): a model-made translation of en/rules.ftl.

## Names

seat-number = Platz { $number }
color-red = Rot
color-green = Grün
color-blue = Blau
color-yellow = Gelb
rank-skip = Aussetzen
rank-reverse = Retour
rank-draw-2 = +2
rank-wild = Joker
rank-wild-draw-4 = Joker +4
card = { $color } { $rank }
rule-stacking = Stapeln
rule-jump_in = Reinwerfen
rule-draw_until_playable = Weiterziehen
rule-seven_zero = Sieben-Null
rule-free_draw = Freies Ziehen
mode-duel = Duell
mode-draft = Draft
mode-solo1 = Solo 1
mode-solo2 = Solo 2

## Refusals in either game

game-over = Diese Partie ist vorbei.
no-such-seat = An diesem Tisch gibt es keinen Platz { $number }.
already-resigned = Du hast diese Partie schon verlassen.
not-your-turn = Du bist nicht dran: { $player } ist am Zug.
move-too-long = Dieser Zug ist zu lang. Das Limit liegt bei { $limit } Zeichen.
option-unknown = Unbekannte Option „{ $typed }“. Möglich sind: { $choices }.
option-bad-value = Die Option { $option } kann nicht { $typed } sein. Möglich sind: { $choices }.
option-other-mode = Die Option { $option } passt nicht zum Modus { $mode }. Sie gilt in: { $choices }.

## Chromeld's refusals

chromeld-unreadable-move = „{ $typed }“ ist kein Chromeld-Zug. Züge sehen so aus: play R7, play W G, draw, pass oder resign.
chromeld-unreadable-card = „{ $typed }“ ist keine Karte. Probier R7, rot 7, grün aussetzen, joker oder +4.
chromeld-not-in-hand = { $card } hast du nicht. Wähl eine Karte aus deiner Hand.
chromeld-no-match = { $card } passt nicht auf { $top }. Leg { $color }, die gleiche Zahl, das gleiche Symbol oder einen Joker.
chromeld-no-match-wild = { $card } passt nicht: Mit { $top } wurde { $color } gewünscht. Leg { $color } oder einen Joker.
chromeld-needs-color = { $card } braucht eine Farbe: Rot, Grün, Blau oder Gelb.
chromeld-no-color = Eine Farbe wünschst du dir nur mit einem Joker. Leg { $card } ohne Farbwunsch.
chromeld-needs-target = Bei einer 7 werden Hände getauscht. Gib an, mit wem du tauschst.
chromeld-bad-target = Tausch mit einer anderen Person, die noch im Spiel ist.
chromeld-no-target = Mit dieser Karte tauschst du keine Hand. Das geht nur mit einer 7 bei der Regel Sieben-Null, und nicht als letzte Karte.
chromeld-play-drawn-or-pass = Du hast gerade { $card } gezogen. Leg diese Karte oder passe, um sie zu behalten.
chromeld-answer-stack = Mit { $card } wehrst du die { $count } Strafkarten nicht ab. Leg eine passende +2 oder einen Joker +4, oder zieh.
chromeld-must-play = Du hast eine passende Karte und darfst daher nicht ziehen. Leg eine Karte.
chromeld-nothing-to-pass = Passen kannst du nur, nachdem du eine spielbare Karte gezogen hast. Leg eine Karte oder zieh, wenn du keine legen kannst.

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
