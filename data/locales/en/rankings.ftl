command-leaderboard = See this server's rankings
option-leaderboard-game = Which board
option-leaderboard-period = All time, or this month
command-stats = See a player's profile
option-stats-player = Whose profile; yours if left out
option-stats-share = Post it for the whole channel
command-history = Replay and export finished games
option-history-player = Whose games; yours if left out
result-aborted = **Aborted.** No move came from { $players }, so nobody wins.
result-left-out = { $player } made no move, and is left out of the result.
result-no-show-loss = { $player } has left three or more games without a move in 24 hours. That costs a loss, and earns nobody anything.
result-forfeit-loss = { $player } gave up early. Between the same people, only two such games in 24 hours earn the winner anything.
result-casual = This was a casual game, so no rating changes.
result-too-short = A game with so low a limit is casual, so no rating changes.
history-aborted = Aborted
history-left-out = Left out: no move made
history-unearned = Not counted: repeated early forfeit
history-voided = Voided by a moderator
history-casual = casual
stats-casual = Casual: { $tally }
history-uncounted = Listed too, though they do not count: { $count }.
ask-leave-unmoved-casual = Resign { $game }? You have made no move, so it counts as no win or loss in your stats.
profile-private = That player keeps their results private.
board-share-needs-bot = A board can be shared only in a server that has added the bot.
history-own-only = Outside the bot's servers, /history lists only your own games.
for-its-players = Only its players can open a game that was played outside the bot's servers.

## /leaderboard

option-leaderboard-when = A past month, or the day of a daily puzzle
option-leaderboard-share = Post it for the whole channel
period-today = Today
period-yesterday = Yesterday
period-last-month = Last month
board-when-unreadable = “{ $typed }” is not a month or a day that I can read. Pick a suggestion, or type one like `{ $month }` or `{ $day }`.
board-when-future = “{ $typed }” has not begun yet, so it has no board. Boards go by UTC, where today is { $day }.
board-when-needs-day = The daily puzzle has a board for each day, not for a month. Give a day, such as `{ $day }`.
board-empty-past = Nobody is on this board.
board-own-absent-past = You are not on this board.
board-own-moderated = A moderator has taken you off this server's boards.
board-in-dm = Your own results. For your place among others, use /leaderboard in a server.
board-where-dm = Direct messages
board-where-unknown = Another server
board-chromeld = Chromeld
board-chromawerks = ChromaWerks
board-solo1 = ChromaWerks Solo 1
board-solo2 = ChromaWerks Solo 2
period-all = All time
period-month = This month
board-title = ### 🏆 { $board } · { $period }
board-empty = Nobody is on this board yet. Finish a game without hints to be the first.
board-empty-rated = Nobody is on this board yet. Games between people count; games with a computer do not.
board-own = Your place: **{ $place }** of { $total } · { $standing }
board-own-absent = You are not on this board yet.
board-own-hidden = You chose to stay off the boards; /preferences changes that.
board-provisional = ? marks a provisional rating: fewer than { $count } rated games, or fewer than three different opponents. Those ratings are listed below the established ones.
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
menu-board = Another board
page = Page { $number } of { $pages }

## A shared board

board-share-in-dm = A board can be shared only in a server. Use /leaderboard there.
board-share-empty = Nobody is on that board, so nothing was posted.
board-sharing = Posting the board in this channel.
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
board-points = A win is a point, but only your first { $most } in a month against the same opponent. Ties go by the people beaten, then by all wins.
result-scoreless = { $player } gets no point on this month's board: only the first { $most } wins against the same opponent score.

## After a void

news-month-corrected = ### 🏆 Winners of the month, corrected · { $month }
news-no-winner = Nobody has a win that counts.
news-why-corrected = A moderator has voided a game, or restored one.
result-voided = **Voided by a moderator.** This game counts nowhere.

## The casual week after erasing

table-after-erasure = This game is casual, so no rating changes: a player had erased their data less than a week before.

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
history-exported = Here is the game's record. `chromatable replay` reads it.
history-animation = { $game }, from the first move to the last.
menu-history = Open a game
viewer-title = **{ $game }** · move { $number } of { $last }
viewer-deal = The game as it was dealt.
button-step-back = Back a move
button-step-forward = Next move
button-step-first = First
button-step-last = Last
button-step-leap-back = Back { $count }
button-step-leap = On { $count }
button-export = Export record
button-animate = Animate
