## /tournament

command-tournament = Torneios que andam sozinhos
command-tournament-new = Abre as inscrições de um torneio
option-tournament-new-game = O jogo
option-tournament-new-format = Como as mesas são formadas
option-tournament-new-rounds = Rodadas de um suíço; por padrão, conforme os participantes
option-tournament-new-minutes = Duração de uma arena, ou duração máxima de uma rodada
option-tournament-new-starts_in = Começa sozinho após este tempo, como 15m, 1h30 ou 2d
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
tournament-choice-knockout = Mata-mata: só quem vence avança
tournament-needs-permission = Abrir um torneio exige a permissão Gerenciar eventos ou Gerenciar servidor, a menos que `/settings` libere para todos.
tournament-unreadable-start = “{ $typed }” não é uma duração. Informe em `starts_in` quanto falta para começar, como `15m`, `1h30` ou `2 dias`.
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
tournament-awaits-start = Toque em **Entrar** para jogar. Quem organiza toca em **Começar**; senão, ele expira { $time }.
tournament-round = Rodada { $number } de { $rounds }
tournament-round-ends = { $round }: termina no máximo { $time }.
tournament-arena-ends = A arena termina { $time }.
tournament-field = Participantes: { $count }
tournament-rated-among-people = Vale rating onde não há CPU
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
tournament-you-paused = Você pausou e não terá nova partida até voltar. Seus pontos ficam.
tournament-you-withdrawn = Você desistiu e não terá nova partida. Seus resultados ficam.
tournament-you-no-show = Seu tempo acabou antes da sua primeira jogada, então você saiu do torneio.
tournament-you-removed = A organização removeu você deste torneio.
tournament-game-goes-on = Sua partida atual continua: termine-a ou abandone-a.
tournament-withdraw-confirm = **Desistir deste mata-mata?** Você não poderá voltar.
tournament-resigning = Você continua no torneio, sem pontos por esta partida.
tournament-ending-a-table = O torneio vai distribuí-la de novo. Para decidi-la, toque lá em **Gerenciar**.
tournament-resigning-knockout = Com isso você sai do torneio.
no-hints-in-tournaments = Não há dicas em torneios. Depois da partida, veja a análise.

## The organiser’s tools

menu-tournament-computer = Adicionar uma CPU
menu-tournament-table = Conceder ou repetir uma mesa
menu-tournament-remove = Remover um participante
button-tournament-cancel = Cancelar torneio
button-tournament-cancel-now = Sim, cancelar
button-tournament-remove-now = Sim, remover
button-tournament-award = Conceder a { $player }
button-tournament-replay = Distribuir de novo
button-tournament-start-shorter =
    { $count ->
        [one] Sim, jogar { $count } rodada
       *[other] Sim, jogar { $count } rodadas
    }
tournament-started = O torneio começou.
tournament-added = { $player } entrou.
tournament-table-confirm = **{ $table }: conceder ou repetir?** Nos dois casos, a partida fecha sem valer rating.
tournament-awarded = A mesa fica com { $player }.
tournament-replayed = A mesa será distribuída de novo.
tournament-remove-confirm = **Remover { $player }?** A partida em andamento é perdida, e não há volta.
tournament-removed = { $player } está fora do torneio.
tournament-cancel-confirm = **Cancelar { $name }?** As mesas fecham sem valer rating, e não haverá pódio.

## /settings, /stats and /help

settings-anyone-organises = Todos organizam torneios
stats-honours = **Torneios** · Títulos: { $titles } · Pódios: { $podiums }
topic-tournaments = Torneios
help-tournaments =
    ### Torneios
    `/tournament new` abre as inscrições. Toque em **Entrar**; quem organiza toca em **Começar** ou define `starts_in`. Depois chamamos você para cada uma das suas mesas, e **Minha partida** leva até lá.
    - **Suíço:** a cada rodada, pontuações parecidas se enfrentam. Dá para entrar até passar metade das rodadas. O desempate é pelos pontos dos adversários e depois pelas vitórias.
    - **Arena:** quem está livre joga na hora, até o tempo acabar. Após duas vitórias seguidas, elas valem o dobro. Entre, pause e volte quando quiser.
    - **Mata-mata:** quem vence a mesa avança. Um duelo empatado é repetido uma vez; depois avança o melhor cabeça de chave.

    Uma vitória dá tantos pontos quantos lugares a mesa tem; um empate, 1; uma folga, 2. Se o tempo da rodada acabar, vence quem está à frente. Se o seu tempo acabar sem nenhuma jogada sua, você sai do torneio. O pódio exige vencer uma mesa ou, fora do mata-mata, pontuar nela. Uma folga não basta.
    Em **Gerenciar**, quem organiza adiciona CPUs, remove participantes, concede ou repete uma mesa e cancela. `/tournament show` mostra a classificação, também de torneios passados.
    -# Organizar exige Gerenciar eventos ou Gerenciar servidor, a menos que `/settings` libere para todos.
