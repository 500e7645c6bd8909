## Private panels, and questions before something costly

panel-retired = Esta vista de **{ $game }** ya no se actualiza. Pulsa **{ $button }** para recuperarla.
panel-left-behind = Esta mano ya no se actualiza, porque quien la jugaba se ha ido.
game-with = { $game } con { $players }
moved-in = Jugado en { $game }.
ask-leave-rated = ¿Abandonar { $game }? Cuenta como derrota, y la partida es puntuable.
ask-leave-unmoved = ¿Abandonar { $game }? Aún no has hecho ninguna jugada, así que tu puntuación no cambia. Pero a partir de tu tercera partida así en 24 horas, cuenta como derrota.
ask-leave-resign = ¿Abandonar { $game }? Cuenta como derrota.
ask-leave-stop = ¿Parar { $game }? La partida termina tal como está.
ask-leave-daily = ¿Abandonar { $game }? Gastas el único intento de este reto y se acaba tu racha.
ask-hint = ¿Pedir una pista en **{ $game }**? Esta partida quedará fuera de las clasificaciones.
ask-hint-daily = ¿Pedir una pista en **{ $game }**? Este intento quedará fuera de la clasificación y no contará para tu racha.
button-hint-now = Sí, pedir pista
daily-terms = **Un solo intento.** Gana quien usa menos acciones, y el par es { $par }.
