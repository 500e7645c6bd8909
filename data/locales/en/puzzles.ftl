button-play-daily = Play
daily-tried-before-erasing = You already had your one try at today's puzzle, before erasing your data. Come back for the next one at midnight UTC!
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
daily-share-this = Show your friends, with no spoilers:
daily-share = ChromaWerks daily { $date }: { $actions } on par { $par } { $marks }
daily-next = Next puzzle: { $time }.
daily-next-is-out = The next puzzle is already out: `/chromawerks daily`.
ask-leave-daily = Give up { $game }? You only get one try at this puzzle, and giving up ends your streak.
ask-hint-daily = Want a hint in **{ $game }**? With one, this try won't count for the leaderboard or your streak.
daily-terms = **One try** · par { $par } · fewest actions win
picture-daily = Daily puzzle
daily-is-private = No spoilers! People are still playing that puzzle, so for now only its player can see this try.
share-voided = A moderator has voided that result, so it can't be shared. There's a new puzzle every day!
board-daily = ChromaWerks daily
standing-daily =
    { $actions ->
        [one] { $actions } action · streak { $streak }
       *[other] { $actions } actions · streak { $streak }
    }
stats-daily = **Daily puzzle** · streak in days: { $now } (best: { $best })
share-is-hidden = In this server, only you can see the bot's answers. Copy the line and paste it in the chat.

## Sharing a solved puzzle

button-share-daily = Share
share-not-yours = You can share only a puzzle that you solved yourself.
share-in-server = It's just the two of us here! Open `/chromawerks daily` in a server's channel, and tap **Share** there.
share-too-old = That one is a bit old now. You can share today's puzzle or yesterday's.
share-once = You have already shared this puzzle, or a later one, in this server.
share-read-only = You cannot write in this channel. Use `/chromawerks daily` in another, and share it there.

## Streak reminders

button-remind-me = Remind me
button-reminders-stop = Stop reminders
reminder-on = 🔔 Will do! If you have a streak and haven't played the day's puzzle by { $time }, you'll get one DM. Keep your DMs open: if the bot can't reach you, reminders switch off.
reminder-off = 🔕 No more reminders. The puzzle is here whenever you feel like it.
reminder-of-streak =
    { $count ->
        [one] 🔥 You solved yesterday's puzzle. Make it two in a row? Today's ends { $time }.
       *[other] 🔥 Your streak is **{ $count } days** long! Solve today's puzzle to keep it going. It ends { $time }.
    }
