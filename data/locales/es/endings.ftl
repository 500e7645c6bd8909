## The end

result-winner = 🏆 **¡Gana { $player }!**
result-draw = **La partida termina en empate.**
result-provisional = Una puntuación con ? aún es provisional.
result-unrated = Las partidas con CPU no son puntuables.
result-gave-up = **Partida parada antes del final.**
result-solo1 =
    { $actions ->
        [one] 🏆 **Completado en { $actions } acción.** Puntos: { $score }, uno por cada carta que queda en el mazo.
       *[other] 🏆 **Completado en { $actions } acciones.** Puntos: { $score }, uno por cada carta que queda en el mazo.
    }
result-solo2 =
    { $actions ->
        [one] **Resultado: { $score } de 9 bloques**, en { $actions } acción.
       *[other] **Resultado: { $score } de 9 bloques**, en { $actions } acciones.
    }
result-daily =
    { $actions ->
        [one] 🏆 **Resuelto en { $actions } acción.**
       *[other] 🏆 **Resuelto en { $actions } acciones.**
    }
result-par-chromawerks = Par: { $count }, el mínimo de acciones sin intercambios.
result-par-best-found = Par: { $count } (mejor solución encontrada).
result-hinted = Se usó una pista, así que esta partida queda fuera de las clasificaciones.
daily-streak =
    { $count ->
        [one] Tu racha: { $count } día.
       *[other] Tu racha: { $count } días.
    }
daily-share-this = Una línea para compartir, sin revelar nada:
daily-share = Reto diario de ChromaWerks { $date }: { $actions } (par { $par }) { $marks }
button-rematch = Revancha
button-review = Análisis
button-replay = Repasar
button-leaderboard = Clasificación
closed-empty = Todo el mundo se fue, así que esta sala se cerró.
closed-cancelled = Quien organizaba esta sala la cerró.
closed-expired = Esta sala se cerró porque nadie empezó la partida.
closed-abandoned = Todo el mundo se fue, así que esta mesa se cerró sin puntuar.
closed-moderator = El equipo de moderación cerró esta mesa sin puntuar.
closed-no-access = Esta mesa se cerró sin puntuar porque el bot no podía escribir en su canal.
closed-channel-gone = Esta mesa se cerró sin puntuar porque se eliminó su canal.
closed-bot-removed = Esta mesa se cerró sin puntuar porque quitaron el bot de su servidor.
closed-too-long = Esta mesa se cerró sin puntuar porque llegó al límite de jugadas.
daily-next = Próximo reto: { $time }.
daily-next-is-out = El próximo reto ya está disponible: `/chromawerks daily`.
