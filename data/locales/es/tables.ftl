closed-damaged = La partida guardada de esta mesa está dañada, así que el bot la apartó. Esto no afecta a la clasificación, y sus jugadores pueden empezar otra.
level-needs-numba = Ese nivel necesita Numba, un programa que falta en la máquina de este bot. Elige un nivel más bajo.
level-weakened = A la máquina de este bot le falta Numba, así que la CPU juega más o menos en nivel Normal.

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

## Slash commands, their options and their choices: at most 100 characters each.

direction-h = horizontal
direction-v = vertical
grid-mine = el mío
grid-theirs = el de mi rival
command-hand = Mira tu mano o tu panel en privado
command-table = Trae la mesa al final del canal
command-games = Consulta tus partidas abiertas
command-resign = Abandona tu partida o tu sala

## The end

result-winner = 🏆 **¡Gana { $player }!**
result-draw = **La partida termina en empate.**
result-provisional = Una puntuación con ? aún es provisional.
result-unrated = Las partidas con CPU no son puntuables.
result-gave-up = **Partida parada antes del final.**
result-solo1 =
    { $actions ->
        [one] 🏆 **Completado en { $actions } acción.** Puntos: { $score }, uno por cada carta que queda en el mazo.
       *[other] 🏆 **Completado en { $actions } acciones.** Puntos: { $score }, uno por cada carta que queda en el mazo.
    }
result-solo2 =
    { $actions ->
        [one] **Resultado: { $score } de 9 bloques**, en { $actions } acción.
       *[other] **Resultado: { $score } de 9 bloques**, en { $actions } acciones.
    }
result-par-chromawerks = Par: { $count }, el mínimo de acciones sin intercambios.
result-par-best-found = Par: { $count } (mejor solución encontrada).
result-hinted = Se usó una pista, así que esta partida queda fuera de las clasificaciones.
button-rematch = Revancha
button-review = Análisis
button-replay = Repasar
button-leaderboard = Clasificación
closed-empty = Todo el mundo se fue, así que esta sala se cerró.
closed-cancelled = Quien organizaba esta sala la cerró.
closed-expired = Esta sala se cerró porque nadie empezó la partida.
closed-abandoned = Todo el mundo se fue, así que esta mesa se cerró sin puntuar.
closed-moderator = El equipo de moderación cerró esta mesa sin puntuar.
closed-no-access = Esta mesa se cerró sin puntuar porque el bot no podía escribir en su canal.
closed-channel-gone = Esta mesa se cerró sin puntuar porque se eliminó su canal.
closed-bot-removed = Esta mesa se cerró sin puntuar porque quitaron el bot de su servidor.
closed-too-long = Esta mesa se cerró sin puntuar porque llegó al límite de jugadas.

## Either game

# Spanish (neutral, tú): a model-made translation of en/events.ftl.
event-resigned = { $player } abandonó.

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
barred-here = La moderación te excluyó de las partidas de este servidor hasta el { $time }.

## Private panels, and questions before something costly

panel-retired = Esta vista de **{ $game }** ya no se actualiza. Pulsa **{ $button }** para recuperarla.
panel-left-behind = Esta mano ya no se actualiza, porque quien la jugaba se ha ido.
game-with = { $game } con { $players }
moved-in = Jugado en { $game }.
ask-leave-rated = ¿Abandonar { $game }? Cuenta como derrota, y la partida es puntuable.
ask-leave-unmoved = ¿Abandonar { $game }? Aún no has hecho ninguna jugada, así que tu puntuación no cambia. Pero a partir de tu tercera partida así en 24 horas, cuenta como derrota.
ask-leave-resign = ¿Abandonar { $game }? Cuenta como derrota.
ask-leave-stop = ¿Parar { $game }? La partida termina tal como está.

## Drawn in pictures. Room is tight: a text up to half as long again is shrunk to fit.

# Spanish (neutral, tú): a model-made translation of en/pictures.ftl.
picture-winner = Victoria
picture-resigned = Abandonó
picture-draw = Empate
picture-finished = Completado
picture-stopped = Parado
picture-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
picture-any-color = Color libre
picture-just-drawn = Nueva
picture-actions =
    { $count ->
        [one] { $count } acción
       *[other] { $count } acciones
    }
picture-actions-left =
    { $count ->
        [one] Queda { $count } acción
       *[other] Quedan { $count } acciones
    }
picture-card-to-place = Carta por colocar
picture-card-to-swap = Carta { $cell } a intercambiar
picture-other-side = Su otra cara
picture-score-blocks = Bloques
picture-score-actions = Acciones
picture-score-pile = En el mazo
picture-preview = Vista previa: aún sin jugar
picture-as-it-lies = Tal como está
picture-flip-h = Voltear horizontal
picture-flip-v = Voltear vertical
picture-rotate = Girar

## A table in words, for screen readers and channels without pictures

text-to-move = Le toca a { $player }.
text-winner = { $player } ganó.
text-stopped = La partida se paró.
text-resigned = { $player } abandonó.
text-pile =
    { $count ->
        [one] El mazo tiene { $count } carta.
       *[other] El mazo tiene { $count } cartas.
    }

## Finding a table

# Spanish (neutral, tú): a model-made translation of en/refusals.ftl.
no-table = No estás en ninguna mesa aquí. Pulsa Unirse en una sala, o abre una con /chromeld new o /chromawerks new.
no-games = No tienes partidas abiertas. Abre una con /chromeld new o /chromawerks new. /play busca rival.
tables-elsewhere = No estás en ninguna mesa de este canal. /games muestra dónde estás jugando.
which-table = Podría ser cualquiera de { $count } mesas. Usa los botones o el canal de la mesa: las verás en /games.
other-game-here = Tu partida aquí es de { $title }. Sus jugadas están en /{ $game }.
table-unknown = Esa mesa no existe aquí. /games muestra tus partidas abiertas.

## Opening and joining

wrong-channel = En este servidor solo se juega en estos canales: { $channels }
bot-lacks = No se puede abrir una mesa en este canal. Al bot le faltan estos permisos: { $permissions }.
bot-not-in-server = Este servidor tiene los comandos, pero no el bot, y las mesas lo necesitan. Alguien con Gestionar servidor puede añadirlo aquí: { $link }
bot-not-in-thread = El bot no está en el hilo privado { $thread }. Para añadirlo, menciona allí a { $mention } en un mensaje, o pídeselo a un moderador. Luego vuelve a intentarlo.
locked-thread = Este hilo está bloqueado, así que el bot no puede mantener una mesa al día aquí. Desbloquéalo o usa otro canal.
seated-in-this-channel = Ya estás en una mesa de este canal. Tráela con /table, abandónala con /resign o usa otro canal.
too-many-tables = Llegaste al límite de { $limit } mesas abiertas. Termina o abandona una primero: las verás en /games.
too-many-tables-here = Este servidor llegó al límite de { $limit } mesas abiertas. Vuelve a intentarlo cuando termine alguna.
already-joined = Ya estás en esta sala. Pulsa Empezar cuando no falte nadie.
already-started = Esta partida ya empezó. Abre otra con /chromeld new o /chromawerks new, o abandónala con /resign.
table-full = Esta mesa está llena. Abre otra con /chromeld new o /chromawerks new.
not-in-lobby = No estás en esta sala. Pulsa Unirse primero.
# The same words as for a block, so that neither gives a block away.
removed-from-lobby = { lobby-unavailable }
host-only = Solo quien organiza esta sala puede hacer eso.
lobby-changed = La sala cambió justo antes de que pulsaras. Revísala de nuevo.
too-few-players = Este juego necesita { $count } jugadores. Espera a que alguien se una o pulsa Añadir CPU.
no-rematch = Esta mesa no tiene revancha. Abre una nueva.
rematch-players-only = La revancha es para quienes jugaron esta partida. Abre tu propia mesa con /{ $game } new.

## Playing

not-started = Esta partida aún no ha empezado. Pulsa Empezar en la sala.
no-seat = No participas en esta partida. Abre una mesa con /{ $game } new o pulsa Unirse en una sala.
stale-move = Otra jugada llegó antes, así que esa no se hizo. Ahora le toca a { $player }.
table-paused = Esta mesa está en pausa porque el bot no puede escribir en su canal. Pide al equipo de moderación que revise /settings allí.
game-not-finished = Solo se pueden repasar o exportar las partidas terminadas.

## Names

# Spanish (neutral, tú): a model-made translation of en/rules.ftl.
seat-number = asiento { $number }
color-red = Rojo
color-green = Verde
color-blue = Azul
color-yellow = Amarillo
rank-skip = Salto
rank-reverse = Giro
rank-draw-2 = +2
rank-wild = Comodín
rank-wild-draw-4 = Comodín +4
# Every rank is masculine, so the colour and the article agree with any card.
# The variants are the color-* names above, which go into lower case here.
card =
    { $color ->
        [Rojo] { $rank } rojo
        [Verde] { $rank } verde
        [Azul] { $rank } azul
       *[Amarillo] { $rank } amarillo
    }
rule-stacking = Acumulación
rule-jump_in = Intercepción
rule-draw_until_playable = Robar hasta poder jugar
rule-seven_zero = Siete-cero
rule-free_draw = Robo libre
mode-duel = Duelo
mode-draft = Draft
mode-solo1 = Solo 1
mode-solo2 = Solo 2

## Refusals in either game

game-over = Esta partida terminó.
no-such-seat = No hay asiento { $number } en esta mesa.
already-resigned = Ya abandonaste esta partida.
not-your-turn = No es tu turno: le toca a { $player }.
move-too-long = Esa jugada es demasiado larga. El límite es de { $limit } caracteres.
option-unknown = Opción desconocida: “{ $typed }”. Las válidas son: { $choices }.
option-bad-value = La opción { $option } no puede ser { $typed }. Los valores válidos son: { $choices }.
option-other-mode = La opción { $option } no se aplica al modo { $mode }. Es válida en: { $choices }.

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

## Names and options

# Spanish (neutral, tú): a model-made translation of en/tables.ftl.
computer = CPU
computer-numbered = CPU { $number }
former-player = Exparticipante
level-easy = Fácil
level-normal = Normal
level-hard = Difícil
level-expert = Experto
pace-fast = Rápido: 30 segundos por turno
pace-normal = Normal: 2 minutos por turno
pace-relaxed = Tranquilo: 1 hora por turno
pace-slow = Lento: 24 horas por turno
table-level = CPU: { $level }
table-limit =
    { $count ->
        [0] Sin límite de acciones
        [one] { $count } acción por persona
       *[other] { $count } acciones por persona
    }
rule-stacking-summary = Responde a un +2 o a un Comodín +4 con otro y pasa el acumulado.
rule-jump_in-summary = Juega una carta de número idéntica a la recién jugada, incluso fuera de turno.
rule-draw_until_playable-summary = Sigue robando hasta que salga una carta jugable.
rule-seven_zero-summary = Con un 7 intercambias tu mano con quien elijas; con un 0 rotan todas las manos.
rule-free_draw-summary = Puedes robar aunque tengas jugada.
mode-duel-summary = Los dos tableros se reparten al azar.
mode-draft-summary = Por turnos, se coloca cada carta en cualquiera de los tableros; luego, el duelo.
thread-name = { $game } con { $player }

## A running table

status-turn = Le toca a **{ $player }**. El tiempo se acaba { $time }.
status-your-turn = **¡Te toca!** El tiempo se acaba { $time }.
status-thinking = **{ $player }** está pensando…
status-solitaire = **{ $player }** está jugando. Si no hay jugadas, la partida se para { $time }.
status-idle = Sin jugadas, se para { $time }.
status-paused = Esta mesa está en pausa porque el bot no puede escribir en su canal. Si no se soluciona, se cierra { $time }.
turn-missed = Tiempo agotado: { $events }
turns-left-out = Jugadas omitidas: { $number }.
turn-you-drew = Robaste { $cards }.
you-resigned = Abandonaste esta partida.
button-resign = Abandonar
button-resign-now = Sí, abandonar
button-stop = Parar
button-stop-now = Sí, parar

## /games

games-title =
    { $count ->
        [one] Estás en { $count } mesa.
       *[other] Estás en { $count } mesas.
    }
games-as-of = Esta lista no se actualiza. Así estaban las cosas { $time }.
games-lobby = en la sala
games-your-turn = **te toca**, el turno acaba { $time }
games-waiting = esperando a { $player }

## Tables outside a server's channels: in DMs, through a user install, or private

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
