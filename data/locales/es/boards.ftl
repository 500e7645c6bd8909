## /leaderboard

option-leaderboard-when = Un mes pasado o el día de un reto diario
option-leaderboard-share = Publícala para todo el canal
period-today = Hoy
period-yesterday = Ayer
period-last-month = Mes pasado
board-when-unreadable = No entiendo «{ $typed }» como un mes o un día. Elige una sugerencia o escribe algo como `{ $month }` o `{ $day }`.
board-when-future = «{ $typed }» aún no ha empezado, así que no tiene clasificación. Se usa la hora UTC, donde hoy es { $day }.
board-when-needs-day = El reto diario tiene una clasificación por día, no por mes. Indica un día, como `{ $day }`.
board-empty-past = No hay nadie en esta clasificación.
board-own-absent-past = No estás en esta clasificación.
board-own-moderated = La moderación te ha quitado de las clasificaciones de este servidor.
board-in-dm = Tus propios resultados. Para ver tu puesto entre los demás, usa /leaderboard en un servidor.
board-where-dm = Mensajes directos
board-where-unknown = Otro servidor

## A shared board

board-share-in-dm = Una clasificación solo se puede compartir en un servidor. Usa /leaderboard allí.
board-share-empty = No hay nadie en esa clasificación, así que no se ha publicado nada.
board-sharing = Publicando la clasificación en este canal.
board-more = Y { $count } más.
button-my-place = Mi puesto
column-rating = Puntuación
column-won = Victorias
column-played = Partidas
column-score = Puntos
column-actions = Acciones
column-streak = Racha

## After erasing, and in /privacy

daily-tried-before-erasing = Intentaste el reto de hoy antes de borrar tus datos, y cada persona tiene un solo intento. El próximo llega a medianoche UTC.
privacy-daily-try = El reto diario tiene un solo intento. Si borras tus datos tras intentar el de hoy, queda un hash con clave de tu ID hasta la medianoche UTC, solo para rechazar un segundo intento.
privacy-membership = Para las clasificaciones, también anota si sigues en un servidor donde jugaste y si su moderación te ha ocultado.
