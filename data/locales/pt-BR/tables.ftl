# Brazilian Portuguese (você): a model-made translation of en/tables.ftl.

## Names and options

computer = CPU
computer-numbered = CPU { $number }
former-player = Ex-participante
level-easy = Fácil
level-normal = Normal
level-hard = Difícil
level-expert = Especialista
pace-fast = Rápido: 30 segundos por turno
pace-normal = Normal: 2 minutos por turno
pace-relaxed = Tranquilo: 1 hora por turno
pace-slow = Lento: 24 horas por turno
table-level = CPU: { $level }
table-limit =
    { $count ->
        [0] Sem limite de ações
        [one] { $count } ação por pessoa
       *[other] { $count } ações por pessoa
    }
rule-stacking-summary = Responda a um +2 ou Curinga +4 com outro e passe o acumulado adiante.
rule-jump_in-summary = Jogue uma carta de número idêntica à que acabou de sair, mesmo fora da sua vez.
rule-draw_until_playable-summary = Continue comprando até vir uma carta que sirva.
rule-seven_zero-summary = Com um 7, troque de mão com quem escolher; com um 0, todas as mãos passam adiante.
rule-free_draw-summary = Você pode comprar mesmo podendo jogar.
mode-duel-summary = As duas grades são sorteadas.
mode-draft-summary = Revezem-se para colocar cada carta em qualquer grade; depois vem o duelo.
thread-name = { $game } com { $player }

## A running table

status-turn = É a vez de **{ $player }**. O tempo acaba { $time }.
status-your-turn = **Sua vez!** O tempo acaba { $time }.
status-thinking = **{ $player }** está pensando…
status-solitaire = **{ $player }** está jogando. Sem novas jogadas, a partida para { $time }.
status-idle = Sem jogadas, para { $time }.
status-paused = Esta mesa está pausada porque o bot não consegue escrever no canal dela. Se isso não for resolvido, ela fecha { $time }.
turn-missed = Tempo esgotado: { $events }
turns-left-out = Jogadas omitidas: { $number }.
turn-you-drew = Você comprou { $cards }.
you-resigned = Você saiu desta partida.
button-back = Voltar
button-resign = Desistir
button-resign-now = Sim, desistir
button-stop = Parar
button-stop-now = Sim, parar

## Chromeld's hand

button-hand = Minha mão
button-no-dms = Sem DM
button-draw = Comprar
button-pass = Passar
button-play = Jogar { $card }
button-jump-in = Cortar: { $card }
button-take-stack =
    { $count ->
        [one] Comprar { $count } carta
       *[other] Comprar { $count } cartas
    }
button-swap-hands =
    { $count ->
        [one] { $player } ({ $count } carta)
       *[other] { $player } ({ $count } cartas)
    }
prompt-color = **{ $card }: qual cor você escolhe?**
prompt-swap-hands = **{ $card }: com quem você troca de mão?**
prompt-jump-in = **Você pode cortar!**

## ChromaWerks' pad

button-pad = Meu painel
button-card = Escolher carta { $cell }
button-card-locked = Escolher carta travada { $cell }
button-their-card = Pegar carta { $cell } rival
button-place = Colocar na casa { $cell }
button-other-grid = Ir para a grade de { $player }
button-turn-h = Virar na horizontal
button-turn-v = Virar na vertical
button-turn-round = Girar
button-slide = Deslizar até { $cell }
button-slide-short = Até { $cell }
button-swap = Trocar…
button-swap-pile = Trocar com o monte
button-make-move = Fazer esta jogada
menu-preview = Prévia de uma ação
prompt-goal = Onde quatro cartas se encontram, deixe os quatro cantos da mesma cor.
prompt-card = Escolha uma carta pelo número.
prompt-action = O que você vai fazer com a carta { $cell }?
prompt-their-card = Trocar sua carta { $cell } por qual carta rival?
prompt-place = Coloque a carta comprada na grade de **{ $player }**.
prompt-place-short = Coloque na grade de **{ $player }**.
prompt-preview = **Prévia: { $action }.** { $change }
action-flip-h = Virar a carta { $cell } na horizontal
action-flip-v = Virar a carta { $cell } na vertical
action-rotate = Girar a carta { $cell }
action-slide = Deslizar a carta { $cell } para a casa { $other }
action-swap = Trocar a carta { $cell } pela { $other } rival
action-swap-pile = Trocar a carta { $cell } com o monte
action-would-show = { $action }: mostraria { $side }.
preview-no-change = Nenhum bloco é ganho nem perdido.
preview-unknown = A carta que vem está oculta.
preview-you-gain =
    { $count ->
        [one] Você ganha { $count } bloco.
       *[other] Você ganha { $count } blocos.
    }
preview-you-lose =
    { $count ->
        [one] Você perde { $count } bloco.
       *[other] Você perde { $count } blocos.
    }
preview-they-gain =
    { $count ->
        [one] A grade rival ganha { $count } bloco.
       *[other] A grade rival ganha { $count } blocos.
    }
preview-they-lose =
    { $count ->
        [one] A grade rival perde { $count } bloco.
       *[other] A grade rival perde { $count } blocos.
    }

## /games

games-title =
    { $count ->
        [one] Você está em { $count } mesa.
       *[other] Você está em { $count } mesas.
    }
games-as-of = Esta lista não é atualizada. Era assim { $time }.
games-lobby = na sala
games-your-turn = **sua vez**, que acaba { $time }
games-waiting = esperando { $player }
