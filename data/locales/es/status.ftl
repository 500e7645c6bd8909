## /status

command-status = Muestra cuánto se juega en este servidor y, a su dueño, cómo va el bot
status-not-yours = `/status` es para el dueño del bot y para los moderadores de un servidor, con Gestionar mensajes o Gestionar servidor por un rol.
status-server =
    ### Este servidor
    Partidas en curso: **{ $running }** · salas: **{ $lobbies }** · caben { $limit }
status-private-table = (mesa privada)
status-more-tables = - y { $count } más; `/end` las muestra todas
status-today = Hoy (UTC): partidas { $games } · jugadores { $players }
status-span = Últimos { $days } días: partidas { $games } · jugadores { $players }
status-chart = Por día (0 es hoy)
status-chart-games = Partidas acabadas
status-chart-players = Jugadores
status-by-day =
    Día a día desde { $first }
    Partidas acabadas: { $games }
    Jugadores: { $players }
status-health =
    ### Este proceso
    Iniciado { $since } · servidores { $servers } · jugadas { $moves }
    - Respuestas: mediana { $median } ms, el 99 % en { $slowest } ms. Gateway: { $gateway } ms
    - En espera: mesas por redibujar { $showing }, peticiones { $requests }, cálculos { $queued }
    - Procesos de cálculo: activos { $alive }, ocupados { $busy }
    - Errores { $errors } · límites de ritmo { $limited } · fallos de Discord { $failures } · plazos atendidos tarde { $late }
status-database = - Base de datos: { $megabytes } MB · mesas abiertas { $tables }
status-database-silent = - ⚠️ La base de datos no responde.
status-backups-off = - Las copias diarias están desactivadas.
status-backup-none = - Aún no hay ninguna copia diaria.
status-backup = - Última copia: { $time }
status-backup-failed = - ⚠️ La copia falló { $time }: { $cause }
