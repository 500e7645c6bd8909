## The lobby

lobby-host = { $player } (organiza)
lobby-seat = { $player }
lobby-invited = { $player } (con invitación)
lobby-free =
    { $count ->
        [0] No quedan asientos. Pulsa **Empezar** cuando se haya unido todo el mundo.
        [one] Queda { $count } asiento libre. Pulsa **Unirse** para sentarte y luego **Empezar**.
       *[other] Quedan { $count } asientos libres. Pulsa **Unirse** para sentarte y luego **Empezar**.
    }
lobby-rematch = ¡Revancha! Empieza cuando todo el mundo haya pulsado **Unirse**.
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
