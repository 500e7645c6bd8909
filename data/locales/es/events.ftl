# Spanish (neutral, tú): a model-made translation of en/events.ftl.

## Either game

event-resigned = { $player } abandonó.

## Chromeld

event-played = { $player } jugó un { $card }.
event-played-wild = { $player } jugó un { $card } y eligió { $color }.
event-jumped-in = { $player } interceptó con un { $card }.
event-drew =
    { $count ->
        [one] { $player } robó { $count } carta.
       *[other] { $player } robó { $count } cartas.
    }
event-took-penalty =
    { $count ->
        [0] { $player } perdió el turno.
        [one] { $player } robó { $count } carta y perdió el turno.
       *[other] { $player } robó { $count } cartas y perdió el turno.
    }
event-nothing-to-draw = No quedaban cartas para robar.
event-passed = { $player } se quedó con la carta y pasó.
event-skipped = { $player } perdió el turno.
event-reversed = El juego cambió de sentido.
event-owes =
    { $count ->
        [one] { $player } debe sumar al acumulado o robar { $count } carta.
       *[other] { $player } debe sumar al acumulado o robar { $count } cartas.
    }
event-reshuffled = Se barajaron los descartes para formar un mazo nuevo.
event-swapped-hands = { $player } intercambió su mano con { $target }.
event-passed-hands = Cada mano pasó a la siguiente persona.

## ChromaWerks

event-flipped-h = { $player } volteó la carta { $cell } en horizontal.
event-flipped-v = { $player } volteó la carta { $cell } en vertical.
event-rotated = { $player } giró la carta { $cell }.
event-slid = { $player } deslizó la carta { $cell } a la casilla { $other }.
event-swapped = { $player } intercambió su carta { $cell } por la { $other } de { $target }.
event-swapped-pile = { $player } intercambió su carta { $cell } por una del mazo.
event-placed = { $player } colocó una carta en la casilla { $cell } de { $target }.
event-placed-own = { $player } colocó una carta en su propia casilla { $cell }.
event-blocks =
    { $count ->
        [0] { $player } ya no tiene bloques.
        [one] { $player } ahora tiene { $count } bloque.
       *[other] { $player } ahora tiene { $count } bloques.
    }
event-draft-over = El draft terminó.
event-limit-reached = Ya no le quedan acciones a nadie, así que deciden los bloques.
event-stopped = { $player } paró la partida.
