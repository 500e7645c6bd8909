## puzzles: choosing one

command-puzzle = Resuelve en privado un problema de tu nivel
option-puzzle-game = Solo problemas de este juego
option-puzzle-kind = Solo problemas de este tipo
kind-finish = Completar
kind-win = Ganar el duelo
kind-defend = Defender
kind-go-out = Vaciar la mano
button-menu-puzzles = Problemas
button-puzzle-start = Resolver un problema
button-puzzle-board = Clasificación
puzzle-home =
    ### Problemas
    Empiezan fáciles, siguen tu puntuación y nunca se acaban. Toma cualquiera o elige un tipo.
puzzle-own = Tu puntuación en problemas: **{ $rating }** · resueltos: { $won } de { $played }
puzzle-other-game = **{ $kind }** es un problema de { $title }. Usa `/puzzle` con ese juego o sin juego.

## puzzles: solving one

puzzle-opponent = Rival
picture-puzzle = Problema
puzzle-task-finish =
    { $count ->
        [one] **Completa el tablero en { $count } acción.**
       *[other] **Completa el tablero en { $count } acciones.**
    }
puzzle-task-win =
    { $count ->
        [1] **Gana con una acción.**
       *[2] **Fuerza la victoria en 2 acciones.**
    }
puzzle-task-defend = **Impide que gane tu rival.**
puzzle-task-go-out = **Juega todas tus cartas antes de que juegue tu rival.** Con Salto, Giro, +2 o +4 repites turno.
puzzle-first-try = Puntúa el primer intento, sin pistas.
puzzle-rating = Puntuación en problemas: { $rating } ({ $change })
puzzle-solved = 🎉 **¡Resuelto a la primera!**
puzzle-solved-at-last = ✅ **¡Lo lograste!**
puzzle-why-too-slow = Esa no. Acciones necesarias desde aquí: { $needs }. Disponibles: { $left }.
puzzle-why-no-win = Eso no gana la partida, y otra acción sí.
puzzle-why-escapes = Tras esa respuesta, ninguna acción tuya gana.
puzzle-why-loses = Tu rival gana con esa respuesta.
puzzle-why-loses-at-once = Eso le da la victoria a tu rival.
puzzle-why-turn-passes = Eso termina tu turno, y aún tienes: { $cards }.
puzzle-why-stranded = Repites turno, pero hasta la serie más larga te deja con: { $cards }.
puzzle-hint-chromawerks = 💡 Fíjate en tu carta { $card }.
puzzle-hint-chromeld = 💡 Fíjate en esta carta: { $card }.
puzzle-step = Solución, { $number } de { $last }: **{ $move }**
button-puzzle-again = Reintentar
button-puzzle-solution = Solución
button-puzzle-step = Ver la siguiente jugada
puzzle-stale = El problema ya había avanzado, así que ese toque no cambió nada.
puzzle-gone = Ese problema ya no está abierto. Toca **Problemas** para seguir.

## puzzles: their board and help

board-puzzles = Problemas
standing-puzzles = { $rating } · resolvió { $won } de { $played }
column-solved = Resueltos
board-empty-puzzles = Aún no hay nadie en esta clasificación. ¡Intenta aquí un problema y estrénala!
board-provisional-puzzles = Las puntuaciones nuevas van al final hasta intentar { $count } problemas.
board-when-puzzles = La clasificación de problemas no tiene meses ni días. Pídela sin `when`.
topic-puzzles = Problemas y tu puntuación
help-puzzles =
    ### Problemas
    `/puzzle` te da uno de tu nivel. Solo tú lo ves, y no hay reloj.
    - **ChromaWerks:** completa un tablero en un número fijo de acciones, gana un duelo en una o dos, o impide que gane tu rival.
    - **Chromeld:** juega toda tu mano de un tirón. El orden importa.
    - Vale cualquier solución correcta. Tras una jugada equivocada ves por qué falla, y puedes reintentar.
    - **Pista** señala una carta. **Solución** muestra las jugadas paso a paso.
    - Solo el primer intento cambia tu puntuación. Una jugada equivocada, una pista o la solución es un fallo. Un problema que no intentes te espera.
    - Tu puntuación es la misma en todas partes. `/leaderboard` la muestra en cada servidor donde intentes un problema.
