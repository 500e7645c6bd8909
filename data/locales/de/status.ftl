## /status

command-status = Zeigt, wie viel dieser Server spielt, und dem Betreiber, wie es dem Bot geht
status-not-yours = `/status` ist für den Betreiber des Bots und für die Moderation eines Servers, mit „Nachrichten verwalten“ oder „Server verwalten“ über eine Rolle.
status-server =
    ### Dieser Server
    Laufende Partien: **{ $running }** · Lobbys: **{ $lobbies }** · Platz für { $limit }
status-private-table = (privater Tisch)
status-more-tables = - und { $count } weitere; `/end` zeigt alle
status-today = Heute (UTC): Partien { $games } · Spieler { $players }
status-span = Letzte { $days } Tage: Partien { $games } · Spieler { $players }
status-chart = Pro Tag (0 ist heute)
status-chart-games = Beendete Partien
status-chart-players = Spieler
status-by-day =
    Tag für Tag seit { $first }
    Beendete Partien: { $games }
    Spieler: { $players }
status-health =
    ### Dieser Prozess
    Gestartet { $since } · Server { $servers } · Züge { $moves }
    - Antworten: Median { $median } ms, 99 % in { $slowest } ms. Gateway: { $gateway } ms
    - Wartend: Tische zum Neuzeichnen { $showing }, Anfragen { $requests }, Berechnungen { $queued }
    - Worker: wach { $alive }, beschäftigt { $busy }
    - Fehler { $errors } · Ratenlimits { $limited } · Ausfälle bei Discord { $failures } · verspätete Fristen { $late }
status-database = - Datenbank: { $megabytes } MB · offene Tische { $tables }
status-database-silent = - ⚠️ Die Datenbank antwortet nicht.
status-backups-off = - Tägliche Sicherungen sind aus.
status-backup-none = - Es gibt noch keine tägliche Sicherung.
status-backup = - Letzte Sicherung: { $time }
status-backup-failed = - ⚠️ Die Sicherung schlug { $time } fehl: { $cause }
