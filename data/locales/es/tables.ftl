# Spanish (neutral, tú): a model-made translation of en/tables.ftl.

## Names and options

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
button-back = Volver
button-resign = Abandonar
button-resign-now = Sí, abandonar
button-stop = Parar
button-stop-now = Sí, parar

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
button-slide-short = A { $cell }
button-swap = Intercambiar…
button-swap-pile = Intercambiar con el mazo
button-make-move = Hacer esta jugada
menu-preview = Vista previa de una acción
prompt-goal = Donde se toquen cuatro cartas, haz que sus cuatro esquinas sean de un mismo color.
prompt-card = Elige una carta por su número.
prompt-action = ¿Qué haces con la carta { $cell }?
prompt-their-card = ¿Por cuál de sus cartas intercambias tu carta { $cell }?
prompt-place = Coloca la carta robada en el tablero de **{ $player }**.
prompt-place-short = Elige casilla de **{ $player }**.
prompt-preview = **Vista previa: { $action }.** { $change }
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
