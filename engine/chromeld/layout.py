"""The cards on the table while one move is carried out."""

from engine.chance import shuffled
from engine.chromeld.cards import Card
from engine.chromeld.state import State
from engine.game import Event


class Layout:
    """A working copy of a state. It moves cards and turns; the rules say when."""

    __slots__ = (*State._fields, "events")

    def __init__(self, state: State) -> None:
        (
            self.options,
            self.seed,
            hands,
            self.pile,
            self.discards,
            self.color,
            self.turn,
            self.direction,
            _,
            self.stack,
            _,
            self.resigned,
            self.winner,
            self.shuffles,
        ) = state
        self.hands = list(hands)
        # These two last only until the next move.
        self.drawn: Card | None = None
        self.just_played = False
        self.events: list[Event] = []

    def freeze(self) -> State:
        # Twice as fast as State(...), on the path of every move.
        return tuple.__new__(
            State,
            (
                self.options,
                self.seed,
                tuple(self.hands),
                self.pile,
                self.discards,
                self.color,
                self.turn,
                self.direction,
                self.drawn,
                self.stack,
                self.just_played,
                self.resigned,
                self.winner,
                self.shuffles,
            ),
        )

    def seats_in_game(self) -> list[int]:
        return [seat for seat in range(len(self.hands)) if seat not in self.resigned]

    def seat_after(self, seat: int) -> int:
        while True:
            seat = (seat + self.direction) % len(self.hands)
            if seat not in self.resigned:
                return seat

    def end_turn(self) -> None:
        self.turn = self.seat_after(self.turn)

    def discard(self, seat: int, card: Card) -> None:
        hand = self.hands[seat]
        index = hand.index(card)
        self.hands[seat] = hand[:index] + hand[index + 1 :]
        self.discards += (card,)

    def draw_card(self) -> Card | None:
        """Give the seat to move the next card, if there is one."""
        if not self.pile:
            if len(self.discards) == 1:
                return None
            self.shuffles += 1
            self.pile = shuffled(self.discards[:-1], self.seed, f"discards {self.shuffles}")
            self.discards = self.discards[-1:]
            self.events.append(Event("reshuffled", self.turn))
        card = self.pile[0]
        self.pile = self.pile[1:]
        self.hands[self.turn] += (card,)
        return card
