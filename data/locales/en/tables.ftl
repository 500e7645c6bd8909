## Names and options

computer = Computer
computer-numbered = Computer { $number }
former-player = Former player
level-easy = Easy
level-normal = Normal
level-expert = Expert
pace-fast = Fast: 30 seconds a turn
pace-normal = Normal: 2 minutes a turn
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

## The lobby

lobby-host = { $player } (host)
lobby-seat = { $player }
lobby-invited = { $player } (invited)
lobby-free =
    { $count ->
        [0] Every seat is taken. Press **Start** once all have joined.
        [one] { $count } seat is free. Press **Join** to sit down, then **Start**.
       *[other] { $count } seats are free. Press **Join** to sit down, then **Start**.
    }
lobby-rematch = A rematch! It begins once everyone has pressed **Join**.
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

## A running table

status-turn = **{ $player }** is to move. Time runs out { $time }.
status-your-turn = **Your turn!** Time runs out { $time }.
status-thinking = **{ $player }** is thinking…
status-solitaire = **{ $player }** is playing. Without a move, the game stops { $time }.
status-paused = This table is paused, because the bot cannot post in its channel. Unless that is mended, it closes { $time }.
turn-missed = Out of time: { $events }
you-resigned = You have left this game.
nudge = { $mention }, it's your turn in { $game }. Time runs out { $time }.
reminder = It's your turn in { $game }, in { $link }. Time runs out { $time }.
button-back = Back
button-resign = Resign
button-resign-now = Yes, resign
button-stop = Stop
button-stop-now = Yes, stop
prompt-resign = Resign this game? It counts as a loss.
prompt-stop = Stop here? The game ends as it stands.

## Chromeld's hand

button-hand = My hand
button-no-dms = No DMs
button-draw = Draw
button-pass = Pass
button-play = Play { $card }
button-jump-in = Jump in: { $card }
button-take-stack =
    { $count ->
        [one] Draw { $count } card
       *[other] Draw { $count } cards
    }
button-swap-hands =
    { $count ->
        [one] { $player } ({ $count } card)
       *[other] { $player } ({ $count } cards)
    }
prompt-color = **{ $card }: which colour do you name?**
prompt-swap-hands = **{ $card }: whom do you swap hands with?**
prompt-jump-in = **You can jump in!**

## ChromaWerks' pad

button-pad = My pad
button-card = Choose card { $cell }
button-card-locked = Choose locked card { $cell }
button-their-card = Take their card { $cell }
button-place = Place in cell { $cell }
button-other-grid = Switch to the grid of { $player }
button-turn-h = Flip horizontally
button-turn-v = Flip vertically
button-turn-round = Rotate
button-slide = Slide to { $cell }
button-swap = Swap…
button-swap-pile = Swap with the pile
button-make-move = Make this move
menu-preview = Preview an action first
prompt-goal = Wherever four cards meet, make their four corners one colour.
prompt-card = Choose a card by its number.
prompt-action = What will you do with card { $cell }?
prompt-their-card = Swap your card { $cell } for which of theirs?
prompt-place = Place the drawn card in the grid of **{ $player }**.
prompt-preview = **Preview: { $action }.** { $change }
cell-empty = empty
action-flip-h = Flip card { $cell } horizontally
action-flip-v = Flip card { $cell } vertically
action-rotate = Rotate card { $cell }
action-slide = Slide card { $cell } to cell { $other }
action-swap = Swap card { $cell } for their card { $other }
action-swap-pile = Swap card { $cell } with the pile
action-would-show = { $action }: it would show { $side }.
preview-no-change = No block is gained or lost.
preview-unknown = The card that it brings is hidden.
preview-you-gain =
    { $count ->
        [one] You gain { $count } block.
       *[other] You gain { $count } blocks.
    }
preview-you-lose =
    { $count ->
        [one] You lose { $count } block.
       *[other] You lose { $count } blocks.
    }
preview-they-gain =
    { $count ->
        [one] They gain { $count } block.
       *[other] They gain { $count } blocks.
    }
preview-they-lose =
    { $count ->
        [one] They lose { $count } block.
       *[other] They lose { $count } blocks.
    }

## The coach

button-hint = Hint
button-hint-action = Show the next action
hint-distance =
    { $count ->
        [one] Without Swaps, your grid is **{ $count } action** from a finish.
       *[other] Without Swaps, your grid is **{ $count } actions** from a finish.
    }
hint-best-found =
    { $count ->
        [one] Best found: a finish in **{ $count } action**.
       *[other] Best found: a finish in **{ $count } actions**. There may be a shorter one.
    }
hint-action = Next: **{ $action }**.
hint-no-finish = No finish was found for your grid without a Swap.
hint-off-boards = With a hint, this game stays off the leaderboards.
review-title = **Review:** how many actions each grid was from a finish, after every action.
review-turned = It turned at action { $number }. { $player } chose: { $played }. Better: **{ $better }**.
review-even = No single action decided this game.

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
result-par = Par: { $count }, the fewest actions without Swaps.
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

## /games

games-title =
    { $count ->
        [one] You sit at { $count } table.
       *[other] You sit at { $count } tables.
    }
games-lobby = in the lobby
games-your-turn = **your turn**, ending { $time }
games-waiting = waiting for { $player }

## Words that /chromeld play accepts besides English: single words, with commas between them.

typed-red = red
typed-green = green
typed-blue = blue
typed-yellow = yellow
typed-skip = skip
typed-reverse = reverse
typed-draw = draw
typed-wild = wild
# From 0 to 9, in order.
typed-numbers = zero, one, two, three, four, five, six, seven, eight, nine
