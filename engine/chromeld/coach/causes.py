"""Which fact accounts for the gap between two moves: take it away, and play the game out again."""

from collections import Counter
from collections.abc import Callable
from math import comb
from typing import NamedTuple

from engine.chromeld.cards import (
    COLOR_OF,
    COLORS,
    NUMBER_CARDS,
    RANK_OF,
    WILD,
    WILD_DRAW_4,
    WILDS,
    Card,
)
from engine.chromeld.coach.advice import Comparison, Reason
from engine.chromeld.coach.knowledge import Knowledge
from engine.chromeld.coach.odds import Odds
from engine.chromeld.coach.reasons import facts_for, unseen, unseen_weapons
from engine.chromeld.computers.runs import without
from engine.chromeld.state import Move

_SHARE = 0.5  # of the gap, which must go with the fact
_MOST_TESTED = 4
_PLAIN_RANKS = "12345689"  # these have no effect under any house rule
_ACTION_RANKS = "SR"
# Each of these is what the two moves differ in, so nothing would be left to compare without it.
_EVIDENT = frozenset(
    (
        "last-card",
        "run",
        "sheds-a-card",
        "passes-stack",
        "smaller-hand",
        "trades-down",
        "saves-swap",
    )
)


class _Case(NamedTuple):
    known: Knowledge
    better: Move
    other: Move
    chances: Comparison
    steps: int  # moves to play out for each fact

    @property
    def rest(self) -> list[Card]:
        """The hand that the better move leaves."""
        hand, card = self.known.view.hand, self.better.card
        return without(hand, card) if card else list(hand)

    def gap_if(self, move: Move, rest: list[Card]) -> float:
        """If this were the better move, and left this hand."""
        odds = Odds(self.known).holding([*rest, move.card] if move.card else rest)
        return odds.chances([move], self.steps)[move] - self.chances.other

    def gap_keeping(self, card: Card) -> float:
        """If the better move kept this card, and not the one that the other move plays."""
        return self.gap_if(self.better, [*without(self.rest, self.other.card), card])

    def gap_knowing(self, known: Knowledge) -> float:
        chances = Odds(known).chances([self.better, self.other], self.steps)
        return chances[self.better] - chances[self.other]

    def unpaired(self, color: str, ranks: str = "") -> Card:
        """A card whose rank is not in the hand: one of `ranks` if possible, or else a number."""
        held = {RANK_OF[card] for card in self.known.view.hand}
        return color + min(ranks + _PLAIN_RANKS, key=held.__contains__)


def cause(known: Knowledge, better: Move, other: Move, chances: Comparison, steps: int) -> Reason:
    """The first fact without which the better move loses at least half of its clear lead."""
    case = _Case(known, better, other, chances, steps)
    for fact in facts_for(known, better, other)[:_MOST_TESTED]:
        if fact.kind in _EVIDENT or _GAP_WITHOUT[fact.kind](case, fact) <= _SHARE * chances.gap:
            return fact
    return Reason("no-simple-rule")


def evident_cause(known: Knowledge, better: Move, other: Move) -> Reason | None:
    """For when nothing can be played out."""
    return next((fact for fact in facts_for(known, better, other) if _needs_no_test(fact)), None)


def _needs_no_test(fact: Reason) -> bool:
    """An attack on a small hand and a wild card kept nearly always pass theirs."""
    is_wild_kept = fact.kind == "saves" and fact.card in WILDS
    return fact.kind in _EVIDENT or fact.kind == "attacks" or is_wild_kept


def _without_its_effect(case: _Case, fact: Reason) -> float:
    color = COLOR_OF[case.better.card]
    harmless = case.unpaired(color) if color else WILD
    return case.gap_if(case.better._replace(card=harmless), case.rest)


def _keeping_a_plain_card(case: _Case, fact: Reason) -> float:
    if color := COLOR_OF[fact.card]:
        plain = case.unpaired(color)
    elif case.better.card and case.better.card != WILD_DRAW_4:
        plain = case.better.card
    else:
        plain = case.unpaired(case.known.view.color or COLORS[0])
    return case.gap_if(case.better, [*without(case.rest, fact.card), plain])


def _keeping_no_pair(case: _Case, fact: Reason) -> float:
    ranks = "" if fact.card in NUMBER_CARDS else _ACTION_RANKS
    return case.gap_keeping(case.unpaired(fact.card[0], ranks))


def _keeping_a_color_less(case: _Case, fact: Reason) -> float:
    held = Counter(filter(None, map(COLOR_OF.get, without(case.rest, case.other.card))))
    if not held:
        return case.chances.gap
    return case.gap_keeping(held.most_common(1)[0][0] + RANK_OF[case.other.card])


def _keeping_the_lone_color(case: _Case, fact: Reason) -> float:
    if case.other.card in WILDS:
        return case.chances.gap
    return case.gap_keeping(fact.color + RANK_OF[case.other.card])


def _holding_the_other_color(case: _Case, fact: Reason) -> float:
    """The two moves' colours trade places in the hand."""
    other = case.other.color or case.other.card[0]
    traded = {fact.color: other, other: fact.color}
    rest = [traded.get(card[0], card[0]) + card[1:] for card in case.rest]
    return case.gap_if(case.better, rest)


def _as_easy_to_follow(case: _Case, fact: Reason) -> float:
    assert fact.seat is not None
    view = case.known.view
    total, held = unseen(view).total(), view.counts[fact.seat]
    stuck, stuck_otherwise = (
        comb(total - fitting, held) / max(comb(total, held), 1)
        for fitting in (fact.amount, fact.other_amount)
    )
    # Leaving them stuck is taken to be worth half a game at most, and must give half of the gap.
    if stuck - stuck_otherwise < case.chances.gap:
        return case.chances.gap
    return case.gap_if(case.other, case.rest)


def _forgetting(case: _Case, fact: Reason) -> float:
    """What the play so far showed of the other hands."""
    view = case.known.view
    hands = tuple(view.hand if seat == view.seat else () for seat in range(len(view.counts)))
    return case.gap_knowing(Knowledge(view, (), hands))


def _with_no_weapon_to_draw(case: _Case, fact: Reason) -> float:
    view = case.known.view
    weapons = unseen_weapons(view)
    view = view._replace(discards=(*weapons, *view.discards), pile=max(view.pile - len(weapons), 0))
    return case.gap_knowing(case.known._replace(view=view))


_GAP_WITHOUT: dict[str, Callable[[_Case, Reason], float]] = {
    **dict.fromkeys(("attacks", "holds-up", "penalty", "skips", "goes-again"), _without_its_effect),
    **dict.fromkeys(("lacks-color", "short-of-color", "blocks", "takes-back"), _forgetting),
    "saves": _keeping_a_plain_card,
    "keeps-a-bridge": _keeping_no_pair,
    "more-colors": _keeping_a_color_less,
    "lone-card": _keeping_the_lone_color,
    "own-color": _holding_the_other_color,
    "harder-to-follow": _as_easy_to_follow,
    "draws-to-attack": _with_no_weapon_to_draw,
}
