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

## ChromaWerks' refusals

chromawerks-unreadable-move = “{ $typed }” is not a ChromaWerks move. Moves look like flip 5 h, rotate 5, slide 1 3, swap 2 7 or place 1 5.
chromawerks-no-such-cell = There is no cell { $cell }. Cells run from 1 to { $last }.
chromawerks-slide-in-line = A card slides along its row or column: from cell { $cell } to one of { $choices }.
chromawerks-yours-locked = Your card { $cell } is locked in a complete block. Swap an unlocked card.
chromawerks-theirs-locked = Their card { $cell } is locked in a complete block. Swap for an unlocked card.
chromawerks-swap-back = Those two cards were just swapped, and may not be swapped straight back. Choose another action.
chromawerks-pile-empty = There is no pile to swap with. Flip, rotate or slide.
chromawerks-cell-taken = Cell { $cell } of that grid already holds a card. Choose an empty cell.
chromawerks-draft-first = The draft is still on. Place the drawn card first.
chromawerks-draft-over = The draft is over, so there is nothing to place. Flip, rotate, slide or swap.
chromawerks-place-is-draft = Placing a card belongs to the draft mode, and this game has no draft.
chromawerks-stop-is-solo = Stop belongs to the solitaire modes. To leave a duel, resign.
chromawerks-resign-is-duel = Resign belongs to the duel mode. To end a solitaire, stop.
chromawerks-no-swap-in-solo2 = Swap belongs to the duel and Solo 1 modes. In Solo 2, flip, rotate or slide.
chromawerks-swap-one-cell = A Swap of two cells belongs to the duel mode. In a solitaire, name only your own cell.
chromawerks-swap-two-cells = A Swap with the pile belongs to the Solo 1 mode. In a duel, name your cell and theirs.
