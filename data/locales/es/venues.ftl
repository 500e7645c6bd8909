## Mesas fuera de los canales de un servidor: por MD, con la app de un usuario o privadas

live-until = Fin de las actualizaciones: { $time }. Cualquier botón las renueva.
status-unseen = Le toca a **{ $player }**. El reloj espera a que alguien pulse; si no, esta mesa se cierra { $time }.
closed-unseen = Esta mesa se cerró sin puntuar porque nadie volvió a ella en una semana.
table-follows = Tu mesa aparece abajo.
lobby-alone = Pulsa **Empezar** para jugar contra la máquina.
lobby-hands-here = Mi mano te muestra tus cartas solo a ti.
answers-are-hidden = En este servidor solo tú ves las respuestas de la app, así que nadie podría unirse. Pide a la moderación el permiso Usar aplicaciones externas, juega contra la máquina, o juega por MD o en un grupo.
no-guests-in-own-dm = Nadie más puede unirse en el MD del bot. Omite el rival para jugar contra la máquina, o usa un canal que tengan en común.
reminder-private = Te toca en { $game }. El tiempo se acaba { $time }.
missed-turn-private = Se te pasó un turno en { $game }, así que se jugó por ti.
offer-by-dm-private = Te ofrecen la revancha en { $game }.
share-is-hidden = En este servidor solo tú ves las respuestas de la app. Copia la línea para compartirla.
