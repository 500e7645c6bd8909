button-play-daily = Jugar
daily-tried-before-erasing = Intentaste el reto de hoy antes de borrar tus datos, y cada persona tiene un solo intento. El próximo llega a medianoche UTC.
privacy-daily-try = El reto diario tiene un solo intento. Si borras tus datos tras intentar el de hoy, queda un hash con clave de tu ID hasta la medianoche UTC, solo para rechazar un segundo intento.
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
daily-share-this = Una línea para compartir, sin revelar nada:
daily-share = Reto diario de ChromaWerks { $date }: { $actions } (par { $par }) { $marks }
daily-next = Próximo reto: { $time }.
daily-next-is-out = El próximo reto ya está disponible: `/chromawerks daily`.
ask-leave-daily = ¿Abandonar { $game }? Gastas el único intento de este reto y se acaba tu racha.
ask-hint-daily = ¿Pedir una pista en **{ $game }**? Este intento quedará fuera de la clasificación y no contará para tu racha.
daily-terms = **Un solo intento.** Gana quien usa menos acciones, y el par es { $par }.
picture-daily = Reto diario
daily-is-private = Ese reto sigue en juego, así que por ahora solo puede verlo quien lo jugó.
share-voided = La moderación anuló ese resultado, así que no hay nada que compartir.
board-daily = Reto diario de ChromaWerks
standing-daily =
    { $actions ->
        [one] { $actions } acción · racha de { $streak }
       *[other] { $actions } acciones · racha de { $streak }
    }
stats-daily = **Reto diario** · días de racha: { $now } (récord: { $best })
share-is-hidden = En este servidor solo tú ves las respuestas de la app. Copia la línea para compartirla.

## Sharing a solved puzzle

button-share-daily = Compartir
share-not-yours = Solo puedes compartir un reto que hayas resuelto tú.
share-in-server = Usa `/chromawerks daily` en un canal de un servidor y pulsa Compartir allí.
share-too-old = Solo se pueden compartir el reto de hoy y el de ayer.
share-once = Ya compartiste este reto, o uno posterior, en este servidor.
share-read-only = No puedes escribir en este canal. Usa `/chromawerks daily` en otro y compártelo allí.

## Streak reminders

button-remind-me = Recuérdamelo
button-reminders-stop = Quitar recordatorios
reminder-on = 🔔 ¡Hecho! Si tienes una racha y a las { $time } aún no has jugado el reto del día, te enviaré un MD. Deja tus MD abiertos: si no puedo escribirte, los recordatorios se desactivan.
reminder-off = 🔕 No habrá más recordatorios. El reto te espera cuando quieras.
reminder-of-streak =
    { $count ->
        [one] 🔥 Resolviste el reto de ayer. ¿Vamos por dos seguidos? El de hoy termina { $time }.
       *[other] 🔥 ¡Llevas una racha de **{ $count } días**! Resuelve el reto de hoy para mantenerla. Termina { $time }.
    }
