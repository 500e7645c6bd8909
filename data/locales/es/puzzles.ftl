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
