command-moderate = For moderators: keep this server's games and boards fair
command-moderate-void = Void one of a player's recent results
option-moderate-void-player = Someone who played that game
command-moderate-reset = Reset a player's ratings in this server
option-moderate-reset-player = Whose ratings
command-moderate-hide = Hide a player from this server's boards
option-moderate-hide-player = Whom to hide
command-moderate-bar = Bar someone from this server's games for a time
option-moderate-bar-player = Whom to bar
option-moderate-bar-days = For how many days; 7 if left out
command-moderate-log = See what moderators did here, and undo it
command-end = For moderators: end a table, unrated
end-which = Which table should end? It closes unrated.
end-confirm = **End { $game } in { $link }?** At the table: { $players }. It closes unrated, and cannot be resumed.
end-done = The table in { $link } has ended, unrated.
moderators-only = Only a moderator, with Manage Messages or Manage Server, can end a table. To leave your own, use /resign.
nothing-to-end = This server has no open table.
end-confirm-private = **End this private table of { $game }?** At the table: { $players }. It closes unrated, and cannot be resumed.
end-done-private = The private table has ended, unrated.

## /moderate

moderate-moderators-only = Only a moderator of the whole server can do that. It needs Manage Messages or Manage Server from a role; having it in one channel is not enough.
moderate-bot = That is a bot, and bots do not play here. Choose a person.
moderate-days = A bar lasts from 1 to { $most } days.
moderate-no-rating = That player has no rating in this server.
moderate-no-results = That player has no result that counts in this server.
moderate-already = That has been done already: see /moderate log.
moderate-not-in-force = That is no longer in force here, so there is nothing to undo.
moderate-which = Which result of { $mention } should be voided?
moderate-none-on-page = No result on this page counts.
moderate-ask-void = **Void this result?** { $game }. For all its players, the boards will be as if it had never counted.
moderate-ask-reset = **Reset the ratings of { $mention } in this server?** They start afresh in every game. Their wins stay on the monthly boards: void those, or hide the player.
moderate-ask-hide = **Hide { $mention } from this server's boards?** They can still play, and their games still count.
moderate-ask-bar = **Bar { $mention } from this server's games until { $time }?** They leave its lobbies. A game under way goes on, unless you /end it.
moderate-ask-undo = **Undo this?**
moderate-done = Done, and recorded in `/moderate log`.
moderate-unfinished = That is recorded, but the database failed before it was carried out. The bot tries again each hour, and whenever you open `/moderate log`.
moderate-cancelled = Nothing was changed.
button-cancel-measure = Cancel
button-void-now = Yes, void it
button-reset-now = Yes, reset them
button-hide-now = Yes, hide them
button-bar-now = Yes, bar them
button-undo-now = Yes, undo it

## The moderators' log

log-title = ### The moderators' log
log-empty = The moderators' log is empty.
log-void = **Voided:** { $game }
log-reset = **Ratings reset:** { $whom }
log-hide = **Hidden from the boards:** { $whom }
log-bar = **Barred:** { $whom }, until { $time }
log-end = **Table ended:** { $game }
log-by = by { $moderator }, { $time }
log-undone = **undone** by { $moderator }, { $time }
log-pending = not yet carried out
menu-undo = Undo an entry
measure-void = Voiding
measure-reset = Reset
measure-hide = Hiding
measure-bar = Bar

## /end

end-none-of-yours = There is no open table here that you can end. Use /end in the table's own channel.

## Bars

moderate-replaces-bar = This takes the place of their bar until { $time }.
notice-barred = A moderator of **{ $server }**, { $moderator }, has barred you from its games until { $time }. A game under way goes on, and you can still play elsewhere.
notice-unbarred = A moderator of **{ $server }**, { $moderator }, has lifted your bar. Use /play there to find a game.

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
