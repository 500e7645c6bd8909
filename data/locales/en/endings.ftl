## The end

result-winner = 🏆 **{ $player } wins!**
result-draw = **The game is a draw.**
result-provisional = A rating with ? is still provisional.
result-unrated = Games with a computer are unrated.
result-gave-up = **Stopped before the finish.**
result-solo1 =
    { $actions ->
        [one] 🏆 **Finished in { $actions } action.** Score: { $score }, the cards left in the pile.
       *[other] 🏆 **Finished in { $actions } actions.** Score: { $score }, the cards left in the pile.
    }
result-solo2 =
    { $actions ->
        [one] **Score: { $score } of 9 blocks**, in { $actions } action.
       *[other] **Score: { $score } of 9 blocks**, in { $actions } actions.
    }
result-daily =
    { $actions ->
        [one] 🏆 **Solved in { $actions } action.**
       *[other] 🏆 **Solved in { $actions } actions.**
    }
result-par-chromawerks = Par: { $count }, the fewest actions without Swaps.
result-par-best-found = Par: { $count } (best found).
result-hinted = A hint was taken, so this game stays off the leaderboards.
daily-streak =
    { $count ->
        [one] Your streak: { $count } day.
       *[other] Your streak: { $count } days.
    }
daily-share-this = A line to share, which spoils nothing:
daily-share = ChromaWerks daily { $date }: { $actions } on par { $par } { $marks }
button-rematch = Rematch
button-review = Review
button-replay = Replay
button-leaderboard = Leaderboard
closed-empty = Everyone left, so this lobby is closed.
closed-cancelled = The host closed this lobby.
closed-expired = This lobby closed, because nobody started it.
closed-abandoned = Everyone walked away, so this table closed unrated.
closed-moderator = A moderator ended this table, unrated.
closed-no-access = This table closed unrated, because the bot could not post in its channel.
closed-channel-gone = This table closed unrated, because its channel was deleted.
closed-bot-removed = This table closed unrated, because the bot was removed from its server.
closed-too-long = This table closed unrated, because it reached the limit on moves.
daily-next = Next puzzle: { $time }.
daily-next-is-out = The next puzzle is already out: `/chromawerks daily`.
