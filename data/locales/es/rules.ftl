# Spanish (neutral, tú): a model-made translation of en/rules.ftl.

## Names

seat-number = asiento { $number }
color-red = Rojo
color-green = Verde
color-blue = Azul
color-yellow = Amarillo
rank-skip = Salto
rank-reverse = Giro
rank-draw-2 = +2
rank-wild = Comodín
rank-wild-draw-4 = Comodín +4
# Every rank is masculine, so the colour and the article agree with any card.
# The variants are the color-* names above, which go into lower case here.
card =
    { $color ->
        [Rojo] { $rank } rojo
        [Verde] { $rank } verde
        [Azul] { $rank } azul
       *[Amarillo] { $rank } amarillo
    }
rule-stacking = Acumulación
rule-jump_in = Intercepción
rule-draw_until_playable = Robar hasta poder jugar
rule-seven_zero = Siete-cero
rule-free_draw = Robo libre
mode-duel = Duelo
mode-draft = Draft
mode-solo1 = Solo 1
mode-solo2 = Solo 2

## Refusals in either game

game-over = Esta partida terminó.
no-such-seat = No hay asiento { $number } en esta mesa.
already-resigned = Ya abandonaste esta partida.
not-your-turn = No es tu turno: le toca a { $player }.
move-too-long = Esa jugada es demasiado larga. El límite es de { $limit } caracteres.
option-unknown = Opción desconocida: “{ $typed }”. Las válidas son: { $choices }.
option-bad-value = La opción { $option } no puede ser { $typed }. Los valores válidos son: { $choices }.
option-other-mode = La opción { $option } no se aplica al modo { $mode }. Es válida en: { $choices }.

## Chromeld's refusals

chromeld-unreadable-move = “{ $typed }” no es una jugada de Chromeld. Se escriben así: play R7, play W G, draw, pass o resign.
chromeld-unreadable-card = “{ $typed }” no es una carta. Prueba con R7, 7 rojo, salto verde, comodín o +4.
chromeld-not-in-hand = No tienes ningún { $card }. Elige una carta de tu mano.
chromeld-no-match = Un { $card } no va sobre un { $top }. Juega { $color }, el mismo número o símbolo, o un comodín.
chromeld-no-match-wild = Un { $card } no sirve: con el { $top } se eligió { $color }. Juega { $color } o un comodín.
chromeld-needs-color = El { $card } necesita un color: rojo, verde, azul o amarillo.
chromeld-no-color = Solo se elige color con un comodín. Juega el { $card } sin indicar ninguno.
chromeld-needs-target = El 7 intercambia manos. Indica con quién intercambias la tuya.
chromeld-bad-target = Intercambia con otra persona que siga en la partida.
chromeld-no-target = Esta carta no intercambia manos. Solo lo hace el 7, con la regla Siete-cero, y si no es tu última carta.
chromeld-play-drawn-or-pass = Acabas de robar un { $card }. Juega esa carta, o pasa para quedártela.
chromeld-answer-stack = Un { $card } no responde al acumulado de { $count }. Juega un +2 que coincida o un Comodín +4, o roba.
chromeld-must-play = Tienes una carta jugable, así que no puedes robar. Juega una carta.
chromeld-nothing-to-pass = Solo puedes pasar después de robar una carta jugable. Juega una carta, o roba si ninguna sirve.

## ChromaWerks' refusals

chromawerks-unreadable-move = “{ $typed }” no es una jugada de ChromaWerks. Se escriben así: flip 5 h, rotate 5, slide 1 3, swap 2 7 o place 1 5.
chromawerks-no-such-cell = No existe la casilla { $cell }. Las casillas van de la 1 a la { $last }.
chromawerks-slide-in-line = Una carta se desliza por su fila o columna: de la casilla { $cell } a una de estas: { $choices }.
chromawerks-yours-locked = Tu carta { $cell } está protegida en un bloque completo. Intercambia una que no lo esté.
chromawerks-theirs-locked = La carta { $cell } de tu rival está protegida en un bloque completo. Elige una que no lo esté.
chromawerks-swap-back = Esas dos cartas acaban de intercambiarse y no se puede deshacer de inmediato. Elige otra acción.
chromawerks-pile-empty = No hay mazo con el que intercambiar. Voltea, gira o desliza.
chromawerks-cell-taken = La casilla { $cell } de ese tablero ya tiene una carta. Elige una casilla vacía.
chromawerks-draft-first = El draft sigue en curso. Coloca primero la carta robada.
chromawerks-draft-over = El draft terminó y no queda nada por colocar. Voltea, gira, desliza o intercambia.
chromawerks-place-is-draft = Solo se colocan cartas en el modo Draft, y esta partida no tiene draft.
chromawerks-stop-is-solo = Parar es solo para los solitarios. Para salir de un duelo, abandona.
chromawerks-resign-is-duel = Abandonar es solo para los duelos. Para terminar un solitario, usa Parar.
chromawerks-no-swap-in-solo2 = Solo hay intercambios en los duelos y en Solo 1. En Solo 2, voltea, gira o desliza.
chromawerks-swap-one-cell = El intercambio entre dos casillas es propio de los duelos. En un solitario, indica solo tu casilla.
chromawerks-swap-two-cells = El intercambio con el mazo es propio de Solo 1. En un duelo, indica tu casilla y la de tu rival.
