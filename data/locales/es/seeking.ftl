## Messages that call a player to a table

## /play, its queue, and alerts

command-play = Busca rival: únete a una sala abierta o espera en la cola
option-play-game = El juego
option-play-anywhere = Incluir a gente de otros servidores, que solo verá tu nombre visible
option-play-pace = Cuánto puede durar un turno
seek-waiting-here = Entraste en la cola de este servidor { $time }.
seek-waiting-anywhere = Entraste en la cola de todos los servidores { $time }. La búsqueda empieza cerca de tu puntuación y se amplía.
seek-others-here = También esperan en este servidor:
seek-nobody-here = Nadie más espera en este servidor.
seek-others-anywhere = Otras personas en espera con este juego y ritmo: { $number }
seek-lobby-open = Hay una sala abierta para este juego en { $link }.
seek-computer-soon = Si no llega nadie, se te ofrecerá la CPU { $time }.
seek-name-only = Alguien de fuera solo verá tu nombre, { $player }. Tus turnos llegan aquí y por MD; con los MD cerrados, están en /games.
seek-alerts-tip = Los avisos te envían un MD cuando alguien de aquí busca partida.
seek-not-live = Este mensaje ya no se actualiza. Cuando haya partida recibirás un MD o, con los MD cerrados, una mención en el servidor donde buscaste. Para ambos hay que tener activados los **Avisos de turno**, en /preferences.
seek-asked = **¿Sigues ahí?** Hasta que respondas, no se te empareja con nadie. Si no, tu búsqueda termina { $time }.
seek-call = { $mention }, ¿sigues ahí, buscando una partida de { $game }?
seek-found = { $mention }, ya tienes rival y tu partida de { $game } ha empezado.
seek-joined = Te has unido a una sala abierta en { $link }. Pulsa allí **Empezar** cuando estéis listos.
seek-ended-left = Has salido de la cola de { $game }.
seek-ended-unanswered = No respondiste, así que tu búsqueda de { $game } ha terminado.
seek-ended-stopped = Tu búsqueda de { $game } ha terminado: se te ha vetado, ya no puedes jugar donde buscaste o has llegado al límite de mesas abiertas.
seek-ended-seated = Te has sentado en una mesa, así que tu búsqueda de { $game } ha terminado.
seek-reminders-need-dms = Esta mesa no tiene canal, así que solo un MD puede avisarte de tu turno. **Con los MD cerrados, nada te lo recuerda:** mira en /games antes de que se acabe tu tiempo.
seek-already = Ya estás en la cola, para el juego de arriba. Solo puedes tener una búsqueda a la vez: sal de esta para buscar o aceptar otra partida.
seek-just-matched = Acabas de recibir rival para este juego. /hand muestra la partida.
seek-in-lobby = Ya estás en una sala de este juego, en { $link }. Empieza la partida o sal allí con /resign.
seek-over = Esa búsqueda ha terminado. /games muestra tus partidas y /play inicia otra búsqueda.
seek-not-yours = Esa búsqueda es de otra persona. /play inicia la tuya.
seek-gone = Esa partida ya no está disponible para ti. /play busca otra.
seek-needs-anywhere = Fuera de los servidores del bot, /play solo puede buscar en todas partes. Omite la opción anywhere.
anywhere-is-off = Este servidor ha desactivado las partidas entre servidores. Usa /play sin `anywhere`.
button-seek-leave = Salir de la cola
button-seek-stay = Sí, sigo esperando
button-seek-show = Ver mi búsqueda
button-seek-again = Buscar de nuevo
button-seek-computer = Jugar contra la CPU
button-seek-lobby = Unirse a la sala
button-seek-with = Jugar
prefer-alerts = Avisos
prefer-alerts-summary = **Avisos:** un MD cuando alguien de este servidor busca partida, como mucho uno por hora.
alerts-welcome = Has pedido un MD cuando alguien de **{ $server }** busque partida. Llega como mucho uno por hora.
alerts-search = **{ $player }** empezó a buscar una partida de { $game } { $time }.
alerts-lobby = **{ $player }** abrió una sala de { $game } { $time } y busca con quién jugar.
alerts-stopped = Ya no recibirás avisos de ese servidor. /preferences allí los reactiva.
alerts-need-dms = Los avisos llegan por MD y el bot no puede enviarte ninguno, así que siguen desactivados. Permite los MD de este servidor e inténtalo de nuevo.
alerts-not-yours-to-stop = Estas menciones van a un rol, y pararlas requiere Gestionar servidor. Para ti, deja el rol o silencia las menciones de rol en las notificaciones de este servidor.
button-alerts-stop = Parar avisos
button-no-alert-role = Parar menciones
option-settings-anywhere = Si /play puede emparejar a gente de aquí con la de otros servidores
option-settings-alert_role = Un rol al que mencionar, como mucho una vez por hora, cuando alguien busca partida
settings-across-on = `/play` puede buscar entre servidores (`/settings anywhere`)
settings-across-off = `/play` se limita a este servidor (`/settings anywhere`)
settings-alert-role = Se menciona a { $role } cuando alguien busca partida, como mucho una vez por hora
settings-alert-role-off = No se menciona a ningún rol para jugar (`/settings alert_role`)
alert-role-everyone = Elige un rol que la gente tome por gusto, no a todo el mundo.
alert-role-unmentionable = El bot no puede mencionar a { $role }. En los ajustes del rol, permite que cualquiera lo mencione.
privacy-seeking = Mientras estás en la cola, guarda tu búsqueda y dónde la hiciste, y también los servidores cuyos avisos pediste. Entre servidores, los demás solo ven tu nombre visible.
pool-board = Partidas entre servidores, con `/play anywhere`:
pool-board-own = **En tus servidores:**
button-block = Bloquear
button-block-player = Bloquear a { $player }
button-block-now = Sí, bloquear
block-ask = ¿Bloquear a **{ $player }**? No se os volverá a emparejar, y no se le avisa. Una partida en curso continúa.
rematch-waiting = **{ $player }** ofrece la revancha y espera a { $players }. Empieza cuando todos acepten.
rematch-needs-dms = La oferta va por MD. Con los MD cerrados, se acepta pulsando también Revancha.
block-nobody-there = Esa persona se ha ido del todo, así que no hay a quién bloquear.
end-confirm-private = **¿Cerrar esta mesa privada de { $game }?** En la mesa: { $players }. Se cerrará sin puntuar y no se podrá reanudar.
end-done-private = La mesa privada se cerró sin puntuar.
closed-declined = La revancha fue rechazada. /play busca otro rival.
topic-finding = Encontrar partida
help-finding =
    ### Encontrar partida
    - `/play` te sienta en una sala abierta, o en la cola hasta que llegue alguien. Tras un minuto ofrece la CPU.
    - Con `anywhere`, juegas en una mesa privada con gente de cualquier servidor y de puntuación parecida. Solo ven tu nombre visible, y `/block` funciona allí. `/leaderboard` en un MD clasifica esas partidas.
    - Los **Avisos**, en `/preferences`, envían un MD cuando alguien de ese servidor busca partida.
    - Desafía a alguien con `opponent` o desde **Aplicaciones › Desafiar** en su menú. Se le guarda el asiento.
    - Tu segunda partida en un canal se abre en un hilo. `/table` muestra las mesas para mirar.
