"""The plain facts that speak for one move over another.

The playouts choose the move. A fact is true of the position; `causes.py` tests if it is the cause.
"""

from collections import Counter
from collections.abc import Iterator

from engine.chromeld.cards import (
    COLOR_OF,
    DECK,
    MATCHING,
    NUMBER_CARDS,
    PENALTY,
    RANK_OF,
    REVERSE,
    SKIP,
    WILD,
    WILD_DRAW_4,
    WILDS,
)
from engine.chromeld.coach.advice import Reason
from engine.chromeld.coach.knowledge import Knowledge
from engine.chromeld.computers.beliefs import mask_of
from engine.chromeld.computers.runs import sure_win, without
from engine.chromeld.house_rules import ZEROS
from engine.chromeld.state import Move, View

_NEARLY_OUT = 3  # cards
_FOR_LATER = ("saves", "saves-swap", "keeps-a-bridge")


class _Effect:
    """What a move does, as far as that is certain."""

    def __init__(self, view: View, move: Move) -> None:
        assert view.seat is not None
        playing = [seat for seat in range(len(view.counts)) if seat not in view.resigned]
        place = playing.index(view.seat)
        after, second, before = (
            playing[(place + steps * view.direction) % len(playing)] for steps in (1, 2, -1)
        )
        rank = RANK_OF.get(move.card)
        self.card = move.card
        self.color = move.color or COLOR_OF.get(move.card) or ""
        self.rest = without(view.hand, move.card) if move.card else list(view.hand)
        self.held = Counter(COLOR_OF[card] for card in self.rest if card not in WILDS)
        self.victim = after
        self.penalty = PENALTY.get(move.card, 0)
        self.skips = rank == SKIP or (rank == REVERSE and len(playing) == 2)
        self.turns = rank == REVERSE and not self.skips
        # A stack may be passed on, and then nobody knows who is next.
        stops = self.skips or self.penalty
        follower = second if stops else before if self.turns else after
        self.follower = None if self.penalty and view.options.stacking else follower
        passes_hands = view.options.seven_zero and move.card in ZEROS
        self.giver = before if passes_hands else move.target
        self.size = len(self.rest) if self.giver is None else view.counts[self.giver]


def facts_for(known: Knowledge, better: Move, other: Move) -> list[Reason]:
    """Those that hold for the better move and not for the other, the most telling first."""
    view = known.view
    if sure_win(view._replace(legal=(better,))):
        return [Reason("last-card" if len(view.hand) == 1 else "run")]
    one, two = _Effect(view, better), _Effect(view, other)
    if one.giver is not None or two.giver is not None:
        facts = _about_moving_hands(known, one, two)
    elif one.card and two.card:
        facts = _between_cards(known, one, two)
    else:
        facts = _about_drawing(view, one, two)
    # With an opponent on their last card, there may be no "later".
    is_urgent = any(count == 1 for seat, count in enumerate(view.counts) if seat != view.seat)
    return [fact for fact in dict.fromkeys(facts) if not (is_urgent and fact.kind in _FOR_LATER)]


def _about_moving_hands(known: Knowledge, one: _Effect, two: _Effect) -> Iterator[Reason]:
    if one.card and two.card and one.size < two.size:
        yield Reason("smaller-hand", amount=one.size, other_amount=two.size)
    if one.giver is None:
        yield from _attacks(known.view, one, two)
        if wilds := [card for card in one.rest if card in WILDS]:
            yield _saves(max(wilds))
        if two.card in one.rest:
            yield Reason("saves-swap", card=two.card)
    elif not two.card and one.size <= len(one.rest):
        yield Reason("trades-down", amount=one.size, other_amount=len(known.view.hand))
    elif wilds := [card for card in known.hands[one.giver] if card in WILDS]:
        yield Reason("takes-back", card=max(wilds), seat=one.giver)


def _about_drawing(view: View, one: _Effect, two: _Effect) -> Iterator[Reason]:
    if not one.card:
        if two.card in NUMBER_CARDS and not view.drawn:
            yield from _draws_for_a_weapon(view)
        if two.card not in NUMBER_CARDS:
            yield _saves(two.card)
    elif view.stack:
        yield Reason("passes-stack", amount=view.stack)
    else:
        yield from _attacks(view, one, two)
        yield Reason("sheds-a-card")


def _draws_for_a_weapon(view: View) -> Iterator[Reason]:
    left, seat = min((n, seat) for seat, n in enumerate(view.counts) if n and seat != view.seat)
    if left <= _NEARLY_OUT and unseen_weapons(view):
        yield Reason("draws-to-attack", "attack", seat=seat, amount=left)


def _between_cards(known: Knowledge, one: _Effect, two: _Effect) -> Iterator[Reason]:
    view = known.view
    yield from _attacks(view, one, two)
    if two.card in WILDS and one.card not in (two.card, WILD_DRAW_4):
        yield _saves(two.card)
    if (following := _follow_ups(view, one)) and not _follow_ups(view, two):
        yield Reason("goes-again", "skips" if one.skips else "", card=min(following))
    if lacked := _lacked_color(known, one, two):
        yield lacked
    yield from _blocked_cards(known, one, two)
    if len(one.held) > len(two.held):
        yield Reason("more-colors", "colors", amount=len(one.held), other_amount=len(two.held))
    if one.color != two.color and one.held[one.color] > two.held[two.color]:
        yield Reason("own-color", color=one.color, amount=one.held[one.color])
    if one.card != two.card:
        yield from _between_faces(view, one, two)
    fitting, other_fitting = _unseen_matches(view, one), _unseen_matches(view, two)
    if one.follower not in (None, view.seat) and fitting < other_fitting:
        yield Reason(
            "harder-to-follow", seat=one.follower, amount=fitting, other_amount=other_fitting
        )


def _between_faces(view: View, one: _Effect, two: _Effect) -> Iterator[Reason]:
    twins = {card for card in one.rest if RANK_OF[card] == RANK_OF[two.card]}
    if len(twins) > 1 and RANK_OF[one.card] != RANK_OF[two.card]:
        yield Reason("keeps-a-bridge", card=two.card, color=min(twins - {two.card})[0])
    if one.card in NUMBER_CARDS and two.card not in NUMBER_CARDS:
        yield _saves(two.card)
    if one.penalty > two.penalty:
        yield Reason("penalty", seat=one.victim, amount=view.stack + one.penalty)
    if one.card not in WILDS and not one.held[one.color] and two.held[two.color]:
        yield Reason("lone-card", color=one.color)
    if one.skips and not (two.skips or two.penalty):
        yield Reason("skips", seat=one.victim)


def _attacks(view: View, one: _Effect, two: _Effect) -> Iterator[Reason]:
    left = view.counts[one.victim]
    if left > _NEARLY_OUT:
        return
    if one.penalty > two.penalty:
        tip = "wild-draw-4" if one.card == WILD_DRAW_4 else "attack"
        yield Reason("attacks", tip, seat=one.victim, amount=left)
    elif (one.skips or one.turns) and not (two.skips or two.turns or two.penalty):
        yield Reason("holds-up", "attack", seat=one.victim, amount=left)


def _saves(card: str) -> Reason:
    return Reason("saves", "wild-draw-4" if card == WILD_DRAW_4 else "", card=card)


def _follow_ups(view: View, effect: _Effect) -> set[str]:
    """The coloured cards that the same seat could play straight after."""
    if effect.follower != view.seat:
        return set()
    return set(MATCHING[effect.card][effect.color].intersection(effect.rest).difference(WILDS))


def unseen(view: View) -> Counter[str]:
    return Counter(DECK) - Counter(view.hand + view.discards)


def unseen_weapons(view: View) -> list[str]:
    """The cards that could be drawn and played at once to hold up the next player."""
    weapons = MATCHING[view.top][view.color] - NUMBER_CARDS - {WILD}
    return [card for card in unseen(view).elements() if card in weapons]


def _unseen_matches(view: View, effect: _Effect) -> int:
    cards = unseen(view)
    return sum(cards[card] for card in MATCHING[effect.card][effect.color])


def _lacked_color(known: Knowledge, one: _Effect, two: _Effect) -> Reason | None:
    seat = one.follower
    if seat is None or seat == known.view.seat:
        return None
    total, lacking = known.view.counts[seat], _cards_not_of(known, seat, one.color)
    if lacking <= _cards_not_of(known, seat, two.color):
        return None
    names_another = one.card in WILDS and one.held[one.color] < max(one.held.values(), default=0)
    return Reason(
        "lacks-color" if lacking == total else "short-of-color",
        "naming" if names_another else "skips" if one.skips else "",
        color=one.color,
        seat=seat,
        amount=lacking,
        other_amount=total,
    )


def _blocked_cards(known: Knowledge, one: _Effect, two: _Effect) -> Iterator[Reason]:
    seat = one.follower
    if seat is not None and seat != known.view.seat and seat == two.follower:
        blocked = MATCHING[two.card][two.color] - MATCHING[one.card][one.color]
        for card in sorted(blocked.intersection(known.hands[seat])):
            yield Reason("blocks", card=card, seat=seat)


def _cards_not_of(known: Knowledge, seat: int, color: str) -> int:
    """How many of a seat's cards are sure not to have this colour."""
    faces = mask_of(card for card in DECK if COLOR_OF[card] == color)
    seen = sum(COLOR_OF[card] != color for card in known.hands[seat])
    return seen + sum(not mask & faces for mask in known.hidden_faces()[seat])
