button-play-daily = Jugar
daily-tried-before-erasing = Ya usaste tu intento de hoy antes de borrar tus datos. ¡Vuelve a por el próximo reto a medianoche UTC!
command-chromawerks-daily = Juega el reto diario en privado
result-daily =
    { $actions ->
        [one] 🏆 **Resuelto en { $actions } acción.**
       *[other] 🏆 **Resuelto en { $actions } acciones.**
    }
daily-streak =
    { $count ->
        [one] Tu racha: { $count } día.
       *[other] Tu racha: { $count } días.
    }
daily-share-this = Enséñaselo a tus amigos, sin revelar nada:
daily-share = Reto diario de ChromaWerks { $date }: { $actions } (par { $par }) { $marks }
daily-next = Próximo reto: { $time }.
daily-next-is-out = El próximo reto ya está disponible: `/chromawerks daily`.
ask-leave-daily = ¿Abandonar { $game }? Solo tienes este intento, y al abandonar se acaba tu racha.
ask-hint-daily = ¿Quieres una pista en **{ $game }**? Con ella, este intento no contará para la clasificación ni para tu racha.
daily-terms = **Un intento** · par { $par } · menos es mejor
picture-daily = Reto diario
daily-is-private = ¡Nada de spoilers! Ese reto sigue en juego, así que por ahora solo ve este intento quien lo jugó.
share-voided = La moderación anuló ese resultado y no se puede compartir. ¡Cada día hay un reto nuevo!
board-daily = Reto diario de ChromaWerks
standing-daily =
    { $actions ->
        [one] { $actions } acción · racha de { $streak }
       *[other] { $actions } acciones · racha de { $streak }
    }
stats-daily = **Reto diario** · días de racha: { $now } (récord: { $best })
share-is-hidden = En este servidor solo tú ves las respuestas del bot. Copia la línea y pégala en el chat.

## Sharing a solved puzzle

button-share-daily = Compartir
share-not-yours = Solo puedes compartir un reto que hayas resuelto tú.
share-in-server = ¡Aquí solo estamos tú y yo! Abre `/chromawerks daily` en un canal de un servidor y toca **Compartir** allí.
share-too-old = Ese ya es un poco antiguo. Puedes compartir el reto de hoy o el de ayer.
share-once = Ya compartiste este reto, o uno posterior, en este servidor.
share-read-only = No puedes escribir en este canal. Usa `/chromawerks daily` en otro y compártelo allí.

## Streak reminders

button-remind-me = Recuérdamelo
button-reminders-stop = Quitar recordatorios
reminder-on = 🔔 ¡Hecho! Si tienes una racha y a las { $time } aún no has jugado el reto del día, recibirás un MD. Deja tus MD abiertos: si el bot no puede escribirte, los recordatorios se desactivan.
reminder-off = 🔕 No habrá más recordatorios. El reto te espera cuando quieras.
reminder-of-streak =
    { $count ->
        [one] 🔥 Resolviste el reto de ayer. ¿Vamos por dos seguidos? El de hoy termina { $time }.
       *[other] 🔥 ¡Llevas una racha de **{ $count } días**! Resuelve el reto de hoy para mantenerla. Termina { $time }.
    }

## The daily puzzle, unranked

button-daily-solution = Ver solución
button-past-days = Días anteriores
daily-unranked = Reto diario { $date } · no puntúa
daily-practice-task = **Completa el tablero.** Par { $par } · acciones: { $made }
daily-practice-step = Solución: **{ $move }**
daily-practice-long = Un intento de práctica admite { $limit } acciones. Toca **Solución** para ver el camino desde aquí, o **Reintentar**.
past-days-page =
    ### Días anteriores
    Toca un día para jugar su reto. Es solo práctica: no cambia la clasificación ni tu racha.
daily-play-first = ¡Nada de spoilers! Juega primero tu intento del reto de hoy. Después podrás ver la solución y practicarlo.
daily-finish-first = Tu intento de ese reto sigue en marcha. Termínalo o páralo, y después podrás ver la solución y practicarlo.

## My mistakes

button-my-mistakes = Mis errores
mistakes-caption = De una de tus partidas · no puntúa
mistakes-comes-back = Este vuelve dentro de una hora.
mistakes-none = No hay errores que practicar en tus últimas { $games } partidas terminadas. Juega otra y vuelve, o prueba un problema.
mistakes-later = ¡Es todo por ahora! Uno que fallaste vuelve <t:{ $at }:R>. Mientras, juega una partida o prueba un problema.

## Courses

button-courses = Cursos
button-course = Curso de { $game }
button-course-try = Probar
menu-course-lessons = Elige una lección
course-lesson-done = ✅ Hecha
courses-page =
    ### Cursos
    ¿Ya sabes las reglas? Cada lección te da una idea y uno o dos problemas para probarla.
course-progress = **{ $game }** · lecciones hechas: { $done } de { $total }
course-caption = { $title } · { $number } de { $last }
course-finished =
    ### 🎓 ¡Curso completado!
    Ahora prueba estas ideas en una partida, o sigue con más problemas.
course-chromawerks-middle-card-title = La carta central
course-chromawerks-middle-card = La carta 5 forma parte de los cuatro bloques: fija sus colores y no puede mostrar una pieza rota. Mírala primero y construye el resto a su alrededor.
course-chromawerks-slides-title = Planear deslizamientos
course-chromawerks-slides = Al deslizar se mueven también las cartas del camino, así que una acción puede colocar tres. Piensa adónde va cada carta antes de tocar ninguna: el orden importa.
course-chromawerks-locking-title = Proteger cartas
course-chromawerks-locking = Las cartas de un bloque completo quedan protegidas y tu rival no puede llevárselas. Cerca de ganar, completa primero un bloque que proteja las que necesitas.
course-chromawerks-swap-title = Cuándo intercambiar
course-chromawerks-swap = Intercambia cuando tu rival tenga una carta sin proteger que te encaje tal como está. Y si le falta una acción para ganar, quítale una carta que necesite.
course-chromeld-hold-color-title = Mantén tu color
course-chromeld-hold-color = Entre dos, un Salto o un Giro te da otro turno, así que nadie puede cambiar el color. Juégalos primero y deja el número para el final.
course-chromeld-attack-title = Ataca a quien tiene pocas
course-chromeld-attack = Vigila cuántas cartas tienen los demás. Cuando a alguien le queden dos o tres, hazle robar antes de que vuelva a jugar.
course-chromeld-save-wild-title = Guarda el Comodín +4
course-chromeld-save-wild = Un Comodín +4 vale siempre, así que juega otras cartas mientras puedas. Úsalo cuando el color te bloquee o alguien esté a punto de ganar.
course-chromeld-keep-colors-title = Conserva varios colores
course-chromeld-keep-colors = Cuantos más colores tengas, menos tendrás que robar. El mismo símbolo en dos colores es un puente: guárdalo hasta que necesites cruzar.
course-chromeld-name-color-title = Elige otro color
course-chromeld-name-color = Si siempre eliges el color del que más tienes, todos sabrán tu mano. A veces elige otro, sobre todo si una carta de ese color te lleva de vuelta al tuyo.

## Choosing one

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

## Solving one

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

## Their board and help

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
