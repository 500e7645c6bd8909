## rankings: Boards and standings as CSV files

button-export-csv = Exportar
export-ready = Aquí tienes la tabla, lista para una hoja de cálculo.
export-cut-short = No caben todos en un archivo, así que termina en la línea { $count }.
export-apostrophe = Un nombre que parece un número o una fórmula lleva un ' delante para seguir siendo texto.
export-yes = sí
column-place = Puesto
column-name = Nombre
column-team = Equipo
column-provisional = Provisional
column-tried = Intentados

## tournaments: Seasons

button-season = Temporada
season-name = Temporada { $number }
season-progress = noche { $nights } de { $length }
season-final = tabla final
season-nights =
    { $count ->
        [one] { $count } noche
       *[other] { $count } noches
    }
column-nights = Noches
season-empty = Aún nadie tiene puntos esta temporada.
season-scoring = Cada noche da 10, 7, 5 y 3 puntos a los cuatro primeros, y 1 por jugar.
season-stopped = Esta noche de juegos ya no se repite, así que la temporada queda sin terminar.
season-over = 🎉 ¡La temporada { $number } ha terminado!
season-won =
    { $count ->
        [one] 🏆 { $players } gana la temporada con { $points }.
       *[other] 🏆 { $players } comparten el título con { $points }.
    }
season-unwon = Ya no cuenta ningún resultado, así que nadie gana esta temporada.
season-length-label = Noches por temporada
season-length-hint = Tras estas noches se corona a quien gane la temporada.
season-length-unreadable = Una temporada dura de 1 a { $limit } noches. Escribe un número entero.
season-length-passed = Esta temporada ya llegó a esa duración. Escribe { $least } para que acabe con la próxima noche, o más.

## people: Seasons

privacy-seasons = Tu nombre y tus puntos en las temporadas de una noche de juegos. Al borrar, los puntos quedan sin nombre.

## help: Seasons

topic-seasons = Temporadas y exportación
help-seasons =
    ### Temporadas
    Un torneo que se repite lleva una tabla de temporada. Toca **Temporada** para verla, y también las anteriores.
    - Cada noche da 10, 7, 5 y 3 puntos a los cuatro primeros puestos, y 1 a quien más haya terminado una partida. Las CPU conservan su puesto, pero no suman puntos.
    - Tras doce noches se corona a quien va en cabeza y empieza otra temporada. Los empatados comparten puesto. Quien organiza puede cambiar la duración en **Más ajustes**.
    - Una noche saltada o vacía no cuenta. Si la noche de juegos se detiene, su temporada queda sin terminar.
    ### Exportar
    Toca **Exportar** bajo una clasificación, una temporada o `/leaderboard` para recibir un CSV que se abre en una hoja de cálculo.
