"""Play out the whole hand in one run, at two seats, where the order matters."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import log2

from engine.chance import shuffled
from engine.chromeld.cards import COLOR_OF, COLORS, DECK, MATCHING, NUMBER_CARDS, WILDS, Card
from engine.chromeld.game import CHROMELD
from engine.chromeld.puzzles.runs import KEEP_THE_TURN, lines, right_plays, run_of, stranded
from engine.chromeld.puzzles.specs import ATTACK
from engine.chromeld.puzzles.themes import NEARLY_OUT, SHOWN_BY
from engine.chromeld.state import Move, Options, State
from engine.puzzles.dice import Dice
from engine.puzzles.kinds import Kind, Step
from engine.puzzles.model import Fault, Why
from engine.record import Record

LONGEST = max(CHROMELD.puzzles["go-out"].lengths)
_PILE = 30  # more than a run can make the opponent draw
_LARGEST_HAND = 60  # of the opponent's, so that the deck is enough
_WITH_A_TRAP = 4  # from this length on, some first move keeps the turn and yet fails


class GoOut(Kind[State, Move]):
    def proposals(self, dice: Dice, actions: int, theme: str | None) -> Iterator[State]:
        while True:
            top, *hand = _chain(dice, actions)
            held = dice.pick(NEARLY_OUT if theme == ATTACK else range(1, 8))
            hands = dice.shuffled(hand), DECK[:held]  # of the opponent's, only the number is kept
            state = State(Options(), 0, hands, (), (top,), COLOR_OF[top])
            run = run_of(state)
            wrong = set(run.plays()).difference(right_plays(run))
            if actions < _WITH_A_TRAP or any(move.card in KEEP_THE_TURN for move in wrong):
                yield state

    def as_seen(self, state: State) -> Record | None:
        others = set(range(len(state.hands))) - {state.turn, *state.resigned}
        hand, top = state.hands[state.turn], state.discards[-1]
        if len(others) != 1 or len(hand) > LONGEST or state.stack or state.drawn:
            return None
        held = min(len(state.hands[others.pop()]), _LARGEST_HAND)
        unseen = list((Counter(DECK) - Counter([*hand, top])).elements())
        made_up = shuffled(unseen, held, " ".join([*hand, top]))
        position = {
            "hands": [list(hand), list(made_up[:held])],
            "draw": list(made_up[held : held + _PILE]),
            "discard": [top],
            "turn": 0,
            **({"color": state.color} if top in WILDS and state.color else {}),
        }
        return Record(CHROMELD.name, 2, 0, {}, position)

    def actions(self, state: State) -> int | None:
        run = run_of(state)
        right, playable = ({move.card for move in each} for each in (right_plays(run), run.plays()))
        return len(run.hand) if right and right != playable else None

    def right_moves(self, state: State, left: int) -> list[Move]:
        return right_plays(run_of(state))

    def fault(self, state: State, move: Move, left: int) -> Fault | None:
        then = run_of(state).after(move)
        if then.hand and move.card not in then.keepers:
            return Fault(Why.TURN_PASSES, cards=then.hand)
        return Fault(Why.STRANDED, cards=stranded(then)) if stranded(then) else None

    def focus(self, move: Move) -> str:
        return move.card

    def in_one_line(self, state: State) -> str:
        return f"Your hand: {' '.join(state.hands[0])}. Top card: {state.discards[-1]}"

    def difficulty(self, steps: Sequence[Step]) -> float:
        return 420 + 70 * len(steps) + sum(map(_of_step, steps[:-1]))

    def themes(self, state: State, right: Sequence[Move], actions: int) -> list[str]:
        run, is_nearly_out = run_of(state), len(state.hands[1]) in NEARLY_OUT
        return [
            theme
            for theme, shows in SHOWN_BY.items()
            if (theme != ATTACK or is_nearly_out) and all(map(shows, lines(run)))
        ]


def _chain(dice: Dice, length: int) -> list[Card]:
    """A top card, and cards of one deck that can each be played on the one before."""
    deck = list(dice.shuffled(DECK))
    chain = [next(card for card in deck if card not in WILDS)]
    for place in range(length, 0, -1):
        deck.remove(chain[-1])
        fits = MATCHING[chain[-1]][COLOR_OF[chain[-1]] or dice.pick(COLORS)]
        if place > 1:
            fits &= KEEP_THE_TURN
        elif dice.pick(range(3)):
            fits = fits & NUMBER_CARDS
        chain.append(dice.pick([card for card in deck if card in fits]))
    return chain


def _of_step(step: Step) -> float:
    """Rating points for the choice among the plays that keep the turn, and for going against
    the habit of staying in one's longest colour."""
    run = run_of(step.state)
    colors = Counter(COLOR_OF[card] for card in run.hand)
    tempting = [
        move
        for move in run.plays()
        if move.card in KEEP_THE_TURN
        and (move in step.right or not move.color or colors[move.color])
    ]

    def habit(move: Move) -> tuple[bool, int]:
        return move.card not in WILDS, colors[move.color or COLOR_OF[move.card]]

    is_against_habit = max(map(habit, step.right)) < max(map(habit, tempting))
    return 130 * log2(len(tempting) / len(step.right)) + 150 * is_against_habit
