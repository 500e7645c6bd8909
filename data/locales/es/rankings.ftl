command-leaderboard = Mira las clasificaciones de este servidor
option-leaderboard-game = Qué clasificación
option-leaderboard-period = Desde siempre o este mes
command-stats = Mira el perfil de alguien
option-stats-player = De quién es el perfil; si lo omites, el tuyo
option-stats-share = Publícalo para todo el canal
command-history = Repasa y exporta partidas terminadas
option-history-player = De quién son las partidas; si lo omites, las tuyas
result-aborted = **Partida cancelada.** No hubo ninguna jugada de { $players }, así que nadie gana.
result-left-out = { $player } no hizo ninguna jugada y queda fuera del resultado.
result-no-show-loss = { $player } ha dejado tres o más partidas sin jugar en 24 horas. Cuenta como derrota, pero nadie sube su puntuación por ello.
result-forfeit-loss = { $player } se rindió pronto. Entre las mismas personas, solo dos partidas así en 24 horas dan algo a quien gana.
result-casual = Fue una partida amistosa, así que ninguna puntuación cambia.
result-too-short = El límite de acciones era demasiado bajo para puntuar, así que ninguna puntuación cambia.
history-aborted = Cancelada
history-left-out = Sin puntuar: ninguna jugada
history-unearned = No cuenta: rendición temprana repetida
history-voided = Anulada por la moderación
history-casual = amistosa
stats-casual = Amistosas: { $tally }
history-uncounted = También en la lista, aunque no cuentan: { $count }.
ask-leave-unmoved-casual = ¿Abandonar { $game }? Aún no has hecho ninguna jugada, así que no cuenta como victoria ni derrota en tus estadísticas.
profile-private = Esa persona mantiene sus resultados en privado.
board-share-needs-bot = Una clasificación solo se puede compartir en un servidor que haya añadido el bot.
history-own-only = Fuera de los servidores del bot, `/history` solo muestra tus propias partidas.
for-its-players = Una partida jugada fuera de los servidores del bot solo la pueden abrir quienes la jugaron.

## /leaderboard

option-leaderboard-when = Un mes pasado o el día de un reto diario
option-leaderboard-share = Publícala para todo el canal
period-today = Hoy
period-yesterday = Ayer
period-last-month = Mes pasado
board-when-unreadable = «{ $typed }» no parece un mes ni un día. Elige una sugerencia o escribe algo como `{ $month }` o `{ $day }`.
board-when-future = «{ $typed }» aún no ha empezado, así que no tiene clasificación. Se usa la hora UTC, donde hoy es { $day }.
board-when-needs-day = El reto diario tiene una clasificación por día, no por mes. Indica un día, como `{ $day }`.
board-empty-past = No hay nadie en esta clasificación.
board-own-absent-past = No estás en esta clasificación.
board-own-moderated = La moderación te ha quitado de las clasificaciones de este servidor.
board-in-dm = Tus propios resultados. Para ver tu puesto entre los demás, usa `/leaderboard` en un servidor.
board-where-dm = Mensajes directos
board-where-unknown = Otro servidor
# Spanish (neutral, tú): a model-made translation of en/standings.ftl.
board-chromeld = Chromeld
board-chromawerks = ChromaWerks
board-solo1 = ChromaWerks Solo 1 (Mazo)
board-solo2 = ChromaWerks Solo 2 (Grande)
period-all = Desde siempre
period-month = Este mes
board-title = ### 🏆 { $board } · { $period }
board-empty = Aún no hay nadie en esta clasificación. Termina una partida sin pistas para estrenarla.
board-empty-rated = Aún no hay nadie en esta clasificación. ¡Juega con alguien y estrénala! Las partidas con CPU no cuentan.
board-own = Tu puesto: **{ $place }** de { $total } · { $standing }
board-own-absent = Aún no estás en esta clasificación.
board-own-hidden = Elegiste no aparecer en las clasificaciones; puedes cambiarlo en `/preferences`.
board-provisional = Las puntuaciones nuevas van al final hasta completar { $count } partidas puntuables contra al menos tres personas.
rating-new = { $rating } (nueva)
standing-rated = { $rating } · ganó { $won } de { $played }
standing-month = ganó { $won } de { $played }
standing-solo1 =
    { $score ->
        [one] { $score } punto
       *[other] { $score } puntos
    } en { $actions ->
        [one] { $actions } acción
       *[other] { $actions } acciones
    }
standing-solo2 =
    { $actions ->
        [one] { $score } de 9 bloques en { $actions } acción
       *[other] { $score } de 9 bloques en { $actions } acciones
    }
menu-board = Otra clasificación
page = Página { $number } de { $pages }

## A shared board

board-share-in-dm = Una clasificación solo se puede compartir en un servidor. Usa `/leaderboard` allí.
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

## /stats: the record against a computer level

stats-level = { $level }: { $tally }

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

## The casual week after erasing

table-after-erasure = Esta partida es amistosa y ninguna puntuación cambia: alguien de la mesa había borrado sus datos menos de una semana antes.

## /stats

stats-sharing = Publicando el perfil en este canal.
stats-title = ### { $player }
stats-none = Aún no hay partidas terminadas aquí.
stats-game =
    { $count ->
        [one] **{ $game }** · { $count } partida
       *[other] **{ $game }** · { $count } partidas
    }
stats-tally =
    { $won ->
        [one] { $won } victoria
       *[other] { $won } victorias
    }, { $drawn ->
        [one] { $drawn } empate
       *[other] { $drawn } empates
    }, { $lost ->
        [one] { $lost } derrota
       *[other] { $lost } derrotas
    }
stats-both-lost = { $tally }; ganadas por alguien más: { $count }
stats-rated = Puntuación: **{ $rating }** · { $tally }
stats-unrated = Con CPU: { $tally }
stats-streak = Racha de victorias: { $now } (récord: { $best })
stats-best = Récord: { $standing }
stats-against = **{ $game }**, { $player } contra { $other }: { $tally }
stats-chart = Puntuaciones de { $player }

## /history

history-title =
    { $count ->
        [one] { $mention } ha terminado { $count } partida aquí.
       *[other] { $mention } ha terminado { $count } partidas aquí.
    }
history-none = Aún no hay partidas terminadas aquí.
history-won = Victoria
history-drawn = Empate
history-lost = Derrota
history-gave-up = Sin completar
history-solved =
    { $actions ->
        [one] Resuelto en { $actions } acción
       *[other] Resuelto en { $actions } acciones
    }
history-against = contra { $players }
history-exported = Aquí tienes el registro de la partida. Se abre con `chromatable replay`.
history-animation = { $game }, de la primera jugada a la última.
menu-history = Abrir una partida
viewer-title = **{ $game }** · jugada { $number } de { $last }
viewer-deal = El inicio de la partida.
button-step-back = Anterior
button-step-forward = Siguiente
button-step-first = Inicio
button-step-last = Final
button-step-leap-back = Retroceder { $count }
button-step-leap = Avanzar { $count }
button-export = Exportar registro
button-animate = Animar

## Badges

button-badges = Insignias
badges-count = Insignias: { $earned } de { $all }
badges-left = Por conseguir
badges-progress = { $done } de { $needed }
badges-rules = Una victoria cuenta si la partida se jugó hasta el final, sin pistas, deshacer ni cambios de asiento. Las puntuables cuentan en su servidor.
badge-first-win = Primer triunfo
badge-first-win-for = Gana una partida puntuable.
badge-beat-normal = Manitas
badge-beat-normal-for = Gana a la CPU en nivel { $level } o más.
badge-full-table = Mesa llena
badge-full-table-for = Gana una partida puntuable de cuatro personas.
badge-all-rounder = Todoterreno
badge-all-rounder-for = Logra una victoria puntuable en cada juego.
badge-daily-week = Semana perfecta
badge-daily-week-for = Resuelve el reto diario 7 días seguidos.
badge-win-run = En racha
badge-win-run-for = Gana 5 partidas puntuables seguidas.
badge-beat-hard = Ingenio
badge-beat-hard-for = Gana a la CPU en nivel { $level } o más en cada juego.
badge-flawless = Impecable
badge-flawless-for = Logra la puntuación máxima en cada solitario.
badge-champion = Campeón
badge-champion-for = Gana un torneo, con al menos 2 victorias puntuables.
badge-many-wins = Cincuenta triunfos
badge-many-wins-for = Gana 50 partidas puntuables.
badge-daily-month = Mes perfecto
badge-daily-month-for = Resuelve el reto diario 30 días seguidos.
badge-beat-expert = Terror de la CPU
badge-beat-expert-for = Gana a la CPU en nivel { $level } en cada juego.

## News on a result

feat-badge = { $player } gana una insignia: **{ $badge }**
feat-place = { $player } sube al **puesto { $place }** de la clasificación.
feat-streak = { $player } lleva **{ $wins } victorias seguidas**.
feat-rated-streak = { $player } lleva **{ $wins } victorias puntuables seguidas**.
feat-rivals = Historial: { $player } **{ $wins }–{ $losses }** { $other }

## The profile card

button-share-profile = Compartir
profile-rating = Puntuación { $game }
profile-wins = Victorias { $game }
profile-games = Partidas: { $count }
profile-level = Nivel { $game }
profile-level-detail = contra la CPU
profile-level-line = Nivel contra la CPU: **{ $level }**
profile-puzzles = Puntuación en problemas
profile-solved = Resueltos: { $count }
profile-titles = Títulos de torneo
profile-podiums = Podios: { $count }
profile-streak = Racha de victorias
profile-daily = Racha del reto diario
profile-best = Récord: { $count }
profile-player = Perfil

## /stats

stats-in-servers = **Cada servidor lleva sus propios resultados.** Para ver los tuyos, usa `/stats` en:
stats-server = **{ $server }** · partidas: { $count }
button-past-games = Partidas anteriores

## Boards and standings as CSV files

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
