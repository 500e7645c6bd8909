"""The cards on the table while one move is carried out."""

from engine.chance import shuffled
from engine.chromeld.cards import Card
from engine.chromeld.state import Options, State
from engine.game import GameEvent


class Layout:
    """A working copy of a state. The rules call it to move cards and pass the turn."""

    options: Options
    seed: int
    hands: list[tuple[Card, ...]]
    pile: tuple[Card, ...]
    discards: tuple[Card, ...]
    color: str | None
    turn: int
    direction: int
    drawn: Card | None
    stack: int
    just_played: bool
    resigned: tuple[int, ...]
    winner: int | None
    shuffles: int
    events: list[GameEvent]

    def freeze(self) -> tuple[State, list[GameEvent]]:
        state = State(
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
        )
        return state, self.events

    def seats_in_game(self) -> list[int]:
        return [seat for seat in range(len(self.hands)) if seat not in self.resigned]

    def end_turn(self) -> None:
        self.turn = (self.turn + self.direction) % len(self.hands)
        if self.turn in self.resigned:
            self.end_turn()

    def discard_if_held(self, seat: int, card: Card) -> bool:
        hand = [*self.hands[seat]]
        try:
            hand.remove(card)
        except ValueError:
            return False
        self.hands[seat] = tuple(hand)
        self.discards += (card,)
        return True

    def draw(self, count: int) -> tuple[Card, ...]:
        """Give the seat to move the next cards, or as many as there are."""
        pile = self.pile
        if len(pile) < count and len(self.discards) > 1:
            self.shuffles += 1
            pile += shuffled(self.discards[:-1], self.seed, f"discards {self.shuffles}")
            self.discards = self.discards[-1:]
            self.events.append(GameEvent("reshuffled", self.turn))
        cards, self.pile = pile[:count], pile[count:]
        self.hands[self.turn] += cards
        return cards


def lay_out(state: State) -> Layout:
    layout = Layout()
    layout.options = state.options
    layout.seed = state.seed
    layout.hands = [*state.hands]
    layout.pile = state.pile
    layout.discards = state.discards
    layout.color = state.color
    layout.turn = state.turn
    layout.direction = state.direction
    layout.stack = state.stack
    layout.resigned = state.resigned
    layout.winner = state.winner
    layout.shuffles = state.shuffles
    # These last only until the next move.
    layout.drawn = None
    layout.just_played = False
    layout.events = []
    return layout
