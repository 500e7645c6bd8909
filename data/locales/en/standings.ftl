## /leaderboard

board-chromeld = Chromeld
board-chromawerks = ChromaWerks
board-solo1 = ChromaWerks Solo 1
board-solo2 = ChromaWerks Solo 2
board-daily = ChromaWerks daily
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
standing-daily =
    { $actions ->
        [one] { $actions } action · streak { $streak }
       *[other] { $actions } actions · streak { $streak }
    }
menu-board = Another board
page = Page { $number } of { $pages }
button-previous = Previous
button-next = Next

## /stats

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
stats-daily = **Daily puzzle** · streak in days: { $now } (best: { $best })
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
