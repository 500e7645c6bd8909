## Mesas fuera de los canales de un servidor: por MD, con la app de un usuario o privadas

live-until = Fin de las actualizaciones: { $time }. Cualquier botón las renueva.
status-unseen = Le toca a **{ $player }**. El reloj espera a que alguien pulse; si no, esta mesa se cierra { $time }.
closed-unseen = Esta mesa se cerró sin puntuar porque nadie volvió a ella en una semana.
table-follows = Tu mesa aparece abajo.
lobby-alone = Pulsa **Empezar** para jugar contra la CPU.
lobby-hands-here = **Mi mano** te muestra tus cartas solo a ti.
answers-are-hidden = En este servidor solo tú ves las respuestas de la app, así que nadie podría unirse. Pide a la moderación el permiso Usar aplicaciones externas, juega contra la CPU, o juega por MD o en un grupo.
no-guests-in-own-dm = Nadie más puede unirse en el MD del bot. Omite el rival para jugar contra la CPU, o usa un canal que tengan en común.
reminder-private = Te toca en { $game }. El tiempo se acaba { $time }.
missed-turn-private = Se te pasó un turno en { $game }, así que se jugó por ti.
share-is-hidden = En este servidor solo tú ves las respuestas de la app. Copia la línea para compartirla.
board-share-needs-bot = Una clasificación solo se puede compartir en un servidor que haya añadido el bot.
history-own-only = Fuera de los servidores del bot, /history solo muestra tus propias partidas.
for-its-players = Una partida jugada fuera de los servidores del bot solo la pueden abrir quienes la jugaron.

topic-venues = MD y chats de grupo
help-venues =
    ### MD y chats de grupo
    - En el MD del bot, `/chromeld new` y `/chromawerks new` te enfrentan a la CPU, en un solo mensaje. Los solitarios y el reto diario también funcionan allí.
help-user-install =
    - [Añade la app a tu cuenta](<{ $link }>) para jugar con amigos en cualquier MD, grupo o servidor. Les basta con pulsar **Unirse**. Son partidas amistosas.
    - Allí solo tú ves tu mano, y la mesa se actualiza durante 14 minutos tras cada pulsación. Cualquier botón la renueva.
    - Un turno que no se pudo mostrar nunca se pierde: su reloj arranca con la siguiente pulsación. Tras una semana sin ninguna, la mesa se cierra.
