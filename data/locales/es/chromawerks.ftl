command-chromawerks = ChromaWerks: gira y desliza cartas hasta que la máquina arranque
command-chromawerks-new = Abre un duelo de ChromaWerks o desafía a alguien
option-chromawerks-new-opponent = La persona a la que desafías
option-chromawerks-new-level = Juega contra la CPU en este nivel
option-chromawerks-new-setup = Tableros repartidos o creados en un draft
option-chromawerks-new-limit = Acciones por persona; 0 para jugar sin límite
option-chromawerks-new-pace = Cuánto puede durar un turno
option-chromawerks-new-rated = Con False la partida es amistosa y no puntúa
command-chromawerks-solo = Juega un solitario
option-chromawerks-solo-mode = Solo 1 es un tablero de 3x3 con mazo; Solo 2, uno de 4x4
command-chromawerks-hint = Descubre cuánto te falta para completar tu tablero
command-chromawerks-flip = Voltea una de tus cartas
option-chromawerks-flip-cell = La casilla de la carta
option-chromawerks-flip-direction = De izquierda a derecha o de arriba abajo
command-chromawerks-rotate = Gira una de tus cartas 180°
option-chromawerks-rotate-cell = La casilla de la carta
command-chromawerks-slide = Desliza una carta por su fila o columna
option-chromawerks-slide-start = La casilla de la carta
option-chromawerks-slide-end = La casilla de destino
command-chromawerks-swap = Intercambia una carta no protegida con tu rival o con el mazo
option-chromawerks-swap-mine = La casilla de tu carta
option-chromawerks-swap-theirs = La casilla de tu rival; omítela en Solo 1
command-chromawerks-place = En el draft, coloca la carta robada
option-chromawerks-place-grid = El tablero que recibe la carta
option-chromawerks-place-cell = Una casilla vacía
command-chromawerks-stop = Termina tu solitario tal como está
option-chromawerks-new-best_of = { option-chromeld-new-best_of }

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

## ChromaWerks in words

quadrant-gears = rojo
quadrant-belts = amarillo
quadrant-pipes = azul
quadrant-broken = roto
text-draw = La partida terminó en empate.
text-finished = La máquina está completa.
text-legend-words = Las casillas van en orden de lectura. Cada cara se lee así: arriba izquierda, arriba derecha, abajo izquierda, abajo derecha. La otra cara es la que aparece al voltear en horizontal.
text-legend-letters = Cartas: cara visible/otra cara, cada una con arriba izquierda, arriba derecha, abajo izquierda, abajo derecha. R rojo, Y amarillo, B azul, X roto.
text-grid = Tablero de { $player }: { $count } de { $total } bloques.
text-actions-left =
    { $count ->
        [one] Queda { $count } acción.
       *[other] Quedan { $count } acciones.
    }
text-actions-taken =
    { $count ->
        [one] { $count } acción realizada.
       *[other] { $count } acciones realizadas.
    }
text-sides = { $face }; otra cara: { $back }
text-empty = vacía
text-cell = Casilla { $cell }: { $card }.
text-cell-locked = Casilla { $cell }, protegida: { $card }.
text-block = Bloque en las casillas { $cells }: { $color }.
text-locked = Protegidas: { $cells }.
text-drawn-card = Carta por colocar: { $card }.
text-choice = { $action }: { $side }.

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

## ChromaWerks' pad

button-pad = Mi panel
button-card = Elegir carta { $cell }
button-card-locked = Elegir carta protegida { $cell }
button-their-card = Tomar su carta { $cell }
button-place = Colocar en casilla { $cell }
button-other-grid = Ir al tablero de { $player }
button-turn-h = Voltear horizontal
button-turn-v = Voltear vertical
button-turn-round = Girar
button-slide = Deslizar a { $cell }
button-slide-short = A { $cell }
button-swap = Intercambiar…
button-swap-pile = Intercambiar con el mazo
button-make-move = Hacer esta jugada
menu-preview = Vista previa de una acción
prompt-goal = Donde se toquen cuatro cartas, haz que sus cuatro esquinas sean de un mismo color.
prompt-card = Elige una carta por su número.
prompt-action = ¿Qué haces con la carta { $cell }?
prompt-their-card = ¿Por cuál de sus cartas intercambias tu carta { $cell }?
prompt-place = Coloca la carta robada en el tablero de **{ $player }**.
prompt-place-short = Elige casilla de **{ $player }**.
prompt-preview = **Vista previa: { $action }.** { $change }
action-flip-h = Voltear la carta { $cell } en horizontal
action-flip-v = Voltear la carta { $cell } en vertical
action-rotate = Girar la carta { $cell }
action-slide = Deslizar la carta { $cell } a la casilla { $other }
action-swap = Intercambiar la carta { $cell } por la { $other } rival
action-swap-pile = Intercambiar la carta { $cell } con el mazo
action-would-show = { $action }: mostraría { $side }.
preview-no-change = No se gana ni se pierde ningún bloque.
preview-unknown = La carta que llega está oculta.
preview-you-gain =
    { $count ->
        [one] Ganas { $count } bloque.
       *[other] Ganas { $count } bloques.
    }
preview-you-lose =
    { $count ->
        [one] Pierdes { $count } bloque.
       *[other] Pierdes { $count } bloques.
    }
preview-they-gain =
    { $count ->
        [one] Tu rival gana { $count } bloque.
       *[other] Tu rival gana { $count } bloques.
    }
preview-they-lose =
    { $count ->
        [one] Tu rival pierde { $count } bloque.
       *[other] Tu rival pierde { $count } bloques.
    }
