closed-damaged = Sorry, this game's save is damaged, so it can't go on. No ratings change, and you can start a new one.
level-needs-numba = That level isn't available here, so pick an easier one. The bot's owner can add it by installing Numba.
level-weakened = The computer plays at about the Normal level until the bot's owner installs Numba.

## Messages that call a player to a table

nudge = { $mention }, it's your turn in { $game }. Time runs out { $time }.
reminder = It's your turn in { $game }, in { $link }. Time runs out { $time }.
missed-turn = You missed a turn in { $game }, in { $link }, so it was played for you.
lobby-filled = { $mention }, your { $game } lobby is full and ready to start.
button-accept = Accept
button-decline = Decline
button-show-table = Show table
button-show-lobby = Show lobby
button-go-to-table = Go to table

## Slash commands, their options and their choices: at most 100 characters each.

direction-h = horizontal
direction-v = vertical
grid-mine = mine
grid-theirs = theirs
command-hand = See your hand or pad, privately
command-table = Bring the table to the bottom of the channel
command-games = List your open games
command-resign = Leave your game or lobby

## The end

result-winner = 🏆 **{ $player } wins!**
result-draw = **It's a draw!**
result-provisional = A new player's rating moves fast at first, then settles.
result-unrated = Games with a computer don't change your rating.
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
result-par-chromawerks = Par: { $count }, the shortest solution using only flips, rotations and slides.
result-par-best-found = Par: { $count } (best found).
result-hinted = A hint was used, so this game doesn't count for the leaderboard.
button-rematch = Rematch
button-review = Review
button-replay = Replay
button-leaderboard = Leaderboard
closed-empty = Everyone left, so this lobby is closed.
closed-cancelled = The host closed this lobby.
closed-expired = This lobby closed, because nobody started it.
closed-abandoned = Everyone walked away, so this game is over. No ratings change.
closed-moderator = A moderator ended this game. No ratings change.
closed-no-access = This game ended because the bot couldn't post in its channel. No ratings change.
closed-channel-gone = This game ended because its channel was deleted. No ratings change.
closed-bot-removed = This game ended because the bot was removed from the server. No ratings change.
closed-too-long = This game reached the move limit, so it ends here. No ratings change.

## Either game

event-resigned = { $player } resigned.

## The lobby

lobby-host = { $player } (host)
lobby-seat = { $player }
lobby-invited = { $player } (invited)
lobby-free =
    { $count ->
        [0] Every seat is taken. Tap **Start**.
        [one] { $count } seat is free. Tap **Join** to sit down, then **Start**.
       *[other] { $count } seats are free. Tap **Join** to sit down, then **Start**.
    }
lobby-rematch = **{ $player }** wants a rematch! Waiting for { $players } to tap **Join**.
lobby-challenge = { $mention }, you've been challenged! Tap **Join** to play, or **Leave** to say no.
lobby-hands = Cards come by DM, or tap **My hand**.
lobby-closes = If nobody starts, it closes { $time }.
button-join = Join
button-leave = Leave
button-add-computer = Add computer
button-start = Start
button-close = Close lobby
menu-house-rules = House rules
menu-setup = Set-up
menu-level = The computer's level
menu-remove = Remove a player
left-lobby = You left the lobby.
rematch-accepted = You are in the rematch, in { $link }.
table-is-at = Your table is in { $link }.
lobby-once-accepted = The game begins once the challenge is accepted.
lobby-declined = **The rematch was declined.** Anyone can join this lobby now.
rematch-you-declined = You declined the rematch in { $link }.
not-invited = That invitation is for someone else. To play too, tap **Join** in the lobby.
channel-out-of-reach = That game's channel, { $link }, is gone, or you or the bot can't use it. Start a new game in another channel.
channel-unchecked = The bot couldn't check whether you can see { $link }. Try again, or use the buttons there.
bot-lacks-there = The bot can't run a game in { $link } yet. Ask a moderator to give it these permissions: { $permissions }.
locked-there = The thread { $link } is locked. Start a new game in another channel.
lobby-rated = Rated
lobby-casual = Casual
lobby-now-rated = This game has just been changed to rated. Still want to play? Tap **Join** in the lobby.
lobby-unavailable = You can't join this lobby right now, but you can open your own.
rematch-stays-casual = This rematch was offered as a casual game. For a rated one, open a new table.
barred-here = A moderator has suspended you from this server's games until { $time }.

## Private panels, and questions before something costly

panel-retired = Still playing **{ $game }**? Tap **{ $button }** to catch up.
panel-left-behind = This hand no longer updates, because its player has left.
game-with = { $game } with { $players }
moved-in = Played in { $game }.
ask-leave-rated = Resign { $game }? It counts as a loss, and your rating can go down.
ask-leave-unmoved = Resign { $game }? You haven't moved yet, so your rating is safe, unless you've already left two games like this in the last 24 hours. Then it counts as a loss.
ask-leave-resign = Resign { $game }? It counts as a loss.
ask-leave-stop = Stop { $game }? You can't pick it up again later.

## Drawn in pictures. Room is tight: a text up to half as long again is shrunk to fit.

picture-winner = Winner
picture-resigned = Resigned
# Neither player won.
picture-draw = Draw
picture-finished = Finished
picture-stopped = Stopped
picture-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
picture-any-color = Any colour
# A tag on the card that was just drawn.
picture-just-drawn = New
picture-actions =
    { $count ->
        [one] { $count } action
       *[other] { $count } actions
    }
picture-actions-left =
    { $count ->
        [one] { $count } action left
       *[other] { $count } actions left
    }
picture-card-to-place = Card to place
picture-card-to-swap = Card { $cell } to swap
picture-other-side = Its other side
picture-score-blocks = Blocks
picture-score-actions = Actions
picture-score-pile = Cards in pile
picture-preview = Preview: not played yet
picture-as-it-lies = As it is now
picture-flip-h = Flip horizontally
picture-flip-v = Flip vertically
picture-rotate = Rotate

## A table in words, for screen readers and channels without pictures

text-to-move = { $player } is to move.
text-winner = { $player } has won.
text-stopped = The game was stopped.
text-resigned = { $player } has resigned.
text-pile =
    { $count ->
        [one] The pile has { $count } card.
       *[other] The pile has { $count } cards.
    }

## Finding a table

no-table = You're not in a game here. Tap **Join** in a lobby, or start one with `/chromeld new` or `/chromawerks new`.
no-games = You have no open games. Start one with `/chromeld new` or `/chromawerks new`, or find an opponent with `/play`.
tables-elsewhere = You're not playing in this channel. See where your games are with `/games`.
which-table = You're in { $count } games that this could mean. Pick one from `/games` and use its buttons.
other-game-here = You're playing { $title } here, so use the `/{ $game }` commands.
table-unknown = That table does not exist here. `/games` lists your open games.

## Opening and joining

wrong-channel = In this server, games are played in { $channels }
bot-lacks = The bot can't run a game in this channel yet. Ask a moderator to give it these permissions: { $permissions }.
bot-not-in-server = The bot hasn't been added to this server yet, only its commands. Someone with Manage Server can add it here: { $link }
bot-not-in-thread = The bot is not in the private thread { $thread }. To let it in, mention { $mention } in a message there, or ask a moderator to. Then try again.
locked-thread = This thread is locked, so the bot can't run a game here. Unlock it, or use another channel.
seated-in-this-channel = You're already at a table in this channel. Bring it back with `/table`, leave it with `/resign`, or use another channel.
too-many-tables = You've reached the limit of { $limit } open games. Finish or leave one first: see them with `/games`.
too-many-tables-here = This server has reached the limit of { $limit } open games. Try again when one has ended.
already-joined = You are already in this lobby. Tap Start when everyone is here.
already-started = This game has already started. Start another with `/chromeld new` or `/chromawerks new`. If you're in it and want out, use `/resign`.
table-full = Every seat at this table is taken. Open another with `/chromeld new` or `/chromawerks new`.
not-in-lobby = You are not in this lobby. Tap Join first.
# The same words as for a block, so that neither gives a block away.
removed-from-lobby = { lobby-unavailable }
host-only = Only the host of this lobby can do that.
lobby-changed = The lobby changed just before you tapped. Take another look, then try again.
too-few-players = This game needs { $count } players. Wait for someone to join, or tap Add computer.
no-rematch = This table has no rematch. Open a new one instead.
rematch-players-only = A rematch is for this game's players. Open your own table with `/{ $game } new`.

## Playing

not-started = This game has not started. Tap Start in the lobby.
no-seat = You're not in this game. Start your own with `/{ $game } new`, or tap **Join** in a lobby.
stale-move = Another move came first, so yours didn't go through. It's { $player }'s turn now.
table-paused = This table is paused, because the bot cannot post in its channel. Ask a moderator to check `/settings` there.
game-not-finished = You can replay or export a game once it's finished.

## Names

seat-number = seat { $number }
color-red = Red
color-green = Green
color-blue = Blue
color-yellow = Yellow
rank-skip = Skip
rank-reverse = Reverse
rank-draw-2 = Draw 2
rank-wild = Wild
rank-wild-draw-4 = Wild Draw 4
card = { $color } { $rank }
rule-stacking = Stacking
rule-jump_in = Jump in
rule-draw_until_playable = Draw until playable
rule-seven_zero = Seven-zero
rule-free_draw = Free draw
mode-duel = Duel
mode-draft = Draft
mode-solo1 = Solo 1 (Pile)
mode-solo2 = Solo 2 (Big Grid)

## Refusals in either game

game-over = This game is over.
no-such-seat = There is no seat { $number } at this table.
already-resigned = You have already left this game.
not-your-turn = It is not your turn: { $player } is to move.
move-too-long = That move is too long. The limit is { $limit } characters.
option-unknown = Unknown option “{ $typed }”. The valid choices are: { $choices }.
option-bad-value = The option { $option } cannot be { $typed }. The valid choices are: { $choices }.
option-other-mode = The option { $option } does not fit the mode { $mode }. It is valid in: { $choices }.

## Which game is meant, who can play, and answers to invitations

which-game = **Which game do you mean?** You're in more than one. Tap the right one to go ahead.
absentees-unseated = **{ $typed }** can no longer play in this channel and left the lobby. Check who's still in, then try again.
absentees-not-invited = **{ $typed }** can't play in that channel right now, so nobody was invited. Find another opponent with `/play`.
closed-challenge-declined = **{ $player }** declined the challenge, so this lobby is closed. Find another opponent with `/play`.
closed-challenge-ignored = **{ $players }** didn't answer, so the challenge is off. Find another opponent with `/play`.
closed-rematch-ignored = **{ $players }** didn't answer, so the rematch is off. Find another opponent with `/play`.
declined-closed = { $mention }, **{ $player }** declined your challenge.
declined-others-asked = { $mention }, **{ $player }** declined. The game begins once the others accept.
declined-lobby-open = { $mention }, **{ $player }** declined. Anyone may join your lobby now. Tap **Start** when you are ready, or close it.
offer-from = { $mention }, **{ $player }** wants a rematch in { $game }!
offer-from-by-dm = **{ $player }** wants a rematch in { $game }! It's in { $link }.
offer-from-private = **{ $player }** wants a rematch in { $game }!
rematch-offered = You offered a rematch in { $link }. Waiting for an answer…
rematch-already-in = You're already in this rematch. Waiting for the others…

## Names and options

computer = Computer
computer-numbered = Computer { $number }
former-player = Former player
level-easy = Easy
level-normal = Normal
level-hard = Hard
level-expert = Expert
pace-fast = Fast: 30 seconds a turn
pace-normal = Normal: 2 minutes a turn
pace-relaxed = Relaxed: 1 hour a turn
pace-slow = Slow: 24 hours a turn
table-level = Computer: { $level }
table-limit =
    { $count ->
        [0] No action limit
        [one] { $count } action each
       *[other] { $count } actions each
    }
rule-stacking-summary = Answer a Draw 2 or Wild Draw 4 with another, and pass the stack on.
rule-jump_in-summary = Got the same colour and number as the card just played? Play it, even out of turn.
rule-draw_until_playable-summary = Keep drawing until you get a card you can play.
rule-seven_zero-summary = Play a 7 to swap hands with anyone. Play a 0 and everyone passes their hand along.
rule-free_draw-summary = You may draw even when you could play.
mode-duel-summary = Start right away, with random cards in both grids.
mode-draft-summary = Take turns to place each card in either grid, then duel.
thread-name = { $game } with { $player }

## A running table

status-turn = **{ $player }**'s turn. Time runs out { $time }.
status-your-turn = **Your turn!** Time runs out { $time }.
status-thinking = **{ $player }** is thinking…
status-solitaire = **{ $player }** is playing. Without a move, the game stops { $time }.
status-idle = With no moves, it ends { $time }.
status-paused = This game is paused because the bot can't post in its channel. If that isn't fixed, it ends { $time }.
turn-missed = Out of time: { $events }
turns-left-out = Moves not shown: { $number }.
turn-you-drew = You drew { $cards }.
you-resigned = You have left this game.
button-resign = Resign
button-resign-now = Yes, resign
button-stop = Stop
button-stop-now = Yes, stop

## /games

games-title =
    { $count ->
        [one] You're at { $count } table.
       *[other] You're at { $count } tables.
    }
games-as-of = Last updated { $time }. This list doesn't refresh by itself.
games-lobby = in the lobby
games-your-turn = **your turn**, ending { $time }
games-waiting = waiting for { $player }

## Tables outside a server's channels: in DMs, through a user install, or private

live-until = This message stops updating { $time }. Tap any button to keep it going.
status-unseen = It's **{ $player }**'s turn. The clock starts when someone taps a button. If nobody does, the game ends { $time }.
closed-unseen = Nobody came back for a week, so this game is over. No ratings change.
table-follows = Your game is just below.
lobby-alone = Tap **Start** to play the computer.
lobby-hands-here = Tap **My hand** to see your cards. Nobody else can.
answers-are-hidden = Only you can see the app's messages in this server, so nobody could join. Play the computer, play in a DM or group DM, or ask a moderator to allow Use External Apps.
no-guests-in-own-dm = It's just you and the bot in this DM. Leave out the opponent to play the computer, or challenge them in a channel you share.
reminder-private = It's your turn in { $game }. Time runs out { $time }.
missed-turn-private = You missed a turn in { $game }, so it was played for you.

## Pause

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

## A player who is away

button-im-back = I'm back
status-turn-short = **{ $player }** is away, so this turn is played for them { $time }.
status-your-turn-short = **Your turn!** Tap **I'm back**, or it is played for you { $time }.
missed-turn-here = { $mention }, you missed a turn in { $game }, so it was played for you.
warning-away = ⚠️ Tap **I'm back** to get your full time again. If you stay away, you could be out of the game as early as { $time }.
warning-back = ⚠️ Welcome back! Make your next move in time to keep your seat.

## A game that waits for its one player

button-resume-waiting = Continue that game
button-end-waiting = Quit that game
status-turn-untimed = **{ $player }**'s turn. No clock, no rush.
status-your-turn-untimed = **Your turn!** There is no clock: the game waits a week for you.
games-untimed = **waiting for you**, closing { $time }
closed-left-waiting = This game waited a week for a move, so it closed with no win or loss.
closed-made-room = This game ended to make room for new ones, as it had been waiting longest. It's not a win or a loss.
waiting-game-here = Your game of { $game } is still waiting in this channel. Continue it, or quit it and try again.
waiting-games-at-limit = You've reached the limit of { $limit } open games. A game of { $game } has waited longest: continue it, or quit it and try again.

## In place of a name that a picture cannot draw

name-seat = Seat { $number }
name-player = Player { $number }

## Party tables

party-switch = Party
party-lobby = 🎉 **Party table:** up to { $most } seats. It is a casual game, so no ratings change.
party-question = 🙋 Waiting for a seat: { $players }. { $host }, make this a party table? It seats up to { $most }, and the game is then casual.
party-call = { $mention }, someone else would like a seat at your **{ $game }** table. Make it a party table? It seats up to { $most }, and the game is then casual.
party-button-yes = Yes, make room
party-button-no = No thanks
party-seat-free = 🙋 { $players }: a seat is free now. Tap **Join**.
party-kept-small = { $host } is keeping this table to { $seats } players.
party-you-asked = The table is full, so the host has been asked to make room. If they say yes, you're in, and the game is casual. Watch the lobby for their answer, or tap **Leave** to cancel.
party-you-agreed = This is now a party table. Tap **Start** when everyone is here.
party-you-refused = The table stays as it is, and you won't be asked again. To change your mind, tap **Party**.
party-already-asked = You have already asked for a seat. The lobby will show the host's answer.
party-refused = Every seat is taken, and the host would rather not add more. You can open your own table.
party-nobody-waits = Nobody needs a further seat any more, so the table stays as it is.
party-too-many-seated = A regular table seats { $most }. Free the other seats first.
result-party = A party table is casual, so no ratings change.

## The computer's levels

level-auto = Auto
level-beginner = Beginner
auto-at = Auto, { $strength } of 100
auto-between = between { $weaker } and { $stronger }
auto-result = { $player } · level against the computer: **{ $level }**
auto-uncounted-company = Auto follows only games that one person plays alone against the computer.
auto-uncounted-helped = With a hint or Undo, only a loss changes your level against the computer.
auto-uncounted-short = That game was too short to change your level against the computer.
auto-held-back = Auto plays no better than Hard until the bot's owner installs Numba.

## Stand-ins

seat-handed-over = You handed your seat to the computer, so its cards are no longer yours to see.
button-hand-over = Hand over
button-hand-over-now = Yes, hand over
ask-hand-over = Hand your seat in { $game } to the computer? The others play on, and you get no win or loss.
ask-hand-over-series = The series then stops after this game.
hand-over-done = The computer has your seat now. To get it back, press **Take a seat** on the table: { $link }
hand-over-last = You are the last person at this table, so nobody is waiting. Come back later, or resign.
stand-ins-casual-only = Seats can't change hands in this game. That works only in casual games with hidden hands, outside tournaments.
button-take-over = Replace { $player }
ask-which-seat = Take over a computer's cards now, with no win or loss for you, or wait for the next game.
take-over-seen-a-hand = You have seen one hand in this game, so you can't take another seat. You can play in the next game.
take-over-seat-taken = No computer has that seat now. Press **Take a seat** to see what is free.
take-over-in-series = A series keeps its players to the end. You can play in the game after it.
take-over-closed = No more seats can be taken over in this game. You can play in the next one.
seat-taken-over = { $player } took over from the computer.
seat-left-to-computer = The computer took over from { $player }.
ask-leave-stand-in = Resign { $game }? You took over this seat, so it counts as no loss.
result-stand-in = { $player }: this seat changed hands, so it gives no win or loss.
history-stand-in = Stood in: no win or loss
review-before-you = { $move } (played before you took the seat)

## A seat in the next game

button-take-a-seat = Take a seat
button-next-seat = Play in the next game
button-withdraw-request = Never mind
button-let-in = Let them in
button-let-in-now = Yes, let them in
seat-in-line = You're number { $number } in line. When someone presses **Rematch**, you'll be invited.
seat-in-line-full = You're number { $number } in line. The table is full, so you'll be invited when a player declines a rematch.
seat-after-series = They finish their series first.
seat-line = Waiting for the next game: { $players }
seat-line-full = The line for this table is full: it holds { $limit }. Open a table of your own with `/menu`.
seat-asked = { $player } is playing the computer alone, so the bot has asked them. If they say yes, you'll see it on the table.
seat-asks-to-join = 👋 **{ $player }** would like to join in.
ask-let-in-now = Let **{ $player }** take over a computer's seat in this game? Others can then join in too.
ask-let-in-next = Invite **{ $player }** to your rematch? If the table is full, they get a computer's seat.
seat-let-in = They're in. Have fun!
seat-turned-away = The game stays yours. They can't ask again while it lasts.
seat-guest-unable = They can't take a seat here right now. Play on!
seat-request-gone = That request for a seat is no longer open.
seat-request-withdrawn = You're no longer waiting for a seat here.
seat-already-yours = You already have a seat here. This button is for spectators.
seat-given-up = You have left this game, so you can't take another seat in it. The rematch will include you.
seat-unavailable = This table has no seat for you. Open one of your own with `/menu`.
seat-in-tournament = The tournament decides who sits here. `/tournament show` tells you whether you can still join it.

## A draw by agreement

button-offer-draw = Offer a draw
button-accept-draw = Accept draw
button-accept-abort = Accept and abort
draw-offered = 🤝 **{ $player }** offers a draw.
draw-offered-early = 🤝 **{ $player }** offers a draw. Before move { $count }, it aborts the game.
draw-declined = { $player } declined the draw.
result-draw-agreed = 🤝 **Draw by agreement.**
result-draw-aborted = **Aborted by agreement.** It counts for nobody, since a draw counts only after move { $count } by both players.
history-ends-by-agreement = The players ended this game by agreement. The record holds only their moves, so it stops there.
draw-too-early = In a tournament or series, you can offer a draw once both of you have made move { $count }.
draw-already-offered = You have already offered a draw. Make a move, and you can offer again.
draw-own-offer = Your offer of a draw stands. It is for your opponent to answer.
draw-no-offer = No draw is on offer now. You can offer one yourself.
draw-now-counts = Another move was made, so a draw would now count. Press **Accept draw** if you still want it.
draw-not-here = A draw can be agreed only in a duel between two people.

## Undo

button-take-back = Undo
button-take-back-now = Yes, undo
ask-take-back = Take back your last action in **{ $game }**? This game then stays off the leaderboards.
ask-take-back-daily = Take back your last action in **{ $game }**? This try then earns no place on the leaderboard, and does not count for your streak.
result-undone = An action was taken back, so this game stays off the leaderboards.
undo-not-here = This game has no Undo. It is for solitaires and duels against the computer, outside tournaments.
undo-nothing = You have no action to take back yet.
undo-card-shown = That move showed a hidden card, so it can't be taken back.
undo-stale = The game has changed since that button was shown, so nothing was taken back. Use the newest **Undo**.
