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
tournament-repair-untold = Cada jogador recebe no máximo { $limit } avisos de remoções, readmissões e correções, e alguém já recebeu todos. Avise você essa pessoa.
tournament-cancel-confirm = **Cancelar { $name }?** As mesas fecham sem valer rating, e não haverá pódio.

## /settings, /stats and /help

stats-honours = **Torneios** · Títulos: { $titles } · Pódios: { $podiums }

## Teams

form-teams = Equipes
form-teams-hint = Escolha de dois a quatro cargos para jogar por equipes, ou nenhum.
form-teams-deleted = Os cargos das equipes foram excluídos. Escolha outros, ou nenhum para jogar sem equipes.
tournament-team-count = Um jogo por equipes precisa de { $fewest } a { $most } cargos. Escolha mais um, ou nenhum para jogar sem equipes.
tournament-team-everyone = Todo mundo aqui tem esse cargo, então ele não pode ser uma equipe. Escolha outros cargos.
tournament-team-unknown-role = Um desses cargos foi excluído. Escolha as equipes de novo.
tournament-no-team-role = O jogo é por equipes, e você não tem nenhum dos cargos: { $typed }. Consiga um neste servidor e toque de novo em **{ button-tournament-join }**.
tournament-team-deleted = O jogo é por equipes, e você não tem nenhum dos cargos. Estes foram excluídos e não aceitam mais ninguém: { $typed }. Peça outra equipe a quem organiza.
tournament-which-team = Por qual equipe você vai jogar? Toque em uma para entrar. Depois do início, não dá para trocar.
tournament-your-team = Você joga por { $team }.
tournament-teams = Equipes: { $teams }
tournament-teams-score = Para entrar, você precisa do cargo de uma equipe. Cada equipe soma os pontos dos seus { $count } melhores.
tournament-teamless = Sem equipe: { $count }. Se for o seu caso, toque de novo em **{ button-tournament-join }** para jogar pela sua.
sheet-teams = Equipes
sheet-players = Jogadores
sheet-team = Equipe { $name }
sheet-teams-best = Equipes: os pontos dos { $count } melhores
sheet-team-wins = 🏆 Equipe vencedora: { $teams }
sheet-teams-level = 🏆 Estas equipes dividem a vitória: { $teams }

## The call and the check-in

button-tournament-here = Estou aqui
call-heading = Chamada para os jogadores de { $name }!
call-to-play = Início: { $time }. Ainda não se inscreveu? Toque em **Estou aqui** para jogar.
call-to-check-in = Início: { $time }. Toque em **Estou aqui** para jogar desde a primeira rodada.
call-to-check-in-knockout = Início: { $time }. Toque em **Estou aqui** antes: no mata-mata ninguém entra depois.
call-here-count = Presentes: { $count } de { $all }
call-comes = { $minutes } min antes do início, todos são chamados para confirmar presença.
call-you-are-here = Você está dentro! Começa { $time }, e você recebe um aviso na hora da sua partida.
call-too-early = Sua inscrição está feita, mas o horário mudou. Toque de novo em **Estou aqui** { $time }.
tournament-you-late = Você não confirmou presença, então o torneio começou sem você.
tournament-too-few-here = Pouca gente tocou em **Estou aqui**: um torneio precisa de pelo menos { $count }. Espere mais gente ou adicione CPUs.
tournament-cancelled-too-few-here = Este torneio foi cancelado porque pouca gente confirmou presença.

## The role that is called

call-role-label = Cargo a chamar
call-role-hint = Recebe um aviso 15 minutos antes do início
call-role-everyone = O bot nunca menciona o servidor inteiro. Escolha um cargo para quem quer jogar.
call-role-gone = Esse cargo foi excluído. Escolha outro.
call-role-in-thread = Não dá para chamar um cargo em um tópico, pois isso adicionaria todos os membros dele. Abra o torneio em um canal.
call-role-not-yours = Você não pode mencionar esse cargo no canal do torneio, então o bot não fará isso por você. Escolha um cargo que todos possam mencionar.
call-role-locked = O bot não pode mencionar esse cargo. Nas configurações do cargo, permita que todos o mencionem.
call-role-missed = O cargo não foi chamado, mas o torneio continua. Você pode trocá-lo em **Gerenciar**.
call-role-not-organisers = Quem organiza este torneio não pode mencionar esse cargo, então o bot não vai chamá-lo. Escolha um cargo que todos possam mencionar.

## Reminders of every game night

button-night-remind = Me lembre
button-night-stop-reminders = Parar lembretes
night-reminders-on = Você vai receber uma DM 15 minutos antes de cada uma destas noites de jogos, a menos que já receba o aviso no canal. Deixe as DMs deste servidor abertas.
night-reminders-off = Você não vai mais receber lembretes desta noite de jogos.
night-reminder = { $name } · Início: { $time }. Para jogar, toque em **Entrar** em { $link }.
night-reminders-over = Este torneio não se repete mais, então não há o que lembrar.
night-reminders-full = Esta noite de jogos chegou ao limite de { $limit } lembretes. Inscreva-se para receber o aviso ou peça um cargo a quem organiza.

## The organiser's forms

button-tournament-edit = Editar
button-tournament-more = Mais ajustes
edit-title-main = Editar o torneio
edit-title-more = { button-tournament-more }
edit-name = Nome
edit-start = Horário de início
edit-round = Início da próxima rodada
edit-time-hint = Por exemplo 20:00, sexta 19:30 ou 45m.
edit-time-hint-optional = { edit-time-hint } Deixe vazio para você mesmo começar.
edit-rounds = Rodadas
edit-rounds-hint = Deixe vazio para ajustar ao número de jogadores.
edit-pace = Ritmo
edit-arena-minutes = Duração, em minutos
edit-round-minutes = Limite de uma rodada, em minutos
edit-minutes-hint = Deixe vazio para ajustar ao ritmo.
edit-rules = Regras
edit-rules-casual = Casual: nenhum rating muda
tournament-settings-tip = Você ainda pode mudar os ajustes, aqui ou em **{ button-tournament-manage }**. Ninguém precisa entrar de novo.
tournament-saved = Suas alterações foram salvas.
tournament-unchanged = Você não mudou nada, então tudo fica como está.
tournament-moved-told = Os jogadores recebem um aviso do novo horário.
tournament-moved-untold = O horário mudou mais de { $limit } vezes, então não há mais avisos. Avise você os jogadores.
tournament-moved-rushed = Sobra pouco tempo para confirmar presença, então todos os inscritos jogam.
tournament-news-moved = O horário mudou. Novo início: { $time }.
tournament-news-moved-untimed = Não há mais horário de início. Começa quando a organização decidir.
tournament-too-late-to-edit = O torneio avançou desde que você abriu o formulário, e um desses ajustes não pode mudar agora. As regras são fixadas no início; horário, ritmo e duração podem mudar num intervalo.
tournament-nothing-to-set = Não há mais nada para ajustar durante este torneio.
tournament-needs-time = É preciso um horário, como `20:00` ou `45m`.
tournament-not-a-number = “{ $typed }” não é um número inteiro. Digite só algarismos para rodadas e minutos.
tournament-rounds-now = Com estes jogadores e as rodadas já jogadas, pode ter de { $fewest } a { $most } rodadas.
tournament-rules-clash = “{ $one }” e “{ $other }” não combinam. Escolha um deles.

## The break between rounds

edit-break = Intervalo entre rodadas
edit-break-hint = Com dias, cada rodada começa no mesmo horário da anterior.
tournament-no-break = Sem intervalo
tournament-break = Intervalo: { $length }
tournament-round-every =
    { $count ->
        [one] Uma rodada por dia
        [7] Uma rodada por semana
       *[other] Uma rodada a cada { $count } dias
    }
tournament-round-begins = { $round }: começa { $time }.
tournament-awaiting-break = A próxima rodada começa após um intervalo, quando todas as mesas terminarem. Chamaremos você.
tournament-break-ping = Chamaremos você.
button-tournament-next-round = Começar rodada
tournament-round-starting = A próxima rodada está começando.
tournament-round-called = Depois de um intervalo longo os jogadores podem estar longe, então recebem um aviso antes. A rodada começa { $time }.
tournament-news-round-soon = Preparem-se para a próxima rodada! Início: { $time }.
tournament-not-in-break = Esse intervalo já acabou.
tournament-bad-break = Só um suíço ou um mata-mata têm intervalos, de até { $days } dias.

## Readmitting

button-tournament-readmit = Readmitir
menu-tournament-readmit = Escolha um jogador
tournament-readmit-about = **Quem deve voltar?** Os pontos que tinha continuam valendo.
tournament-readmitted = { $player } está de volta ao torneio.
tournament-readmitted-beaten = { $player } voltou à classificação, mas perdeu a partida desta rodada. Para que avance, corrija esse resultado.
tournament-readmitted-too-late = { $player } voltou à classificação, mas não joga mais: o mata-mata já avançou.
tournament-news-readmitted = A organização desfez a sua remoção. Que bom ter você de volta!
tournament-nobody-removed = Não há ninguém para readmitir.
tournament-not-removed = Esse jogador não está mais entre os removidos.
tournament-readmit-gone = Esse jogador saiu do servidor.
tournament-members-unknown = O Discord não informou quem está no servidor. Tente de novo em instantes.
tournament-readmitted-away = { $player } voltou à classificação. Como tinha pausado ou saído, decide se continua jogando.

## Correcting a result

button-tournament-correct = Corrigir resultado
button-tournament-correct-now = Sim, corrigir
menu-tournament-result = Escolha um resultado
menu-tournament-winner = Escolha quem vence
tournament-result-about = **Qual resultado está errado?** Você pode corrigi-lo até o próximo emparelhamento.
tournament-result-win = { $player } vence { $others }
tournament-result-draw = Empate: { $players }
tournament-result-none = Sem vencedor
tournament-winner-question = **Quem deveria ter vencido?** Agora consta: { $result }
tournament-winner-or-draw = Para um empate, escolha todos os empatados.
tournament-correct-confirm = **{ $result }?** Todos verão a correção, e os jogadores receberão um aviso. Nenhum rating muda.
tournament-corrected = Corrigido. { $result }
tournament-corrected-note = Corrigido pela organização: { $result }
tournament-corrected-earlier = Correções anteriores: { $count }
tournament-news-corrected = A organização corrigiu o resultado da sua partida. Nenhum rating muda.
tournament-news-podium-corrected = A organização corrigiu um resultado, e isso mudou o seu lugar no pódio.
tournament-result-stands = É tarde para corrigir: um resultado fica definitivo no emparelhamento seguinte, ou um dia após o fim do torneio.
tournament-same-result = Esse já é o resultado.
tournament-needs-a-winner = No mata-mata não há empate. Escolha quem avança.
tournament-readmit-first = Esse jogador foi removido. Toque antes em **{ button-tournament-readmit }**.
tournament-own-result = Você não pode corrigir a própria partida a seu favor. Peça a alguém com Gerenciar eventos.
tournament-result-break-tip = A próxima rodada é emparelhada assim que a última mesa termina. Para ter mais tempo, defina um intervalo em **{ button-tournament-more }**.

## Game nights

option-tournament-new-repeat = Repetir como noite de jogos, no horário de starts_in
night-every-never = Não se repete
night-every-daily = Todo dia
night-every-weekly = Toda semana
night-every-monthly = Todo mês, na mesma data
night-field = Repetir
night-field-hint = Cada inscrição abre sozinha. É preciso um horário de início.
night-repeats-daily = 🔁 Repete todo dia
night-repeats-weekly = 🔁 Repete toda semana
night-repeats-monthly = 🔁 Repete todo mês
night-schedule-daily = 🔁 Todo dia às { $time } ({ $zone })
night-schedule-weekly = 🔁 Toda semana: { $weekday }, às { $time } ({ $zone })
night-schedule-monthly = 🔁 No dia { $day } de cada mês às { $time } ({ $zone })
night-next = A próxima noite é { $time }.
night-how-to-edit = Para mudar o nome, o horário ou as regras, toque em **Gerenciar** na mensagem de uma noite.
night-how-to-edit-resting = Para mudar o nome, o horário ou as regras, reative e toque em **Gerenciar** na nova inscrição.
night-which = Toque em uma noite de jogos para gerenciá-la.
button-night-manage = Noite de jogos
button-night-skip = Pular uma vez
button-night-skip-now = Sim, pular
button-night-stop = Parar de repetir
button-night-stop-now = Sim, parar
button-night-wake = Reativar
button-night-here = Trazer para cá
button-night-zone = Usar { $zone }
night-skip-confirm = **Pular a noite de { $time }?** Quem se inscreveu será avisado. As próximas não mudam.
night-stop-confirm = **Parar { $name } de vez?** Uma noite já aberta acontece e será a última.
night-cancel-hint = As próximas noites continuam. Você pode encerrá-las em **Noite de jogos**.
button-night-move = Mudar todas as noites
night-only-this-one = Só esta noite mudou. As próximas mantêm o horário.
night-skipped = Essa noite foi pulada.
night-is-stopped = Esta noite de jogos não vai mais se repetir.
night-changed = Salvo para todas as noites cuja inscrição ainda vai abrir.
night-woken = A noite de jogos está de volta!
night-moved-here = A noite de jogos agora é neste canal.
night-rests-empty = Esta noite de jogos está em pausa após muitas noites vazias seguidas ({ $count }). Toque em **Reativar** para abrir a próxima inscrição.
night-rests-channel-gone = Esta noite de jogos está em pausa porque o canal foi excluído. As configurações ficam: use `/tournament show` em outro canal e toque em **Trazer para cá**.
night-rests-no-access = Esta noite de jogos está em pausa porque o bot não consegue ver o canal ou escrever nele. Ela volta assim que ele conseguir. Ou use `/tournament show` em outro canal e toque em **Trazer para cá**.
night-rests-wrong-channel = Esta noite de jogos está em pausa porque `/settings` não permite mais partidas no canal dela. Use `/tournament show` em um canal permitido e toque em **Trazer para cá**.
night-rests-barred = Esta noite de jogos está em pausa enquanto quem a organiza não pode cuidar dela. Alguém com Gerenciar eventos pode tocar em **Reativar** para assumir.
night-rests-busy = Esta noite de jogos está esperando, porque as anteriores ainda estão em andamento. A próxima inscrição abre quando uma delas terminar.
night-rests-bot-removed = Esta noite de jogos está em pausa porque o bot foi removido do servidor. Quando ele voltar, toque em **Reativar**.
night-rests-damaged = As configurações salvas desta noite de jogos estão danificadas. Pare-a e abra outra com `/tournament new`.
night-needs-time = Para se repetir, um torneio precisa de um horário de início. Informe um, como `sexta 20:00`, em `starts_in` ou no formulário.
night-too-many-here = Este servidor chegou ao limite de noites de jogos ({ $limit }), contando as pausadas. Pare uma antes: `/tournament show` as encontra.
night-stopped = Esta noite de jogos foi encerrada. Abra outra com `/tournament new`.
night-not-next = Essa não é mais a próxima noite, então nada mudou. `/tournament show` mostra a situação atual.
tournament-cancelled-skipped = Quem organiza pulou esta noite. Até a próxima!
tournament-cancelled-missed = Desculpe, esta noite foi pulada porque o bot estava offline na hora de começar.
tournament-cancelled-restored = Esta noite já acabou. O bot foi restaurado de um backup anterior e não tem os resultados dela.
tournament-news-team-gone = O cargo de uma equipe foi excluído, então as próximas noites ficam sem ela, ou sem equipes se restar só uma. Você pode escolhê-las de novo em **{ button-tournament-more }**.

## Seasons

season-hidden-player = Perfil oculto
button-season = Temporada
season-name = Temporada { $number }
season-progress = noite { $nights } de { $length }
season-final = tabela final
season-nights =
    { $count ->
        [one] { $count } noite
       *[other] { $count } noites
    }
column-nights = Noites
season-empty = Ninguém tem pontos nesta temporada ainda.
season-scoring = Cada noite dá 10, 7, 5 e 3 pontos aos quatro primeiros, e 1 por jogar.
season-stopped = Esta noite de jogos foi encerrada, então a temporada fica inacabada.
season-over = 🎉 A temporada { $number } terminou!
season-won =
    { $count ->
        [one] 🏆 { $players } vence a temporada com { $points }.
       *[other] 🏆 { $players } dividem o título com { $points }.
    }
season-unwon = Nenhum resultado conta mais, então ninguém vence esta temporada.
season-length-label = Noites por temporada
season-length-hint = Depois dessas noites, quem vencer a temporada é coroado.
season-length-unreadable = Uma temporada dura de 1 a { $limit } noites. Digite um número inteiro.
season-length-passed = Esta temporada já chegou a essa duração. Digite { $least } para encerrá-la na próxima noite, ou mais.

## Questions about a start

start-which = “{ $typed }” pode ser lido de mais de um jeito. Toque no início que você quer.
start-which-hour = “{ $typed }” indica um dia, mas não o horário. Toque em um ou digite o seu.
start-unreadable = O bot não entende “{ $typed }” como início. Tente `20:00`, `sexta às 20h`, `15/1 19h30` ou `em 2 horas`.
start-unknown-zone = O horário está claro, mas “{ $typed }” não é um fuso conhecido. Tire isso ou tente uma cidade grande ou `UTC-3`.
start-past = “{ $typed }” já passou. Escolha um início no futuro.
start-too-far = “{ $typed }” está longe demais. Escolha um início nos próximos { $days } dias.
start-no-such-time = O horário de “{ $typed }” não existe. O dia vai de 00:00 a 23:59.
start-no-such-day = A data de “{ $typed }” não existe no calendário.
start-wrong-weekday = Em “{ $typed }”, a data cai em outro dia da semana.
start-skipped = “{ $typed }” não existe: nessa noite os relógios são adiantados.
start-zone-needed = Em que fuso horário fica este servidor? Escolha abaixo ou digite uma cidade.
start-zone-for-server = O bot só pergunta uma vez e guarda como o fuso do servidor.
start-zone-moves-post = A publicação diária do servidor também vai segui-lo.
start-zone-for-one = Vale só para este torneio. Alguém com Gerenciar servidor pode defini-lo em `/settings`.
start-rest-kept = Todo o resto que você informou fica guardado.
start-in-zone = Fuso horário: { $zone }.
start-in = Em { $length }
start-question-expired = Essa pergunta tem mais de um dia, e o bot não guarda mais o que você informou. Digite de novo.
start-opened = As inscrições estão abertas em { $link }.
start-form-title = Quando começa?
start-form-time = Início
start-form-hint = Como 20:00, sexta às 20h, 15/1 19h30 ou em 2 horas.
button-start-retype = Digitar outro horário
button-start-time-of-day = Um horário do dia
button-start-zone = Digitar uma cidade

## Words in a typed start

typed-time-today = hoje, hj
typed-time-tonight = esta noite
typed-time-tomorrow = amanhã
typed-time-overmorrow = depois de amanhã
typed-time-yesterday = ontem
typed-time-this = este, esta, neste, nesta, nesse, nessa, essa, esse
typed-time-next = próximo, próxima, que vem
typed-time-next-week = próxima semana, semana que vem
typed-time-at = às, à, ao, pelas
typed-time-hour = horas, hora, hs, hrs
typed-time-minute = min, minutos
typed-time-morning = manhã, madrugada
typed-time-afternoon = tarde
typed-time-evening = noite
typed-time-night = noitada
typed-time-noon = meio-dia
typed-time-midnight = meia-noite
typed-time-fractions = e meia 30
typed-time-the = dia
typed-time-nth = º
typed-time-fillers = de, da, do, na, no, em, e, feira, horário
