## Reporting a stranger's name

button-report = Report name
report-done = Thank you. The name **{ $player }** goes to the bot's owner, who can bar its player from play across servers. That player is not told who reported it.
report-already = You have reported that name already. Thank you.
report-limit = You have reached the limit of reports for 24 hours: { $limit }. You can still block this player.
barred-across = After a report of your name, the bot's owner has barred you from play across servers until { $time }. You can still play within a server.
unbarred-across = The bot's owner has lifted your bar from play across servers. Use /play with `anywhere` to find a game.

## The owner's list

notice-reports = Players have reported names that they met across servers. Waiting for you, as the bot's owner: { $count }. Tap below to see them.
button-reports = Reports ({ $count })
reports-title = **Reported names: { $count }** · Barred from play across servers: { $barred }
menu-reports-bar = Bar for a year
menu-reports-dismiss = Dismiss a report
menu-reports-lift = Lift a bar
reports-barred = **{ $player }** is barred from play across servers for a year. You can lift that below.
reports-dismissed = The report of **{ $player }** is dismissed.
reports-lifted = The bar is lifted.
report-settled = That report is no longer open.
reports-owner-only = Only the bot's owner can see and answer reports.
