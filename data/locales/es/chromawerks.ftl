command-chromawerks = ChromaWerks: gira y desliza cartas hasta que la máquina arranque
command-chromawerks-new = Empieza un duelo de ChromaWerks con alguien o contra la CPU
option-chromawerks-new-opponent = La persona a la que desafías
option-chromawerks-new-level = Juega contra la CPU en este nivel
option-chromawerks-new-setup = Recibe los tableros repartidos, o ármalos carta a carta en un draft
option-chromawerks-new-limit = Acciones por persona; 0 para jugar sin límite
option-chromawerks-new-pace = Cuánto puede durar un turno
option-chromawerks-new-rated = Elige False para jugar por diversión, sin cambiar puntuaciones
command-chromawerks-solo = Juega a solas y busca tu mejor marca
option-chromawerks-solo-mode = Mazo: completa un 3x3 con pocos intercambios. Grande: haz todos los bloques que puedas en un 4x4
command-chromawerks-hint = ¿Sin ideas? Mira cuánto te falta para terminar
command-chromawerks-flip = Voltea una de tus cartas
option-chromawerks-flip-cell = El número de la carta
option-chromawerks-flip-direction = De izquierda a derecha o de arriba abajo
command-chromawerks-rotate = Gira una de tus cartas 180°
option-chromawerks-rotate-cell = El número de la carta
command-chromawerks-slide = Desliza una carta por su fila o columna
option-chromawerks-slide-start = El número de la carta
option-chromawerks-slide-end = La casilla de destino
command-chromawerks-swap = Intercambia una carta no protegida con tu rival o con el mazo
option-chromawerks-swap-mine = El número de tu carta
option-chromawerks-swap-theirs = El número de su carta; omítelo para intercambiar con el mazo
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
event-limit-reached = Se acabaron las acciones, así que gana quien tenga más bloques.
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
chromawerks-no-swap-in-solo2 = Solo hay intercambios en los duelos y en { mode-solo1 }. En { mode-solo2 }, voltea, gira o desliza.
chromawerks-swap-one-cell = El intercambio entre dos casillas es propio de los duelos. En un solitario, indica solo tu casilla.
chromawerks-swap-two-cells = El intercambio con el mazo es propio de { mode-solo1 }. En un duelo, indica tu casilla y la de tu rival.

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
button-swap = Intercambiar…
button-swap-pile = Intercambiar con el mazo
button-swap-pile-short = Cambiar
button-flip-short-h = Voltear ↔
button-flip-short-v = Voltear ↕
button-make-move = Hacer esta jugada
menu-slide = Deslizar la carta { $cell } a…
menu-preview = Mira qué haría una jugada
prompt-goal = Donde se toquen cuatro esquinas, hazlas de un color.
prompt-card = Toca un número.
prompt-action = ¿Qué haces con la carta { $cell }?
prompt-their-card = ¿Por cuál de sus cartas intercambias tu carta { $cell }?
prompt-place = Elige una casilla del tablero de **{ $player }**.
prompt-place-short = Elige casilla de **{ $player }**.
prompt-preview = **Vista previa: { $action }.** { $change }
action-flip-h = Voltear la carta { $cell } en horizontal
action-flip-v = Voltear la carta { $cell } en vertical
action-rotate = Girar la carta { $cell }
action-slide = Deslizar la carta { $cell } a la casilla { $other }
action-swap = Intercambiar la carta { $cell } por la { $other } rival
action-swap-pile = Intercambiar la carta { $cell } con el mazo
preview-no-change = No se gana ni se pierde ningún bloque.
preview-unknown = No verás la carta nueva hasta que intercambies.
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

## ChromaWerks' pad in words

button-full-grid = Tablero completo
prompt-goal-short = Haz cada bloque de un solo color.
pad-your-blocks = **Tus bloques:** { $count } de { $total }.
pad-their-blocks = **Bloques de { $player }:** { $count } de { $total }.
pad-card = Tu carta { $cell }, primero la fila de arriba: { $side }.
pad-their-card = Su carta { $cell }: { $side }.
block-top-left = Arriba a la izquierda
block-top = Arriba
block-top-right = Arriba a la derecha
block-left = A la izquierda
block-middle = En el centro
block-right = A la derecha
block-bottom-left = Abajo a la izquierda
block-bottom = Abajo
block-bottom-right = Abajo a la derecha
block-empty = { $block }: aún sin cartas.
block-mixed = { $block }: nada coincide.
block-complete = { $block }: { $color }, completo.
block-except-short = { $block }: { $color }, salvo { $cells }.
block-except =
    { $count ->
        [one] { $block }: { $color }, salvo la carta { $cells }.
       *[other] { $block }: { $color }, salvo las cartas { $cells }.
    }

## How ChromaWerks' solitaires score

scoring-solo1 = Al completarlo, ganas un punto por cada carta que quede en el mazo; ahora, { $count }.
scoring-solo2 = Cada bloque vale un punto.
scoring-daily = Complétalo con las menos acciones posibles.
picture-point-each = 1 punto c/u
picture-fewer-is-better = Menos es mejor
