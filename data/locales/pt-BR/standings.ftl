# Brazilian Portuguese (você): a model-made translation of en/standings.ftl.

## /leaderboard

board-chromeld = Chromeld
board-chromawerks = ChromaWerks
board-solo1 = ChromaWerks Solo 1
board-solo2 = ChromaWerks Solo 2
board-daily = Desafio diário de ChromaWerks
period-all = Geral
period-month = Este mês
board-title = ### 🏆 { $board } · { $period }
board-empty = Ainda não há ninguém neste ranking. Termine uma partida sem dicas para estreá-lo.
board-empty-rated = Ainda não há ninguém neste ranking. Partidas entre pessoas contam; partidas com CPU, não.
board-own = Sua posição: **{ $place }** de { $total } · { $standing }
board-own-absent = Você ainda não está neste ranking.
board-own-hidden = Você escolheu ficar fora dos rankings; mude isso em /preferences.
board-provisional = O sinal ? indica um rating provisório: menos de { $count } partidas valendo rating ou menos de três adversários diferentes. Esses ratings aparecem abaixo dos consolidados.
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
standing-daily =
    { $actions ->
        [one] { $actions } ação · sequência de { $streak }
       *[other] { $actions } ações · sequência de { $streak }
    }
menu-board = Outro ranking
page = Página { $number } de { $pages }
button-previous = Anterior
button-next = Próxima

## /stats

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
stats-daily = **Desafio diário** · sequência em dias: { $now } (recorde: { $best })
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
viewer-deal = A partida logo após a distribuição das cartas.
button-step-back = Anterior
button-step-forward = Próxima
button-step-first = Início
button-step-last = Fim
button-step-leap-back = Voltar { $count }
button-step-leap = Avançar { $count }
button-export = Exportar registro
button-animate = Animar
