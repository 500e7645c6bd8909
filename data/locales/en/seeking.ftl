## /play, its queue, and alerts

command-play = Find an opponent: join an open lobby, or wait in the queue
option-play-game = The game to play
option-play-anywhere = Also meet people from other servers, who see only your display name
option-play-pace = How long a turn may take
seek-waiting-here = You joined this server's queue { $time }.
seek-waiting-anywhere = You joined the queue for all servers { $time }. It starts near your rating, and widens.
seek-others-here = Also waiting in this server:
seek-nobody-here = Nobody else is waiting in this server.
seek-others-anywhere = Others waiting anywhere at this game and pace: { $number }
seek-lobby-open = A lobby for this game is open in { $link }.
seek-computer-soon = If nobody comes, you are offered the computer { $time }.
seek-name-only = Someone from elsewhere sees only your name, { $player }. Your turns come here and by DM; with DMs closed, /games has them.
seek-alerts-tip = Alerts send you a DM when someone here is looking for a game.
seek-not-live = This message no longer updates. When a game is found you get a DM or, with DMs closed, a mention in the server where you searched. Both need **Turn notifications** on, in /preferences.
seek-asked = **Are you still there?** Until you answer, nobody is matched with you. Otherwise your search ends { $time }.
seek-call = { $mention }, are you still there, and looking for a game of { $game }?
seek-found = { $mention }, an opponent was found, and your game of { $game } has begun.
seek-joined = You joined an open lobby in { $link }. Press **Start** there when everyone is ready.
seek-ended-left = You left the queue for { $game }.
seek-ended-unanswered = You did not answer, so your search for { $game } has ended.
seek-ended-stopped = Your search for { $game } has ended: you were barred, can no longer play where you searched, or reached the limit of open tables.
seek-ended-seated = You took a seat at a table, so your search for { $game } has ended.
seek-reminders-need-dms = This table has no channel, so only DMs can tell you of your turn. **With DMs closed, nothing reminds you:** look in /games before your time runs out.
seek-already = You are already in the queue, for the game above. You have one search at a time, so leave this one to look for or accept another game.
seek-just-matched = You have just been matched for this game. /hand shows it.
seek-in-lobby = You already sit in a lobby for this game, in { $link }. Start it, or leave it with /resign there.
seek-over = That search has ended. /games lists your games, and /play starts another search.
seek-not-yours = That search is another player's. /play starts your own.
seek-gone = That game is no longer open to you. /play looks for another.
seek-needs-anywhere = Outside the bot's servers, /play can only look anywhere. Leave that option out.
anywhere-is-off = This server has switched off games across servers. Use /play without `anywhere`.
button-seek-leave = Leave queue
button-seek-stay = Yes, keep waiting
button-seek-show = Show my search
button-seek-again = Search again
button-seek-computer = Play the computer
button-seek-lobby = Join lobby
button-seek-with = Play
prefer-alerts = Alerts
prefer-alerts-summary = **Alerts:** a DM when someone in this server is looking for a game, at most one an hour.
alerts-welcome = You asked for a DM here when someone in **{ $server }** is looking for a game. There is at most one an hour.
alerts-search = **{ $player }** began looking for a game of { $game } { $time }.
alerts-lobby = **{ $player }** opened a lobby for { $game } { $time }, and is looking for players.
alerts-stopped = You get no more alerts from that server. /preferences there brings them back.
alerts-need-dms = Alerts come by DM, and the bot cannot send you one, so they stay off. Allow DMs from this server, and try again.
alerts-not-yours-to-stop = These pings go to a role, so stopping them needs Manage Server. For yourself, drop the role, or mute role mentions in this server's notification settings.
button-alerts-stop = Stop alerts
button-no-alert-role = Stop pings
option-settings-anywhere = Whether /play may match people here with those of other servers
option-settings-alert_role = A role to ping, at most once an hour, when someone is looking for a game
settings-across-on = `/play` may match across servers (`/settings anywhere`)
settings-across-off = `/play` keeps to this server (`/settings anywhere`)
settings-alert-role = { $role } is pinged when someone is looking for a game, at most once an hour
settings-alert-role-off = No role is pinged for games (`/settings alert_role`)
alert-role-everyone = Choose a role that people take by choice, not everyone.
alert-role-unmentionable = The bot cannot ping { $role }. In the role's settings, allow anyone to mention it.
privacy-seeking = While you are in the queue, it keeps your search and where you made it. It also keeps the servers whose alerts you asked for. Across servers, others see only your display name.
pool-board = Games matched across servers, with `/play anywhere`:
pool-board-own = **In your servers:**
button-block = Block
button-block-player = Block { $player }
button-block-now = Yes, block
block-ask = Block **{ $player }**? You are never matched again, and they are not told. A game that is running goes on.
rematch-waiting = **{ $player }** offers a rematch, and is waiting for { $players }. It begins once everyone has accepted.
rematch-needs-dms = The offer goes by DM. With DMs closed, they accept by pressing Rematch themselves.
block-nobody-there = That player has left for good, so there is nobody to block.
end-confirm-private = **End this private table of { $game }?** At the table: { $players }. It closes unrated, and cannot be resumed.
end-done-private = The private table has ended, unrated.
closed-declined = The rematch was declined. /play finds another opponent.
topic-finding = Finding a game
help-finding =
    ### Finding a game
    - `/play` seats you in an open lobby, or in the queue until someone comes. After a minute it offers the computer.
    - With `anywhere`, you meet people from any server, near your rating, at a private table. They see only your display name, and `/block` works there. `/leaderboard` in a DM ranks those games.
    - **Alerts**, in `/preferences`, send a DM when someone in that server is looking for a game.
    - Challenge someone with `opponent`, or from **Apps › Challenge** in their menu. Their seat is kept.
    - Your second game in a channel opens in a thread. `/table` lists the tables to watch.
