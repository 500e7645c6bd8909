pairing-impossible-rounds = Rounds must be from 1 to { $most } with this many entrants ({ $entrants }), not { $rounds }.
ask-leave-series = Leave the series? It stops undecided for everyone. To stay, just dismiss this message.
button-leave-series-now = Yes, leave
series-you-left = You left the series.
series-left = **{ $players }** left, so the series stops here, undecided.

## Opening a tournament

tournament-needs-server = A tournament needs a server that has the bot.
tournament-no-solitaire = A tournament needs a set-up for two or more players, not a solitaire.
tournament-name-too-long = That name is too long. The limit on characters is { $limit }.
tournament-rounds-swiss-only = Only a Swiss takes `rounds`. An arena lasts its `minutes`, and a knockout until one is left.
tournament-bad-rounds = `rounds` must be from 1 to { $most }.
tournament-bad-minutes = At this pace, `minutes` must be from 1 to { $most }.
tournament-bad-start = The start must lie in the future, and within { $days } days.
tournament-too-many-here = This server is at the limit of { $limit } open tournaments. Finish or cancel one first.

## Taking part

tournament-unknown = That tournament does not exist here. /tournament show lists this server’s.
tournament-over = This tournament is over.
tournament-already-started = This tournament has already started.
tournament-not-started = This tournament has not started, so there is nothing to pause.
tournament-unavailable = No place in this tournament is open to you.
tournament-already-in = You are already in this tournament.
tournament-not-in = You are not taking part in this tournament.
tournament-no-return = Whoever has left a knockout cannot come back.
tournament-no-pause = A knockout has no pause. You can only withdraw.
tournament-no-round-left = The last round has begun, so no game is left for you to join.
tournament-swiss-closed = Entry has closed, because half of the rounds are over.
tournament-knockout-closed = Entry has closed: nobody can join a knockout after its start.
tournament-full = This tournament is full. The limit on entrants is { $limit }.

## Organising

tournament-organiser-only = Only this tournament’s organiser, or someone with Manage Events or Manage Server, can do that.
tournament-own-game = That would leave your own rated game unrated. Finish or resign it first, or ask someone with Manage Events.
tournament-too-few = Too few entrants: a tournament needs at least { $count }. Wait for more, or add computers.
tournament-too-many-computers = A tournament takes from 1 to { $limit } computers in all.
tournament-no-such-entrant = That entrant is no longer in this tournament.
tournament-table-over = That table is no longer being played.
tournament-not-at-table = A table can be awarded only to someone who sits at it.
tournament-replayed-enough = That table is at the limit of { $limit } replays. Let it finish, or award it.

## Why a tournament was called off

tournament-cancelled-organiser = The organiser cancelled this tournament.
tournament-cancelled-expired = This tournament is cancelled, because nobody started it.
tournament-cancelled-too-few = This tournament is cancelled, because it had too few entrants at its start.
tournament-cancelled-no-games = This tournament ends without a winner.
tournament-cancelled-channel-gone = This tournament is cancelled, because its channel was deleted.
tournament-cancelled-bot-removed = This tournament is cancelled, because the bot was removed from its server.
tournament-cancelled-no-access = This tournament is cancelled, because the bot could not post its tables.
tournament-cancelled-damaged = This tournament is cancelled, because its saved state is damaged.

## A tournament’s tables

status-held = { $player } is to move. The clock starts in a moment.
tournament-unrated-by-removal = The organiser removed a player, so this game is unrated.
closed-round-over = The round’s time ran out, so this table closed unrated. Its points go to whoever was ahead.
closed-awarded = The organiser decided this table, so it closed unrated.
closed-replayed = The organiser is having this game replayed, so it closed unrated.
closed-called-off = This table closed unrated, because its tournament was cancelled.
closed-not-shown = This table closed unrated, because the bot could not post it.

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
sheet-goes-on = { $player } goes on ahead of { $others }
sheet-champion = { $player } wins ahead of { $others }
sheet-champion-alone = { $player } wins unopposed
sheet-nobody-goes-on = nobody goes on
sheet-more = { $count } more
sheet-no-podium = Nobody won, so the podium is empty.

## A series, and the score of rematches

lobby-best-of = Best of { $games }
score-of-series = Game { $game }, best of { $games }: { $score }
score-of-rematches = Score, game { $game }: { $score }
series-goes-on = The next game starts in a few seconds.
series-press-to-go-on = Press **Next game** to go on.
series-won = 🏆 **{ $player } wins the series!**
series-drawn = **The series ends level** between { $players }.
series-stopped = The series stops here, undecided.
series-stops-after = { $players } left the series, so this is its last game.
button-next-game = Next game
button-leave-series = Leave series
series-players-only = Only the players of this series can do that.
series-went-on = The next game has already begun. Resign it, and then press Leave series.
series-over = This series is over.
series-bad-length = `best_of` must be from 1 to { $most }.
result-only-in-series = No move came from { $players }, so this win counts only in the series.
result-only-in-tournament = No move came from { $players }, so this win counts only in the tournament.

## Who got a table

tournament-verdict-given = The table goes to **{ $players }**.
tournament-verdict-level = Level in the lead, with 1 point each: **{ $players }**.
tournament-verdict-higher-seed = The leaders are level, so the table goes to the higher seed, **{ $players }**.
tournament-verdict-second-draw = That is the second draw, so the table goes to the higher seed, **{ $players }**.
tournament-verdict-replay = A replay follows, and the other player begins. You will be called to it.
tournament-verdict-afresh = This table is dealt afresh. You will be called to it.
tournament-verdict-nobody = This table goes to nobody.
tournament-verdict-no-show = Out of time without a move of their own: { $players }.
tournament-verdict-out = Knocked out: { $players }.

## What entrants are told unasked

tournament-news-bye = { tournament-bye }
tournament-news-knocked-out = You did not go on from your table, so you are out. Thanks for playing!
tournament-news-no-show = { tournament-you-no-show }
tournament-news-come-back = Press **Come back** to play on.
tournament-news-come-back-there = Once that is sorted out, you can come back from the tournament’s message.
tournament-news-podium = A moderator voided or restored a game, and that changed your place on the podium.
tournament-news-removed = { tournament-you-removed }
tournament-news-barred = { tournament-you-barred }
tournament-news-unable = { tournament-you-unable }
tournament-news-out = You are no longer in this tournament. Its organiser or a moderator can tell you why.
tournament-you-barred = A moderator barred you from playing in this server, so you were withdrawn.
tournament-you-unable = You were withdrawn, because you had left the server, were timed out or could not see the channel.

## After a void

tournament-unwon = 🏁 { $name } is over, and nobody holds first place.
tournament-voided = Games voided by a moderator, which count for nothing here: { $count }
sheet-voided = voided

## /tournament

command-tournament = Tournaments that run themselves
command-tournament-new = Open a tournament for sign-up
option-tournament-new-game = The game to play
option-tournament-new-format = How players are paired
option-tournament-new-rounds = Rounds of a Swiss; by default, enough for its entrants
option-tournament-new-minutes = How long an arena lasts, or a round at most
option-tournament-new-starts_in = Start by itself after this long, such as 15m, 1h30 or 2d
option-tournament-new-pace = { option-chromeld-new-pace }
option-tournament-new-name = What to call it
option-tournament-new-computers = How many computer players enter
option-tournament-new-level = { option-chromeld-new-level }
option-tournament-new-rated = False makes its games casual, so that they change no rating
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
tournament-choice-knockout = Knockout: only winners go on
tournament-needs-permission = Opening a tournament needs the Manage Events or Manage Server permission, unless `/settings` lets everyone organise.
tournament-unreadable-start = “{ $typed }” is not a length of time. Give `starts_in` as the time until the start, such as `15m`, `1h30` or `2 days`.
tournament-foreign-option = { $title } has no option `{ $option }`. Leave it out.
tournament-none = There is no tournament to show here yet. `/tournament new` opens one.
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
tournament-about-swiss = Everyone plays every round, against those with a like score.
tournament-about-arena = Play game after game until time is up. After two wins in a row, wins count double.
tournament-about-knockout = Each table’s winner goes on, until one is left.
tournament-rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
tournament-round-cap = At most { $length } a round
tournament-by = Organised by { $mention }
tournament-no-entrants = No entrants yet.
tournament-entrants = **Entrants ({ $count }):** { $names }
tournament-starts = Press **Join** to play. It starts { $time }.
tournament-awaits-start = Press **Join** to play. The organiser presses **Start**, or it lapses { $time }.
tournament-round = Round { $number } of { $rounds }
tournament-round-ends = { $round } ends { $time } at the latest.
tournament-arena-ends = The arena ends { $time }.
tournament-field = Entrants: { $count }
tournament-rated-among-people = Rated where no computer plays
tournament-past-the-arena = The arena has ended, so this game gives no points.
tournament-table = Table { $number }
tournament-more-tables = and { $count } more under Standings
tournament-no-tables = No table is being played just now.
tournament-won = 🎉 { $name } is over. First place: { $players }
tournament-call = Your game begins, { $mentions }!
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

tournament-joined = You are in. You will be called to your table when the next round begins.
tournament-awaiting-opponent = You are in. You will be called to a table as soon as others are free.
tournament-not-entered = You are not in this tournament.
tournament-table-coming = Your table is being set up. You will be called to it.
tournament-bye = You have a bye, so you sit this round out and it counts as won.
tournament-knocked-out = You are out of this tournament. You can still watch its tables.
tournament-awaiting-round = The next round begins once every table has finished. You will be called to yours.
tournament-awaiting-end = You have no more games. The podium follows once every table has finished.
tournament-your-place = The tournament is over. Your place: { $place } of { $count }.
tournament-you-paused = You have paused, and get no new game until you come back. Your points stay.
tournament-you-withdrawn = You have withdrawn, and get no new game. Your results stay.
tournament-you-no-show = Your time ran out before you had made a move, so you were withdrawn.
tournament-you-removed = The organiser removed you from this tournament.
tournament-game-goes-on = Your current game goes on: finish it, or resign it.
tournament-withdraw-confirm = **Withdraw from this knockout?** You cannot come back.
tournament-resigning = You stay in the tournament, with no points for this game.
tournament-ending-a-table = Its tournament deals it afresh. To decide it instead, press **Manage** there.
tournament-resigning-knockout = You are then out of the tournament.

## The organiser’s tools

menu-tournament-computer = Add a computer
menu-tournament-table = Award or replay a table
menu-tournament-remove = Remove an entrant
button-tournament-cancel = Cancel tournament
button-tournament-cancel-now = Yes, cancel it
button-tournament-remove-now = Yes, remove
button-tournament-award = Award to { $player }
button-tournament-replay = Deal afresh
button-tournament-start-shorter =
    { $count ->
        [one] Yes, play { $count } round
       *[other] Yes, play { $count } rounds
    }
tournament-started = The tournament has started.
tournament-added = { $player } has entered.
tournament-table-confirm = **Award { $table }, or replay it?** Either way, its game closes unrated.
tournament-awarded = The table goes to { $player }.
tournament-replayed = The table is being dealt afresh.
tournament-remove-confirm = **Remove { $player }?** They lose any game under way, and cannot come back.
tournament-removed = { $player } is out of the tournament.
tournament-cancel-confirm = **Cancel { $name }?** Its tables close unrated, and it gets no podium.

## /settings, /stats and /help

stats-honours = **Tournaments** · Titles: { $titles } · Podiums: { $podiums }
