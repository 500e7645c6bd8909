## /leaderboard

option-leaderboard-when = Um mês passado ou o dia de um desafio diário
option-leaderboard-share = Publique para o canal inteiro
period-today = Hoje
period-yesterday = Ontem
period-last-month = Mês passado
board-when-unreadable = Não entendi “{ $typed }” como um mês ou um dia. Escolha uma sugestão ou digite algo como `{ $month }` ou `{ $day }`.
board-when-future = “{ $typed }” ainda não começou, então não tem ranking. Vale o horário UTC, em que hoje é { $day }.
board-when-needs-day = O desafio diário tem um ranking por dia, não por mês. Informe um dia, como `{ $day }`.
board-empty-past = Não há ninguém neste ranking.
board-own-absent-past = Você não está neste ranking.
board-own-moderated = A moderação tirou você dos rankings deste servidor.
board-in-dm = Seus próprios resultados. Para ver sua posição entre os outros, use /leaderboard em um servidor.
board-where-dm = Mensagens diretas
board-where-unknown = Outro servidor

## A shared board

board-share-in-dm = Um ranking só pode ser compartilhado em um servidor. Use /leaderboard lá.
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

## After erasing, and in /privacy

daily-tried-before-erasing = Você tentou o desafio de hoje antes de apagar seus dados, e cada pessoa tem uma só tentativa. O próximo sai à meia-noite UTC.
privacy-daily-try = O desafio diário tem uma só tentativa. Se você apagar seus dados depois de tentar o de hoje, um hash com chave do seu ID fica até a meia-noite UTC, só para recusar uma segunda tentativa.
privacy-membership = Para os rankings, ele também anota se você continua em um servidor onde jogou e se a moderação dele ocultou você.
