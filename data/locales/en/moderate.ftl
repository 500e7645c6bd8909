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

## /block

block-title = You have blocked { $count } of at most { $limit } players. `/block player` adds one.
block-done = You have blocked { $mention }, in every server. They cannot join a lobby where you sit, challenge you or offer you a rematch, and they are not told.
block-parted = You no longer share a lobby: they left any that you host, and you left any other.
block-lifted = You no longer block { $mention }.
block-another-person = You cannot block yourself or a bot. Choose another person.
block-full = You are at the limit of { $limit } blocked players. Unblock one first: /block lists them.
button-unblock = Unblock

## /end

end-none-of-yours = There is no open table here that you can end. Use /end in the table's own channel.

## Bars

moderate-replaces-bar = This takes the place of their bar until { $time }.
notice-barred = A moderator of **{ $server }**, { $moderator }, has barred you from its games until { $time }. A game under way goes on, and you can still play elsewhere.
notice-unbarred = A moderator of **{ $server }**, { $moderator }, has lifted your bar. Use /play there to find a game.
