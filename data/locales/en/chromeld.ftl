option-chromeld-new-opponent = Someone to challenge (their seat is saved for them)
option-chromeld-new-opponent_2 = A second person to challenge
option-chromeld-new-opponent_3 = A third person to challenge
command-chromeld = Chromeld: match colours and be the first to play all your cards
command-chromeld-new = Open a Chromeld lobby for 2 to 4 players
option-chromeld-new-computers = How many computer players to add
option-chromeld-new-level = How well the computers play
option-chromeld-new-pace = How long a turn may take
option-chromeld-new-stacking = House rule: pass a Draw 2 or Wild Draw 4 on with another
option-chromeld-new-jump_in = House rule: play a card of the same colour and number out of turn
option-chromeld-new-draw_until_playable = House rule: keep drawing until you get a card you can play
option-chromeld-new-seven_zero = House rule: a 7 swaps hands, and on a 0 everyone passes their hand along
option-chromeld-new-free_draw = House rule: draw even when you could play
option-chromeld-new-rated = Choose False for a casual game that doesn't change ratings
command-chromeld-play = Play a card
option-chromeld-play-card = The card, such as R7, green skip or +4
option-chromeld-play-color = The colour to pick for a wild card
option-chromeld-play-swap_with = With seven-zero: who to swap hands with when you play a 7
command-chromeld-draw = Draw a card, or take the stack
command-chromeld-pass = Keep the card that you just drew
chromeld-two-colors = That's two different colours. Pick just one.
chromeld-unknown-color = “{ $typed }” isn't a colour in this game. Pick red, green, blue or yellow.
chromeld-which-card = Which card do you mean: { $choices }? Type it with its colour.
chromeld-no-such-rank = You don't have a { $rank } in any colour. Pick a card from your hand.
chromeld-unknown-player = It's not clear which player “{ $typed }” means. Pick one from the list.
option-chromeld-new-best_of = Play a series: best of this many games

## Chromeld

event-played = { $player } played { $card }.
event-played-wild = { $player } played { $card } and named { $color }.
event-jumped-in = { $player } jumped in with { $card }.
event-drew =
    { $count ->
        [one] { $player } drew { $count } card.
       *[other] { $player } drew { $count } cards.
    }
event-took-penalty =
    { $count ->
        [0] { $player } lost the turn.
        [one] { $player } took { $count } card and lost the turn.
       *[other] { $player } took { $count } cards and lost the turn.
    }
event-nothing-to-draw = No cards were left to draw.
event-passed = { $player } kept the card and passed.
event-skipped = { $player } was skipped.
event-reversed = Play changed direction.
event-owes =
    { $count ->
        [one] { $player } must add to the stack or take { $count } card.
       *[other] { $player } must add to the stack or take { $count } cards.
    }
event-reshuffled = The discards were shuffled into a new pile.
event-swapped-hands = { $player } swapped hands with { $target }.
event-passed-hands = Every hand moved on to the next player.

## Chromeld in words

text-top-card = The top card is { $card }.
text-top-card-named = The top card is { $card }, and the colour is { $color }.
text-top-card-open = The top card is { $card }, so any card may be played.
text-owes =
    { $count ->
        [one] { $player } is to move, and owes { $count } card.
       *[other] { $player } is to move, and owes { $count } cards.
    }
text-deciding = { $player } drew a card, and may play it or pass.
text-holds =
    { $count ->
        [one] { $player } has { $count } card.
       *[other] { $player } has { $count } cards.
    }
text-direction-down = Play goes down this list.
text-direction-up = Play goes up this list.
text-house-rules = House rules: { $rules }.
text-hand =
    { $count ->
        [one] You hold { $count } card: { $cards }.
       *[other] You hold { $count } cards: { $cards }.
    }
text-hand-empty = You hold no cards.
text-twins = { $card } ×{ $count }
text-just-drawn = You have just drawn { $card }.
text-playable = You can play: { $cards }.
text-all-playable = You can play any of them.
text-none-playable = You have no card to play.

## Chromeld's refusals

chromeld-unreadable-move = “{ $typed }” is not a Chromeld move. Moves look like play R7, play W G, draw, pass or resign.
chromeld-unreadable-card = “{ $typed }” is not a card. Try R7, red 7, green skip, wild or +4.
chromeld-not-in-hand = You don't hold { $card }. Choose a card from your hand.
chromeld-no-match = { $card } does not match { $top }. Play { $color }, the same number or symbol, or a wild card.
chromeld-no-match-wild = { $card } does not match { $color }, the colour named with { $top }. Play { $color } or a wild card.
chromeld-needs-color = { $card } needs a colour: red, green, blue or yellow.
chromeld-no-color = Only a wild card names a colour. Play { $card } without one.
chromeld-needs-target = A 7 swaps hands. Say which player you swap with.
chromeld-bad-target = Swap with another player who is still in the game.
chromeld-no-target = This card swaps no hands. Only a 7 does, under the seven-zero rule, unless it is your last card.
chromeld-play-drawn-or-pass = You have just drawn { $card }. Play that card, or pass to keep it.
chromeld-answer-stack = { $card } does not answer the stack of { $count }. Play a matching Draw 2 or a Wild Draw 4, or draw.
chromeld-must-play = You hold a playable card, so you may not draw. Play a card.
chromeld-nothing-to-pass = You can only pass after drawing a playable card. Play a card, or draw if you have none to play.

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
prompt-color = **{ $card }: pick a colour!**
prompt-swap-hands = **{ $card }: who do you want to swap hands with?**
prompt-jump-in = **You can jump in!**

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

## Small words in typed times and dates. Every language's are accepted from every player.

# Skipped in a tournament's start, as in "in 2 hours and 5 minutes".
typed-start-fillers = in, and
# They stand for 1, as in "an hour".
typed-start-one = a, an
# Skipped in a date, as in "the 10th of March".
typed-date-fillers = of, the, st, nd, rd, th

## Party tables

party-table = Party table (casual)
option-chromeld-new-party = A party table: up to eight seats, and always casual

## Too many computers

party-needed = A regular table has room for { $most } computers beside you. Set `party` to True for up to eight seats.

## Swapping hands at a party table

menu-swap-hands = Swap hands with…
