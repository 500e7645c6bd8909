closed-damaged = La partida guardada de esta mesa está dañada, así que el bot la apartó. Esto no afecta a la clasificación, y sus jugadores pueden empezar otra.
