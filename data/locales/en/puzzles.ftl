button-play-daily = Play
daily-tried-before-erasing = You tried today's puzzle before erasing your data, and everyone has one try. The next puzzle comes at midnight UTC.
privacy-daily-try = The daily puzzle has one try. If you erase your data after trying today's, a keyed hash of your id stays until midnight UTC, only to refuse a second try.
command-chromawerks-daily = Play today's puzzle, privately
result-daily =
    { $actions ->
        [one] 🏆 **Solved in { $actions } action.**
       *[other] 🏆 **Solved in { $actions } actions.**
    }
daily-streak =
    { $count ->
        [one] Your streak: { $count } day.
       *[other] Your streak: { $count } days.
    }
daily-share-this = A line to share, which spoils nothing:
daily-share = ChromaWerks daily { $date }: { $actions } on par { $par } { $marks }
daily-next = Next puzzle: { $time }.
daily-next-is-out = The next puzzle is already out: `/chromawerks daily`.
ask-leave-daily = Give up { $game }? That spends this puzzle's one try, and ends your streak.
ask-hint-daily = Take a hint in **{ $game }**? This try then earns no place on the board, and does not count for your streak.
daily-terms = **One try.** The fewest actions wins, and par is { $par }.
picture-daily = Daily puzzle
daily-is-private = That puzzle is still being played, so only its player may see it for now.
share-voided = A moderator has voided that result, so there is nothing to share.
board-daily = ChromaWerks daily
standing-daily =
    { $actions ->
        [one] { $actions } action · streak { $streak }
       *[other] { $actions } actions · streak { $streak }
    }
stats-daily = **Daily puzzle** · streak in days: { $now } (best: { $best })
share-is-hidden = This server lets only you see the app's answers. Copy the line to share it.

## Sharing a solved puzzle

button-share-daily = Share
share-not-yours = You can share only a puzzle that you solved yourself.
share-in-server = To share it, use `/chromawerks daily` in a server's channel, and press Share there.
share-too-old = Only today's puzzle and yesterday's can be shared.
share-once = You have already shared this puzzle, or a later one, in this server.
share-read-only = You cannot write in this channel. Use `/chromawerks daily` in another, and share it there.

## Streak reminders

button-remind-me = Remind me
button-reminders-stop = Stop reminders
reminder-on = 🔔 Will do! If you have a streak and haven't played the day's puzzle by { $time }, I'll send you one DM. Keep your DMs open: if I can't reach you, reminders switch off.
reminder-off = 🔕 No more reminders. The puzzle is here whenever you feel like it.
reminder-of-streak =
    { $count ->
        [one] 🔥 You solved yesterday's puzzle. Make it two in a row? Today's ends { $time }.
       *[other] 🔥 Your streak is **{ $count } days** long! Solve today's puzzle to keep it going. It ends { $time }.
    }
