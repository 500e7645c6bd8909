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
button-back = Back
button-resign = Resign
button-resign-now = Yes, resign
button-stop = Stop
button-stop-now = Yes, stop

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
button-slide-short = To { $cell }
button-swap = Swap…
button-swap-pile = Swap with the pile
button-make-move = Make this move
menu-preview = Preview an action first
prompt-goal = Wherever four cards meet, make their four corners one colour.
prompt-card = Choose a card by its number.
prompt-action = What will you do with card { $cell }?
prompt-their-card = Swap your card { $cell } for which of theirs?
prompt-place = Place the drawn card in the grid of **{ $player }**.
prompt-place-short = Place the card in **{ $player }**'s grid.
prompt-preview = **Preview: { $action }.** { $change }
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
