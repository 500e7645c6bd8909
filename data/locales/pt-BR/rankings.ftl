command-leaderboard = Veja os rankings deste servidor
option-leaderboard-game = Qual ranking
option-leaderboard-period = Geral ou deste mês
command-stats = Veja o perfil de alguém
option-stats-player = De quem é o perfil; se ficar em branco, o seu
option-stats-share = Publique para o canal inteiro
command-history = Reveja e exporte partidas terminadas
option-history-player = De quem são as partidas; se ficar em branco, as suas
result-aborted = **Partida cancelada.** Não houve nenhuma jogada de { $players }, então ninguém vence.
result-left-out = { $player } não fez nenhuma jogada e fica fora do resultado.
result-no-show-loss = { $player } saiu de três ou mais partidas sem jogar em 24 horas. Conta como derrota, mas ninguém ganha rating com isso.
result-forfeit-loss = { $player } desistiu cedo. Entre as mesmas pessoas, só duas partidas assim em 24 horas rendem algo a quem vence.
result-casual = Foi uma partida casual, então nenhum rating muda.
result-too-short = O limite de ações era baixo demais para valer rating, então nenhum rating muda.
history-aborted = Cancelada
history-left-out = Fora do rating: nenhuma jogada
history-unearned = Não contou: desistência rápida repetida
history-voided = Anulada pela moderação
history-casual = casual
stats-casual = Casuais: { $tally }
history-uncounted = Também na lista, mas sem contar: { $count }.
ask-leave-unmoved-casual = Desistir de { $game }? Você ainda não fez nenhuma jogada, então não conta como vitória nem derrota nas suas estatísticas.
profile-private = Essa pessoa mantém os resultados em sigilo.
board-share-needs-bot = Um ranking só pode ser compartilhado em um servidor que adicionou o bot.
history-own-only = Fora dos servidores do bot, `/history` mostra só as suas partidas.
for-its-players = Só quem jogou pode abrir uma partida feita fora dos servidores do bot.

## /leaderboard

option-leaderboard-when = Um mês passado ou o dia de um desafio diário
option-leaderboard-share = Publique para o canal inteiro
period-today = Hoje
period-yesterday = Ontem
period-last-month = Mês passado
board-when-unreadable = “{ $typed }” não parece um mês nem um dia. Escolha uma sugestão ou digite algo como `{ $month }` ou `{ $day }`.
board-when-future = “{ $typed }” ainda não começou, então não tem ranking. Vale o horário UTC, em que hoje é { $day }.
board-when-needs-day = O desafio diário tem um ranking por dia, não por mês. Informe um dia, como `{ $day }`.
board-empty-past = Não há ninguém neste ranking.
board-own-absent-past = Você não está neste ranking.
board-own-moderated = A moderação tirou você dos rankings deste servidor.
board-in-dm = Seus próprios resultados. Para ver sua posição entre os outros, use `/leaderboard` em um servidor.
board-where-dm = Mensagens diretas
board-where-unknown = Outro servidor
# Brazilian Portuguese (você): a model-made translation of en/standings.ftl.
board-chromeld = Chromeld
board-chromawerks = ChromaWerks
board-solo1 = ChromaWerks Solo 1 (Monte)
board-solo2 = ChromaWerks Solo 2 (Grande)
period-all = Geral
period-month = Este mês
board-title = ### 🏆 { $board } · { $period }
board-empty = Ainda não há ninguém neste ranking. Termine uma partida sem dicas para estreá-lo.
board-empty-rated = Ainda não há ninguém neste ranking. Jogue com alguém para estreá-lo! Partidas com CPU não contam.
board-own = Sua posição: **{ $place }** de { $total } · { $standing }
board-own-absent = Você ainda não está neste ranking.
board-own-hidden = Você escolheu ficar fora dos rankings; mude isso em `/preferences`.
board-provisional = Ratings novos ficam no fim até completar { $count } partidas ranqueadas contra pelo menos três pessoas.
rating-new = { $rating } (novo)
standing-rated = { $rating } · venceu { $won } de { $played }
standing-month = venceu { $won } de { $played }
standing-solo1 =
    { $score ->
        [0] { $score } pontos
        [one] { $score } ponto
       *[other] { $score } pontos
    } em { $actions ->
        [one] { $actions } ação
       *[other] { $actions } ações
    }
standing-solo2 =
    { $actions ->
        [0] { $score } de 9 blocos em { $actions } ações
        [one] { $score } de 9 blocos em { $actions } ação
       *[other] { $score } de 9 blocos em { $actions } ações
    }
menu-board = Outro ranking
page = Página { $number } de { $pages }

## A shared board

board-share-in-dm = Um ranking só pode ser compartilhado em um servidor. Use `/leaderboard` lá.
board-share-empty = Não há ninguém nesse ranking, então nada foi publicado.
board-sharing = Publicando o ranking neste canal.
board-more = E mais { $count }.
button-my-place = Minha posição
column-rating = Rating
column-won = Vitórias
column-played = Partidas
column-score = Pontos
column-actions = Ações
column-streak = Sequência

## /stats: the record against a computer level

stats-level = { $level }: { $tally }

## A month's points

standing-points =
    { $points ->
        [one] { $points } ponto
       *[other] { $points } pontos
    } · adversários vencidos: { $beaten } · vitórias: { $won }
column-points = Pontos
column-beaten = Vencidos
board-points = Cada vitória vale um ponto, mas só as { $most } primeiras do mês contra o mesmo adversário. O desempate é por adversários vencidos e depois por todas as vitórias.
result-scoreless = { $player } não ganha ponto no ranking do mês: só as { $most } primeiras vitórias contra o mesmo adversário pontuam.

## After a void

news-month-corrected = ### 🏆 Vencedores do mês, corrigidos · { $month }
news-no-winner = Ninguém tem uma vitória que conte.
news-why-corrected = A moderação anulou ou restaurou uma partida.
result-voided = **Anulada pela moderação.** Esta partida não conta para nada.

## The casual week after erasing

table-after-erasure = Esta partida é casual e nenhum rating muda: alguém da mesa tinha apagado seus dados menos de uma semana antes.

## /stats

stats-sharing = Publicando o perfil neste canal.
stats-title = ### { $player }
stats-none = Ainda não há partidas terminadas aqui.
stats-game =
    { $count ->
        [one] **{ $game }** · { $count } partida
       *[other] **{ $game }** · { $count } partidas
    }
stats-tally =
    { $won ->
        [0] { $won } vitórias
        [one] { $won } vitória
       *[other] { $won } vitórias
    }, { $drawn ->
        [0] { $drawn } empates
        [one] { $drawn } empate
       *[other] { $drawn } empates
    }, { $lost ->
        [0] { $lost } derrotas
        [one] { $lost } derrota
       *[other] { $lost } derrotas
    }
stats-both-lost = { $tally }; vencidas por outra pessoa: { $count }
stats-rated = Rating **{ $rating }** · { $tally }
stats-unrated = Com CPU: { $tally }
stats-streak = Sequência de vitórias: { $now } (recorde: { $best })
stats-best = Recorde: { $standing }
stats-against = **{ $game }**, { $player } contra { $other }: { $tally }
stats-chart = Ratings de { $player }

## /history

history-title =
    { $count ->
        [one] { $mention } terminou { $count } partida aqui.
       *[other] { $mention } terminou { $count } partidas aqui.
    }
history-none = Ainda não há partidas terminadas aqui.
history-won = Vitória
history-drawn = Empate
history-lost = Derrota
history-gave-up = Parou
history-solved =
    { $actions ->
        [one] Resolvido em { $actions } ação
       *[other] Resolvido em { $actions } ações
    }
history-against = contra { $players }
history-exported = Aqui está o registro da partida. Abra com `chromatable replay`.
history-animation = { $game }, da primeira à última jogada.
menu-history = Abrir uma partida
viewer-title = **{ $game }** · jogada { $number } de { $last }
viewer-deal = O início da partida.
button-step-back = Anterior
button-step-forward = Próxima
button-step-first = Início
button-step-last = Fim
button-step-leap-back = Voltar { $count }
button-step-leap = Avançar { $count }
button-export = Exportar registro
button-animate = Animar

## Badges

button-badges = Medalhas
badges-count = Medalhas: { $earned } de { $all }
badges-left = Falta conquistar
badges-progress = { $done } de { $needed }
badges-rules = Uma vitória conta se a partida foi até o fim, sem dica, desfazer ou troca de lugar. As que valem rating contam no seu servidor.
badge-first-win = Primeira vitória
badge-first-win-for = Vença uma partida valendo rating.
badge-beat-normal = Faz-tudo
badge-beat-normal-for = Vença a CPU no nível { $level } ou acima.
badge-full-table = Mesa cheia
badge-full-table-for = Vença uma partida de quatro pessoas valendo rating.
badge-all-rounder = Versátil
badge-all-rounder-for = Vença valendo rating em cada jogo.
badge-daily-week = Semana perfeita
badge-daily-week-for = Resolva o desafio diário por 7 dias seguidos.
badge-win-run = Pegando fogo
badge-win-run-for = Vença 5 partidas seguidas valendo rating.
badge-beat-hard = Engenho
badge-beat-hard-for = Vença a CPU no nível { $level } ou acima em cada jogo.
badge-flawless = Impecável
badge-flawless-for = Faça a pontuação máxima em cada jogo solo.
badge-champion = Campeão
badge-champion-for = Vença um torneio, com ao menos 2 vitórias valendo rating.
badge-many-wins = Cinquenta vitórias
badge-many-wins-for = Vença 50 partidas valendo rating.
badge-daily-month = Mês perfeito
badge-daily-month-for = Resolva o desafio diário por 30 dias seguidos.
badge-beat-expert = Terror da CPU
badge-beat-expert-for = Vença a CPU no nível { $level } em cada jogo.

## News on a result

feat-badge = { $player } ganhou uma medalha: **{ $badge }**
feat-place = { $player } sobe para o **{ $place }º lugar** do ranking.
feat-streak = { $player } venceu **{ $wins } seguidas**.
feat-rated-streak = { $player } venceu **{ $wins } seguidas valendo rating**.
feat-rivals = Retrospecto: { $player } **{ $wins }–{ $losses }** { $other }

## The profile card

button-share-profile = Compartilhar
profile-rating = Rating { $game }
profile-wins = Vitórias { $game }
profile-games = Partidas: { $count }
profile-level = Nível { $game }
profile-level-detail = contra a CPU
profile-level-line = Nível contra a CPU: **{ $level }**
profile-puzzles = Rating de problemas
profile-solved = Resolvidos: { $count }
profile-titles = Títulos em torneios
profile-podiums = Pódios: { $count }
profile-streak = Sequência de vitórias
profile-daily = Sequência diária
profile-best = Recorde: { $count }
profile-player = Perfil

## /stats

stats-in-servers = **Cada servidor tem seus próprios resultados.** Para ver os seus, use `/stats` em:
stats-server = **{ $server }** · partidas: { $count }
button-past-games = Partidas anteriores

## Boards and standings as CSV files

button-export-csv = Exportar
export-ready = Aqui está a tabela, pronta para uma planilha.
export-cut-short = Nem todos cabem em um arquivo, então ele termina na linha { $count }.
export-apostrophe = Um nome que parece número ou fórmula ganha um ' na frente para continuar sendo texto.
export-yes = sim
column-place = Posição
column-name = Nome
column-team = Equipe
column-provisional = Provisório
column-tried = Tentados
