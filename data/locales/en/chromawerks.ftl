command-chromawerks = ChromaWerks: turn and slide cards until the machine runs
command-chromawerks-new = Open a ChromaWerks duel, or challenge someone
option-chromawerks-new-opponent = The person to challenge
option-chromawerks-new-level = Play the computer, at this level
option-chromawerks-new-setup = Deal the grids, or draft them
option-chromawerks-new-limit = Actions for each player; 0 for no limit
option-chromawerks-new-pace = How long a turn may take
option-chromawerks-new-rated = False makes it a casual game, which changes no rating
command-chromawerks-solo = Play a solitaire
option-chromawerks-solo-mode = Solo 1 is a 3x3 grid with a pile; Solo 2 is a 4x4 grid
command-chromawerks-hint = Learn how far your grid is from a finish
command-chromawerks-flip = Turn one of your cards over
option-chromawerks-flip-cell = The card's cell
option-chromawerks-flip-direction = Left to right, or top to bottom
command-chromawerks-rotate = Give one of your cards a half turn
option-chromawerks-rotate-cell = The card's cell
command-chromawerks-slide = Move a card along its row or column
option-chromawerks-slide-start = The card's cell
option-chromawerks-slide-end = The cell that it moves to
command-chromawerks-swap = Exchange an unlocked card with your opponent or the pile
option-chromawerks-swap-mine = Your card's cell
option-chromawerks-swap-theirs = Your opponent's cell; leave it out in Solo 1
command-chromawerks-place = In the draft, place the drawn card
option-chromawerks-place-grid = Whose grid gets the card
option-chromawerks-place-cell = An empty cell
command-chromawerks-stop = End your solitaire as it stands
option-chromawerks-new-best_of = { option-chromeld-new-best_of }

## ChromaWerks

event-flipped-h = { $player } flipped card { $cell } horizontally.
event-flipped-v = { $player } flipped card { $cell } vertically.
event-rotated = { $player } rotated card { $cell }.
event-slid = { $player } slid card { $cell } to cell { $other }.
event-swapped = { $player } swapped card { $cell } for { $target }'s card { $other }.
event-swapped-pile = { $player } swapped card { $cell } for one from the pile.
event-placed = { $player } placed a card in { $target }'s cell { $cell }.
event-placed-own = { $player } placed a card in their own cell { $cell }.
event-blocks =
    { $count ->
        [0] { $player } now has no blocks.
        [one] { $player } now has { $count } block.
       *[other] { $player } now has { $count } blocks.
    }
event-draft-over = The draft is over.
event-limit-reached = Both players have used all their actions, so complete blocks decide.
event-stopped = { $player } stopped.

## ChromaWerks in words

quadrant-gears = red
quadrant-belts = yellow
quadrant-pipes = blue
quadrant-broken = broken
text-draw = The game is a draw.
text-finished = The machine is finished.
text-legend-words = Cells run in reading order. Each side reads top left, top right, bottom left, bottom right. The other side is what a horizontal flip turns up.
# Keep the letters R, Y, B and X.
text-legend-letters = Cards read face/other side, each top left, top right, bottom left, bottom right. R red, Y yellow, B blue, X broken.
text-grid = Grid of { $player }: { $count } of { $total } blocks.
text-actions-left =
    { $count ->
        [one] { $count } action left.
       *[other] { $count } actions left.
    }
text-actions-taken =
    { $count ->
        [one] { $count } action taken.
       *[other] { $count } actions taken.
    }
text-sides = { $face }; other side { $back }
text-empty = empty
text-cell = Cell { $cell }: { $card }.
text-cell-locked = Cell { $cell }, locked: { $card }.
text-block = Block at cells { $cells }: { $color }.
text-locked = Locked: { $cells }.
text-drawn-card = The card to place: { $card }.
text-choice = { $action }: { $side }.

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
