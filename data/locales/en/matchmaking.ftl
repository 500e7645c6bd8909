challenge-unavailable = You can't challenge that player here right now. Leave out the opponent to open a lobby for anyone.
challenge-own-block = You've blocked that player. Use `/block` to unblock them.
challenge-yourself = You can't challenge yourself! To play alone, try `/chromawerks solo`.
challenge-bot = That bot doesn't play. To play the computer, pick a level instead.
challenge-or-computer = Pick an opponent or a computer level, not both.

## Challenges, second games and watching

menu-challenge = Challenge
challenge-which = Which game do you want to play with **{ $player }**?
challenge-twice = You picked the same player twice. Pick each opponent once.
challenge-too-many = There's room for { $limit } players, including you. Pick fewer opponents or computers.
challenge-seats-kept = Seats are saved for the invited players. Only the host can start without them.
challenge-not-accepted = Every seat is taken or saved, so the game has to wait until the invited players accept.
no-thread-here = You're already at a table here, and the bot can't open a thread for a second one. Use another channel, or leave that table with `/resign`.
no-thread-lacking = You're already at a table here. To open a second one in a thread, the bot needs these permissions: { $permissions }. For now, use another channel.
no-thread-came = You're already at a table here, and Discord didn't open a thread for a second one. Try again, or use another channel.
lobby-moved = **{ $player }** joined but already has a game here, so this table has moved to { $link }.
watch-title = ### Tables to watch
watch-lobby = not started
watch-more = And { $count } more.
button-watch = Show table { $number }

## /play, its queue, and alerts

command-play = Find an opponent: join an open lobby, or wait in the queue
option-play-game = The game to play
option-play-anywhere = Also meet people from other servers, who see only your display name
option-play-pace = How long a turn may take
search-waiting-here = You joined this server's queue { $time }.
search-waiting-anywhere = You joined the queue for all servers { $time }. Players near your rating come first, then the search widens.
search-others-here = Also waiting in this server:
search-nobody-here = Nobody else is waiting in this server.
search-others-anywhere = Others waiting for this game and pace, in any server: { $number }
search-lobby-open = A lobby for this game is open in { $link }.
search-computer-soon = If nobody comes, you can play the computer { $time }.
search-name-only = Players in other servers see only your name, { $player }. Your turns show up here and by DM, and you can always find them with `/games`.
search-alerts-tip = Turn on alerts to get a DM when someone here is looking for a game.
search-not-live = You're still in the queue, but this message no longer updates. When a game is found you'll get a DM, or a mention in the server if your DMs are closed. Keep **Turn notifications** on in `/preferences`.
search-asked = **Are you still there?** Your search is on hold. Tap **Yes, keep waiting**, or it ends { $time }.
search-call = { $mention }, are you still there, and looking for a game of { $game }?
search-found = { $mention }, you have an opponent! Your game of { $game } has started.
search-joined = You joined an open lobby in { $link }. Tap **Start** there when everyone is ready.
search-ended-left = You left the queue for { $game }.
search-ended-unanswered = You did not answer, so your search for { $game } has ended.
search-ended-stopped = Your search for { $game } has ended. Either you have too many open games, or you're suspended or can no longer play where you searched.
search-ended-seated = You joined a table, so your search for { $game } has ended.
search-reminders-need-dms = This game isn't in a channel, so turn reminders come only by DM. **If your DMs are closed, you won't get any:** check `/games` before your time runs out.
search-already = You're already in the queue for the game above. To look for another game or accept one, tap **Leave queue** first.
search-just-matched = You've just been matched for this game! Open it with `/hand`.
search-in-lobby = You're already in a lobby for this game, in { $link }. Start it there, or leave it with `/resign`.
search-over = That search has ended. See your games with `/games`, or search again with `/play`.
search-not-yours = That's someone else's search. Start your own with `/play`.
search-gone = That game is no longer open to you. Find another with `/play`.
search-needs-anywhere = The bot isn't in a server here, so `/play` has to search all servers. Try again without the `anywhere` option.
anywhere-is-off = This server has switched off games across servers. Use `/play` without `anywhere`.
button-search-leave = Leave queue
button-search-stay = Yes, keep waiting
button-search-show = Show my search
button-search-again = Search again
button-search-computer = Play the computer
button-search-lobby = Join lobby
button-search-with = Play
alerts-welcome = Alerts are on! You'll get a DM when someone in **{ $server }** is looking for a game, at most once an hour.
alerts-search = **{ $player }** started looking for a game of { $game } { $time }.
alerts-lobby = **{ $player }** opened a lobby for { $game } { $time }, and is looking for players.
alerts-stopped = You'll get no more alerts from that server. To turn them back on, use `/preferences` there.
alerts-need-dms = Alerts come by DM, but the bot can't DM you. Allow DMs from this server, then turn alerts on again.
alerts-quarantined = Alerts come by DM, and Discord isn't letting the bot send new DMs right now. It's not your settings. Try turning them on later.
alerts-not-yours-to-stop = These pings go to a whole role, so only someone with Manage Server can stop them. To stop just yours, drop the role, or mute role mentions in this server's notification settings.
button-alerts-stop = Stop alerts
button-no-alert-role = Stop pings
alert-role-everyone = That would ping everyone. Pick a role that people can opt into.
alert-role-unmentionable = The bot cannot ping { $role }. In the role's settings, allow anyone to mention it.
pool-board = Games across servers (`/play` with `anywhere`):
pool-board-own = **In your servers:**
button-block = Block
button-block-player = Block { $player }
button-block-now = Yes, block
rematch-waiting = **{ $player }** wants a rematch! Waiting for { $players } to accept.
rematch-needs-dms = The offer goes out by DM. If their DMs are closed, they can accept by tapping **Rematch** too.
closed-declined = The rematch was declined. Find another opponent with `/play`.

## A search in its channel, and other paces

search-open-seat = 🔎 **{ $player }** is looking for a game of **{ $game }**. Tap **Join** to play.
search-other-paces = Or join someone now, at another pace:
search-other-pace-lobby = 👥 A lobby in { $link } · { $pace }
button-search-pace = Join · { $pace }
