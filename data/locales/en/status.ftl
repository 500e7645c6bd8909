## /status

command-status = See how much this server plays, and how the bot is doing if you own it
status-not-yours = `/status` is for the bot's owner, and for a server's moderators, with Manage Messages or Manage Server from a role.
status-server =
    ### This server
    Games in play: **{ $running }** · lobbies: **{ $lobbies }** · room for { $limit }
status-private-table = (private table)
status-more-tables = - and { $count } more; `/end` lists them all
status-today = Today (UTC): games { $games } · players { $players }
status-span = Last { $days } days: games { $games } · players { $players }
status-chart = Each day's play (0 is today)
status-chart-games = Games finished
status-chart-players = Players
status-by-day =
    Day by day from { $first }
    Games finished: { $games }
    Players: { $players }
status-health =
    ### This process
    Started { $since } · servers { $servers } · moves { $moves }
    - Answers: median { $median } ms, 99% within { $slowest } ms. Gateway: { $gateway } ms
    - Waiting: tables to redraw { $showing }, requests { $requests }, thinking { $queued }
    - Workers: awake { $alive }, busy { $busy }
    - Errors { $errors } · rate limits { $limited } · Discord's failures { $failures } · late deadlines { $late }
status-database = - Database: { $megabytes } MB · open tables { $tables }
status-database-silent = - ⚠️ The database does not answer.
status-backups-off = - Daily backups are off.
status-backup-none = - There is no daily backup yet.
status-backup = - Latest backup: { $time }
status-backup-failed = - ⚠️ The backup failed { $time }: { $cause }
