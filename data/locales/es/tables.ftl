closed-damaged = Lo sentimos: la partida guardada está dañada y no puede seguir. Ninguna puntuación cambia, y puedes empezar otra.
level-needs-numba = Ese nivel no está disponible aquí: elige uno más fácil. Quien administra el bot puede añadirlo instalando Numba.
level-weakened = La CPU juega más o menos en nivel Normal hasta que se instale Numba en el bot.

## Messages that call a player to a table

nudge = { $mention }, te toca en { $game }. El tiempo se acaba { $time }.
reminder = Te toca en { $game }, en { $link }. El tiempo se acaba { $time }.
missed-turn = Se te pasó un turno en { $game }, en { $link }, así que se jugó por ti.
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
result-draw = **¡Empate!**
result-provisional = Al principio la puntuación cambia mucho; luego se estabiliza.
result-unrated = Las partidas con CPU no cambian tu puntuación.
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
result-par-chromawerks = Par: { $count }, la solución más corta solo con voltear, girar y deslizar.
result-par-best-found = Par: { $count } (mejor solución encontrada).
result-hinted = Se usó una pista, así que esta partida queda fuera de las clasificaciones.
button-rematch = Revancha
button-review = Análisis
button-replay = Repasar
button-leaderboard = Clasificación
closed-empty = Todo el mundo se fue, así que esta sala se cerró.
closed-cancelled = Quien organizaba esta sala la cerró.
closed-expired = Esta sala se cerró porque nadie empezó la partida.
closed-abandoned = Todo el mundo se fue, así que la partida terminó. No puntúa.
closed-moderator = La moderación terminó esta partida. No puntúa.
closed-no-access = La partida terminó porque el bot no podía escribir en su canal. No puntúa.
closed-channel-gone = La partida terminó porque se eliminó su canal. No puntúa.
closed-bot-removed = La partida terminó porque quitaron el bot del servidor. No puntúa.
closed-too-long = La partida llegó al límite de jugadas y termina aquí. No puntúa.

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
lobby-rematch = ¡**{ $player }** quiere la revancha! Esperando a { $players }: pulsa **Unirse**.
lobby-challenge = { $mention }, ¡te desafían! Acepta con **Unirse** o rechaza con **Salir**.
lobby-hands = Recibirás tus cartas por MD, o pulsa aquí **Mi mano**.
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
lobby-declined = **No habrá revancha.** Ahora cualquiera puede unirse a esta sala.
rematch-you-declined = Rechazaste la revancha en { $link }.
not-invited = Esa invitación es para otra persona. Para jugar también, pulsa **Unirse** en la sala.
channel-out-of-reach = El canal de esa partida, { $link }, ya no existe, o está cerrado para ti o para el bot. Abre una mesa nueva en otro.
channel-unchecked = El bot no pudo comprobar si tienes acceso a { $link }. Inténtalo de nuevo o usa los botones de allí.
bot-lacks-there = El bot aún no puede abrir partidas en { $link }. Pide a la moderación que le dé estos permisos: { $permissions }.
locked-there = El hilo { $link } está bloqueado. Empieza una partida en otro canal.
lobby-rated = Puntuable
lobby-casual = Amistosa
lobby-now-rated = Esta partida acaba de pasar a ser puntuable. ¿Aún quieres jugar? Pulsa **Unirse** en la sala.
lobby-unavailable = Ahora no puedes unirte a esta sala, pero puedes abrir la tuya.
rematch-stays-casual = Esta revancha se ofreció como amistosa. Para una puntuable, abre otra mesa.
barred-here = La moderación te excluyó de las partidas de este servidor hasta el { $time }.

## Private panels, and questions before something costly

panel-retired = ¿Sigues jugando a **{ $game }**? Pulsa **{ $button }** para ponerte al día.
panel-left-behind = Esta mano ya no se actualiza, porque quien la jugaba se ha ido.
game-with = { $game } con { $players }
moved-in = Jugado en { $game }.
ask-leave-rated = ¿Abandonar { $game }? Cuenta como derrota, y tu puntuación puede bajar.
ask-leave-unmoved = ¿Abandonar { $game }? Aún no has jugado, así que tu puntuación no cambia. Pero si ya dejaste así dos partidas en las últimas 24 horas, cuenta como derrota.
ask-leave-resign = ¿Abandonar { $game }? Cuenta como derrota.
ask-leave-stop = ¿Parar { $game }? No podrás retomar la partida.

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
picture-as-it-lies = Ahora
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
no-table = Aquí no estás en ninguna partida. Pulsa **Unirse** en una sala, o empieza una con `/chromeld new` o `/chromawerks new`.
no-games = No tienes partidas abiertas. Abre una con `/chromeld new` o `/chromawerks new`. `/play` busca rival.
tables-elsewhere = No estás en ninguna mesa de este canal. `/games` muestra dónde estás jugando.
which-table = Podría ser cualquiera de tus { $count } partidas. Elige una en `/games` y usa sus botones.
other-game-here = Aquí estás jugando a { $title }, así que usa los comandos de `/{ $game }`.
table-unknown = Esa mesa no existe aquí. `/games` muestra tus partidas abiertas.

## Opening and joining

wrong-channel = En este servidor se juega en { $channels }
bot-lacks = El bot aún no puede abrir partidas en este canal. Pide a la moderación que le dé estos permisos: { $permissions }.
bot-not-in-server = El bot aún no está en este servidor, solo sus comandos. Alguien con Gestionar servidor puede añadirlo aquí: { $link }
bot-not-in-thread = El bot no está en el hilo privado { $thread }. Para añadirlo, menciona allí a { $mention } en un mensaje, o pídeselo a un moderador. Luego vuelve a intentarlo.
locked-thread = Este hilo está bloqueado, así que el bot no puede llevar una partida aquí. Desbloquéalo o usa otro canal.
seated-in-this-channel = Ya estás en una mesa de este canal. Tráela con `/table`, abandónala con `/resign` o usa otro canal.
too-many-tables = Llegaste al límite de { $limit } mesas abiertas. Termina o abandona una primero: las verás en `/games`.
too-many-tables-here = Este servidor llegó al límite de { $limit } mesas abiertas. Vuelve a intentarlo cuando termine alguna.
already-joined = Ya estás en esta sala. Pulsa Empezar cuando no falte nadie.
already-started = Esta partida ya empezó. Abre otra con `/chromeld new` o `/chromawerks new`. Si estás en ella y quieres salir, usa `/resign`.
table-full = Esta mesa está llena. Abre otra con `/chromeld new` o `/chromawerks new`.
not-in-lobby = No estás en esta sala. Pulsa Unirse primero.
# The same words as for a block, so that neither gives a block away.
removed-from-lobby = { lobby-unavailable }
host-only = Solo quien organiza esta sala puede hacer eso.
lobby-changed = La sala cambió justo antes de que pulsaras. Revísala de nuevo.
too-few-players = Este juego necesita { $count } jugadores. Espera a que alguien se una o pulsa Añadir CPU.
no-rematch = Esta mesa no tiene revancha. Abre una nueva.
rematch-players-only = La revancha es para quienes jugaron esta partida. Abre tu propia mesa con `/{ $game } new`.

## Playing

not-started = Esta partida aún no ha empezado. Pulsa Empezar en la sala.
no-seat = No participas en esta partida. Abre una mesa con `/{ $game } new` o pulsa Unirse en una sala.
stale-move = Otra jugada llegó antes, así que esa no se hizo. Ahora le toca a { $player }.
table-paused = Esta mesa está en pausa porque el bot no puede escribir en su canal. Pide al equipo de moderación que revise `/settings` allí.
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
mode-solo1 = Solo 1 (Mazo)
mode-solo2 = Solo 2 (Grande)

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

which-game = **¿A qué partida te refieres?** Estás en más de una. Pulsa la correcta para seguir.
absentees-unseated = **{ $typed }**: ya no es posible jugar en este canal, así que su asiento queda libre. Mira la sala otra vez antes de seguir.
absentees-not-invited = **{ $typed }**: ahora no es posible jugar en ese canal, así que no se ha invitado a nadie. `/play` busca otro rival.
closed-challenge-declined = **{ $player }** rechazó el desafío, así que esta sala se ha cerrado. `/play` busca otro rival.
closed-challenge-ignored = No hubo respuesta de **{ $players }**, así que este desafío se ha cerrado. `/play` busca otro rival.
closed-rematch-ignored = No hubo respuesta de **{ $players }**, así que no habrá revancha. `/play` busca otro rival.
declined-closed = { $mention }, **{ $player }** rechazó tu desafío.
declined-others-asked = { $mention }, **{ $player }** ha dicho que no. La partida empieza cuando acepten los demás.
declined-lobby-open = { $mention }, **{ $player }** ha dicho que no. Ahora cualquiera puede unirse. Pulsa **Empezar** cuando quieras, o cierra la sala.
offer-from = { $mention }, ¡**{ $player }** quiere la revancha en { $game }!
offer-from-by-dm = ¡**{ $player }** quiere la revancha en { $game }! Es en { $link }.
offer-from-private = ¡**{ $player }** quiere la revancha en { $game }!
rematch-offered = Has ofrecido la revancha en { $link }. Falta la respuesta.
rematch-already-in = Ya estás en esta revancha. Faltan los demás.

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
mode-duel-summary = Empieza ya, con cartas al azar en los dos tableros.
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
turns-left-out = Jugadas no mostradas: { $number }.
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
games-as-of = Actualizada { $time }. Esta lista no se actualiza sola.
games-lobby = en la sala
games-your-turn = **te toca**, el turno acaba { $time }
games-waiting = esperando a { $player }

## Tables outside a server's channels: in DMs, through a user install, or private

live-until = Deja de actualizarse { $time }. Pulsa cualquier botón para que siga.
status-unseen = Le toca a **{ $player }**. El reloj arranca cuando alguien pulse un botón. Si no, la partida termina { $time }.
closed-unseen = Nadie volvió en una semana, así que la partida terminó. No puntúa.
table-follows = Tu partida está justo debajo.
lobby-alone = Pulsa **Empezar** para jugar contra la CPU.
lobby-hands-here = Pulsa **Mi mano** para ver tus cartas. Nadie más las ve.
answers-are-hidden = En este servidor solo tú ves las respuestas de la app, así que nadie podría unirse. Pide a la moderación el permiso Usar aplicaciones externas, juega contra la CPU, o juega por MD o en un grupo.
no-guests-in-own-dm = En este MD solo están el bot y tú. Omite el rival para jugar contra la CPU, o desafíalo en un canal en común.
reminder-private = Te toca en { $game }. El tiempo se acaba { $time }.
missed-turn-private = Se te pasó un turno en { $game }, así que se jugó por ti.

## Pause

button-pause = Pausar
button-pause-agree = Sí, pausar
button-resume = Reanudar
status-intermission = ⏸️ **{ $player }** pausó la partida. Sigue { $time }, y le toca a { $mover }.
pause-asked = ⏸️ **{ $player }** pide una pausa de cinco minutos. Toca **Sí, pausar**, o sigue jugando para rechazarla.
pause-you-asked = ⏸️ Pediste una pausa. El reloj corre hasta que tu rival acepte.
pause-under-way = { $player } pausó la partida por cinco minutos como máximo. Podrás jugar cuando se reanude.
pause-used = Ya usaste tu pausa en esta partida. Hay una por persona.
pause-already-asked = Ya la pediste. La pausa empieza cuando tu rival acepte.
pause-not-asked = Ya nadie pide una pausa, así que sigue jugando.
pause-over = La partida no está en pausa, así que sigue jugando.
pause-not-yours = Solo { $player }, que pausó la partida, puede reanudarla antes.
pause-in-tournament = Las partidas de torneo no se pueden pausar, porque las otras mesas tendrían que esperar.
pause-alone = No hace falta: nadie te espera, así que tómate tu tiempo.
pause-slow-pace = La pausa es para los ritmos rápido y normal. Aquí cada turno dura una hora o más.
games-intermission = en pausa, sigue { $time }

## A player who is away

button-im-back = Ya volví
status-turn-short = **{ $player }** no está, así que su turno se juega solo { $time }.
status-your-turn-short = **¡Te toca!** Toca **Ya volví**, o se jugará por ti { $time }.
missed-turn-here = { $mention }, se te pasó un turno en { $game }, así que se jugó por ti.
warning-away = ⚠️ Toca **Ya volví** para conservar tus turnos completos. Si no vuelves, abandonas, como pronto { $time }.
warning-back = ⚠️ ¡Hola de nuevo! Haz tu próxima jugada a tiempo para conservar tu asiento.

## A game that waits for its one player

button-resume-waiting = Seguir esa partida
button-end-waiting = Abandonar esa partida
status-turn-untimed = Le toca a **{ $player }**, sin reloj.
status-your-turn-untimed = **¡Te toca!** No hay reloj: la partida te espera una semana.
games-untimed = **te espera**, se cierra { $time }
closed-left-waiting = Esta partida esperó una jugada durante una semana, así que se cerró sin victoria ni derrota.
closed-made-room = El servidor llegó a su límite de mesas abiertas, así que esta partida, la que más llevaba esperando, se cerró sin victoria ni derrota.
waiting-game-here = Tu partida de { $game } sigue esperando en este canal, y aquí solo tienes un asiento. Síguela, o abandónala y vuelve a intentarlo.
waiting-games-at-limit = Tienes { $limit } mesas abiertas, que es el límite. Una partida de { $game } es la que más lleva esperando: síguela, o abandónala y vuelve a intentarlo.

## In place of a name that a picture cannot draw

name-seat = Asiento { $number }
name-player = Jugador { $number }

## Party tables

party-switch = Fiesta
party-lobby = 🎉 **Mesa de fiesta:** hasta { $most } asientos. Es una partida amistosa, así que ninguna puntuación cambia.
party-question = 🙋 A la espera de asiento: { $players }. { $host }, ¿la conviertes en mesa de fiesta? Tiene hasta { $most } asientos y la partida pasa a ser amistosa.
party-call = { $mention }, alguien más quiere sentarse a tu mesa de **{ $game }**. ¿La conviertes en mesa de fiesta? Tiene hasta { $most } asientos y la partida pasa a ser amistosa.
party-button-yes = Sí, hacer sitio
party-button-no = No
party-seat-free = 🙋 { $players }: ya hay un asiento libre. Pulsa **Unirse**.
party-kept-small = { $host } deja esta mesa en { $seats } asientos.
party-you-asked = No quedan asientos, así que se ha pedido a quien organiza que haga sitio. Si acepta, tendrás asiento y la partida será amistosa. La sala mostrará su respuesta, y **Salir** retira tu petición.
party-you-agreed = Ahora es una mesa de fiesta. Pulsa **Empezar** cuando no falte nadie.
party-you-refused = La mesa se queda como está y no se te volverá a preguntar. Si cambias de idea, pulsa **Fiesta**.
party-already-asked = Ya has pedido asiento. La sala mostrará la respuesta de quien organiza.
party-refused = No quedan asientos y quien organiza prefiere no añadir más. Puedes abrir tu propia mesa.
party-nobody-waits = Ya nadie necesita otro asiento, así que la mesa se queda como está.
party-too-many-seated = Una mesa normal tiene { $most } asientos. Libera primero los demás.
result-party = Una mesa de fiesta es amistosa, así que ninguna puntuación cambia.

## The computer's levels

level-auto = Auto
level-beginner = Principiante
auto-at = Auto, { $strength } de 100
auto-between = entre { $weaker } y { $stronger }
auto-result = { $player } · nivel contra la CPU: **{ $level }**
auto-uncounted-company = Auto solo tiene en cuenta las partidas de una sola persona contra la CPU.
auto-uncounted-helped = Si pides una pista o deshaces una jugada, solo una derrota cambia tu nivel contra la CPU.
auto-uncounted-short = La partida fue demasiado corta para cambiar tu nivel contra la CPU.
auto-held-back = Auto no pasa del nivel Difícil hasta que se instale Numba en el bot.

## Stand-ins

seat-handed-over = Cediste tu asiento a la CPU, así que ya no puedes ver sus cartas.
button-hand-over = Ceder asiento
button-hand-over-now = Sí, ceder
ask-hand-over = ¿Ceder tu asiento en { $game } a la CPU? Los demás siguen jugando, y tú ni ganas ni pierdes.
ask-hand-over-series = La serie terminará tras esta partida.
hand-over-done = La CPU ocupa tu asiento. Para recuperarlo, pulsa **Pedir asiento** en la mesa: { $link }
hand-over-last = Eres la última persona en esta mesa, así que nadie te espera. Vuelve más tarde o abandona.
stand-ins-casual-only = En esta partida no se ceden asientos. Solo se puede en amistosas con cartas en mano, fuera de los torneos.
button-take-over = Sustituir a { $player }
ask-which-seat = Toma ahora las cartas de una CPU, sin victoria ni derrota para ti, o espera a la próxima partida.
take-over-seen-a-hand = Ya has visto una mano en esta partida, así que no puedes ocupar otro asiento. Puedes jugar la próxima.
take-over-seat-taken = Ese asiento ya no es de una CPU. Pulsa **Pedir asiento** para ver qué queda libre.
take-over-in-series = Una serie mantiene sus jugadores hasta el final. Puedes jugar la partida siguiente.
take-over-closed = En esta partida ya no se pueden ocupar más asientos. Puedes jugar la próxima.
seat-taken-over = { $player } sustituye a la CPU.
seat-left-to-computer = La CPU sustituye a { $player }.
ask-leave-stand-in = ¿Abandonar { $game }? Entraste como suplente, así que no cuenta como derrota.
result-stand-in = { $player }: este asiento cambió de manos, así que no da victoria ni derrota.
history-stand-in = Suplente: no cuenta
review-before-you = { $move } (jugada antes de que ocuparas el asiento)

## A seat in the next game

button-take-a-seat = Pedir asiento
button-next-seat = Jugar la próxima
button-withdraw-request = Mejor no
button-let-in = Dejar entrar
button-let-in-now = Sí, que entre
seat-in-line = Eres el número { $number } de la cola. Cuando alguien pulse **Revancha**, recibirás una invitación.
seat-in-line-full = Eres el número { $number } de la cola. La mesa está llena: te invitaremos cuando alguien rechace una revancha.
seat-after-series = Antes terminarán su serie.
seat-line = En cola para la próxima partida: { $players }
seat-line-full = La cola de esta mesa está llena (máximo { $limit }). Abre tu propia mesa con `/menu`.
seat-asked = { $player } juega a solas contra la CPU, así que se le ha preguntado. Si acepta, lo verás en la mesa.
seat-asks-to-join = 👋 **{ $player }** quiere unirse.
ask-let-in-now = ¿Dejar que **{ $player }** sustituya a una CPU en esta partida? Después podrán unirse otros también.
ask-let-in-next = ¿Invitar a **{ $player }** a tu revancha? Si la mesa está llena, ocupará el asiento de una CPU.
seat-let-in = Hecho. ¡Que disfrutéis!
seat-turned-away = La partida sigue siendo tuya. Esa persona no podrá volver a pedirlo mientras dure.
seat-guest-unable = Esa persona no puede sentarse aquí ahora. ¡Sigue jugando!
seat-request-gone = Esa petición de asiento ya no está pendiente.
seat-request-withdrawn = Ya no esperas asiento aquí.
seat-already-yours = Ya tienes asiento aquí. Este botón es para quienes miran.
seat-given-up = Dejaste esta partida, así que no puedes ocupar otro asiento en ella. La revancha te incluirá.
seat-unavailable = En esta mesa no hay asiento para ti. Abre la tuya con `/menu`.
seat-in-tournament = El torneo decide quién se sienta aquí. `/tournament show` te dice si aún puedes unirte.

## A draw by agreement

button-offer-draw = Ofrecer tablas
button-accept-draw = Aceptar tablas
button-accept-abort = Aceptar y cancelar
draw-offered = 🤝 **{ $player }** ofrece tablas.
draw-offered-early = 🤝 **{ $player }** ofrece tablas. Antes de la jugada { $count }, cancelan la partida.
draw-declined = { $player } rechazó las tablas.
result-draw-agreed = 🤝 **Tablas de mutuo acuerdo.**
result-draw-aborted = **Cancelada de mutuo acuerdo.** No cuenta para nadie: las tablas solo valen tras la jugada { $count } de ambos.
history-ends-by-agreement = Los jugadores terminaron esta partida de mutuo acuerdo. El registro solo guarda sus jugadas y acaba ahí.
draw-too-early = En un torneo o una serie, puedes ofrecer tablas cuando ambos hayáis hecho la jugada { $count }.
draw-already-offered = Ya ofreciste tablas. Haz una jugada y podrás volver a ofrecerlas.
draw-own-offer = Tu oferta de tablas sigue en pie. Le toca responder a tu rival.
draw-no-offer = Ahora no hay oferta de tablas. Puedes ofrecerlas tú.
draw-now-counts = Hubo otra jugada y ahora las tablas contarían. Pulsa **Aceptar tablas** si aún las quieres.
draw-not-here = Solo se pueden acordar tablas en un duelo entre dos personas.

## Undo

button-take-back = Deshacer
button-take-back-now = Sí, deshacer
ask-take-back = ¿Deshacer tu última acción en **{ $game }**? Esta partida quedará fuera de las clasificaciones.
ask-take-back-daily = ¿Deshacer tu última acción en **{ $game }**? Este intento quedará fuera de la clasificación y no contará para tu racha.
result-undone = Se deshizo una acción, así que esta partida queda fuera de las clasificaciones.
undo-not-here = En esta partida no se puede deshacer. Solo en solitarios y duelos contra la CPU, fuera de los torneos.
undo-nothing = Aún no tienes ninguna acción que deshacer.
undo-card-shown = Esa jugada mostró una carta oculta, así que no se puede deshacer.
undo-stale = La partida cambió desde que apareció ese botón, así que no se deshizo nada. Usa el **Deshacer** más reciente.
