pairing-impossible-rounds = Rounds must be from 1 to { $most } with this many entrants ({ $entrants }), not { $rounds }.

## A tournament's standings, bracket and podium

sheet-column-points = Points
sheet-column-tie-break = Tie-break
sheet-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
sheet-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
# The sum of the opponents' points.
sheet-tie-break = tie-break { $count }
sheet-doubling = next win counts double
# Paused, withdrawn or removed.
sheet-absent = not playing
sheet-round = Round { $number }
sheet-quarter-finals = Quarter-finals
sheet-semi-finals = Semi-finals
sheet-final = Final
sheet-playing = playing
sheet-replay = replay after a draw
sheet-bye = { $player } has a bye
sheet-goes-on = { $player } goes on ahead of { $others }
sheet-champion = { $player } wins ahead of { $others }
sheet-champion-alone = { $player } wins unopposed
sheet-nobody-goes-on = nobody goes on
sheet-more = { $count } more
sheet-no-podium = Nobody won, so the podium is empty.
