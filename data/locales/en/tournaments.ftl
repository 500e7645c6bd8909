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
tournament-cancel-confirm = **Cancel { $name }?** Its running games end with no rating changes, and nobody wins.

## /settings, /stats and /help

stats-honours = **Tournaments** · Titles: { $titles } · Podiums: { $podiums }
