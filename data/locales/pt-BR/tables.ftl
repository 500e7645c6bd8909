closed-damaged = Desculpe, a partida salva está danificada e não pode continuar. Nenhum rating muda, e você pode começar outra.
level-needs-numba = Esse nível não está disponível aqui: escolha um mais fácil. Quem cuida do bot pode liberá-lo instalando o Numba.
level-weakened = A CPU joga mais ou menos no nível Normal até que o Numba seja instalado no bot.

## Messages that call a player to a table

nudge = { $mention }, é a sua vez em { $game }. O tempo acaba { $time }.
reminder = É a sua vez em { $game }, em { $link }. O tempo acaba { $time }.
missed-turn = Você perdeu uma vez em { $game }, em { $link }, então ela foi jogada por você.
lobby-filled = { $mention }, sua sala de { $game } está cheia e pronta para começar.
button-accept = Aceitar
button-decline = Recusar
button-show-table = Ver mesa
button-show-lobby = Ver sala
button-go-to-table = Ir para a mesa

## Slash commands, their options and their choices: at most 100 characters each.

direction-h = horizontal
direction-v = vertical
grid-mine = a minha
grid-theirs = a rival
command-hand = Veja sua mão ou seu painel em particular
command-table = Traga a mesa para o fim do canal
command-games = Veja suas partidas abertas
command-resign = Saia da sua partida ou sala

## The end

result-winner = 🏆 **{ $player } venceu!**
result-draw = **Empate!**
result-provisional = No começo o rating muda bastante; depois se estabiliza.
result-unrated = Partidas com CPU não mudam seu rating.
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
result-par-chromawerks = Par: { $count }, a solução mais curta só com virar, girar e deslizar.
result-par-best-found = Par: { $count } (melhor solução encontrada).
result-hinted = Uma dica foi usada, então esta partida fica fora dos rankings.
button-rematch = Revanche
button-review = Análise
button-replay = Rever
button-leaderboard = Ranking
closed-empty = Todo mundo saiu, então esta sala foi fechada.
closed-cancelled = Quem organizava esta sala a fechou.
closed-expired = Esta sala fechou porque ninguém começou a partida.
closed-abandoned = Todo mundo foi embora, então a partida acabou. Nenhum rating muda.
closed-moderator = A moderação encerrou esta partida. Nenhum rating muda.
closed-no-access = A partida acabou porque o bot não conseguia escrever no canal. Nenhum rating muda.
closed-channel-gone = A partida acabou porque o canal foi excluído. Nenhum rating muda.
closed-bot-removed = A partida acabou porque o bot foi removido do servidor. Nenhum rating muda.
closed-too-long = A partida chegou ao limite de jogadas e termina aqui. Nenhum rating muda.

## Either game

# Brazilian Portuguese (você): a model-made translation of en/events.ftl.
event-resigned = { $player } desistiu.

## The lobby

lobby-host = { $player } (organiza)
lobby-seat = { $player }
lobby-invited = { $player } (com convite)
lobby-free =
    { $count ->
        [0] Não há mais lugares. Toque em **Começar**.
        [one] Há { $count } lugar livre. Toque em **Entrar** para se sentar e depois em **Começar**.
       *[other] Há { $count } lugares livres. Toque em **Entrar** para se sentar e depois em **Começar**.
    }
lobby-rematch = **{ $player }** quer revanche! Esperando { $players }: toque em **Entrar**.
lobby-challenge = { $mention }, você recebeu um desafio! Aceite com **Entrar** ou recuse com **Sair**.
lobby-hands = Suas cartas chegam por DM, ou toque aqui em **Minha mão**.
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
lobby-once-accepted = A partida começa assim que o desafio for aceito.
lobby-declined = **A revanche foi recusada.** Agora qualquer pessoa pode entrar nesta sala.
rematch-you-declined = Você recusou a revanche em { $link }.
not-invited = Esse convite é para outra pessoa. Para jogar também, toque em **Entrar** na sala.
channel-out-of-reach = O canal dessa partida, { $link }, não existe mais, ou está fechado para você ou para o bot. Abra uma nova mesa em outro.
channel-unchecked = O bot não conseguiu verificar se você tem acesso a { $link }. Tente de novo ou use os botões de lá.
bot-lacks-there = O bot ainda não pode abrir partidas em { $link }. Peça à moderação para dar a ele estas permissões: { $permissions }.
locked-there = O tópico { $link } está trancado. Comece uma partida em outro canal.
lobby-rated = Ranqueada
lobby-casual = Casual
lobby-now-rated = Esta partida acabou de virar ranqueada. Ainda quer jogar? Toque em **Entrar** na sala.
lobby-unavailable = Você não pode entrar nesta sala agora, mas pode abrir a sua.
rematch-stays-casual = Esta revanche foi oferecida como casual. Para uma ranqueada, abra outra mesa.
barred-here = A moderação suspendeu você das partidas deste servidor até { $time }.

## Private panels, and questions before something costly

panel-retired = Ainda jogando **{ $game }**? Toque em **{ $button }** para atualizar.
panel-left-behind = Esta mão não é mais atualizada, porque quem a jogava saiu.
game-with = { $game } com { $players }
moved-in = Jogada feita em { $game }.
ask-leave-rated = Desistir de { $game }? Conta como derrota, e seu rating pode cair.
ask-leave-unmoved = Desistir de { $game }? Você ainda não jogou, então seu rating não muda. Mas, se já saiu assim de duas partidas nas últimas 24 horas, conta como derrota.
ask-leave-resign = Desistir de { $game }? Conta como derrota.
ask-leave-stop = Parar { $game }? Não dá para continuar depois.

## Drawn in pictures. Room is tight: a text up to half as long again is shrunk to fit.

# Brazilian Portuguese (você): a model-made translation of en/pictures.ftl.
picture-winner = Venceu
picture-resigned = Desistiu
picture-draw = Empate
picture-finished = Completou
picture-stopped = Parou
picture-cards =
    { $count ->
        [0] { $count } cartas
        [one] { $count } carta
       *[other] { $count } cartas
    }
picture-any-color = Qualquer cor
picture-just-drawn = Nova
picture-actions =
    { $count ->
        [0] { $count } ações
        [one] { $count } ação
       *[other] { $count } ações
    }
picture-actions-left =
    { $count ->
        [0] Sem ações
        [one] Resta { $count } ação
       *[other] Restam { $count } ações
    }
picture-card-to-place = Carta a colocar
picture-card-to-swap = Carta { $cell } para trocar
picture-other-side = Verso
picture-score-blocks = Blocos
picture-score-actions = Ações
picture-score-pile = No monte
picture-preview = Prévia: jogada ainda não feita
picture-as-it-lies = Agora
picture-flip-h = Virar na horizontal
picture-flip-v = Virar na vertical
picture-rotate = Girar

## A table in words, for screen readers and channels without pictures

text-to-move = É a vez de { $player }.
text-winner = { $player } venceu.
text-stopped = A partida foi parada.
text-resigned = { $player } desistiu.
text-pile =
    { $count ->
        [0] O monte está vazio.
        [one] O monte tem { $count } carta.
       *[other] O monte tem { $count } cartas.
    }

## Finding a table

# Brazilian Portuguese (você): a model-made translation of en/refusals.ftl.
no-table = Você não está jogando aqui. Toque em **Entrar** em uma sala, ou comece com `/chromeld new` ou `/chromawerks new`.
no-games = Você não tem partidas abertas. Abra uma com `/chromeld new` ou `/chromawerks new`. `/play` encontra um oponente.
tables-elsewhere = Você não está em nenhuma mesa deste canal. `/games` mostra onde você está jogando.
which-table = Pode ser qualquer uma de { $count } partidas suas. Escolha uma em `/games` e use os botões dela.
other-game-here = Aqui você está jogando { $title }, então use os comandos de `/{ $game }`.
table-unknown = Essa mesa não existe aqui. `/games` lista suas partidas abertas.

## Opening and joining

wrong-channel = Neste servidor, as partidas são em { $channels }
bot-lacks = O bot ainda não pode abrir partidas neste canal. Peça à moderação para dar a ele estas permissões: { $permissions }.
bot-not-in-server = O bot ainda não está neste servidor, só os comandos dele. Alguém com Gerenciar servidor pode adicioná-lo aqui: { $link }
bot-not-in-thread = O bot não está no tópico privado { $thread }. Para adicioná-lo, mencione { $mention } em uma mensagem lá, ou peça a um moderador. Depois tente de novo.
locked-thread = Este tópico está trancado, então o bot não consegue abrir uma partida aqui. Destranque-o ou use outro canal.
seated-in-this-channel = Você já está em uma mesa neste canal. Traga-a de volta com `/table`, saia com `/resign` ou use outro canal.
too-many-tables = Você chegou ao limite de { $limit } mesas abertas. Termine uma ou saia dela primeiro: veja a lista em `/games`.
too-many-tables-here = Este servidor chegou ao limite de { $limit } mesas abertas. Tente de novo quando alguma terminar.
already-joined = Você já está nesta sala. Toque em Começar quando todo mundo chegar.
already-started = Esta partida já começou. Abra outra com `/chromeld new` ou `/chromawerks new`. Se você está nela e quer sair, use `/resign`.
table-full = Esta mesa está cheia. Abra outra com `/chromeld new` ou `/chromawerks new`.
not-in-lobby = Você não está nesta sala. Toque em Entrar primeiro.
# The same words as for a block, so that neither gives a block away.
removed-from-lobby = { lobby-unavailable }
host-only = Só quem organiza esta sala pode fazer isso.
lobby-changed = A sala mudou logo antes do seu toque. Confira de novo.
too-few-players = Este jogo precisa de { $count } jogadores. Espere alguém entrar ou toque em Adicionar CPU.
no-rematch = Esta mesa não tem revanche. Abra uma nova.
rematch-players-only = A revanche é para quem jogou esta partida. Abra sua própria mesa com `/{ $game } new`.

## Playing

not-started = Esta partida ainda não começou. Toque em Começar na sala.
no-seat = Você não está nesta partida. Abra uma mesa com `/{ $game } new` ou toque em Entrar em uma sala.
stale-move = Outra jogada chegou antes, então essa não foi feita. Agora é a vez de { $player }.
table-paused = Esta mesa está pausada porque o bot não consegue escrever no canal dela. Peça à moderação para conferir `/settings` lá.
game-not-finished = Só é possível rever ou exportar partidas terminadas.

## Names

# Brazilian Portuguese (você): a model-made translation of en/rules.ftl.
seat-number = lugar { $number }
color-red = Vermelho
color-green = Verde
color-blue = Azul
color-yellow = Amarelo
rank-skip = Bloqueio
rank-reverse = Inverter
rank-draw-2 = +2
rank-wild = Curinga
rank-wild-draw-4 = Curinga +4
# Every rank is masculine, so the colour and the article agree with any card.
# The variants are the color-* names above, which go into lower case here.
card =
    { $color ->
        [Vermelho] { $rank } vermelho
        [Verde] { $rank } verde
        [Azul] { $rank } azul
       *[Amarelo] { $rank } amarelo
    }
rule-stacking = Acumular
rule-jump_in = Corte
rule-draw_until_playable = Comprar até servir
rule-seven_zero = Sete-zero
rule-free_draw = Compra livre
mode-duel = Duelo
mode-draft = Draft
mode-solo1 = Solo 1 (Monte)
mode-solo2 = Solo 2 (Grande)

## Refusals in either game

game-over = Esta partida terminou.
no-such-seat = Não existe o lugar { $number } nesta mesa.
already-resigned = Você já saiu desta partida.
not-your-turn = Não é a sua vez: quem joga é { $player }.
move-too-long = Essa jogada é longa demais. O limite é de { $limit } caracteres.
option-unknown = Opção desconhecida: “{ $typed }”. As válidas são: { $choices }.
option-bad-value = A opção { $option } não pode ser { $typed }. Os valores válidos são: { $choices }.
option-other-mode = A opção { $option } não se aplica ao modo { $mode }. Ela vale em: { $choices }.

## Which game is meant, who can play, and answers to invitations

which-game = **Qual partida?** Você está em mais de uma. Toque na certa para continuar.
absentees-unseated = **{ $typed }**: não é mais possível jogar neste canal, então o lugar ficou livre. Veja a sala de novo antes de continuar.
absentees-not-invited = **{ $typed }**: não é possível jogar nesse canal agora, então ninguém foi convidado. `/play` procura outro adversário.
closed-challenge-declined = **{ $player }** recusou o desafio, então esta sala foi fechada. `/play` procura outro adversário.
closed-challenge-ignored = Não houve resposta de **{ $players }**, então este desafio foi encerrado. `/play` procura outro adversário.
closed-rematch-ignored = Não houve resposta de **{ $players }**, então não haverá revanche. `/play` procura outro adversário.
declined-closed = { $mention }, **{ $player }** recusou seu desafio.
declined-others-asked = { $mention }, **{ $player }** recusou. A partida começa quando os outros aceitarem.
declined-lobby-open = { $mention }, **{ $player }** recusou. Agora qualquer pessoa pode entrar. Toque em **Começar** quando quiser, ou feche a sala.
offer-from = { $mention }, **{ $player }** quer revanche em { $game }!
offer-from-by-dm = **{ $player }** quer revanche em { $game }! É em { $link }.
offer-from-private = **{ $player }** quer revanche em { $game }!
rematch-offered = Você propôs uma revanche em { $link }. Agora é esperar a resposta.
rematch-already-in = Você já está nesta revanche. Faltam os outros.

## Names and options

# Brazilian Portuguese (você): a model-made translation of en/tables.ftl.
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
mode-duel-summary = Comece já, com cartas sorteadas nas duas grades.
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
turns-left-out = Jogadas não mostradas: { $number }.
turn-you-drew = Você comprou { $cards }.
you-resigned = Você saiu desta partida.
button-resign = Desistir
button-resign-now = Sim, desistir
button-stop = Parar
button-stop-now = Sim, parar

## /games

games-title =
    { $count ->
        [one] Você está em { $count } mesa.
       *[other] Você está em { $count } mesas.
    }
games-as-of = Atualizada { $time }. Esta lista não se atualiza sozinha.
games-lobby = na sala
games-your-turn = **sua vez**, que acaba { $time }
games-waiting = esperando { $player }

## Tables outside a server's channels: in DMs, through a user install, or private

live-until = Para de atualizar { $time }. Toque em qualquer botão para continuar.
status-unseen = É a vez de **{ $player }**. O relógio começa quando alguém tocar em um botão. Senão, a partida acaba { $time }.
closed-unseen = Ninguém voltou em uma semana, então a partida acabou. Nenhum rating muda.
table-follows = Sua partida está logo abaixo.
lobby-alone = Toque em **Começar** para jogar contra a CPU.
lobby-hands-here = Toque em **Minha mão** para ver suas cartas. Ninguém mais vê.
answers-are-hidden = Neste servidor só você vê as respostas do app, então ninguém poderia entrar. Peça à moderação a permissão Usar apps externos, jogue contra o computador ou jogue em uma DM ou grupo.
no-guests-in-own-dm = Nesta DM só estão você e o bot. Não indique oponente para jogar contra a CPU, ou desafie em um canal em comum.
reminder-private = É a sua vez em { $game }. O tempo acaba { $time }.
missed-turn-private = Você perdeu uma vez em { $game }, então ela foi jogada por você.

## Pause

button-pause = Pausar
button-pause-agree = Sim, pausar
button-resume = Retomar
status-intermission = ⏸️ **{ $player }** pausou a partida. Ela continua { $time }, na vez de { $mover }.
pause-asked = ⏸️ **{ $player }** pede uma pausa de cinco minutos. Toque em **Sim, pausar**, ou jogue para recusar.
pause-you-asked = ⏸️ Você pediu uma pausa. O relógio corre até seu oponente aceitar.
pause-under-way = { $player } pausou a partida por até cinco minutos. Você poderá jogar quando ela for retomada.
pause-used = Você já usou sua pausa nesta partida. É uma por pessoa.
pause-already-asked = Você já pediu. A pausa começa quando seu oponente aceitar.
pause-not-asked = Ninguém mais está pedindo pausa, então continue jogando.
pause-over = A partida não está pausada, então continue jogando.
pause-not-yours = Só { $player }, que pausou a partida, pode retomá-la antes.
pause-in-tournament = Partidas de torneio não podem ser pausadas, porque as outras mesas teriam que esperar.
pause-alone = Não precisa: ninguém está esperando você, então jogue com calma.
pause-slow-pace = A pausa é para os ritmos rápido e normal. Aqui cada vez dura uma hora ou mais.
games-intermission = pausada, continua { $time }

## A player who is away

button-im-back = Voltei
status-turn-short = **{ $player }** está ausente, então a vez é jogada automaticamente { $time }.
status-your-turn-short = **Sua vez!** Toque em **Voltei**, ou ela será jogada por você { $time }.
missed-turn-here = { $mention }, você perdeu uma vez em { $game }, então ela foi jogada por você.
warning-away = ⚠️ Toque em **Voltei** para manter seu tempo inteiro. Se não voltar, você desiste, no mínimo { $time }.
warning-back = ⚠️ Que bom que voltou! Faça a próxima jogada a tempo para manter seu lugar.

## A game that waits for its one player

button-resume-waiting = Continuar essa partida
button-end-waiting = Desistir dessa partida
status-turn-untimed = É a vez de **{ $player }**, sem relógio.
status-your-turn-untimed = **Sua vez!** Não há relógio: a partida espera uma semana por você.
games-untimed = **esperando você**, fecha { $time }
closed-left-waiting = Esta partida esperou uma semana por uma jogada, então fechou sem vitória nem derrota.
closed-made-room = O servidor chegou ao limite de mesas abertas, então esta partida, a que esperava há mais tempo, fechou sem vitória nem derrota.
waiting-game-here = Sua partida de { $game } ainda espera neste canal, e aqui você só tem um lugar. Continue, ou desista dela e tente de novo.
waiting-games-at-limit = Você tem { $limit } mesas abertas, que é o limite. Uma partida de { $game } espera há mais tempo: continue, ou desista dela e tente de novo.

## In place of a name that a picture cannot draw

name-seat = Lugar { $number }
name-player = Jogador { $number }

## Party tables

party-switch = Festa
party-lobby = 🎉 **Mesa de festa:** até { $most } lugares. É uma partida casual, então nenhum rating muda.
party-question = 🙋 Esperando um lugar: { $players }. { $host }, transformar em mesa de festa? Ela tem até { $most } lugares, e a partida passa a ser casual.
party-call = { $mention }, mais alguém quer um lugar na sua mesa de **{ $game }**. Transformar em mesa de festa? Ela tem até { $most } lugares, e a partida passa a ser casual.
party-button-yes = Sim, abrir lugar
party-button-no = Não
party-seat-free = 🙋 { $players }: agora há um lugar livre. Toque em **Entrar**.
party-kept-small = { $host } mantém esta mesa com { $seats } lugares.
party-you-asked = Todos os lugares estão ocupados, então pedimos a quem organiza para abrir mais. Se aceitar, você ganha um lugar e a partida fica casual. A sala mostra a resposta, e **Sair** retira o seu pedido.
party-you-agreed = Agora esta é uma mesa de festa. Comece quando todos estiverem aqui.
party-you-refused = A mesa fica como está, e não vamos perguntar de novo. Se mudar de ideia, toque em **Festa**.
party-already-asked = Você já pediu um lugar. A sala vai mostrar a resposta de quem organiza.
party-refused = Todos os lugares estão ocupados, e quem organiza prefere não abrir mais. Você pode abrir a sua própria mesa.
party-nobody-waits = Ninguém precisa mais de outro lugar, então a mesa fica como está.
party-too-many-seated = Uma mesa comum tem { $most } lugares. Libere os outros primeiro.
result-party = Uma mesa de festa é casual, então nenhum rating muda.

## The computer's levels

level-auto = Auto
level-beginner = Iniciante
auto-at = Auto, { $strength } de 100
auto-between = entre { $weaker } e { $stronger }
auto-result = { $player } · nível contra a CPU: **{ $level }**
auto-uncounted-company = O Auto só leva em conta partidas de uma única pessoa contra a CPU.
auto-uncounted-helped = Com dica ou jogada desfeita, só uma derrota muda seu nível contra a CPU.
auto-uncounted-short = A partida foi curta demais para mudar seu nível contra a CPU.
auto-held-back = O Auto não passa do nível Difícil até que o Numba seja instalado no bot.

## Stand-ins

seat-handed-over = Você passou seu lugar para a CPU e não vê mais as cartas dela.
button-hand-over = Passar o lugar
button-hand-over-now = Sim, passar
ask-hand-over = Passar seu lugar em { $game } para a CPU? Os outros continuam, e você fica sem vitória nem derrota.
ask-hand-over-series = A série terminará depois desta partida.
hand-over-done = A CPU está no seu lugar. Para voltar, toque em **Pedir lugar** na mesa: { $link }
hand-over-last = Você é a última pessoa nesta mesa, então ninguém está esperando. Volte mais tarde ou desista.
stand-ins-casual-only = Nesta partida os lugares não mudam de dono. Isso só vale em partidas casuais com cartas na mão, fora de torneios.
button-take-over = Substituir { $player }
ask-which-seat = Assuma agora as cartas de uma CPU, sem vitória nem derrota para você, ou espere a próxima partida.
take-over-seen-a-hand = Você já viu uma mão nesta partida, então não pode ocupar outro lugar. Pode jogar a próxima.
take-over-seat-taken = Esse lugar não é mais de uma CPU. Toque em **Pedir lugar** para ver o que está livre.
take-over-in-series = Uma série mantém seus jogadores até o fim. Você pode jogar a partida depois dela.
take-over-closed = Nesta partida não dá mais para assumir lugares. Você pode jogar a próxima.
seat-taken-over = { $player } assumiu o lugar da CPU.
seat-left-to-computer = A CPU assumiu o lugar de { $player }.
ask-leave-stand-in = Desistir de { $game }? Você assumiu este lugar, então não conta como derrota.
result-stand-in = { $player }: este lugar mudou de dono, então não dá vitória nem derrota.
history-stand-in = Substituição: não conta
review-before-you = { $move } (jogada antes de você assumir o lugar)

## A seat in the next game

button-take-a-seat = Pedir lugar
button-next-seat = Jogar a próxima
button-withdraw-request = Deixa pra lá
button-let-in = Deixar entrar
button-let-in-now = Sim, deixar entrar
seat-in-line = Você é o número { $number } da fila. Quando alguém tocar em **Revanche**, você receberá um convite.
seat-in-line-full = Você é o número { $number } da fila. A mesa está cheia: o convite virá quando alguém recusar uma revanche.
seat-after-series = Antes eles terminam a série.
seat-line = Na fila para a próxima partida: { $players }
seat-line-full = A fila desta mesa está cheia (máximo de { $limit }). Abra sua própria mesa com `/menu`.
seat-asked = { $player } está jogando só contra a CPU, então recebeu seu pedido. Se aceitar, você verá na mesa.
seat-asks-to-join = 👋 **{ $player }** quer entrar.
ask-let-in-now = Deixar **{ $player }** substituir uma CPU nesta partida? Depois outros também poderão entrar.
ask-let-in-next = Convidar **{ $player }** para sua revanche? Se a mesa estiver cheia, uma CPU cede o lugar.
seat-let-in = Pronto. Bom jogo!
seat-turned-away = A partida continua só sua. Essa pessoa não pode pedir de novo enquanto ela durar.
seat-guest-unable = Essa pessoa não pode sentar aqui agora. Continue jogando!
seat-request-gone = Esse pedido de lugar não está mais pendente.
seat-request-withdrawn = Você não está mais esperando um lugar aqui.
seat-already-yours = Você já tem um lugar aqui. Este botão é para quem assiste.
seat-given-up = Você saiu desta partida, então não pode ocupar outro lugar nela. A revanche vai incluir você.
seat-unavailable = Esta mesa não tem lugar para você. Abra a sua com `/menu`.
seat-in-tournament = O torneio decide quem senta aqui. `/tournament show` mostra se você ainda pode entrar.

## A draw by agreement

button-offer-draw = Propor empate
button-accept-draw = Aceitar empate
button-accept-abort = Aceitar e cancelar
draw-offered = 🤝 **{ $player }** propõe um empate.
draw-offered-early = 🤝 **{ $player }** propõe um empate. Antes da jogada { $count }, ele cancela a partida.
draw-declined = { $player } recusou o empate.
result-draw-agreed = 🤝 **Empate de comum acordo.**
result-draw-aborted = **Cancelada de comum acordo.** Não conta para ninguém: o empate só vale após a jogada { $count } de ambos.
history-ends-by-agreement = Os jogadores encerraram esta partida de comum acordo. O registro guarda só as jogadas e para ali.
draw-too-early = Em torneios e séries, você pode propor empate depois que os dois fizerem a jogada { $count }.
draw-already-offered = Você já propôs um empate. Faça uma jogada e poderá propor de novo.
draw-own-offer = Sua proposta de empate está de pé. Quem responde é seu adversário.
draw-no-offer = Não há proposta de empate agora. Você pode fazer uma.
draw-now-counts = Houve outra jogada, e agora o empate contaria. Toque em **Aceitar empate** se ainda quiser.
draw-not-here = Só dá para combinar empate em um duelo entre duas pessoas.

## Undo

button-take-back = Desfazer
button-take-back-now = Sim, desfazer
ask-take-back = Desfazer sua última ação em **{ $game }**? Esta partida ficará fora dos rankings.
ask-take-back-daily = Desfazer sua última ação em **{ $game }**? Esta tentativa ficará fora do ranking e não contará para sua sequência.
result-undone = Uma ação foi desfeita, então esta partida fica fora dos rankings.
undo-not-here = Nesta partida não dá para desfazer. Isso vale no modo solo e em duelos contra a CPU, fora de torneios.
undo-nothing = Você ainda não tem nenhuma ação para desfazer.
undo-card-shown = Essa jogada mostrou uma carta oculta, então não pode ser desfeita.
undo-stale = A partida mudou desde que esse botão apareceu, então nada foi desfeito. Use o **Desfazer** mais recente.
