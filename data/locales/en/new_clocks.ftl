## tables: Pause

button-pause = Pause
button-pause-agree = Yes, pause
button-resume = Resume
status-intermission = ⏸️ **{ $player }** paused the game. It goes on { $time }, with { $mover } to move.
pause-asked = ⏸️ **{ $player }** asks for a five-minute pause. Tap **Yes, pause**, or play on to decline.
pause-you-asked = ⏸️ You asked for a pause. The clock runs until your opponent agrees.
pause-under-way = { $player } has paused the game for up to five minutes. You can play on when it resumes.
pause-used = You have had your pause in this game. Each player gets one.
pause-already-asked = You have asked already. The pause begins when your opponent agrees.
pause-not-asked = Nobody is asking for a pause any more, so play on.
pause-over = The game is not paused, so play on.
pause-not-yours = Only { $player }, who paused the game, can resume it early.
pause-in-tournament = Tournament games cannot be paused, because the other tables would have to wait.
pause-alone = No need: nobody is waiting for you, so take your time.
pause-slow-pace = Pause is for the fast and normal paces. Here each turn has an hour or more.
games-intermission = paused, going on { $time }

## tables: a player who is away

button-im-back = I'm back
status-turn-short = **{ $player }** is away, so this turn is played for them { $time }.
status-your-turn-short = **Your turn!** Tap **I'm back**, or it is played for you { $time }.
warning-away = ⚠️ You missed a turn. Tap **I'm back** to keep your whole turns. If you stay away, you resign, { $time } at the earliest.
warning-back = ⚠️ Welcome back! Make your next move in time to keep your seat.

## tables: a game that waits for its one player

button-resume-waiting = Go on with that game
button-end-waiting = Give that game up
status-turn-untimed = **{ $player }** is to move, with no clock.
status-your-turn-untimed = **Your turn!** There is no clock: the game waits a week for you.
games-untimed = **waiting for you**, closing { $time }
closed-left-waiting = This game waited a week for a move, so it closed with no win or loss.
closed-made-room = The server reached its limit of open tables, so this game, which had waited longest, closed with no win or loss.
waiting-game-here = Your game of { $game } is still waiting in this channel, and you have one seat here. Go on with it, or give it up and try again.
waiting-games-at-limit = You have { $limit } open tables, which is the limit. A game of { $game } has waited longest: go on with it, or give it up and try again.
