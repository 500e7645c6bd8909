## Messages that call a player to a table

## Challenges, second games and watching

menu-challenge = Desafiar
challenge-which = ¿A qué juego desafías a **{ $player }**?
option-chromeld-new-opponent = La persona a la que desafías; se le guarda el asiento
option-chromeld-new-opponent_2 = Una segunda persona a la que desafiar
option-chromeld-new-opponent_3 = Una tercera persona a la que desafiar
challenge-twice = Has indicado dos veces a la misma persona. Indica a cada rival una sola vez.
challenge-too-many = En una mesa caben { $limit }, contándote a ti. Elige menos rivales o menos CPU.
challenge-seats-kept = Hay asientos reservados para los invitados. Solo el anfitrión puede empezar sin ellos.
challenge-not-accepted = Todos los asientos están ocupados o reservados, así que la partida no puede empezar hasta que los invitados acepten.
no-thread-here = Ya estás en una mesa aquí, y aquí no se puede abrir un hilo para otra. Usa otro canal o abandona esa mesa con /resign.
no-thread-lacking = Ya estás en una mesa aquí. Otra se abriría en un hilo, pero al bot le faltan estos permisos: { $permissions }. Usa otro canal.
no-thread-came = Ya estás en una mesa aquí, y Discord no abrió un hilo para otra. Inténtalo de nuevo o usa otro canal.
lobby-moved = **{ $player }** se ha unido y ya tiene otra partida aquí, así que esta mesa pasa a { $link }.
watch-title = ### Mesas para mirar
watch-lobby = sin empezar
watch-more = Y { $count } más.
button-watch = Ver mesa { $number }
