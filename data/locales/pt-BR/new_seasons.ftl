## rankings: Boards and standings as CSV files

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

## tournaments: Seasons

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

## people: Seasons

privacy-seasons = Seu nome e seus pontos nas temporadas de uma noite de jogos. Ao apagar, os pontos ficam sem nome.

## help: Seasons

topic-seasons = Temporadas e exportação
help-seasons =
    ### Temporadas
    Um torneio que se repete mantém uma tabela da temporada. Toque em **Temporada** para vê-la, e também as anteriores.
    - Cada noite dá 10, 7, 5 e 3 pontos às quatro primeiras posições, e 1 a quem mais terminou uma partida. Computadores mantêm a posição, mas não pontuam.
    - Depois de doze noites, quem lidera é coroado e começa outra temporada. Empatados dividem a posição. Quem organiza pode mudar a duração em **Mais ajustes**.
    - Uma noite pulada ou vazia não conta. Se a noite de jogos for encerrada, a temporada fica inacabada.
    ### Exportar
    Toque em **Exportar** abaixo de uma classificação, de uma temporada ou de `/leaderboard` para receber um CSV que abre em uma planilha.
