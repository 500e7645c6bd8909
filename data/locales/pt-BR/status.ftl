## /status

command-status = Mostra quanto se joga neste servidor e, ao dono do bot, como ele está
status-not-yours = `/status` é para o dono do bot e para os moderadores de um servidor, com Gerenciar mensagens ou Gerenciar servidor por um cargo.
status-server =
    ### Este servidor
    Partidas em andamento: **{ $running }** · salas: **{ $lobbies }** · cabem { $limit }
status-private-table = (mesa privada)
status-more-tables = - e mais { $count }; `/end` lista todas
status-today = Hoje (UTC): partidas { $games } · jogadores { $players }
status-span = Últimos { $days } dias: partidas { $games } · jogadores { $players }
status-chart = Por dia (0 é hoje)
status-chart-games = Partidas concluídas
status-chart-players = Jogadores
status-by-day =
    Dia a dia desde { $first }
    Partidas concluídas: { $games }
    Jogadores: { $players }
status-health =
    ### Este processo
    Iniciado { $since } · servidores { $servers } · jogadas { $moves }
    - Respostas: mediana de { $median } ms, 99% em { $slowest } ms. Gateway: { $gateway } ms
    - Na espera: mesas a redesenhar { $showing }, requisições { $requests }, cálculos { $queued }
    - Processos de cálculo: ativos { $alive }, ocupados { $busy }
    - Erros { $errors } · limites de taxa { $limited } · falhas do Discord { $failures } · prazos atendidos com atraso { $late }
status-database = - Banco de dados: { $megabytes } MB · mesas abertas { $tables }
status-database-silent = - ⚠️ O banco de dados não responde.
status-backups-off = - Os backups diários estão desligados.
status-backup-none = - Ainda não há backup diário.
status-backup = - Último backup: { $time }
status-backup-failed = - ⚠️ O backup falhou { $time }: { $cause }
