# Brazilian Portuguese (você): a model-made translation of en/tables.ftl.

## Names and options

computer = CPU
computer-numbered = CPU { $number }
former-player = Ex-participante
level-easy = Fácil
level-normal = Normal
level-expert = Especialista
pace-fast = Rápido: 30 segundos por turno
pace-normal = Normal: 2 minutos por turno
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

## The lobby

lobby-host = { $player } (organiza)
lobby-seat = { $player }
lobby-invited = { $player } (com convite)
lobby-free =
    { $count ->
        [0] Não há mais lugares. Toque em **Começar** quando todo mundo tiver entrado.
        [one] Há { $count } lugar livre. Toque em **Entrar** para se sentar e depois em **Começar**.
       *[other] Há { $count } lugares livres. Toque em **Entrar** para se sentar e depois em **Começar**.
    }
lobby-rematch = Revanche! Ela começa quando todo mundo tocar em **Entrar**.
lobby-challenge = { $mention }, você recebeu um desafio! Aceite com **Entrar** ou recuse com **Sair**.
lobby-hands = Sua mão chega por DM, e aqui com Minha mão.
lobby-closes = Se a partida não começar, esta sala fecha { $time }.
button-join = Entrar
button-leave = Sair
button-add-computer = Adicionar CPU
button-start = Começar
button-close = Fechar sala
menu-house-rules = Regras da casa
menu-setup = Preparação
menu-level = Nível da CPU
menu-remove = Remover alguém
left-lobby = Você saiu da sala.
rematch-accepted = Você está na revanche, em { $link }.
table-is-at = Sua mesa está em { $link }.

## A running table

status-turn = É a vez de **{ $player }**. O tempo acaba { $time }.
status-your-turn = **Sua vez!** O tempo acaba { $time }.
status-thinking = **{ $player }** está pensando…
status-solitaire = **{ $player }** está jogando. Sem novas jogadas, a partida para { $time }.
status-paused = Esta mesa está pausada porque o bot não consegue escrever no canal dela. Se isso não for resolvido, ela fecha { $time }.
turn-missed = Tempo esgotado: { $events }
you-resigned = Você saiu desta partida.
nudge = { $mention }, é a sua vez em { $game }. O tempo acaba { $time }.
reminder = É a sua vez em { $game }, em { $link }. O tempo acaba { $time }.
button-back = Voltar
button-resign = Desistir
button-resign-now = Sim, desistir
button-stop = Parar
button-stop-now = Sim, parar
prompt-resign = Desistir desta partida? Conta como derrota.
prompt-stop = Parar aqui? A partida termina do jeito que está.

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
button-swap = Trocar…
button-swap-pile = Trocar com o monte
button-make-move = Fazer esta jogada
menu-preview = Prévia de uma ação
prompt-goal = Onde quatro cartas se encontram, deixe os quatro cantos da mesma cor.
prompt-card = Escolha uma carta pelo número.
prompt-action = O que você vai fazer com a carta { $cell }?
prompt-their-card = Trocar sua carta { $cell } por qual carta rival?
prompt-place = Coloque a carta comprada na grade de **{ $player }**.
prompt-preview = **Prévia: { $action }.** { $change }
cell-empty = vazia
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

## The coach

button-hint = Dica
button-hint-action = Ver a próxima ação
hint-distance =
    { $count ->
        [one] Sem trocas, falta **{ $count } ação** para completar sua grade.
       *[other] Sem trocas, faltam **{ $count } ações** para completar sua grade.
    }
hint-best-found =
    { $count ->
        [one] Melhor solução encontrada: **{ $count } ação**.
       *[other] Melhor solução encontrada: **{ $count } ações**. Pode haver uma mais curta.
    }
hint-action = A seguir: **{ $action }**.
hint-no-finish = Não foi encontrado um jeito de completar sua grade sem trocas.
hint-off-boards = Com uma dica, esta partida fica fora dos rankings.
review-title = **Análise:** quantas ações faltavam para completar cada grade, depois de cada ação.
review-turned = A virada foi na ação { $number }. { $player } escolheu: { $played }. Melhor: **{ $better }**.
review-even = Nenhuma ação isolada decidiu esta partida.

## The end

result-winner = 🏆 **{ $player } venceu!**
result-draw = **A partida terminou empatada.**
result-provisional = Um rating com ? ainda é provisório.
result-unrated = Partidas com CPU não valem rating.
result-gave-up = **Partida parada antes do fim.**
result-solo1 =
    { $actions ->
        [one] 🏆 **Grade completa em { $actions } ação.** Pontos: { $score }, um por carta que sobrou no monte.
       *[other] 🏆 **Grade completa em { $actions } ações.** Pontos: { $score }, um por carta que sobrou no monte.
    }
result-solo2 =
    { $actions ->
        [0] **Resultado: { $score } de 9 blocos**, em { $actions } ações.
        [one] **Resultado: { $score } de 9 blocos**, em { $actions } ação.
       *[other] **Resultado: { $score } de 9 blocos**, em { $actions } ações.
    }
result-daily =
    { $actions ->
        [one] 🏆 **Resolvido em { $actions } ação.**
       *[other] 🏆 **Resolvido em { $actions } ações.**
    }
result-par = Par: { $count }, o mínimo de ações sem trocas.
result-par-best-found = Par: { $count } (melhor solução encontrada).
result-hinted = Uma dica foi usada, então esta partida fica fora dos rankings.
daily-streak =
    { $count ->
        [one] Sua sequência: { $count } dia.
       *[other] Sua sequência: { $count } dias.
    }
daily-share-this = Uma linha para compartilhar, sem spoilers:
daily-share = Desafio diário de ChromaWerks { $date }: { $actions } (par { $par }) { $marks }
button-rematch = Revanche
button-review = Análise
button-replay = Rever
button-leaderboard = Ranking
closed-empty = Todo mundo saiu, então esta sala foi fechada.
closed-cancelled = Quem organizava esta sala a fechou.
closed-expired = Esta sala fechou porque ninguém começou a partida.
closed-abandoned = Todo mundo foi embora, então esta mesa fechou sem valer rating.
closed-moderator = A moderação encerrou esta mesa sem valer rating.
closed-no-access = Esta mesa fechou sem valer rating porque o bot não conseguia escrever no canal dela.
closed-channel-gone = Esta mesa fechou sem valer rating porque o canal dela foi excluído.
closed-bot-removed = Esta mesa fechou sem valer rating porque o bot foi removido do servidor.
closed-too-long = Esta mesa fechou sem valer rating porque chegou ao limite de jogadas.

## /games

games-title =
    { $count ->
        [one] Você está em { $count } mesa.
       *[other] Você está em { $count } mesas.
    }
games-lobby = na sala
games-your-turn = **sua vez**, que acaba { $time }
games-waiting = esperando { $player }

## Words that /chromeld play accepts besides English: single words, with commas between them.

typed-red = vermelho, vermelha
typed-green = verde
typed-blue = azul
typed-yellow = amarelo, amarela
typed-skip = bloqueio, bloquear, bloqueia, pular, pula, pulo
typed-reverse = inverter, inverte, inversão, inversao, inverso, reverso, reversa
typed-draw = comprar, compra, compre, mais
typed-wild = curinga, coringa
typed-numbers = zero, um, dois, três, quatro, cinco, seis, sete, oito, nove
