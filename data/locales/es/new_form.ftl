## tournaments: the organiser's forms

button-tournament-edit = Editar
button-tournament-more = Más ajustes
edit-title-main = Editar el torneo
edit-title-more = { button-tournament-more }
edit-name = Nombre
edit-start = Hora de inicio
edit-round = Inicio de la próxima ronda
edit-time-hint = Por ejemplo 20:00, viernes 19:30 o 45m.
edit-time-hint-optional = { edit-time-hint } Déjalo vacío para empezarlo tú.
edit-rounds = Rondas
edit-rounds-hint = Déjalo vacío para ajustarlo al número de jugadores.
edit-pace = Ritmo
edit-arena-minutes = Duración, en minutos
edit-round-minutes = Límite de una ronda, en minutos
edit-minutes-hint = Déjalo vacío para ajustarlo al ritmo.
edit-rules = Reglas
edit-rules-casual = Amistosa: no cambia la puntuación
tournament-settings-tip = Aún puedes cambiar sus ajustes, aquí o en **{ button-tournament-manage }**. Nadie tendrá que volver a unirse.
tournament-saved = Tus cambios están guardados.
tournament-unchanged = No has cambiado nada, así que todo sigue igual.
tournament-moved-told = Los jugadores reciben un aviso con la nueva hora.
tournament-moved-untold = La hora ha cambiado más de { $limit } veces, así que ya no hay avisos. Díselo tú a los jugadores.
tournament-news-moved = La hora ha cambiado: se empieza { $time }.
tournament-news-moved-untimed = Ya no hay hora de inicio. Empezará cuando lo diga quien organiza.
tournament-too-late-to-edit = El torneo ha avanzado desde que abriste el formulario y uno de esos ajustes ya no se puede cambiar. Las reglas se fijan al empezar; la hora, el ritmo y la duración se pueden cambiar en un descanso.
tournament-nothing-to-set = No hay nada más que ajustar mientras dure este torneo.
tournament-needs-time = Hace falta una hora, como `20:00` o `45m`.
tournament-not-a-number = «{ $typed }» no es un número entero. Escribe solo cifras para las rondas y los minutos.
tournament-rounds-now = Con estos jugadores y las rondas ya jugadas, puede tener de { $fewest } a { $most } rondas.
tournament-rules-clash = «{ $one }» y «{ $other }» no van juntos. Elige uno.

## tournaments: the break between rounds

edit-break = Descanso entre rondas
edit-break-hint = Con días, cada ronda empieza a la misma hora que la anterior.
tournament-no-break = Sin descanso
tournament-break = Descanso: { $length }
tournament-round-every =
    { $count ->
        [one] Una ronda al día
        [7] Una ronda por semana
       *[other] Una ronda cada { $count } días
    }
tournament-round-begins = { $round }: empieza { $time }.
tournament-awaiting-break = La siguiente ronda empieza tras un descanso, cuando terminen todas las mesas. Te llamaremos.
tournament-break-ping = Te llamaremos.
button-tournament-next-round = Empezar ronda
tournament-round-starting = Empieza la próxima ronda.
tournament-round-called = Tras un descanso tan largo puede que los jugadores no estén, así que antes reciben un aviso. La ronda empieza { $time }.
tournament-news-round-soon = La próxima ronda empieza { $time }. ¡A prepararse!
tournament-not-in-break = Ese descanso ya ha terminado.
tournament-bad-break = Solo un suizo o una eliminatoria tienen descansos, de hasta { $days } días.

## tournaments: readmitting

button-tournament-readmit = Readmitir
menu-tournament-readmit = Elige un jugador
tournament-readmit-about = **¿Quién debe volver?** Conserva los puntos que tenía.
tournament-readmitted = { $player } vuelve al torneo.
tournament-readmitted-beaten = { $player } vuelve a la clasificación, pero perdió la partida de esta ronda. Para que pase, corrige ese resultado.
tournament-readmitted-too-late = { $player } vuelve a la clasificación, pero no jugará más: la eliminatoria ya ha avanzado.
tournament-news-readmitted = Quien organiza ha anulado tu expulsión. ¡Qué bien tenerte de vuelta!
tournament-nobody-removed = No queda nadie a quien readmitir.
tournament-not-removed = Ese jugador ya no está entre los expulsados.
tournament-readmit-gone = Ese jugador ha dejado el servidor.
tournament-members-unknown = Discord no ha dicho quién está en el servidor. Inténtalo de nuevo en un momento.

## tournaments: correcting a result

button-tournament-correct = Corregir resultado
button-tournament-correct-now = Sí, corregirlo
menu-tournament-result = Elige un resultado
menu-tournament-winner = Elige quién gana
tournament-result-about = **¿Qué resultado está mal?** Puedes corregirlo hasta el próximo emparejamiento.
tournament-result-win = { $player } gana a { $others }
tournament-result-draw = Empate: { $players }
tournament-result-none = Sin ganador
tournament-winner-question = **¿Quién debía ganar?** Ahora dice: { $result }
tournament-winner-or-draw = Para un empate, elige a todos los empatados.
tournament-correct-confirm = **¿{ $result }?** Todos verán la corrección y sus jugadores recibirán un aviso. No cambia ninguna puntuación.
tournament-corrected = Corregido. { $result }
tournament-corrected-note = Corregido por quien organiza: { $result }
tournament-corrected-earlier = Correcciones anteriores: { $count }
tournament-news-corrected = Quien organiza ha corregido el resultado de tu partida. No cambia ninguna puntuación.
tournament-news-podium-corrected = Quien organiza ha corregido un resultado y eso ha cambiado tu puesto en el podio.
tournament-result-stands = Es tarde para corregirlo: un resultado queda firme con el siguiente emparejamiento, o un día después de acabar el torneo.
tournament-same-result = Ese ya es el resultado.
tournament-needs-a-winner = En una eliminatoria no hay empates. Elige quién pasa.
tournament-readmit-first = Ese jugador fue expulsado. Toca antes **{ button-tournament-readmit }**.
tournament-own-result = No puedes corregir tu propia partida a tu favor. Pídeselo a alguien con Gestionar eventos.
