# Spanish (neutral, tú): a model-made translation of en/tables.ftl.

## Names and options

computer = CPU
computer-numbered = CPU { $number }
former-player = Exparticipante
level-easy = Fácil
level-normal = Normal
level-expert = Experto
pace-fast = Rápido: 30 segundos por turno
pace-normal = Normal: 2 minutos por turno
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

## A running table

status-turn = Le toca a **{ $player }**. El tiempo se acaba { $time }.
status-your-turn = **¡Te toca!** El tiempo se acaba { $time }.
status-thinking = **{ $player }** está pensando…
status-solitaire = **{ $player }** está jugando. Si no hay jugadas, la partida se para { $time }.
status-paused = Esta mesa está en pausa porque el bot no puede escribir en su canal. Si no se soluciona, se cierra { $time }.
turn-missed = Tiempo agotado: { $events }
you-resigned = Abandonaste esta partida.
nudge = { $mention }, te toca en { $game }. El tiempo se acaba { $time }.
reminder = Te toca en { $game }, en { $link }. El tiempo se acaba { $time }.
button-back = Volver
button-resign = Abandonar
button-resign-now = Sí, abandonar
button-stop = Parar
button-stop-now = Sí, parar
prompt-resign = ¿Abandonar esta partida? Cuenta como derrota.
prompt-stop = ¿Parar aquí? La partida termina tal como está.

## Chromeld's hand

button-hand = Mi mano
button-no-dms = Sin MD
button-draw = Robar
button-pass = Pasar
button-play = Jugar { $card }
button-jump-in = Interceptar: { $card }
button-take-stack =
    { $count ->
        [one] Robar { $count } carta
       *[other] Robar { $count } cartas
    }
button-swap-hands =
    { $count ->
        [one] { $player } ({ $count } carta)
       *[other] { $player } ({ $count } cartas)
    }
prompt-color = **{ $card }: ¿qué color eliges?**
prompt-swap-hands = **{ $card }: ¿con quién intercambias tu mano?**
prompt-jump-in = **¡Puedes interceptar!**

## ChromaWerks' pad

button-pad = Mi panel
button-card = Elegir carta { $cell }
button-card-locked = Elegir carta protegida { $cell }
button-their-card = Tomar su carta { $cell }
button-place = Colocar en casilla { $cell }
button-other-grid = Ir al tablero de { $player }
button-turn-h = Voltear horizontal
button-turn-v = Voltear vertical
button-turn-round = Girar
button-slide = Deslizar a { $cell }
button-swap = Intercambiar…
button-swap-pile = Intercambiar con el mazo
button-make-move = Hacer esta jugada
menu-preview = Vista previa de una acción
prompt-goal = Donde se toquen cuatro cartas, haz que sus cuatro esquinas sean de un mismo color.
prompt-card = Elige una carta por su número.
prompt-action = ¿Qué haces con la carta { $cell }?
prompt-their-card = ¿Por cuál de sus cartas intercambias tu carta { $cell }?
prompt-place = Coloca la carta robada en el tablero de **{ $player }**.
prompt-preview = **Vista previa: { $action }.** { $change }
cell-empty = vacía
action-flip-h = Voltear la carta { $cell } en horizontal
action-flip-v = Voltear la carta { $cell } en vertical
action-rotate = Girar la carta { $cell }
action-slide = Deslizar la carta { $cell } a la casilla { $other }
action-swap = Intercambiar la carta { $cell } por la { $other } rival
action-swap-pile = Intercambiar la carta { $cell } con el mazo
action-would-show = { $action }: mostraría { $side }.
preview-no-change = No se gana ni se pierde ningún bloque.
preview-unknown = La carta que llega está oculta.
preview-you-gain =
    { $count ->
        [one] Ganas { $count } bloque.
       *[other] Ganas { $count } bloques.
    }
preview-you-lose =
    { $count ->
        [one] Pierdes { $count } bloque.
       *[other] Pierdes { $count } bloques.
    }
preview-they-gain =
    { $count ->
        [one] Tu rival gana { $count } bloque.
       *[other] Tu rival gana { $count } bloques.
    }
preview-they-lose =
    { $count ->
        [one] Tu rival pierde { $count } bloque.
       *[other] Tu rival pierde { $count } bloques.
    }

## The coach

button-hint = Pista
button-hint-action = Ver la siguiente acción
hint-distance =
    { $count ->
        [one] Sin intercambios, estás a **{ $count } acción** de completar tu tablero.
       *[other] Sin intercambios, estás a **{ $count } acciones** de completar tu tablero.
    }
hint-best-found =
    { $count ->
        [one] Mejor solución encontrada: **{ $count } acción**.
       *[other] Mejor solución encontrada: **{ $count } acciones**. Puede haber una más corta.
    }
hint-action = Siguiente: **{ $action }**.
hint-no-finish = No se encontró cómo completar tu tablero sin intercambios.
hint-off-boards = Con una pista, esta partida queda fuera de las clasificaciones.
review-title = **Análisis:** cuántas acciones le faltaban a cada tablero para completarse, tras cada acción.
review-turned = El momento clave fue la acción { $number }. { $player } eligió: { $played }. Mejor: **{ $better }**.
review-even = Ninguna acción decidió la partida por sí sola.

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
result-daily =
    { $actions ->
        [one] 🏆 **Resuelto en { $actions } acción.**
       *[other] 🏆 **Resuelto en { $actions } acciones.**
    }
result-par = Par: { $count }, el mínimo de acciones sin intercambios.
result-par-best-found = Par: { $count } (mejor solución encontrada).
result-hinted = Se usó una pista, así que esta partida queda fuera de las clasificaciones.
daily-streak =
    { $count ->
        [one] Tu racha: { $count } día.
       *[other] Tu racha: { $count } días.
    }
daily-share-this = Una línea para compartir, sin revelar nada:
daily-share = Reto diario de ChromaWerks { $date }: { $actions } (par { $par }) { $marks }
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

## /games

games-title =
    { $count ->
        [one] Estás en { $count } mesa.
       *[other] Estás en { $count } mesas.
    }
games-lobby = en la sala
games-your-turn = **te toca**, el turno acaba { $time }
games-waiting = esperando a { $player }

## Words that /chromeld play accepts besides English: single words, with commas between them.

typed-red = rojo, roja
typed-green = verde
typed-blue = azul
typed-yellow = amarillo, amarilla
typed-skip = salto, salta, saltar, bloqueo
typed-reverse = giro, reversa, reverso, sentido, invertir
typed-draw = roba, robar, toma, más, mas
typed-wild = comodín, comodin
typed-numbers = cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve
