"""Short ways to write a position and play on from it."""

import pytest

from engine.chromawerks.game import CHROMAWERKS
from engine.chromeld.game import CHROMELD
from engine.errors import IllegalMove
from engine.record import Record

# Nine cards with four complete red blocks. Cell 1 loses its block when turned in any way.
FINISHED = ["XXXR/XXXX", *(f"RRRR/{back}" for back in ("YYYY", "BBBB", "YYYB", "YYBB")),
            *(f"RRRR/{back}" for back in ("YBBB", "BYYY", "BBYY", "BBBY"))]  # fmt: skip
ONE_ROTATION_SHORT = ["RXXX/XXXX", *FINISHED[1:]]


def blockless(size=9, color="Y"):
    """Different cards, each broken on top, that complete nothing however they are moved."""
    return [f"XXXX/{n:04b}".replace("0", "X").replace("1", color) for n in range(size)]


class Match:
    """A game in progress. `events` are those of the last move."""

    def __init__(self, game, state):
        self.game, self.state, self.events = game, state, []

    def play(self, *moves):
        """Each move is a text for the seat to move, or a seat and a text."""
        for move in moves:
            seat, text = (self.state.turn, move) if isinstance(move, str) else move
            self.state, self.events = self.game.apply(self.state, seat, self.game.read_move(text))
        return self

    def refusal(self, move):
        with pytest.raises(IllegalMove) as refused:
            self.play(move)
        return refused.value.key

    def legal(self, seat=None):
        seat = self.state.turn if seat is None else seat
        return {str(move) for move in self.game.legal_moves(self.state, seat)}

    @property
    def outcome(self):
        return self.game.outcome(self.state)

    @property
    def hands(self):
        return [" ".join(hand) for hand in self.state.hands]

    @property
    def summary(self):
        return self.game.summary(self.state)


def chromeld(*hands, discard="R5", draw="Y1 Y2 Y3 Y4 Y6 Y8 Y9 B1 B2 B3", rules="", **position):
    position |= {
        "hands": [hand.split() for hand in hands],
        "discard": discard.split(),
        "draw": draw.split(),
    }
    record = Record("chromeld", len(hands), 1, dict.fromkeys(rules.split(), True), position)
    return Match(CHROMELD, record.start())


def chromawerks(*grids, pile=(), turn=0, **options):
    position = {"grids": list(grids), "pile": list(pile), "turn": turn}
    return Match(CHROMAWERKS, Record("chromawerks", len(grids), 1, options, position).start())
