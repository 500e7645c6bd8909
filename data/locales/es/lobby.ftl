## The lobby

lobby-host = { $player } (organiza)
lobby-seat = { $player }
lobby-invited = { $player } (con invitación)
lobby-free =
    { $count ->
        [0] No quedan asientos. Pulsa **Empezar**.
        [one] Queda { $count } asiento libre. Pulsa **Unirse** para sentarte y luego **Empezar**.
       *[other] Quedan { $count } asientos libres. Pulsa **Unirse** para sentarte y luego **Empezar**.
    }
lobby-rematch = **{ $player }** ofrece la revancha y espera a { $players }. Empieza cuando todo el mundo haya pulsado **Unirse**.
lobby-challenge = { $mention }, ¡te desafían! Acepta con **Unirse** o rechaza con **Salir**.
lobby-hands = Tu mano llega por MD, y aquí con Mi mano.
lobby-closes = Si la partida no empieza, esta sala se cierra { $time }.
button-join = Unirse
button-leave = Salir
button-add-computer = Añadir CPU
button-start = Empezar
button-close = Cerrar sala
menu-house-rules = Reglas caseras
menu-setup = Preparación
menu-level = Nivel de la CPU
menu-remove = Sacar a alguien
left-lobby = Saliste de la sala.
rematch-accepted = Ya estás en la revancha, en { $link }.
table-is-at = Tu mesa está en { $link }.
lobby-once-accepted = La partida empieza en cuanto se acepte el desafío.
lobby-declined = **La revancha fue rechazada.** Ahora esta es una sala normal.
rematch-you-declined = Rechazaste la revancha en { $link }.
not-invited = Esa oferta es para otra persona. Para sentarte también, pulsa Unirse en la sala.
channel-out-of-reach = El canal de esa partida, { $link }, ya no existe, o está cerrado para ti o para el bot. Abre una mesa nueva en otro.
channel-unchecked = Discord no dijo si tienes acceso a { $link }. Inténtalo de nuevo o usa los botones de allí.
bot-lacks-there = No se puede abrir una mesa en { $link }. Al bot le faltan estos permisos: { $permissions }.
locked-there = El hilo { $link } está bloqueado, así que no se puede abrir una mesa allí. Abre una nueva en otro canal.
lobby-rated = Puntuable
lobby-casual = Amistosa
lobby-now-rated = Esta sala pasó a ser puntuable antes de tu pulsación. Para jugar así, pulsa Unirse en ella.
lobby-unavailable = Ahora mismo no hay sitio para ti en esta sala. Puedes abrir la tuya.
rematch-stays-casual = Esta revancha se ofreció como amistosa. Para una puntuable, abre otra mesa.
challenge-unavailable = Ahora mismo no se puede desafiar aquí a esa persona. Abre una sala sin rival.
challenge-own-block = Has bloqueado a esa persona. Puedes desbloquearla con /block.
barred-here = La moderación te excluyó de las partidas de este servidor hasta el { $time }.
