## Who got a table

tournament-verdict-given = La mesa es para **{ $players }**.
tournament-verdict-level = Empate en cabeza, con 1 punto por persona: **{ $players }**.
tournament-verdict-higher-seed = Hay empate en cabeza, así que la mesa es para el mejor cabeza de serie, **{ $players }**.
tournament-verdict-second-draw = Es el segundo empate, así que la mesa es para el mejor cabeza de serie, **{ $players }**.
tournament-verdict-replay = La partida se repite y empieza la otra persona. Te avisaremos.
tournament-verdict-afresh = Esta mesa se reparte de nuevo. Te avisaremos.
tournament-verdict-nobody = Esta mesa no es para nadie.
tournament-verdict-no-show = Sin tiempo y sin ninguna jugada propia: { $players }.
tournament-verdict-out = Fuera del torneo: { $players }.

## What entrants are told unasked

tournament-news-bye = { tournament-bye }
tournament-news-knocked-out = No has avanzado en tu mesa, así que quedas fuera. ¡Gracias por jugar!
tournament-news-no-show = { tournament-you-no-show }
tournament-news-come-back = Pulsa **Volver a jugar** para seguir.
tournament-news-come-back-there = Cuando se resuelva, puedes volver desde el mensaje del torneo.
tournament-news-podium = La moderación anuló o restauró una partida, y eso cambió tu puesto en el podio.
tournament-news-removed = { tournament-you-removed }
tournament-news-barred = { tournament-you-barred }
tournament-news-unable = { tournament-you-unable }
tournament-news-out = Ya no estás en este torneo. La organización o la moderación pueden decirte por qué.
tournament-you-barred = La moderación te ha prohibido jugar en este servidor, así que se te ha retirado.
tournament-you-unable = Se te ha retirado porque habías dejado el servidor, tenías un aislamiento temporal o no veías el canal.

## After a void

tournament-unwon = 🏁 { $name } ha terminado, y nadie tiene el primer puesto.
tournament-voided = Partidas anuladas por la moderación, que aquí no cuentan: { $count }
sheet-voided = anulada
