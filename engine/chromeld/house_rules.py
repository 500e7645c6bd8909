"""What each house rule adds to the turn in `rules`."""

from engine.chromeld.cards import COLORS, MATCHING, NUMBER_CARDS, PENALTY, Card
from engine.chromeld.layout import Layout
from engine.chromeld.state import State
from engine.game import GameEvent

SEVENS = frozenset(color + "7" for color in COLORS)
ZEROS = frozenset(color + "0" for color in COLORS)


def stack_answers(top: Card, color: str | None) -> frozenset[Card]:
    """stacking: a Draw 2 or Wild Draw 4 that matches as usual passes the stack on."""
    return MATCHING[top][color].intersection(PENALTY)


def can_answer_stack(layout: Layout) -> bool:
    return layout.options.stacking and not stack_answers(
        layout.discards[-1], layout.color
    ).isdisjoint(layout.hands[layout.turn])


def jump_in_cards(state: State) -> frozenset[Card]:
    """jump_in: the twin of a number card that was just played."""
    if state.options.jump_in and state.just_played:
        return NUMBER_CARDS.intersection(state.discards[-1:])
    return frozenset()


def may_draw(state: State) -> bool:
    """free_draw: a player who could play may draw, as long as there is a card to draw."""
    return bool(state.pile or len(state.discards) > 1)


def swap_targets(state: State, seat: int, card: Card) -> list[int]:
    """seven_zero: a 7 names another player, unless it is the last card."""
    if not state.options.seven_zero or card not in SEVENS or len(state.hands[seat]) == 1:
        return []
    return [other for other in range(len(state.hands)) if other not in (seat, *state.resigned)]


def move_hands(layout: Layout, card: Card, target: int | None) -> None:
    """seven_zero: a 7 swaps two hands, and a 0 moves every hand on."""
    seat, hands = layout.turn, layout.hands
    if target is not None:
        hands[seat], hands[target] = hands[target], hands[seat]
        layout.events.append(GameEvent("swapped-hands", seat, target=target))
    elif card in ZEROS:
        before, circle = tuple(hands), layout.seats_in_game()
        for place, holder in enumerate(circle):
            hands[circle[(place + layout.direction) % len(circle)]] = before[holder]
        layout.events.append(GameEvent("passed-hands", seat, amount=layout.direction))
