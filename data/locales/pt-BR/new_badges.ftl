## rankings: badges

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

## rankings: news on a result

feat-badge = { $player } ganhou uma medalha: **{ $badge }**
feat-place = { $player } sobe para o **{ $place }º lugar** do ranking.
feat-streak = { $player } venceu **{ $wins } seguidas**.
feat-rated-streak = { $player } venceu **{ $wins } seguidas valendo rating**.
feat-rivals = Retrospecto: { $player } **{ $wins }–{ $losses }** { $other }

## rankings: the profile card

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

## help: badges

topic-badges = Medalhas e seu perfil
help-badges =
    ### Medalhas e seu perfil
    - São doze medalhas: contra pessoas, contra a CPU e em jogos solo. Abra `/stats` e toque em **Medalhas** para ver o que cada uma pede e quanto falta.
    - Uma vitória conta se a partida foi até o fim, sem desistência, dica, desfazer ou troca de lugar. Mesas de festa e duelos com menos de 10 ações não contam.
    - Partidas antigas também contam, e uma anulada leva a medalha de volta. Vitórias valendo rating contam no seu servidor. As outras medalhas acompanham você em todo lugar.
    - O resultado de uma partida traz a melhor novidade: uma medalha, uma subida entre os dez primeiros, uma sequência de vitórias ou o retrospecto entre dois rivais.
    - **Compartilhar** em `/stats` publica seu perfil como um cartão.
    - Se você sair dos rankings em `/preferences`, ninguém mais vê novidades sobre você.
