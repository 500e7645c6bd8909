pairing-impossible-rounds = Com este número de participantes ({ $entrants }), as rodadas devem ser de 1 a { $most }, não { $rounds }.
ask-leave-series = Sair da série? Ela para para todos, sem decisão. Para ficar, é só ignorar esta mensagem.
button-leave-series-now = Sim, sair
series-you-left = Você saiu da série.
series-left = Com a saída de **{ $players }**, a série para aqui, sem decisão.

## Opening a tournament

tournament-needs-server = Um torneio precisa de um servidor que tenha o bot.
tournament-no-solitaire = Um torneio precisa de um modo para duas ou mais pessoas, não de um jogo solo.
tournament-name-too-long = Esse nome é longo demais. O limite é de { $limit } caracteres.
tournament-rounds-swiss-only = Só o suíço aceita `rounds`. Uma arena dura seus `minutes`, e um mata-mata, até sobrar uma pessoa.
tournament-bad-rounds = `rounds` deve ser de 1 a { $most }.
tournament-bad-minutes = Neste ritmo, `minutes` deve ser de 1 a { $most }.
tournament-bad-start = Escolha um início no futuro, em no máximo { $days } dias.
tournament-too-many-here = Este servidor chegou ao limite de { $limit } torneios abertos. Termine ou cancele um primeiro.

## Taking part

tournament-unknown = Esse torneio não existe aqui. `/tournament show` mostra os deste servidor.
tournament-over = Este torneio já acabou.
tournament-already-started = Este torneio já começou.
tournament-not-started = Este torneio ainda não começou, então não há o que pausar.
tournament-unavailable = Você não pode entrar neste torneio agora.
tournament-already-in = Você já está neste torneio.
tournament-not-in = Você não está participando deste torneio.
tournament-no-return = Quem sai de um mata-mata não pode voltar.
tournament-no-pause = No mata-mata não há pausa. Você só pode se retirar.
tournament-no-round-left = A última rodada já começou, então não resta nenhuma partida para você.
tournament-swiss-closed = As inscrições fecharam, porque metade das rodadas já passou.
tournament-knockout-closed = As inscrições fecharam: ninguém entra em um mata-mata depois do início.
tournament-full = Este torneio está lotado. O limite é de { $limit } participantes.

## Organising

tournament-organiser-only = Só quem organiza este torneio, ou tem Gerenciar eventos ou Gerenciar servidor, pode fazer isso.
tournament-own-game = Isso deixaria a sua própria partida sem valer rating. Termine ou desista antes, ou peça a alguém com Gerenciar eventos.
tournament-too-few = Faltam participantes: um torneio precisa de pelo menos { $count }. Espere mais gente ou adicione CPUs.
tournament-too-many-computers = Um torneio aceita de 1 a { $limit } CPUs no total.
tournament-no-such-entrant = Essa pessoa não está mais neste torneio.
tournament-table-over = Essa mesa não está mais em jogo.
tournament-not-at-table = Só pode vencer quem joga nessa mesa.
tournament-replayed-enough = Essa mesa chegou ao limite de { $limit } repetições. Deixe terminar ou escolha quem vence.

## Why a tournament was called off

tournament-cancelled-organiser = A organização cancelou este torneio.
tournament-cancelled-expired = Este torneio foi cancelado porque ninguém o começou.
tournament-cancelled-too-few = Este torneio foi cancelado porque faltavam participantes na hora do início.
tournament-cancelled-no-games = Este torneio termina sem vencedor.
tournament-cancelled-channel-gone = Este torneio foi cancelado porque o canal dele foi excluído.
tournament-cancelled-bot-removed = Este torneio foi cancelado porque o bot foi removido do servidor.
tournament-cancelled-no-access = Este torneio foi cancelado porque o bot não conseguiu publicar as mesas.
tournament-cancelled-damaged = Este torneio foi cancelado porque os dados salvos dele estão danificados.

## A tournament’s tables

status-held = É a vez de { $player }. O relógio começa em instantes.
tournament-unrated-by-removal = A organização removeu um jogador, então esta partida não vale rating.
closed-round-over = O tempo da rodada acabou! Os pontos vão para quem estava à frente. Nenhum rating muda.
closed-awarded = A organização escolheu quem vence esta partida. Nenhum rating muda.
closed-replayed = A organização mandou repetir esta partida. Nenhum rating muda.
closed-called-off = A partida acabou porque o torneio foi cancelado. Nenhum rating muda.
closed-not-shown = A partida acabou porque o bot não conseguiu publicá-la. Nenhum rating muda.

## A tournament's standings, bracket and podium

sheet-column-points = Pontos
sheet-column-tie-break = Desempate
sheet-points =
    { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }
sheet-wins =
    { $count ->
        [0] { $count } vitórias
        [one] { $count } vitória
       *[other] { $count } vitórias
    }
# The sum of the opponents' points.
sheet-tie-break = desempate { $count }
sheet-doubling = a próxima vitória vale o dobro
# Paused, withdrawn or removed.
sheet-absent = não está jogando
sheet-round = Rodada { $number }
sheet-quarter-finals = Quartas
sheet-semi-finals = Semifinais
sheet-final = Final
sheet-playing = em jogo
sheet-replay = repetição após empate
sheet-bye = { $player } avança sem jogar
sheet-goes-on = { $player } avança à frente de { $others }
sheet-champion = { $player } vence à frente de { $others }
sheet-champion-alone = { $player } vence sem adversário
sheet-nobody-goes-on = ninguém avança
sheet-more = mais { $count }
sheet-no-podium = Ninguém venceu, então o pódio fica vazio.

## A series, and the score of rematches

lobby-best-of = Melhor de { $games }
score-of-series = Partida { $game }, melhor de { $games }: { $score }
score-of-rematches = Placar, partida { $game }: { $score }
series-goes-on = A próxima partida começa em alguns segundos.
series-press-to-go-on = Toque em **Próxima partida** para continuar.
series-won = 🏆 **{ $player } venceu a série!**
series-drawn = **A série termina empatada** entre { $players }.
series-stopped = A série para aqui, sem decisão.
series-stops-after = Com a saída de { $players }, esta é a última partida da série.
button-next-game = Próxima partida
button-leave-series = Sair da série
series-players-only = Só quem joga esta série pode fazer isso.
series-went-on = A próxima partida já começou. Desista dela e depois toque em Sair da série.
series-over = Esta série já acabou.
series-bad-length = `best_of` deve ser de 1 a { $most }.
result-only-in-series = Não houve jogada de { $players }, então esta vitória só conta na série.
result-only-in-tournament = Não houve jogada de { $players }, então esta vitória só conta no torneio.

## Who got a table

tournament-verdict-given = A vitória fica com **{ $players }**.
tournament-verdict-level = Empate na liderança, com 1 ponto para cada: **{ $players }**.
tournament-verdict-higher-seed = Há empate na liderança, então a vitória fica com o melhor cabeça de chave, **{ $players }**.
tournament-verdict-second-draw = É o segundo empate, então a vitória fica com o melhor cabeça de chave, **{ $players }**.
tournament-verdict-replay = A partida será repetida, e a outra pessoa começa. Você receberá um aviso.
tournament-verdict-afresh = Esta partida recomeça com novas cartas. Você receberá um aviso.
tournament-verdict-nobody = Ninguém vence esta partida.
tournament-verdict-no-show = Tempo esgotado sem nenhuma jogada própria: { $players }.
tournament-verdict-out = Fora do torneio: { $players }.

## What entrants are told unasked

tournament-news-bye = { tournament-bye }
tournament-news-knocked-out = Desta vez você ficou fora do torneio. Valeu por jogar!
tournament-news-no-show = { tournament-you-no-show }
tournament-news-come-back = Toque em **Voltar a jogar** para continuar.
tournament-news-come-back-there = Quando isso se resolver, você pode voltar pela mensagem do torneio.
tournament-news-podium = A moderação anulou ou restaurou uma partida, e isso mudou seu lugar no pódio.
tournament-news-removed = { tournament-you-removed }
tournament-news-barred = { tournament-you-barred }
tournament-news-unable = { tournament-you-unable }
tournament-news-out = Você não está mais neste torneio. A organização ou a moderação pode dizer por quê.
tournament-you-barred = A moderação proibiu você de jogar neste servidor, então você saiu do torneio.
tournament-you-unable = Você saiu do torneio porque tinha deixado o servidor, estava de castigo ou não via o canal.

## After a void

tournament-unwon = 🏁 { $name } terminou, e ninguém ficou com o primeiro lugar.
tournament-voided = Partidas anuladas pela moderação, que não contam aqui: { $count }
sheet-voided = anulada

## /tournament

command-tournament = Torneios que andam sozinhos
command-tournament-new = Abre as inscrições de um torneio
option-tournament-new-game = O jogo
option-tournament-new-format = Como as mesas são formadas
option-tournament-new-rounds = Rodadas de um suíço; por padrão, conforme os participantes
option-tournament-new-minutes = Duração de uma arena, ou duração máxima de uma rodada
option-tournament-new-starts_in = Quando começa sozinho, como 20:00, sexta às 20h, 15/1 19h30 ou 15m
option-tournament-new-pace = { option-chromeld-new-pace }
option-tournament-new-name = O nome do torneio
option-tournament-new-computers = Quantas CPUs participam
option-tournament-new-level = { option-chromeld-new-level }
option-tournament-new-rated = Com False, as partidas não mudam nenhum rating
option-tournament-new-stacking = { option-chromeld-new-stacking }
option-tournament-new-jump_in = { option-chromeld-new-jump_in }
option-tournament-new-draw_until_playable = { option-chromeld-new-draw_until_playable }
option-tournament-new-seven_zero = { option-chromeld-new-seven_zero }
option-tournament-new-free_draw = { option-chromeld-new-free_draw }
option-tournament-new-setup = ChromaWerks · { option-chromawerks-new-setup }
option-tournament-new-limit = ChromaWerks · { option-chromawerks-new-limit }
command-tournament-show = Mostra a classificação de um torneio, mesmo já encerrado
option-tournament-show-event = Qual torneio; por padrão, o atual
tournament-choice-swiss = Suíço: todos jogam todas as rodadas
tournament-choice-arena = Arena: quantas partidas o tempo permitir
tournament-choice-knockout = Mata-mata: perdeu, está fora
tournament-needs-permission = Abrir um torneio exige a permissão Gerenciar eventos ou Gerenciar servidor, a menos que `/settings` libere para todos.
tournament-foreign-option = { $title } não tem a opção `{ $option }`. Deixe-a de fora.
tournament-none = Ainda não há torneios aqui. `/tournament new` abre um.
tournament-not-found = Nenhum torneio daqui se chama “{ $typed }”. Escolha uma das sugestões.
tournament-is-in = O torneio está em { $link }.
menu-tournament = Outro torneio
tournament-stage-sign-up = Inscrições
tournament-stage-running = Em andamento
tournament-stage-finished = Encerrado
tournament-stage-cancelled = Cancelado

## The tournament’s message

tournament-format-swiss = Suíço
tournament-format-arena = Arena
tournament-format-knockout = Mata-mata
tournament-title-swiss = Suíço de { $game }
tournament-title-arena = Arena de { $game }
tournament-title-knockout = Mata-mata de { $game }
tournament-about-swiss = Todos jogam todas as rodadas, contra quem tem pontos parecidos.
tournament-about-arena = Uma partida atrás da outra até o tempo acabar. Após duas vitórias seguidas, elas valem o dobro.
tournament-about-knockout = Quem vence a mesa avança, até sobrar uma pessoa.
tournament-rounds =
    { $count ->
        [one] { $count } rodada
       *[other] { $count } rodadas
    }
tournament-round-cap = No máximo { $length } por rodada
tournament-by = Organizado por { $mention }
tournament-no-entrants = Ainda não há participantes.
tournament-entrants = **Participantes ({ $count }):** { $names }
tournament-starts = Toque em **Entrar** para jogar. Começa { $time }.
tournament-awaits-start = Toque em **Entrar** para jogar. Se quem organiza não tocar em **Começar**, ele é cancelado { $time }.
tournament-round = Rodada { $number } de { $rounds }
tournament-round-ends = { $round }: termina no máximo { $time }.
tournament-arena-ends = A arena termina { $time }.
tournament-field = Participantes: { $count }
tournament-rated-among-people = Vale rating, exceto partidas com CPU
tournament-past-the-arena = A arena terminou, então esta partida não dá pontos.
tournament-table = Mesa { $number }
tournament-more-tables = e mais { $count } em Classificação
tournament-no-tables = Nenhuma mesa está em jogo agora.
tournament-won = 🎉 { $name } terminou. Primeiro lugar: { $players }
tournament-call = A partida vai começar, { $mentions }!
button-tournament-join = { button-join }
button-tournament-my-game = Minha partida
button-tournament-standings = Classificação
button-tournament-tables = Mesas em jogo
button-tournament-pause = Pausar
button-tournament-withdraw = Desistir
button-tournament-withdraw-now = Sim, desistir
button-tournament-return = Voltar a jogar
button-tournament-manage = Gerenciar

## What an entrant is told

tournament-joined = Você está dentro. Chamaremos você para a mesa na próxima rodada.
tournament-awaiting-opponent = Você está dentro. Chamaremos você assim que houver adversários livres.
tournament-not-entered = Você não está neste torneio.
tournament-table-coming = Sua mesa está sendo preparada. Chamaremos você.
tournament-bye = Você folga nesta rodada, e ela conta como vencida.
tournament-knocked-out = Você está fora do torneio. Ainda pode assistir às mesas.
tournament-awaiting-round = A próxima rodada começa quando todas as mesas terminarem. Chamaremos você.
tournament-awaiting-end = Você não tem mais partidas. O pódio sai quando todas as mesas terminarem.
tournament-your-place = O torneio terminou. Sua colocação: { $place } de { $count }.
tournament-you-paused = Você está em pausa e mantém seus pontos. Toque em **Voltar a jogar** para continuar.
tournament-you-withdrawn = Você desistiu e não terá nova partida. Seus resultados ficam.
tournament-you-no-show = Seu tempo acabou antes da sua primeira jogada, então você saiu do torneio.
tournament-you-removed = A organização removeu você deste torneio.
tournament-game-goes-on = Sua partida atual continua: termine-a ou abandone-a.
tournament-withdraw-confirm = **Desistir deste mata-mata?** Você não poderá voltar.
tournament-resigning = Você continua no torneio, sem pontos por esta partida.
tournament-ending-a-table = O torneio vai distribuí-la de novo. Para decidi-la, toque lá em **Gerenciar**.
tournament-resigning-knockout = Com isso você sai do torneio.

## The organiser’s tools

menu-tournament-computer = Adicionar uma CPU
menu-tournament-table = Decidir ou repetir uma partida
menu-tournament-remove = Remover um participante
button-tournament-cancel = Cancelar torneio
button-tournament-cancel-now = Sim, cancelar
button-tournament-remove-now = Sim, remover
button-tournament-award = Vitória para { $player }
button-tournament-replay = Repetir partida
button-tournament-start-shorter =
    { $count ->
        [one] Sim, jogar { $count } rodada
       *[other] Sim, jogar { $count } rodadas
    }
tournament-started = O torneio começou.
tournament-added = { $player } entrou.
tournament-table-confirm = **{ $table }: escolher quem vence ou repetir?** Nos dois casos, a partida fecha sem valer rating.
tournament-awarded = A vitória fica com { $player }.
tournament-replayed = A partida vai recomeçar.
tournament-remove-confirm = **Remover { $player }?** A partida em andamento é perdida, e só volta se você readmitir.
tournament-removed = { $player } está fora do torneio.
tournament-cancel-confirm = **Cancelar { $name }?** As mesas fecham sem valer rating, e não haverá pódio.

## /settings, /stats and /help

stats-honours = **Torneios** · Títulos: { $titles } · Pódios: { $podiums }
