## Either game

event-resigned = { $player } resigned.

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
