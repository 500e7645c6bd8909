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
picture-daily = Daily puzzle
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

## Charts

chart-distance = Actions from a finish
chart-distance-seat = { $player }: { $first } at the start, { $best } at best, { $last } at the end.

## Chromeld's lesson

lesson-match = Match the top card. First out wins.
lesson-top-card = Top card
lesson-same-color = Same colour
lesson-same-number = Same number
lesson-wild = Always fits
lesson-no-match = No match
lesson-skip = The next player loses their turn.
lesson-reverse = Play changes direction. With two, it skips.
lesson-draw-2 = The next player draws 2 and loses their turn.
lesson-name = You name the colour.
lesson-draw-4 = Wild; the next player draws 4 and is skipped.
lesson-chromeld-alt = On a Red 7 you may play a Red 2 (same colour), a Blue 7 (same number) or a Wild, but not a Green 4. Skip: the next player loses their turn. Reverse: play changes direction; with two players it skips. Draw 2: the next player draws two and loses their turn. Wild: you name the colour. Wild Draw 4: you name the colour, and the next player draws four and loses their turn. Red cards show a triangle, green a square, blue a disc and yellow a star.

## ChromaWerks' lesson

lesson-goal = Complete four blocks to win.
lesson-block = Where four cards meet, four corners of one colour make a block.
lesson-lock = Its cards are locked: nobody can swap them.
lesson-other-side = The small view shows a card's other side.
lesson-gears = Gears
lesson-belts = Belts
lesson-pipes = Pipes
lesson-broken = Broken
lesson-flip = Flip
lesson-flip-does = Turn a card over, horizontally or vertically.
lesson-rotate = Rotate
lesson-rotate-does = Give a card half a turn.
lesson-slide = Slide
lesson-slide-does = Move a card along its row or column.
lesson-swap = Swap
lesson-swap-does = Trade an unlocked card with your opponent.
lesson-chromawerks-alt = Four cards meet, and their four inner corners are all red gears: that is a complete block. Four blocks win. A block's cards are locked, so nobody can swap them. Corners show red gears, yellow belts, blue pipes or broken parts, which complete nothing. A small view on each card shows its other side. On a turn, take one action. Flip: turn a card over, horizontally or vertically. Rotate: give it half a turn. Slide: move it along its row or column. Swap: trade an unlocked card with your opponent.
