## puzzles: the daily puzzle, unranked

button-daily-solution = Ver solución
button-past-days = Días anteriores
daily-unranked = Reto diario { $date } · no puntúa
past-days-page =
    ### Días anteriores
    Toca un día para jugar su reto. Es solo práctica: no cambia la clasificación ni tu racha.
daily-play-first = ¡Nada de spoilers! Juega primero tu intento del reto de hoy. Después podrás ver la solución y practicarlo.
daily-finish-first = Tu intento de ese reto sigue en marcha. Termínalo o páralo, y después podrás ver la solución y practicarlo.

## puzzles: my mistakes

button-my-mistakes = Mis errores
mistakes-caption = De una de tus partidas · no puntúa
mistakes-comes-back = Este vuelve dentro de una hora.
mistakes-none = No hay errores que practicar en tus últimas { $games } partidas terminadas. Juega otra y vuelve, o prueba un problema.
mistakes-later = ¡Es todo por ahora! Uno que fallaste vuelve <t:{ $at }:R>. Mientras, juega una partida o prueba un problema.

## puzzles: courses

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

## help: practice

topic-practice = Cursos y práctica
help-practice =
    ### Cursos y práctica
    Nada de esto cambia tu puntuación, la clasificación ni tu racha.
    - Los **Cursos** enseñan las ideas clave de cada juego, con uno o dos problemas por idea.
    - **Mis errores** crea problemas con las ocasiones que perdiste en tus últimas partidas. Si vuelves a fallar uno, regresa una hora después, hasta que lo resuelvas sin ayuda.
    - Tras tu intento del reto diario, toca **Ver solución** o **Reintentar**. En **Días anteriores** están los demás.
