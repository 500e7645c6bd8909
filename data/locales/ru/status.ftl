## /status

command-status = Показывает, сколько играют на сервере, а владельцу — как работает бот
status-not-yours = `/status` доступна владельцу бота и модераторам сервера с правом «Управлять сообщениями» или «Управлять сервером» от роли.
status-server =
    ### Этот сервер
    Идёт партий: **{ $running }** · лобби: **{ $lobbies }** · предел: { $limit }
status-private-table = (приватный стол)
status-more-tables = - и ещё { $count }; `/end` покажет все
status-today = Сегодня (UTC): партий { $games } · игроков { $players }
status-span = Последние { $days } дней: партий { $games } · игроков { $players }
status-chart = По дням (0 — сегодня)
status-chart-games = Сыграно партий
status-chart-players = Игроков
status-by-day =
    По дням с { $first }
    Сыграно партий: { $games }
    Игроков: { $players }
status-health =
    ### Этот процесс
    Запущен { $since } · серверов { $servers } · ходов { $moves }
    - Ответы: медиана { $median } мс, 99 % за { $slowest } мс. Шлюз: { $gateway } мс
    - Ожидают: столы для перерисовки { $showing }, запросы { $requests }, расчёты { $queued }
    - Рабочие процессы: запущено { $alive }, занято { $busy }
    - Ошибок { $errors } · ограничений частоты { $limited } · сбоев Discord { $failures } · просроченных таймеров { $late }
status-database = - База данных: { $megabytes } МБ · открытых столов { $tables }
status-database-silent = - ⚠️ База данных не отвечает.
status-backups-off = - Ежедневные копии выключены.
status-backup-none = - Ежедневной копии пока нет.
status-backup = - Последняя копия: { $time }
status-backup-failed = - ⚠️ Копирование не удалось { $time }: { $cause }
