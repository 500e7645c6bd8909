## tables: Pause

button-pause = Pause
button-pause-agree = Yes, pause
button-resume = Resume
status-intermission = ⏸️ **{ $player }** paused the game. It resumes { $time }, on { $mover }'s turn.
pause-asked = ⏸️ **{ $player }** would like a five-minute break. Tap **Yes, pause**, or just keep playing.
pause-you-asked = ⏸️ You asked for a pause. The clock runs until your opponent agrees.
pause-under-way = { $player } has paused the game for up to five minutes. You can play on when it resumes.
pause-used = You've already used your pause. Each player gets one a game.
pause-already-asked = You have asked already. The pause begins when your opponent agrees.
pause-not-asked = Nobody is asking for a pause any more, so play on.
pause-over = The game is not paused, so play on.
pause-not-yours = Only { $player }, who paused the game, can resume it early.
pause-in-tournament = Tournament games cannot be paused, because the other tables would have to wait.
pause-alone = No need: nobody is waiting for you, so take your time.
pause-slow-pace = Pause is for the fast and normal paces. Here each turn has an hour or more.
games-intermission = paused, resumes { $time }

## tables: a player who is away

button-im-back = I'm back
status-turn-short = **{ $player }** is away, so this turn is played for them { $time }.
status-your-turn-short = **Your turn!** Tap **I'm back**, or it is played for you { $time }.
missed-turn-here = { $mention }, you missed a turn in { $game }, so it was played for you.
warning-away = ⚠️ Tap **I'm back** to get your full time again. If you stay away, you could be out of the game as early as { $time }.
warning-back = ⚠️ Welcome back! Make your next move in time to keep your seat.

## tables: a game that waits for its one player

button-resume-waiting = Continue that game
button-end-waiting = Quit that game
status-turn-untimed = **{ $player }**'s turn. No clock, no rush.
status-your-turn-untimed = **Your turn!** There is no clock: the game waits a week for you.
games-untimed = **waiting for you**, closing { $time }
closed-left-waiting = This game waited a week for a move, so it closed with no win or loss.
closed-made-room = This game ended to make room for new ones, as it had been waiting longest. It's not a win or a loss.
waiting-game-here = Your game of { $game } is still waiting in this channel. Continue it, or quit it and try again.
waiting-games-at-limit = You've reached the limit of { $limit } open games. A game of { $game } has waited longest: continue it, or quit it and try again.

## help: pauses and missed turns

topic-breaks = Pauses and missed turns
help-breaks =
    ### Pauses and missed turns
    - **Alone, there is no clock.** Against the computer or in a solo game, the game waits a week after your last move, and `/games` brings it back. The daily puzzle waits a day.
    - **Pause** stops a fast or normal game for five minutes, once for each player. Whoever paused can tap **Resume** early. In a rated duel your opponent must agree. Tournament games can't be paused.
    - **If you miss a turn,** it is played for you, and your turns stay short so that the others needn't wait. Tap **I'm back**, or anything else in that game, to get your full time again.
    - You keep your seat for at least two more full turns' time. After that, staying away counts as resigning.
    - When you can only draw, the bot draws for you, except with Free draw. Switch that off in `/preferences`.
    - In an arena, **Pause** is on each result. Tap it within 8 seconds to sit out the next game.
