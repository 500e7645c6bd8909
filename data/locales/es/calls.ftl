## Messages that call a player to a table

nudge = { $mention }, te toca en { $game }. El tiempo se acaba { $time }.
reminder = Te toca en { $game }, en { $link }. El tiempo se acaba { $time }.
missed-turn = Se te pasó un turno en { $game }, en { $link }, así que se jugó por ti.
warning-first = ⚠️ Un turno perdido. Al tercero seguido, abandonas la partida.
warning-last = ⚠️ Dos turnos perdidos. Si pierdes también este, abandonas la partida.
lobby-filled = { $mention }, tu sala de { $game } está llena y lista para empezar.
button-accept = Aceptar
button-decline = Rechazar
button-show-table = Ver mesa
button-show-lobby = Ver sala
button-go-to-table = Ir a la mesa
