pairing-impossible-rounds = With this many players ({ $entrants }) you can play 1 to { $most } rounds, not { $rounds }.
ask-leave-series = Leave the series? It ends for everyone, with no winner. To stay, just dismiss this message.
button-leave-series-now = Yes, leave
series-you-left = You left the series.
series-left = **{ $players }** left, so the series stops here with no winner.

## Opening a tournament

tournament-needs-server = Tournaments only run in a server that has added the bot.
tournament-no-solitaire = A solo game can't be a tournament. Pick a set-up for two or more players.
tournament-name-too-long = That name is too long. The limit is { $limit } characters.
tournament-rounds-swiss-only = `rounds` is only for Swiss tournaments. An arena runs for its `minutes`, and a knockout until one player is left.
tournament-bad-rounds = `rounds` must be from 1 to { $most }.
tournament-bad-minutes = At this pace, `minutes` must be from 1 to { $most }.
tournament-bad-start = Pick a start time in the future, within { $days } days.
tournament-too-many-here = This server is at the limit of { $limit } open tournaments. Finish or cancel one first.

## Taking part

tournament-unknown = That tournament does not exist here. See this server’s with `/tournament show`.
tournament-over = This tournament is over.
tournament-already-started = This tournament has already started.
tournament-not-started = This tournament has not started, so there is nothing to pause.
tournament-unavailable = You can't join this tournament right now.
tournament-already-in = You are already in this tournament.
tournament-not-in = You are not taking part in this tournament.
tournament-no-return = Once you've left a knockout, you can't come back.
tournament-no-pause = You can't pause in a knockout, only withdraw.
tournament-no-round-left = It's too late to join: the last round has started.
tournament-swiss-closed = It's too late to join: half of the rounds are over.
tournament-knockout-closed = It's too late to join: this knockout has started.
tournament-full = This tournament is full. The limit is { $limit } players.

## Organising

tournament-organiser-only = Only this tournament’s organiser, or someone with Manage Events or Manage Server, can do that.
tournament-own-game = You're in a rated game that this would end without a rating. Finish or resign it first, or ask someone with Manage Events.
tournament-too-few = Not enough players yet: a tournament needs at least { $count }. Wait for more, or add computers.
tournament-too-many-computers = A tournament can have 1 to { $limit } computers in total.
tournament-no-such-entrant = That player is no longer in this tournament.
tournament-table-over = That game is already over.
tournament-not-at-table = The winner has to be someone who's playing at that table.
tournament-replayed-enough = That table has reached the limit of { $limit } replays. Let it finish, or pick a winner.

## Why a tournament was called off

tournament-cancelled-organiser = The organiser cancelled this tournament.
tournament-cancelled-expired = This tournament was cancelled because nobody started it.
tournament-cancelled-too-few = This tournament was cancelled because too few players joined.
tournament-cancelled-no-games = This tournament ends without a winner.
tournament-cancelled-channel-gone = This tournament was cancelled because its channel was deleted.
tournament-cancelled-bot-removed = This tournament was cancelled because the bot was removed from its server.
tournament-cancelled-no-access = This tournament was cancelled because the bot could not post its tables.
tournament-cancelled-damaged = Sorry, this tournament was cancelled because its saved data is damaged.

## A tournament’s tables

status-held = { $player }'s turn. The clock starts in a moment.
tournament-unrated-by-removal = The organiser removed a player, so this game is unrated.
closed-round-over = Time's up for this round! The points go to whoever was ahead, and no ratings change.
closed-awarded = The organiser picked this game's winner. No ratings change.
closed-replayed = The organiser restarted this game. No ratings change.
closed-called-off = This game ended because its tournament was cancelled. No ratings change.
closed-not-shown = This game ended because the bot couldn't post it. No ratings change.

## A tournament's standings, bracket and podium

sheet-column-points = Points
sheet-column-tie-break = Tie-break
sheet-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
sheet-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
# The sum of the opponents' points.
sheet-tie-break = tie-break { $count }
sheet-doubling = next win counts double
# Paused, withdrawn or removed.
sheet-absent = not playing
sheet-round = Round { $number }
sheet-quarter-finals = Quarter-finals
sheet-semi-finals = Semi-finals
sheet-final = Final
sheet-playing = playing
sheet-replay = replay after a draw
sheet-bye = { $player } has a bye
sheet-goes-on = { $player } goes through ahead of { $others }
sheet-champion = { $player } wins ahead of { $others }
sheet-champion-alone = { $player } wins unopposed
sheet-nobody-goes-on = nobody goes through
sheet-more = { $count } more
sheet-no-podium = Nobody won, so the podium is empty.

## A series, and the score of rematches

lobby-best-of = Best of { $games }
score-of-series = Game { $game }, best of { $games }: { $score }
score-of-rematches = Score, game { $game }: { $score }
series-goes-on = The next game starts in a few seconds.
series-press-to-go-on = Tap **Next game** when you're ready.
series-won = 🏆 **{ $player } wins the series!**
series-drawn = **The series ends in a tie** between { $players }.
series-stopped = The series stops here with no winner.
series-stops-after = { $players } left the series, so this is its last game.
button-next-game = Next game
button-leave-series = Leave series
series-players-only = Only the players of this series can do that.
series-went-on = The next game has already begun. Resign it, and then tap Leave series.
series-over = This series is over.
series-bad-length = `best_of` must be from 1 to { $most }.
result-only-in-series = { $players } never made a move, so this win counts only in the series.
result-only-in-tournament = { $players } never made a move, so this win counts only in the tournament.

## Who got a table

tournament-verdict-given = The win goes to **{ $players }**.
tournament-verdict-level = Tied for the lead, with 1 point each: **{ $players }**.
tournament-verdict-higher-seed = It's a tie, so the win goes to the higher seed, **{ $players }**.
tournament-verdict-second-draw = That's the second draw, so the win goes to the higher seed, **{ $players }**.
tournament-verdict-replay = You'll play again, and the other player goes first. Watch for a ping.
tournament-verdict-afresh = This game starts over with new cards. You'll get a ping.
tournament-verdict-nobody = Nobody wins this game.
tournament-verdict-no-show = Ran out of time before their first move: { $players }.
tournament-verdict-out = Knocked out: { $players }.

## What entrants are told unasked

tournament-news-bye = { tournament-bye }
tournament-news-knocked-out = You're out of the tournament this time. Thanks for playing!
tournament-news-no-show = { tournament-you-no-show }
tournament-news-come-back = Tap **Come back** to keep playing.
tournament-news-come-back-there = Once that is sorted out, you can come back from the tournament’s message.
tournament-news-podium = A moderator voided or restored a game, and that changed your place on the podium.
tournament-news-removed = { tournament-you-removed }
tournament-news-barred = { tournament-you-barred }
tournament-news-unable = { tournament-you-unable }
tournament-news-out = You are no longer in this tournament. Its organiser or a moderator can tell you why.
tournament-you-barred = A moderator suspended you from this server's games, so you're out of the tournament.
tournament-you-unable = You were taken out of the tournament because you'd left the server, were timed out or couldn't see the channel.

## After a void

tournament-unwon = 🏁 { $name } is over, with no winner.
tournament-voided = Games voided by a moderator, which don't count here: { $count }
sheet-voided = voided

## /tournament

command-tournament = Tournaments that run themselves
command-tournament-new = Open a tournament for sign-up
option-tournament-new-game = The game to play
option-tournament-new-format = How players are paired
option-tournament-new-rounds = Swiss only: how many rounds (by default, enough for the players who join)
option-tournament-new-minutes = How long an arena lasts, or the time limit for each round
option-tournament-new-starts_in = When it starts by itself, such as 20:00, friday 8pm, Jan 15 19:30 or 15m
option-tournament-new-pace = { option-chromeld-new-pace }
option-tournament-new-name = What to call it
option-tournament-new-computers = How many computer players enter
option-tournament-new-level = { option-chromeld-new-level }
option-tournament-new-rated = Choose False for casual games that don't change ratings
option-tournament-new-stacking = { option-chromeld-new-stacking }
option-tournament-new-jump_in = { option-chromeld-new-jump_in }
option-tournament-new-draw_until_playable = { option-chromeld-new-draw_until_playable }
option-tournament-new-seven_zero = { option-chromeld-new-seven_zero }
option-tournament-new-free_draw = { option-chromeld-new-free_draw }
option-tournament-new-setup = ChromaWerks · { option-chromawerks-new-setup }
option-tournament-new-limit = ChromaWerks · { option-chromawerks-new-limit }
command-tournament-show = Bring back a tournament’s standings, or open a past one
option-tournament-show-event = Which tournament; by default the current one
tournament-choice-swiss = Swiss: everyone plays every round
tournament-choice-arena = Arena: play as many games as time allows
tournament-choice-knockout = Knockout: lose and you're out
tournament-needs-permission = You need Manage Events or Manage Server to open a tournament. A moderator can let everyone organise them in `/settings`.
tournament-foreign-option = { $title } has no option `{ $option }`. Leave it out.
tournament-none = There are no tournaments here yet. Open one with `/tournament new`.
tournament-not-found = No tournament here is called “{ $typed }”. Choose one of the suggestions.
tournament-is-in = The tournament is in { $link }.
menu-tournament = Another tournament
tournament-stage-sign-up = Sign-up
tournament-stage-running = Running
tournament-stage-finished = Finished
tournament-stage-cancelled = Cancelled

## The tournament’s message

tournament-format-swiss = Swiss
tournament-format-arena = Arena
tournament-format-knockout = Knockout
tournament-title-swiss = { $game } Swiss
tournament-title-arena = { $game } arena
tournament-title-knockout = { $game } knockout
tournament-about-swiss = Everyone plays every round, against people with a similar score.
tournament-about-arena = Play game after game until time is up. After two wins in a row, wins count double.
tournament-about-knockout = Win your table to go through, until one player is left.
tournament-rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
tournament-round-cap = Up to { $length } a round
tournament-by = Organised by { $mention }
tournament-no-entrants = Nobody has joined yet.
tournament-entrants = **Players ({ $count }):** { $names }
tournament-starts = Tap **Join** to play. It starts { $time }.
tournament-awaits-start = Tap **Join** to play. If the organiser doesn't tap **Start**, it's cancelled { $time }.
tournament-round = Round { $number } of { $rounds }
tournament-round-ends = { $round } ends { $time } at the latest.
tournament-arena-ends = The arena ends { $time }.
tournament-field = Players: { $count }
tournament-rated-among-people = Rated, except games with a computer
tournament-past-the-arena = The arena has ended, so this game gives no points.
tournament-table = Table { $number }
tournament-more-tables = and { $count } more under Standings
tournament-no-tables = No games are being played right now.
tournament-won = 🎉 { $name } is over. First place: { $players }
tournament-call = Your game is starting, { $mentions }!
button-tournament-join = { button-join }
button-tournament-my-game = My game
button-tournament-standings = Standings
button-tournament-tables = Live tables
button-tournament-pause = Pause
button-tournament-withdraw = Withdraw
button-tournament-withdraw-now = Yes, withdraw
button-tournament-return = Come back
button-tournament-manage = Manage

## What an entrant is told

tournament-joined = You're in! You'll get a ping when the next round starts.
tournament-awaiting-opponent = You're in! You'll get a ping as soon as an opponent is free.
tournament-not-entered = You are not in this tournament.
tournament-table-coming = Your table is being set up. You'll get a ping in a moment.
tournament-bye = You have a bye: no game this round, and it counts as a win.
tournament-knocked-out = You are out of this tournament. You can still watch its tables.
tournament-awaiting-round = The next round starts once every table has finished. You'll get a ping.
tournament-awaiting-end = You have no more games. The results come once every table has finished.
tournament-your-place = The tournament is over. Your place: { $place } of { $count }.
tournament-you-paused = You're taking a break, and you keep your points. Tap **Come back** for more games.
tournament-you-withdrawn = You've withdrawn, so you won't get any more games. Your results still count.
tournament-you-no-show = Your time ran out before your first move, so you were taken out of the tournament.
tournament-you-removed = The organiser removed you from this tournament.
tournament-game-goes-on = Your current game is still on: finish it or resign.
tournament-withdraw-confirm = **Withdraw from this knockout?** You cannot come back.
tournament-resigning = You stay in the tournament, with no points for this game.
tournament-ending-a-table = The tournament will restart this game. To pick a winner instead, tap **Manage** on the tournament.
tournament-resigning-knockout = That puts you out of the tournament.

## The organiser’s tools

menu-tournament-computer = Add a computer
menu-tournament-table = Pick a winner, or restart a game
menu-tournament-remove = Remove a player
button-tournament-cancel = Cancel tournament
button-tournament-cancel-now = Yes, cancel it
button-tournament-remove-now = Yes, remove
button-tournament-award = Give { $player } the win
button-tournament-replay = Restart game
button-tournament-start-shorter =
    { $count ->
        [one] Yes, play { $count } round
       *[other] Yes, play { $count } rounds
    }
tournament-started = The tournament has started.
tournament-added = { $player } has joined.
tournament-table-confirm = **{ $table }: pick a winner, or restart it?** Either way, the current game ends and no ratings change.
tournament-awarded = The win goes to { $player }.
tournament-replayed = The game is starting over.
tournament-remove-confirm = **Remove { $player }?** They lose any game they're playing, and can't come back unless you readmit them.
tournament-removed = { $player } is out of the tournament.
tournament-repair-untold = A player gets at most { $limit } notices of removals, readmissions and corrections, and someone has had them all. Please tell them yourself.
tournament-cancel-confirm = **Cancel { $name }?** Its running games end with no rating changes, and nobody wins.

## /settings, /stats and /help

stats-honours = **Tournaments** · Titles: { $titles } · Podiums: { $podiums }

## Teams

form-teams = Teams
form-teams-hint = Pick two to four roles for a team match, or none.
form-teams-deleted = The teams' roles were deleted. Pick new ones, or none to play without teams.
tournament-team-count = A team match takes { $fewest } to { $most } roles. Pick another, or none to play without teams.
tournament-team-everyone = Everyone here has that role, so it can't be a team. Pick other roles.
tournament-team-unknown-role = One of those roles has been deleted. Pick the teams again.
tournament-no-team-role = This is a team match, and you have none of its roles: { $typed }. Get one on this server, then tap **{ button-tournament-join }** again.
tournament-team-deleted = This is a team match, and you have none of its roles. These have been deleted, so nobody new can play for them: { $typed }. Ask the organiser about another team.
tournament-which-team = Which team will you play for? Tap one to join. After the start you can't change it.
tournament-your-team = You play for { $team }.
tournament-teams = Teams: { $teams }
tournament-teams-score = You need a team's role to join. A team scores the points of its best { $count }.
tournament-teamless = Without a team: { $count }. If that's you, tap **{ button-tournament-join }** again to play for yours.
sheet-teams = Teams
sheet-players = Players
sheet-team = Team { $name }
sheet-teams-best = Teams: the points of their best { $count }
sheet-team-wins = 🏆 Winning team: { $teams }
sheet-teams-level = 🏆 These teams share the win: { $teams }

## The call and the check-in

button-tournament-here = I'm here
call-heading = Calling all players for { $name }!
call-to-play = Start: { $time }. Not signed up yet? Tap **I'm here** to play.
call-to-check-in = Start: { $time }. Tap **I'm here** to play from the first round.
call-to-check-in-knockout = Start: { $time }. Tap **I'm here** before then: nobody can come late to a knockout.
call-here-count = Here: { $count } of { $all }
call-comes = Players are called to check in { $minutes } min before the start.
call-you-are-here = You're in! It starts { $time }, and you'll get a ping when your game does.
call-too-early = You're signed up, but the start has moved. Check-in opens { $time }: tap **I'm here** again then.
tournament-you-late = You hadn't checked in, so the tournament started without you.
tournament-too-few-here = Not enough players have tapped **I'm here** yet: a tournament needs at least { $count }. Wait for more, or add computers.
tournament-cancelled-too-few-here = This tournament was cancelled because too few players checked in.

## The role that is called

call-role-label = Role to call
call-role-hint = Pinged once, 15 minutes before the start
call-role-everyone = The bot never pings a whole server. Pick a role for those who want to play.
call-role-gone = That role has been deleted. Pick another.
call-role-in-thread = A role can't be called in a thread, since that would add all its members. Open the tournament in a channel instead.
call-role-not-yours = You can't ping that role in the tournament's channel, so the bot won't do it for you. Pick a role that anyone may mention.
call-role-locked = The bot isn't allowed to ping that role. In the role's settings, allow anyone to mention it.
call-role-missed = The role was not called, but the tournament goes ahead. You can change the role under **Manage**.
call-role-not-organisers = This tournament's organiser can't ping that role, so the bot won't call it. Pick a role that anyone may mention.

## Reminders of every game night

button-night-remind = Remind me
button-night-stop-reminders = Stop reminders
night-reminders-on = You'll get a DM 15 minutes before each of these game nights, unless you're called in the channel. Keep DMs from this server open.
night-reminders-off = You'll get no more reminders of this game night.
night-reminder = { $name } · Start: { $time }. To play, tap **Join** in { $link }.
night-reminders-over = This tournament no longer repeats, so there is nothing to remind you of.
night-reminders-full = This game night is at its limit of { $limit } reminders. Join a night to be called to it, or ask the organiser for a role.

## The organiser's forms

button-tournament-edit = Edit
button-tournament-more = More settings
edit-title-main = Edit the tournament
edit-title-more = { button-tournament-more }
edit-name = Name
edit-start = Start time
edit-round = Start of the next round
edit-time-hint = Such as 20:00, friday 19:30 or 45m.
edit-time-hint-optional = { edit-time-hint } Leave it empty to start it yourself.
edit-rounds = Rounds
edit-rounds-hint = Leave it empty to suit the number of players.
edit-pace = Pace
edit-arena-minutes = Length, in minutes
edit-round-minutes = Time limit of a round, in minutes
edit-minutes-hint = Leave it empty to suit the pace.
edit-rules = Rules
edit-rules-casual = Casual: no ratings change
tournament-settings-tip = You can still change its settings, here or under **Manage**. Nobody has to join again.
tournament-saved = Your changes are saved.
tournament-unchanged = You changed nothing, so everything stays as it is.
tournament-moved-told = The players get a ping about the new time.
tournament-moved-untold = The time has changed more than { $limit } times, so the players get no more pings. Please tell them yourself.
tournament-moved-rushed = That leaves too little time to check in, so everyone who has signed up plays.
tournament-news-moved = The time has changed. New start: { $time }.
tournament-news-moved-untimed = The start time is off. It starts when the organiser says so.
tournament-too-late-to-edit = The tournament has moved on since you opened the form, and one of those settings can't change now. Rules are fixed at the start; time, pace and length can change in a break.
tournament-nothing-to-set = There is nothing more to set while this tournament runs.
tournament-needs-time = This needs a time, such as `20:00` or `45m`.
tournament-not-a-number = “{ $typed }” isn't a whole number. Type only digits for rounds and minutes.
tournament-rounds-now = With these players and the rounds so far, it can have { $fewest } to { $most } rounds.
tournament-rules-clash = “{ $one }” and “{ $other }” don't go together. Pick one of them.

## The break between rounds

edit-break = Break between rounds
edit-break-hint = With days, each round starts at the same time of day as the one before.
tournament-no-break = No break
tournament-break = Break: { $length }
tournament-round-every =
    { $count ->
        [one] A round every day
        [7] A round every week
       *[other] A round every { $count } days
    }
tournament-round-begins = { $round } starts { $time }.
tournament-awaiting-break = The next round starts after a break, once every table has finished. You'll get a ping.
tournament-break-ping = You'll get a ping.
button-tournament-next-round = Start next round
tournament-round-starting = The next round is starting.
tournament-round-called = The players may be away after this long break, so they get a ping first. The round starts { $time }.
tournament-news-round-soon = Get ready for the next round! Start: { $time }.
tournament-not-in-break = That break is already over.
tournament-bad-break = Only a Swiss or a knockout has breaks, of up to { $days } days.

## Readmitting

button-tournament-readmit = Readmit
menu-tournament-readmit = Pick a player
tournament-readmit-about = **Who should come back?** They keep the points they had.
tournament-readmitted = { $player } is back in the tournament.
tournament-readmitted-beaten = { $player } is back in the standings, but lost this round's game. To put them through, correct that result.
tournament-readmitted-too-late = { $player } is back in the standings, but gets no more games: the knockout has gone on without them.
tournament-news-readmitted = The organiser has undone your removal. Welcome back!
tournament-nobody-removed = Nobody who was removed is left to readmit.
tournament-not-removed = That player isn't among the removed any more.
tournament-readmit-gone = That player has left the server.
tournament-members-unknown = Discord didn't say who is in the server. Try again in a moment.
tournament-readmitted-away = { $player } is back in the standings. They had paused or withdrawn, so playing on is up to them.

## Correcting a result

button-tournament-correct = Correct a result
button-tournament-correct-now = Yes, correct it
menu-tournament-result = Pick a result
menu-tournament-winner = Pick the winner
tournament-result-about = **Which result is wrong?** You can correct it until its players are paired again.
tournament-result-win = { $player } wins against { $others }
tournament-result-draw = Draw: { $players }
tournament-result-none = No winner
tournament-winner-question = **Who should have won?** It now says: { $result }
tournament-winner-or-draw = For a draw, pick everyone who is level.
tournament-correct-confirm = **{ $result }?** Everyone will see the correction, and its players get a ping. No ratings change.
tournament-corrected = Corrected. { $result }
tournament-corrected-note = Corrected by the organiser: { $result }
tournament-corrected-earlier = Earlier corrections: { $count }
tournament-news-corrected = The organiser corrected your game's result. No ratings change.
tournament-news-podium-corrected = The organiser corrected a result, and that changed your place on the podium.
tournament-result-stands = It's too late to correct that: a result stands once its players are paired again, or a day after the tournament's end.
tournament-same-result = That's the result already.
tournament-needs-a-winner = A knockout has no draws. Pick the one who goes through.
tournament-readmit-first = That player was removed. Tap **Readmit** first.
tournament-own-result = You can't correct your own game in your favour. Ask someone with Manage Events.
tournament-result-break-tip = The next round is paired as soon as the last table ends. For more time, set a break in **{ button-tournament-more }**.

## Game nights

option-tournament-new-repeat = Make it a game night that repeats at the time in starts_in
night-every-never = Doesn't repeat
night-every-daily = Every day
night-every-weekly = Every week
night-every-monthly = Every month, on the same date
night-field = Repeat
night-field-hint = Each sign-up opens by itself. It needs a start time.
night-repeats-daily = 🔁 Repeats every day
night-repeats-weekly = 🔁 Repeats every week
night-repeats-monthly = 🔁 Repeats every month
night-schedule-daily = 🔁 Every day at { $time } ({ $zone })
night-schedule-weekly = 🔁 Every { $weekday } at { $time } ({ $zone })
night-schedule-monthly = 🔁 On day { $day } of every month at { $time } ({ $zone })
night-next = The next night is { $time }.
night-how-to-edit = To change its name, time or rules, tap **Manage** on a night's message.
night-how-to-edit-resting = To change its name, time or rules, wake it, and tap **Manage** on the new sign-up.
night-which = Tap a game night to manage it.
button-night-manage = Game night
button-night-skip = Skip once
button-night-skip-now = Yes, skip it
button-night-stop = Stop repeating
button-night-stop-now = Yes, stop it
button-night-wake = Wake it
button-night-here = Move here
button-night-zone = Use { $zone }
night-skip-confirm = **Skip the night of { $time }?** Anyone who signed up is told. Later nights stay as they are.
night-stop-confirm = **Stop { $name } for good?** A night that is already open goes ahead as the last one.
night-cancel-hint = Later nights still come. To end them, tap **Back**, then **Game night**.
button-night-move = Move every night
night-only-this-one = Only this night has moved. Later ones keep their time.
night-skipped = That night is skipped.
night-is-stopped = This game night won't repeat any more.
night-changed = Saved, for every night whose sign-up is still to open.
night-woken = The game night is back on!
night-moved-here = The game night is now in this channel.
night-rests-empty = This game night is resting after too many empty nights in a row ({ $count }). Tap **Wake it** to open the next sign-up.
night-rests-channel-gone = This game night is resting because its channel was deleted. Its settings are kept: use `/tournament show` in another channel, and tap **Move here**.
night-rests-no-access = This game night is resting because the bot can't see or write in its channel. It goes on once the bot can. Or use `/tournament show` in another channel, and tap **Move here**.
night-rests-wrong-channel = This game night is resting because `/settings` no longer allows games in its channel. Use `/tournament show` in one that it allows, and tap **Move here**.
night-rests-barred = This game night is resting while its organiser can't run it. Someone with Manage Events can tap **Wake it** to take it over.
night-rests-busy = This game night is waiting, because its earlier nights are still being played. The next sign-up opens when one of them ends.
night-rests-bot-removed = This game night is resting because the bot was removed from its server. Once the bot is back, tap **Wake it**.
night-rests-damaged = Sorry, this game night's saved settings are damaged. Stop it, and open a new one with `/tournament new`.
night-needs-time = To repeat, a tournament needs a start time. Give one, such as `friday 20:00`, in `starts_in` or in its form.
night-too-many-here = This server is at its limit of game nights ({ $limit }), counting those that rest. Stop one first: `/tournament show` finds them.
night-stopped = This game night has been stopped. Open a new one with `/tournament new`.
night-not-next = That is no longer the next night, so nothing was changed. `/tournament show` has the latest.
tournament-cancelled-skipped = The organiser is skipping this night. See you at the next one!
tournament-cancelled-missed = Sorry, this night is skipped because the bot was offline at its start.
tournament-cancelled-restored = This night is over. The bot was restored from an earlier backup, so it has no results for it.
tournament-news-team-gone = A team's role was deleted, so later nights go without that team, or without teams if only one is left. You can pick them again under **{ button-tournament-more }**.

## Seasons

season-hidden-player = Hidden player
button-season = Season
season-name = Season { $number }
season-progress = night { $nights } of { $length }
season-final = final table
season-nights =
    { $count ->
        [one] { $count } night
       *[other] { $count } nights
    }
column-nights = Nights
season-empty = Nobody has points this season yet.
season-scoring = Each night gives 10, 7, 5 and 3 points to the first four, and 1 for playing.
season-stopped = This game night has stopped, so the season stays unfinished.
season-over = 🎉 Season { $number } is over!
season-won =
    { $count ->
        [one] 🏆 { $players } wins the season with { $points }.
       *[other] 🏆 { $players } share the title with { $points }.
    }
season-unwon = No result counts any more, so this season has no winner.
season-length-label = Nights in a season
season-length-hint = After this many nights, the season's winner is crowned.
season-length-unreadable = A season lasts from 1 to { $limit } nights. Enter a whole number.
season-length-passed = This season is past that length already. Enter { $least } to end it with the next night, or more.

## Questions about a start

start-which = “{ $typed }” can be read in more than one way. Tap the start that you mean.
start-which-hour = “{ $typed }” names a day, but no time. Tap one, or type your own.
start-unreadable = The bot can't read “{ $typed }” as a start. Try `20:00`, `friday 8pm`, `Jan 15 19:30` or `in 2 hours`.
start-unknown-zone = The bot read the time, but “{ $typed }” after it is no time zone that it knows. Leave it out, or try a big city or `UTC+2`.
start-past = “{ $typed }” has already passed. Pick a start time in the future.
start-too-far = “{ $typed }” is too far off. Pick a start time in the future, within { $days } days.
start-no-such-time = “{ $typed }” has a time that no clock shows. A day runs from 00:00 to 23:59.
start-no-such-day = “{ $typed }” has a date that isn't in the calendar.
start-wrong-weekday = In “{ $typed }”, the date falls on another day of the week.
start-skipped = “{ $typed }” doesn't happen: the clocks go forward that night and skip it.
start-zone-needed = Which time zone is this server in? Pick it below, or type a city.
start-zone-for-server = The bot asks only once, and keeps it as the server's time zone.
start-zone-moves-post = The server's daily post will follow it too.
start-zone-for-one = It counts for this tournament only. Someone with Manage Server can set it for good in `/settings`.
start-rest-kept = Everything else that you entered is kept.
start-in-zone = Time zone: { $zone }.
start-in = In { $length }
start-question-expired = That question is more than a day old, so the bot no longer has what you entered. Please enter it again.
start-opened = Sign-up is open in { $link }.
start-form-title = When does it start?
start-form-time = Start
start-form-hint = Such as 20:00, friday 8pm, Jan 15 19:30 or in 2 hours.
button-start-retype = Type the time again
button-start-time-of-day = A time of day
button-start-zone = Type a city

## Words in a typed start

typed-time-today = today
typed-time-tonight = tonight, tonite
typed-time-tomorrow = tomorrow, tmrw, tmr
typed-time-overmorrow = day after tomorrow
typed-time-yesterday = yesterday
# Before a weekday or a part of the day.
typed-time-this = this, coming
# Beside a weekday.
typed-time-next = next
typed-time-next-week = next week
# Before an hour.
typed-time-at = at, around
# After an hour.
typed-time-hour = o’clock, oclock
# After its minutes.
typed-time-minute = min
typed-time-morning = morning
typed-time-afternoon = afternoon
typed-time-evening = evening
typed-time-night = night
typed-time-noon = noon, midday
typed-time-midnight = midnight
# Beside an hour, each with the minutes that it adds.
typed-time-fractions = half past 30, quarter past 15, quarter to -15
# Before a day of the month.
typed-time-the = the
# After a day of the month.
typed-time-nth = st, nd, rd, th
# Skipped.
typed-time-fillers = on, of, in, time
