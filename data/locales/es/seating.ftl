## Which game is meant, who can play, and answers to invitations

which-game = **¿A qué partida te refieres?** Vale para más de una, así que aún no ha pasado nada. Pulsa la correcta.
absentees-unseated = **{ $typed }**: ya no es posible jugar en este canal, así que su asiento queda libre. Mira la sala otra vez antes de seguir.
absentees-not-invited = **{ $typed }**: ahora no es posible jugar en ese canal, así que no se ha invitado a nadie. /play busca otro rival.
closed-challenge-declined = **{ $player }** rechazó el desafío, así que esta sala se ha cerrado. /play busca otro rival.
closed-challenge-ignored = No hubo respuesta de **{ $players }**, así que este desafío se ha cerrado. /play busca otro rival.
closed-rematch-ignored = No hubo respuesta de **{ $players }**, así que no habrá revancha. /play busca otro rival.
declined-closed = { $mention }, **{ $player }** rechazó tu desafío.
declined-others-asked = { $mention }, **{ $player }** ha dicho que no. La partida empieza cuando acepten los demás.
declined-lobby-open = { $mention }, **{ $player }** ha dicho que no. Ahora cualquiera puede unirse. Pulsa **Empezar** cuando quieras, o cierra la sala.
offer-from = { $mention }, **{ $player }** te ofrece la revancha en { $game }.
offer-from-by-dm = **{ $player }** te ofrece la revancha en { $game }, en { $link }.
offer-from-private = **{ $player }** te ofrece la revancha en { $game }.
rematch-offered = Has ofrecido la revancha en { $link }. Está esperando respuesta.
rematch-already-in = Ya estás en esta revancha. Está esperando la respuesta de los demás.
ask-leave-series = ¿Dejar la serie? Se detiene para todos, sin decidirse. Para quedarte, descarta este mensaje.
button-leave-series-now = Sí, dejarla
series-you-left = Has dejado la serie.
series-left = Ya no sigue: **{ $players }**. La serie se detiene aquí, sin decidirse.
block-unnamed = Quien tiene este número arriba
