# Spanish (neutral, tú): a model-made translation of en/pictures.ftl.

## Drawn in pictures. Room is tight: a text up to half as long again is shrunk to fit.

picture-winner = Victoria
picture-resigned = Abandonó
picture-draw = Empate
picture-finished = Completado
picture-stopped = Parado
picture-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
picture-any-color = Color libre
picture-just-drawn = Nueva
picture-actions =
    { $count ->
        [one] { $count } acción
       *[other] { $count } acciones
    }
picture-actions-left =
    { $count ->
        [one] Queda { $count } acción
       *[other] Quedan { $count } acciones
    }
picture-card-to-place = Carta por colocar
picture-card-to-swap = Carta { $cell } a intercambiar
picture-other-side = Su otra cara
picture-score-blocks = Bloques
picture-score-actions = Acciones
picture-score-pile = En el mazo
picture-preview = Vista previa: aún sin jugar
picture-daily = Reto diario
picture-as-it-lies = Tal como está
picture-flip-h = Voltear horizontal
picture-flip-v = Voltear vertical
picture-rotate = Girar

## A table in words, for screen readers and channels without pictures

text-to-move = Le toca a { $player }.
text-winner = { $player } ganó.
text-stopped = La partida se paró.
text-resigned = { $player } abandonó.
text-pile =
    { $count ->
        [one] El mazo tiene { $count } carta.
       *[other] El mazo tiene { $count } cartas.
    }

## Chromeld in words

text-top-card = La carta superior es un { $card }.
text-top-card-named = La carta superior es un { $card } y el color es { $color }.
text-top-card-open = La carta superior es un { $card }, así que vale cualquier carta.
text-owes =
    { $count ->
        [one] Le toca a { $player }, que debe { $count } carta.
       *[other] Le toca a { $player }, que debe { $count } cartas.
    }
text-deciding = { $player } robó una carta y puede jugarla o pasar.
text-holds =
    { $count ->
        [one] { $player } tiene { $count } carta.
       *[other] { $player } tiene { $count } cartas.
    }
text-direction-down = El turno avanza hacia abajo en esta lista.
text-direction-up = El turno avanza hacia arriba en esta lista.
text-house-rules = Reglas caseras: { $rules }.
text-hand =
    { $count ->
        [one] Tienes { $count } carta: { $cards }.
       *[other] Tienes { $count } cartas: { $cards }.
    }
text-hand-empty = No tienes cartas.
text-twins = { $card } ×{ $count }
text-just-drawn = Acabas de robar un { $card }.
text-playable = Puedes jugar: { $cards }.
text-all-playable = Puedes jugar cualquiera.
text-none-playable = No tienes ninguna carta jugable.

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

## Charts

chart-distance = Acciones para completar
chart-distance-seat = { $player }: { $first } al empezar, { $best } en su mejor momento, { $last } al final.

## Chromeld's lesson

lesson-match = Iguala la carta superior y vacía tu mano.
lesson-top-card = Carta superior
lesson-same-color = Mismo color
lesson-same-number = Mismo número
lesson-wild = Siempre sirve
lesson-no-match = No sirve
lesson-skip = Quien sigue pierde el turno.
lesson-reverse = Cambia el sentido. Entre dos, es un Salto.
lesson-draw-2 = Quien sigue roba 2 y pierde el turno.
lesson-name = Tú eliges el color.
lesson-draw-4 = Eliges color; quien sigue roba 4 y pierde el turno.
lesson-chromeld-alt = Sobre un 7 rojo puedes jugar un 2 rojo (mismo color), un 7 azul (mismo número) o un Comodín, pero no un 4 verde. Salto: quien sigue pierde el turno. Giro: el juego cambia de sentido; entre dos, vale como un Salto. +2: quien sigue roba dos cartas y pierde el turno. Comodín: tú eliges el color. Comodín +4: tú eliges el color, y quien sigue roba cuatro cartas y pierde el turno. Las cartas rojas llevan un triángulo; las verdes, un cuadrado; las azules, un círculo; y las amarillas, una estrella.

## ChromaWerks' lesson

lesson-goal = Completa cuatro bloques para ganar.
lesson-block = Donde se tocan cuatro cartas, cuatro esquinas de un color forman un bloque.
lesson-lock = Sus cartas quedan protegidas: nadie puede intercambiarlas.
lesson-other-side = La miniatura muestra la otra cara de la carta.
lesson-gears = Engranajes
lesson-belts = Correas
lesson-pipes = Tubos
lesson-broken = Piezas rotas
lesson-flip = Voltear
lesson-flip-does = Voltea una carta en horizontal o en vertical.
lesson-rotate = Girar
lesson-rotate-does = Gira una carta 180°.
lesson-slide = Deslizar
lesson-slide-does = Mueve una carta por su fila o columna.
lesson-swap = Intercambiar
lesson-swap-does = Cambia una carta no protegida por una de tu rival.
lesson-chromawerks-alt = Cuatro cartas se tocan y sus cuatro esquinas interiores son engranajes rojos: eso es un bloque completo. Con cuatro bloques ganas. Las cartas de un bloque están protegidas, así que nadie puede intercambiarlas. Las esquinas muestran engranajes rojos, correas amarillas, tubos azules o piezas rotas, que no completan nada. Una miniatura en cada carta muestra su otra cara. En tu turno, haz una acción. Voltear: voltea una carta en horizontal o en vertical. Girar: gírala 180 grados. Deslizar: muévela por su fila o columna. Intercambiar: cambia una carta no protegida por una de tu rival.
