command-leaderboard = See this server's rankings
option-leaderboard-game = Which leaderboard to show
option-leaderboard-period = All time, or this month
command-stats = See a player's profile
option-stats-player = Whose profile to show (yours by default)
option-stats-share = Post it for the whole channel
command-history = Replay and export finished games
option-history-player = Whose games to show (yours by default)
result-aborted = **Game called off.** { $players } never made a move, so nobody wins.
result-left-out = { $player } never made a move, so this game doesn't count for them.
result-no-show-loss = { $player } has left three or more games without moving in 24 hours, so this counts as their loss. Nobody gains rating from it.
result-forfeit-loss = { $player } gave up early. Between the same people, wins like this count only twice in 24 hours.
result-casual = This was a casual game, so no ratings change.
result-too-short = The action limit was too low for a rated game, so no ratings change.
history-aborted = Called off
history-left-out = Not counted: never moved
history-unearned = Not counted: too many early resignations
history-voided = Voided by a moderator
history-casual = casual
stats-casual = Casual: { $tally }
history-uncounted = Also listed, but not counted: { $count }.
ask-leave-unmoved-casual = Resign { $game }? You haven't moved yet, so it won't count as a win or a loss in your stats.
profile-private = That player keeps their results private.
board-share-needs-bot = You can only share a leaderboard in a server that has added the bot.
history-own-only = Outside the bot's servers, `/history` lists only your own games.
for-its-players = That game was played outside the bot's servers, so only its players can open it.

## /leaderboard

option-leaderboard-when = A past month, or the day of a daily puzzle
option-leaderboard-share = Post it for the whole channel
period-today = Today
period-yesterday = Yesterday
period-last-month = Last month
board-when-unreadable = “{ $typed }” doesn't look like a month or a day. Pick a suggestion, or type one like `{ $month }` or `{ $day }`.
board-when-future = “{ $typed }” hasn't begun yet. Leaderboards run on UTC, where today is { $day }.
board-when-needs-day = The daily puzzle has a leaderboard for each day, not each month. Pick a day, such as `{ $day }`.
board-empty-past = Nobody is on this leaderboard.
board-own-absent-past = You are not on this leaderboard.
board-own-moderated = A moderator has taken you off this server's leaderboards.
board-in-dm = These are your own results. To see how you rank against others, use `/leaderboard` in a server.
board-where-dm = Direct messages
board-where-unknown = Another server
board-chromeld = Chromeld
board-chromawerks = ChromaWerks
board-solo1 = ChromaWerks Solo 1 (Pile)
board-solo2 = ChromaWerks Solo 2 (Big Grid)
period-all = All time
period-month = This month
board-title = ### 🏆 { $board } · { $period }
board-empty = Nobody is on this leaderboard yet. Finish a game without hints to be the first!
board-empty-rated = Nobody is on this leaderboard yet. Play someone to be the first! Games with a computer don't count.
board-own = Your place: **{ $place }** of { $total } · { $standing }
board-own-absent = You are not on this leaderboard yet.
board-own-hidden = You chose to stay off the leaderboards. You can change that in `/preferences`.
board-provisional = New players are listed last until they've played { $count } rated games against at least three people.
# A rating that is not yet established.
rating-new = { $rating } (new)
standing-rated = { $rating } · won { $won } of { $played }
standing-month = won { $won } of { $played }
standing-solo1 =
    { $actions ->
        [one] score { $score } in { $actions } action
       *[other] score { $score } in { $actions } actions
    }
standing-solo2 =
    { $actions ->
        [one] { $score } of 9 blocks in { $actions } action
       *[other] { $score } of 9 blocks in { $actions } actions
    }
menu-board = Another leaderboard
page = Page { $number } of { $pages }

## A shared board

board-share-in-dm = A leaderboard can be shared only in a server. Use `/leaderboard` there.
board-share-empty = Nobody is on that leaderboard, so nothing was posted.
board-sharing = Posting the leaderboard in this channel.
board-more = And { $count } more.
button-my-place = My place
column-rating = Rating
column-won = Won
column-played = Played
column-score = Score
column-actions = Actions
column-streak = Streak

## /stats: the record against a computer level

stats-level = { $level }: { $tally }

## A month's points

standing-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    } · people beaten: { $beaten } · wins: { $won }
column-points = Points
column-beaten = Beaten
board-points = Each win scores a point, up to { $most } a month against the same opponent. Ties go to whoever beat more people, then to more wins.
result-scoreless = No monthly point for { $player } this time: only the first { $most } wins against the same opponent score.

## After a void

news-month-corrected = ### 🏆 Winners of the month, corrected · { $month }
news-no-winner = Nobody has a win that still counts.
news-why-corrected = A moderator has voided a game, or restored one.
result-voided = **Voided by a moderator.** This game doesn't count.

## The casual week after erasing

table-after-erasure = This game is casual, so no ratings change: one of the players erased their data less than a week earlier.

## /stats

stats-sharing = Posting the profile in this channel.
stats-title = ### { $player }
stats-none = No finished games here yet.
stats-game =
    { $count ->
        [one] **{ $game }** · { $count } game
       *[other] **{ $game }** · { $count } games
    }
stats-tally = { $won } won, { $drawn } drawn, { $lost } lost
stats-both-lost = { $tally }; won by someone else: { $count }
stats-rated = Rating **{ $rating }** · { $tally }
stats-unrated = With computers: { $tally }
stats-streak = Winning streak: { $now } (best: { $best })
stats-best = Best: { $standing }
stats-against = **{ $game }**, { $player } against { $other }: { $tally }
stats-chart = Ratings of { $player }

## /history

history-title =
    { $count ->
        [one] { $mention } has finished { $count } game here.
       *[other] { $mention } has finished { $count } games here.
    }
history-none = No finished games here yet.
history-won = Won
history-drawn = Drawn
history-lost = Lost
history-gave-up = Stopped
history-solved =
    { $actions ->
        [one] Solved in { $actions } action
       *[other] Solved in { $actions } actions
    }
history-against = against { $players }
history-exported = Here's the game as a file. You can open it with `chromatable replay`.
history-animation = { $game }, from the first move to the last.
menu-history = Open a game
viewer-title = **{ $game }** · move { $number } of { $last }
viewer-deal = The start of the game.
button-step-back = Back a move
button-step-forward = Next move
button-step-first = First
button-step-last = Last
button-step-leap-back = Back { $count }
button-step-leap = Forward { $count }
button-export = Export record
button-animate = Animate

## Badges

button-badges = Badges
badges-count = Badges: { $earned } of { $all }
badges-left = Still to earn
badges-progress = { $done } of { $needed }
badges-rules = A win counts if the game was played to its end, with no hint, undo or change of seats. Rated wins count in their own server.
badge-first-win = Off the Mark
badge-first-win-for = Win a rated game.
badge-beat-normal = Tinkerer
badge-beat-normal-for = Beat the computer at { $level } or above.
badge-full-table = Full Table
badge-full-table-for = Win a rated game of four people.
badge-all-rounder = All-Rounder
badge-all-rounder-for = Get a rated win in each game.
badge-daily-week = Perfect Week
badge-daily-week-for = Solve the daily puzzle 7 days in a row.
badge-win-run = On Fire
badge-win-run-for = Win 5 rated games in a row.
badge-beat-hard = Engineer
badge-beat-hard-for = Beat the computer at { $level } or above in each game.
badge-flawless = Flawless
badge-flawless-for = Get the top score in each solo game.
badge-champion = Champion
badge-champion-for = Win a tournament, with at least 2 rated wins in it.
badge-many-wins = Fifty Up
badge-many-wins-for = Win 50 rated games.
badge-daily-month = Perfect Month
badge-daily-month-for = Solve the daily puzzle 30 days in a row.
badge-beat-expert = Machine Tamer
badge-beat-expert-for = Beat the computer at { $level } in each game.

## News on a result

feat-badge = { $player } earned a badge: **{ $badge }**
feat-place = { $player } is now **no. { $place }** on the leaderboard.
feat-streak = { $player } has won **{ $wins } in a row**.
feat-rated-streak = { $player } has won **{ $wins } rated games in a row**.
feat-rivals = All time: { $player } **{ $wins }–{ $losses }** { $other }

## The profile card

button-share-profile = Share
profile-rating = { $game } rating
profile-wins = { $game } wins
profile-games = Games: { $count }
profile-level = { $game } level
profile-level-detail = against the computer
profile-level-line = Level against the computer: **{ $level }**
profile-puzzles = Puzzle rating
profile-solved = Solved: { $count }
profile-titles = Tournament titles
profile-podiums = Podiums: { $count }
profile-streak = Winning streak
profile-daily = Daily puzzle streak
profile-best = Best: { $count }
profile-player = Player

## /stats

stats-in-servers = **Each server keeps its own results.** To see yours, use `/stats` in:
stats-server = **{ $server }** · games: { $count }
button-past-games = Past games

## Boards and standings as CSV files

button-export-csv = Export
export-ready = Here is the table, ready for a spreadsheet.
export-cut-short = One file can't hold everyone, so it ends at line { $count }.
export-apostrophe = A name that looks like a number or a formula gets a ' in front, so that it stays text.
export-yes = yes
column-place = Place
column-name = Name
column-team = Team
column-provisional = Provisional
column-tried = Tried
