command-moderate = For moderators: keep this server's games and leaderboards fair
command-moderate-void = Cancel one of a player's recent results, so that it doesn't count
option-moderate-void-player = Someone who played that game
command-moderate-reset = Reset a player's ratings in this server
option-moderate-reset-player = The player whose ratings to reset
command-moderate-hide = Hide a player from this server's leaderboards
option-moderate-hide-player = The player to hide
command-moderate-bar = Suspend someone from this server's games for a while
option-moderate-bar-player = The player to suspend
option-moderate-bar-days = For how many days (7 by default)
command-moderate-log = See what moderators did here, and undo it
command-end = For moderators: end a game without changing ratings
end-which = Which game do you want to end? No ratings will change.
end-confirm = **End { $game } in { $link }?** At the table: { $players }. No ratings will change, and it can't be resumed.
end-done = The game in { $link } has ended. No ratings change.
moderators-only = Only a moderator, with Manage Messages or Manage Server, can end a table. To leave your own, use `/resign`.
nothing-to-end = This server has no open table.
end-confirm-private = **End this private table of { $game }?** At the table: { $players }. No ratings will change, and it can't be resumed.
end-done-private = The private game has ended. No ratings change.

## /moderate

moderate-moderators-only = Only a moderator of the whole server can do that. It needs Manage Messages or Manage Server from a role; having it in one channel is not enough.
moderate-bot = That is a bot, and bots do not play here. Choose a person.
moderate-days = A suspension lasts from 1 to { $most } days.
moderate-no-rating = That player has no rating in this server.
moderate-no-results = That player has no result that counts in this server.
moderate-already = That's already been done. See `/moderate log`.
moderate-not-in-force = That no longer applies, so there's nothing to undo.
moderate-which = Which of { $mention }'s results do you want to void?
moderate-none-on-page = There's nothing to void on this page.
moderate-ask-void = **Void this result?** { $game }. It will stop counting on the leaderboards, for everyone who played.
moderate-ask-reset = **Reset { $mention }'s ratings in this server?** They start over in every game. Their wins stay on the monthly leaderboards unless you void them or hide the player.
moderate-ask-hide = **Hide { $mention } from this server's leaderboards?** They can still play, and their games still count.
moderate-ask-bar = **Suspend { $mention } from this server's games until { $time }?** They're taken out of any lobbies. A game they're playing carries on, unless you stop it with `/end`.
moderate-ask-undo = **Undo this?**
moderate-done = Done, and recorded in `/moderate log`.
moderate-unfinished = That's saved, but a database problem stopped it from taking effect. The bot tries again every hour, and whenever you open `/moderate log`.
moderate-cancelled = Nothing was changed.
button-cancel-measure = Cancel
button-void-now = Yes, void it
button-reset-now = Yes, reset them
button-hide-now = Yes, hide them
button-bar-now = Yes, suspend them
button-undo-now = Yes, undo it

## The moderators' log

log-title = ### The moderators' log
log-empty = The moderators' log is empty.
log-void = **Voided:** { $game }
log-reset = **Ratings reset:** { $whom }
log-hide = **Hidden from the leaderboards:** { $whom }
log-bar = **Suspended:** { $whom }, until { $time }
log-end = **Table ended:** { $game }
log-by = by { $moderator }, { $time }
log-undone = **undone** by { $moderator }, { $time }
log-pending = not applied yet
menu-undo = Undo an entry
measure-void = Voided result
measure-reset = Reset
measure-hide = Hidden player
measure-bar = Suspension

## /end

end-none-of-yours = There is no open table here that you can end. Use `/end` in the table's own channel.

## Bars

moderate-replaces-bar = This replaces their current suspension, which runs until { $time }.
notice-barred = A moderator of **{ $server }**, { $moderator }, has suspended you from its games until { $time }. You can finish any game you're playing, and still play elsewhere.
notice-unbarred = A moderator of **{ $server }**, { $moderator }, has lifted your suspension. Welcome back! Find a game there with `/play`.

## Reporting a stranger's name

button-report = Report name
report-done = Thanks! The bot's owner will see the name **{ $player }**, and can suspend that player from games across servers. The player won't be told who reported it.
report-already = You have reported that name already. Thank you.
report-limit = You've reached the limit of reports for 24 hours ({ $limit }). You can still block this player.
barred-across = Your name was reported, and the bot's owner has suspended you from games across servers until { $time }. You can still play within a server.
unbarred-across = The bot's owner has lifted your suspension from games across servers. Find a game with `/play` and `anywhere`.

## The owner's list

notice-reports = Players have reported names from games across servers. Reports waiting for you as the bot's owner: { $count }. Tap below to see them.
button-reports = Reports ({ $count })
reports-title = **Reported names: { $count }** · Suspended from games across servers: { $barred }
menu-reports-bar = Suspend for a year
menu-reports-dismiss = Dismiss a report
menu-reports-lift = Lift a suspension
reports-barred = **{ $player }** is suspended from games across servers for a year. You can lift that below.
reports-dismissed = The report of **{ $player }** is dismissed.
reports-lifted = The suspension is lifted.
report-settled = That report is no longer open.
reports-owner-only = Only the bot's owner can see and answer reports.

## The note about a bar

notice-barred-tournaments = This also takes you out of the tournaments there.
