command-chromawerks = ChromaWerks: turn and slide cards until the machine runs
command-chromawerks-new = Start a ChromaWerks duel with a friend or the computer
option-chromawerks-new-opponent = Who you want to play
option-chromawerks-new-level = Play the computer, at this level
option-chromawerks-new-setup = Get your grids dealt, or build them card by card in a draft
option-chromawerks-new-limit = How many actions each player gets; 0 for no limit
option-chromawerks-new-pace = How long a turn may take
option-chromawerks-new-rated = Choose False to play just for fun, with no change to ratings
command-chromawerks-solo = Play on your own, for a high score
option-chromawerks-solo-mode = Pile: finish a 3x3 grid with few swaps. Big Grid: make all the blocks you can on 4x4
command-chromawerks-hint = Stuck? See how close you are to finishing
command-chromawerks-flip = Turn one of your cards over
option-chromawerks-flip-cell = The card's number
option-chromawerks-flip-direction = Left to right, or top to bottom
command-chromawerks-rotate = Give one of your cards a half turn
option-chromawerks-rotate-cell = The card's number
command-chromawerks-slide = Move a card along its row or column
option-chromawerks-slide-start = The card's number
option-chromawerks-slide-end = The cell to slide it to
command-chromawerks-swap = Trade an unlocked card with your opponent or the pile
option-chromawerks-swap-mine = The number of your card
option-chromawerks-swap-theirs = The number of their card; leave it out to swap with the pile
command-chromawerks-place = In the draft, place the drawn card
option-chromawerks-place-grid = Whose grid gets the card
option-chromawerks-place-cell = An empty cell
command-chromawerks-stop = Stop your solo game here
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
chromawerks-no-such-cell = There is no cell { $cell }. Pick one from 1 to { $last }.
chromawerks-slide-in-line = A card slides along its row or column. From cell { $cell }, try one of { $choices }.
chromawerks-yours-locked = Your card { $cell } is locked in a complete block. Pick one that isn't.
chromawerks-theirs-locked = Their card { $cell } is locked in a complete block. Pick one that isn't.
chromawerks-swap-back = Those two cards were just swapped, so you can't swap them straight back. Try another move.
chromawerks-pile-empty = There is no pile to swap with. Flip, rotate or slide.
chromawerks-cell-taken = Cell { $cell } of that grid already holds a card. Pick an empty one.
chromawerks-draft-first = The draft is still on. Place the drawn card first.
chromawerks-draft-over = The draft is over, so there is nothing to place. Flip, rotate, slide or swap.
chromawerks-place-is-draft = You only place cards in a draft, and this game has no draft. Flip, rotate or slide instead.
chromawerks-stop-is-solo = Stop is for solitaire games. To leave a duel, resign.
chromawerks-resign-is-duel = Resign is for a duel. To end a solo game, stop.
chromawerks-no-swap-in-solo2 = You can swap in a duel and in { mode-solo1 }, but not in { mode-solo2 }. Flip, rotate or slide instead.
chromawerks-swap-one-cell = You only swap two cells in a duel. In a solo game, just name your own card.
chromawerks-swap-two-cells = You only swap with the pile in { mode-solo1 }. In a duel, name your card and theirs.

## ChromaWerks' pad

button-pad = My pad
button-card = Choose card { $cell }
button-card-locked = Choose locked card { $cell }
button-their-card = Take their card { $cell }
button-place = Place in cell { $cell }
button-other-grid = Switch to { $player }'s grid
button-turn-h = Flip horizontally
button-turn-v = Flip vertically
button-turn-round = Rotate
button-slide = Slide to { $cell }
button-swap = Swap…
button-swap-pile = Swap with the pile
button-swap-pile-short = Swap
button-flip-short-h = Flip ↔
button-flip-short-v = Flip ↕
button-make-move = Make this move
menu-slide = Slide card { $cell } to…
menu-preview = See what a move would do
prompt-goal = Wherever four cards meet, make their four corners one colour.
prompt-card = Tap a card's number.
prompt-action = What will you do with card { $cell }?
prompt-their-card = Swap your card { $cell } for which of theirs?
prompt-place = Choose a cell in **{ $player }**'s grid.
prompt-place-short = Place the card in **{ $player }**'s grid.
prompt-preview = **Preview: { $action }.** { $change }
action-flip-h = Flip card { $cell } horizontally
action-flip-v = Flip card { $cell } vertically
action-rotate = Rotate card { $cell }
action-slide = Slide card { $cell } to cell { $other }
action-swap = Swap card { $cell } for their card { $other }
action-swap-pile = Swap card { $cell } with the pile
preview-no-change = No blocks won or lost.
preview-unknown = You won't see the new card until you swap.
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

## ChromaWerks' pad in words

button-full-grid = Full grid
prompt-goal-short = Make each block one colour.
pad-your-blocks = **Your blocks:** { $count } of { $total }.
pad-their-blocks = **{ $player }'s blocks:** { $count } of { $total }.
pad-card = Your card { $cell }, top row first: { $side }.
pad-their-card = Their { $cell }: { $side }.
block-top-left = Top left
block-top = Top
block-top-right = Top right
block-left = Left
block-middle = Middle
block-right = Right
block-bottom-left = Bottom left
block-bottom = Bottom
block-bottom-right = Bottom right
block-empty = { $block }: no cards yet.
block-mixed = { $block }: no match.
block-complete = { $block }: { $color }, complete.
block-except-short = { $block }: { $color }, except { $cells }.
block-except =
    { $count ->
        [one] { $block }: { $color }, except card { $cells }.
       *[other] { $block }: { $color }, except cards { $cells }.
    }

## How ChromaWerks' solitaires score

scoring-solo1 = Finish to score a point for each card left in the pile, now { $count }.
scoring-solo2 = Each block scores a point.
scoring-daily = Finish in as few actions as you can.
picture-point-each = 1 point each
picture-fewer-is-better = Fewer is better
