# Spanish (neutral, tú): a model-made translation of en/standings.ftl.

## /leaderboard

board-chromeld = Chromeld
board-chromawerks = ChromaWerks
board-solo1 = ChromaWerks Solo 1
board-solo2 = ChromaWerks Solo 2
board-daily = Reto diario de ChromaWerks
period-all = Desde siempre
period-month = Este mes
board-title = ### 🏆 { $board } · { $period }
board-empty = Aún no hay nadie en esta clasificación. Termina una partida sin pistas para estrenarla.
board-empty-rated = Aún no hay nadie en esta clasificación. Cuentan las partidas entre personas, no las partidas con CPU.
board-own = Tu puesto: **{ $place }** de { $total } · { $standing }
board-own-absent = Aún no estás en esta clasificación.
board-own-hidden = Elegiste no aparecer en las clasificaciones; puedes cambiarlo en /preferences.
board-provisional = El signo ? marca una puntuación provisional: menos de { $count } partidas puntuables o menos de tres rivales distintos. Estas puntuaciones aparecen debajo de las consolidadas.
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
standing-daily =
    { $actions ->
        [one] { $actions } acción · racha de { $streak }
       *[other] { $actions } acciones · racha de { $streak }
    }
menu-board = Otra clasificación
page = Página { $number } de { $pages }
button-previous = Anterior
button-next = Siguiente

## /stats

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
stats-daily = **Reto diario** · días de racha: { $now } (récord: { $best })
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
viewer-deal = La partida recién repartida.
button-step-back = Anterior
button-step-forward = Siguiente
button-step-first = Inicio
button-step-last = Final
button-step-leap-back = Retroceder { $count }
button-step-leap = Avanzar { $count }
button-export = Exportar registro
button-animate = Animar
