## Finding a table

no-table = You are not at a table here. Press Join in a lobby, or open one with /chromeld new or /chromawerks new.
no-games = You have no open games. Open one with /chromeld new or /chromawerks new. /play finds an opponent.
tables-elsewhere = You are not at a table in this channel. /games shows where you are playing.
which-table = This could mean any of { $count } tables. Use the buttons, or the table's own channel: /games lists them.
other-game-here = Your game here is { $title }. Its moves are under /{ $game }.
table-unknown = That table does not exist here. /games lists your open games.
button-unknown = That button no longer works. Run its command again for a fresh one.
command-outdated = That command has changed. Wait a moment, then type it again.

## Opening and joining

wrong-channel = This server keeps games to these channels: { $channels }
bot-lacks = A table cannot open in this channel. The bot lacks these permissions: { $permissions }.
bot-not-in-server = This server has the commands but not the bot, which tables need. Someone with Manage Server can add it here: { $link }
bot-not-in-thread = The bot is not in the private thread { $thread }. To let it in, mention { $mention } in a message there, or ask a moderator to. Then try again.
locked-thread = This thread is locked, so the bot cannot keep a table up to date here. Unlock it, or use another channel.
challenge-yourself = You cannot challenge yourself. Try /chromawerks solo.
challenge-bot = That bot does not play. For a computer opponent, choose a level instead.
challenge-or-computer = Choose either an opponent or a computer's level, not both.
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
chromeld-two-colors = That names two different colours. Name just one.
chromeld-unknown-color = “{ $typed }” is not a colour of this game. Choose red, green, blue or yellow.
chromeld-which-card = Which card do you mean: { $choices }? Type it with its colour.
chromeld-no-such-rank = You hold no { $rank } of any colour. Choose a card from your hand.
chromeld-unknown-player = “{ $typed }” is not one player at this table. Choose one from the list.
no-hints-when-rated = There are no hints in a rated game. Play the computer or a solitaire to get them.
no-hints-in-draft = Hints begin once the draft is over.
no-review = Only a finished game with an opponent has a review.
game-not-finished = Only a finished game can be replayed or exported.
daily-is-private = That puzzle is still being played, so only its player may see it for now.
profile-private = That player keeps their results private.

## Moderating

needs-manage-server = The settings need the Manage Server permission.
moderators-only = Only a moderator, with Manage Messages or Manage Server, can end a table. To leave your own, use /resign.
nothing-to-end = This server has no open table.

## Trouble

too-fast = That is more than the limit of { $limit } presses a second. Wait a moment.
still-working = Your last request is still being worked on. Wait for its answer first.
restarting = The bot is restarting. Your games are safe: try again in a moment.
store-unavailable = The database cannot be reached just now, so that was not saved. Your game is safe: try again in a moment.
discord-failed = Discord did not take the answer. Any move that you made is saved: see /table or /hand.
unexpected-error = Something went wrong on our side, and it has been logged. Your game is safe: see /table or /hand.
