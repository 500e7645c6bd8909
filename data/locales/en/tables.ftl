closed-damaged = This table's saved game is damaged, so the bot set it aside. No rating changes because of this, and its players are free to start another.
level-needs-numba = That level needs Numba, a program that this bot's machine lacks. Choose a lower level.
level-weakened = This bot's machine lacks Numba, so the computer plays at about the Normal level.

## Messages that call a player to a table

nudge = { $mention }, it's your turn in { $game }. Time runs out { $time }.
reminder = It's your turn in { $game }, in { $link }. Time runs out { $time }.
missed-turn = You missed a turn in { $game }, in { $link }, so it was played for you.
warning-first = ⚠️ One turn missed. The third in a row resigns the game for you.
warning-last = ⚠️ Two turns missed. Miss this one too, and you resign the game.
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
result-par-chromawerks = Par: { $count }, the fewest actions without Swaps.
result-par-best-found = Par: { $count } (best found).
result-hinted = A hint was taken, so this game stays off the leaderboards.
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

## Either game

event-resigned = { $player } resigned.

## The lobby

lobby-host = { $player } (host)
lobby-seat = { $player }
lobby-invited = { $player } (invited)
lobby-free =
    { $count ->
        [0] Every seat is taken. Press **Start**.
        [one] { $count } seat is free. Press **Join** to sit down, then **Start**.
       *[other] { $count } seats are free. Press **Join** to sit down, then **Start**.
    }
lobby-rematch = **{ $player }** offers a rematch, and is waiting for { $players }. It begins once everyone has pressed **Join**.
lobby-challenge = { $mention }, you are challenged! **Join** accepts, and **Leave** declines.
lobby-hands = Hands come by DM, and from My hand here.
lobby-closes = Unless it starts, this lobby closes { $time }.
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
lobby-declined = **The rematch was declined.** This is now an ordinary lobby.
rematch-you-declined = You declined the rematch in { $link }.
not-invited = That offer is for another player. To sit down too, press Join in the lobby.
channel-out-of-reach = That game's channel, { $link }, is gone, or closed to you or to the bot. Open a new table in another.
channel-unchecked = Discord did not say whether { $link } is open to you. Try again, or use the buttons there.
bot-lacks-there = A table cannot open in { $link }. The bot lacks these permissions: { $permissions }.
locked-there = The thread { $link } is locked, so no table can open there. Open a new one in another channel.
lobby-rated = Rated
lobby-casual = Casual
lobby-now-rated = This lobby became rated before your press. To play a rated game, press Join there.
lobby-unavailable = No seat in this lobby is open to you just now. You can open your own.
rematch-stays-casual = This rematch was offered as a casual game. For a rated one, open a new table.
barred-here = A moderator has barred you from this server's games until { $time }.

## Private panels, and questions before something costly

panel-retired = This view of **{ $game }** no longer updates. Press **{ $button }** to bring it back.
panel-left-behind = This hand no longer updates, because its player has left.
game-with = { $game } with { $players }
moved-in = Played in { $game }.
ask-leave-rated = Resign { $game }? It counts as a loss, and the game is rated.
ask-leave-unmoved = Resign { $game }? You have made no move, so your rating stays as it is. But from your third such game in 24 hours, it costs you a loss.
ask-leave-resign = Resign { $game }? It counts as a loss.
ask-leave-stop = Stop { $game }? The game ends as it stands.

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
picture-as-it-lies = As it lies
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

no-table = You are not at a table here. Press Join in a lobby, or open one with /chromeld new or /chromawerks new.
no-games = You have no open games. Open one with /chromeld new or /chromawerks new. /play finds an opponent.
tables-elsewhere = You are not at a table in this channel. /games shows where you are playing.
which-table = This could mean any of { $count } tables. Use the buttons, or the table's own channel: /games lists them.
other-game-here = Your game here is { $title }. Its moves are under /{ $game }.
table-unknown = That table does not exist here. /games lists your open games.

## Opening and joining

wrong-channel = This server keeps games to these channels: { $channels }
bot-lacks = A table cannot open in this channel. The bot lacks these permissions: { $permissions }.
bot-not-in-server = This server has the commands but not the bot, which tables need. Someone with Manage Server can add it here: { $link }
bot-not-in-thread = The bot is not in the private thread { $thread }. To let it in, mention { $mention } in a message there, or ask a moderator to. Then try again.
locked-thread = This thread is locked, so the bot cannot keep a table up to date here. Unlock it, or use another channel.
seated-in-this-channel = You already sit at a table in this channel. Bring it back with /table, leave it with /resign, or use another channel.
too-many-tables = You are at the limit of { $limit } open tables. Finish or leave one first: /games lists them.
too-many-tables-here = This server is at the limit of { $limit } open tables. Try again when one has ended.
already-joined = You are already in this lobby. Press Start when everyone is here.
already-started = This game has already started. Open another with /chromeld new or /chromawerks new, or leave it with /resign.
table-full = Every seat at this table is taken. Open another with /chromeld new or /chromawerks new.
not-in-lobby = You are not in this lobby. Press Join first.
# The same words as for a block, so that neither gives a block away.
removed-from-lobby = { lobby-unavailable }
host-only = Only the host of this lobby can do that.
lobby-changed = The lobby changed just before your press. Look at it again.
too-few-players = This game needs { $count } players. Wait for someone to join, or press Add computer.
no-rematch = This table has no rematch. Open a new one instead.
rematch-players-only = A rematch is for this game's players. Open your own table with /{ $game } new.

## Playing

not-started = This game has not started. Press Start in the lobby.
no-seat = You have no seat in this game. Open a table with /{ $game } new, or press Join in a lobby.
stale-move = Another move came first, so that one was not made. Now { $player } is to move.
table-paused = This table is paused, because the bot cannot post in its channel. Ask a moderator to check /settings there.
game-not-finished = Only a finished game can be replayed or exported.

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
mode-solo1 = Solo 1
mode-solo2 = Solo 2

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

which-game = **Which game do you mean?** That fits more than one, so nothing has happened yet. Tap the right one.
absentees-unseated = **{ $typed }** can no longer play in this channel, and left the lobby. Look at it again before you go on.
absentees-not-invited = **{ $typed }** cannot play in that channel just now, so nobody was invited. /play finds another opponent.
closed-challenge-declined = **{ $player }** declined the challenge, so this lobby is closed. /play finds another opponent.
closed-challenge-ignored = No answer came from **{ $players }**, so this challenge is closed. /play finds another opponent.
closed-rematch-ignored = No answer came from **{ $players }**, so this rematch is off. /play finds another opponent.
declined-closed = { $mention }, **{ $player }** declined your challenge.
declined-others-asked = { $mention }, **{ $player }** declined. The game begins once the others accept.
declined-lobby-open = { $mention }, **{ $player }** declined. Anyone may join your lobby now. Press **Start** when you are ready, or close it.
offer-from = { $mention }, you are offered a rematch in { $game } by **{ $player }**.
offer-from-by-dm = You are offered a rematch in { $game } by **{ $player }**, in { $link }.
offer-from-private = You are offered a rematch in { $game } by **{ $player }**.
rematch-offered = You offered a rematch in { $link }. It is waiting for an answer.
rematch-already-in = You are already in this rematch. It is waiting for an answer from the others.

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
rule-jump_in-summary = Play the twin of a number card that was just played, even out of turn.
rule-draw_until_playable-summary = Keep drawing until a playable card comes.
rule-seven_zero-summary = A 7 swaps hands with a player of your choice; a 0 moves every hand on.
rule-free_draw-summary = You may draw even when you could play.
mode-duel-summary = Both grids are dealt.
mode-draft-summary = Take turns to place each card in either grid, then duel.
thread-name = { $game } with { $player }

## A running table

status-turn = **{ $player }** is to move. Time runs out { $time }.
status-your-turn = **Your turn!** Time runs out { $time }.
status-thinking = **{ $player }** is thinking…
status-solitaire = **{ $player }** is playing. Without a move, the game stops { $time }.
status-idle = If idle, it stops { $time }.
status-paused = This table is paused, because the bot cannot post in its channel. Unless that is mended, it closes { $time }.
turn-missed = Out of time: { $events }
turns-left-out = Moves left out: { $number }.
turn-you-drew = You drew { $cards }.
you-resigned = You have left this game.
button-resign = Resign
button-resign-now = Yes, resign
button-stop = Stop
button-stop-now = Yes, stop

## /games

games-title =
    { $count ->
        [one] You sit at { $count } table.
       *[other] You sit at { $count } tables.
    }
games-as-of = This list does not update. It is how things stood { $time }.
games-lobby = in the lobby
games-your-turn = **your turn**, ending { $time }
games-waiting = waiting for { $player }

## Tables outside a server's channels: in DMs, through a user install, or private

live-until = This message stops updating { $time }. Any button renews it.
status-unseen = **{ $player }** is to move. The clock waits for a press; without one, this table closes { $time }.
closed-unseen = This table closed unrated, because nobody came back to it for a week.
table-follows = Your table follows below.
lobby-alone = Press **Start** to play the computer.
lobby-hands-here = **My hand** shows your cards, to you alone.
answers-are-hidden = This server lets only you see the app's answers, so nobody could join. Ask a moderator for Use External Apps, play the computer, or play in a DM or group DM.
no-guests-in-own-dm = Nobody else can join in the bot's DM. Leave out the opponent to play the computer, or use a channel that you share.
reminder-private = It's your turn in { $game }. Time runs out { $time }.
missed-turn-private = You missed a turn in { $game }, so it was played for you.
