## A month's points

standing-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    } · rivales vencidos: { $beaten } · victorias: { $won }
column-points = Puntos
column-beaten = Vencidos
board-points = Cada victoria da un punto, pero solo las { $most } primeras del mes contra el mismo rival. Desempatan los rivales vencidos y luego todas las victorias.
result-scoreless = { $player } no suma punto en la clasificación del mes: solo puntúan las { $most } primeras victorias contra el mismo rival.

## After a void

news-month-corrected = ### 🏆 Ganadores del mes, corregidos · { $month }
news-no-winner = Nadie tiene una victoria que cuente.
news-why-corrected = La moderación ha anulado o restaurado una partida.
result-voided = **Anulada por la moderación.** Esta partida no cuenta para nada.
share-voided = La moderación anuló ese resultado, así que no hay nada que compartir.

## The casual week after erasing

table-after-erasure = Esta partida es amistosa y ninguna puntuación cambia: alguien de la mesa había borrado sus datos menos de una semana antes.
privacy-casual-week = Si borras tus datos en la semana siguiente a una partida puntuable, o a dejar una sin jugar, tus partidas son amistosas durante siete días. Solo para eso queda ese tiempo un hash con clave de tu ID.
privacy-casual-warning = **Tus partidas serán amistosas durante siete días,** porque en la última semana estuviste en una partida puntuable o dejaste una sin jugar. Solo para eso queda ese tiempo un hash con clave de tu ID.
privacy-casual-until = Tus partidas son amistosas hasta el { $time }. Entonces se borra el hash con clave de tu ID que se guarda para ello.

## /stats

stats-sharing = Publicando el perfil en este canal.
