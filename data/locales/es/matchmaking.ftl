challenge-unavailable = Ahora mismo no se puede desafiar aquí a esa persona. Abre una sala sin rival.
challenge-own-block = Has bloqueado a esa persona. Puedes desbloquearla con `/block`.
challenge-yourself = No puedes jugar contra ti. Prueba `/chromawerks solo`.
challenge-bot = Ese bot no juega. Para enfrentarte a la CPU, elige un nivel.
challenge-or-computer = Elige rival o un nivel de CPU, pero no las dos cosas.

## Challenges, second games and watching

menu-challenge = Desafiar
challenge-which = ¿A qué quieres jugar con **{ $player }**?
challenge-twice = Has indicado dos veces a la misma persona. Indica a cada rival una sola vez.
challenge-too-many = En una mesa caben { $limit }, contándote a ti. Elige menos rivales o menos CPU.
challenge-seats-kept = Hay asientos reservados para los invitados. Solo el anfitrión puede empezar sin ellos.
challenge-not-accepted = Todos los asientos están ocupados o reservados, así que la partida no puede empezar hasta que los invitados acepten.
no-thread-here = Ya estás en una mesa aquí, y aquí no se puede abrir un hilo para otra. Usa otro canal o abandona esa mesa con `/resign`.
no-thread-lacking = Ya estás en una mesa aquí. Otra se abriría en un hilo, pero al bot le faltan estos permisos: { $permissions }. Usa otro canal.
no-thread-came = Ya estás en una mesa aquí, y Discord no abrió un hilo para otra. Inténtalo de nuevo o usa otro canal.
lobby-moved = **{ $player }** se ha unido y ya tiene otra partida aquí, así que esta mesa pasa a { $link }.
watch-title = ### Mesas para mirar
watch-lobby = sin empezar
watch-more = Y { $count } más.
button-watch = Ver mesa { $number }

## /play, its queue, and alerts

command-play = Busca rival: únete a una sala abierta o espera en la cola
option-play-game = El juego
option-play-anywhere = Incluir a gente de otros servidores, que solo verá tu nombre visible
option-play-pace = Cuánto puede durar un turno
search-waiting-here = Entraste en la cola de este servidor { $time }.
search-waiting-anywhere = Entraste en la cola de todos los servidores { $time }. La búsqueda empieza cerca de tu puntuación y se amplía.
search-others-here = También esperan en este servidor:
search-nobody-here = Nadie más espera en este servidor.
search-others-anywhere = Otras personas en espera con este juego y ritmo: { $number }
search-lobby-open = Hay una sala abierta para este juego en { $link }.
search-computer-soon = Si no llega nadie, podrás jugar contra la CPU { $time }.
search-name-only = En otros servidores solo verán tu nombre, { $player }. Tus turnos llegan aquí y por MD, y siempre los encuentras con `/games`.
search-alerts-tip = Activa los avisos para recibir un MD cuando alguien de aquí busque partida.
search-not-live = Sigues en la cola, pero este mensaje ya no se actualiza. Cuando haya partida recibirás un MD, o una mención en el servidor si los tienes cerrados. Deja activados los **Avisos de turno** en `/preferences`.
search-asked = **¿Sigues ahí?** Tu búsqueda está en pausa. Pulsa **Sí, sigo esperando** o terminará { $time }.
search-call = { $mention }, ¿sigues ahí, buscando una partida de { $game }?
search-found = { $mention }, ¡ya tienes rival! Tu partida de { $game } ha empezado.
search-joined = Te has unido a una sala abierta en { $link }. Pulsa allí **Empezar** cuando estéis listos.
search-ended-left = Has salido de la cola de { $game }.
search-ended-unanswered = No respondiste, así que tu búsqueda de { $game } ha terminado.
search-ended-stopped = Tu búsqueda de { $game } ha terminado: se te ha vetado, ya no puedes jugar donde buscaste o has llegado al límite de mesas abiertas.
search-ended-seated = Te has sentado en una mesa, así que tu búsqueda de { $game } ha terminado.
search-reminders-need-dms = Esta mesa no tiene canal, así que solo un MD puede avisarte de tu turno. **Con los MD cerrados, nada te lo recuerda:** mira en `/games` antes de que se acabe tu tiempo.
search-already = Ya estás en la cola del juego de arriba. Para buscar o aceptar otra partida, pulsa antes **Salir de la cola**.
search-just-matched = Acabas de recibir rival para este juego. `/hand` muestra la partida.
search-in-lobby = Ya estás en una sala de este juego, en { $link }. Empieza la partida o sal allí con `/resign`.
search-over = Esa búsqueda ha terminado. `/games` muestra tus partidas y `/play` inicia otra búsqueda.
search-not-yours = Esa búsqueda es de otra persona. `/play` inicia la tuya.
search-gone = Esa partida ya no está disponible para ti. `/play` busca otra.
search-needs-anywhere = Aquí no hay un servidor con el bot, así que `/play` busca en todos. Inténtalo sin la opción `anywhere`.
anywhere-is-off = Este servidor ha desactivado las partidas entre servidores. Usa `/play` sin `anywhere`.
button-search-leave = Salir de la cola
button-search-stay = Sí, sigo esperando
button-search-show = Ver mi búsqueda
button-search-again = Buscar de nuevo
button-search-computer = Jugar contra la CPU
button-search-lobby = Unirse a la sala
button-search-with = Jugar
alerts-welcome = ¡Avisos activados! Recibirás un MD cuando alguien de **{ $server }** busque partida, como mucho uno por hora.
alerts-search = **{ $player }** empezó a buscar una partida de { $game } { $time }.
alerts-lobby = **{ $player }** abrió una sala de { $game } { $time } y busca con quién jugar.
alerts-stopped = Ya no recibirás avisos de ese servidor. `/preferences` allí los reactiva.
alerts-need-dms = Los avisos llegan por MD y el bot no puede enviarte ninguno, así que siguen desactivados. Permite los MD de este servidor e inténtalo de nuevo.
alerts-quarantined = Los avisos llegan por MD y ahora Discord no deja que el bot abra MD, así que siguen desactivados. No es por tus ajustes. Inténtalo más tarde.
alerts-not-yours-to-stop = Estas menciones van a un rol, y pararlas requiere Gestionar servidor. Para ti, deja el rol o silencia las menciones de rol en las notificaciones de este servidor.
button-alerts-stop = Parar avisos
button-no-alert-role = Parar menciones
alert-role-everyone = Eso avisaría a todo el mundo. Elige un rol opcional.
alert-role-unmentionable = El bot no puede mencionar a { $role }. En los ajustes del rol, permite que cualquiera lo mencione.
pool-board = Partidas entre servidores (`/play` con `anywhere`):
pool-board-own = **En tus servidores:**
button-block = Bloquear
button-block-player = Bloquear a { $player }
button-block-now = Sí, bloquear
rematch-waiting = ¡**{ $player }** quiere la revancha! Falta la respuesta de { $players }.
rematch-needs-dms = La oferta va por MD. Quien los tenga cerrados puede aceptar pulsando también **Revancha**.
closed-declined = La revancha fue rechazada. `/play` busca otro rival.

## A search in its channel, and other paces

search-open-seat = 🔎 **{ $player }** busca una partida de **{ $game }**. Toca **Unirse** para jugar.
search-other-paces = O únete ya a alguien, a otro ritmo:
search-other-pace-lobby = 👥 Una sala en { $link } · { $pace }
button-search-pace = Unirse · { $pace }
