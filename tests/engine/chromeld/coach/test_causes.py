"""A true fact is given as the reason only if it accounts for the gap between the two moves."""

from collections import Counter

import pytest

from engine.chromeld.cards import DECK
from engine.chromeld.coach import hints, reviews
from engine.chromeld.coach.causes import cause, evident_cause
from engine.chromeld.coach.knowledge import follow
from engine.chromeld.coach.odds import Odds
from engine.chromeld.coach.reasons import facts_for
from engine.chromeld.game import CHROMELD
from engine.chromeld.notation import read_move
from engine.game import Seen
from engine.record import Record
from tests.support.computer import played


def seen(hand, discards, theirs):
    """With one whole deck, of which the opponent holds so many cards."""
    rest = list((Counter(DECK) - Counter(f"{hand} {discards}".split())).elements())
    hands = [hand.split(), rest[:theirs]]
    position = {"hands": hands, "draw": rest[theirs:], "discard": discards.split()}
    return Seen(CHROMELD.view(Record("chromeld", 2, 1, {}, position).start(), 0), ())


@pytest.mark.parametrize(
    ("hand", "discards", "theirs", "better", "other", "first_fact", "reason"),
    [
        ("B7 G6 W4", "GD", 3, "G6", "W4 B", "saves", "saves"),
        ("G4 R5 R9 RD", "R6", 1, "RD", "R9", "attacks", "attacks"),
        ("G2 R2 R7", "R2", 2, "R7", "R2", "keeps-a-bridge", "keeps-a-bridge"),
        # The two Skips play one after the other. How many colours are left hardly matters.
        ("GS RS W Y3 YS", "YS", 11, "Y3", "RS", "more-colors", "keeps-a-bridge"),
    ],
)
def test_the_reason_is_the_fact_that_the_gap_depends_on(
    hand, discards, theirs, better, other, first_fact, reason
):
    [known] = follow([seen(hand, discards, theirs)])
    moves = read_move(f"play {better}"), read_move(f"play {other}")
    chances = Odds(known).compare(*moves, 700_000)
    assert chances.is_clear and facts_for(known, *moves)[0].kind == first_fact
    assert cause(known, *moves, chances, 300_000).kind == reason


def test_a_few_cards_fewer_that_fit_do_not_explain_a_large_gap():
    """Here 29 unseen cards would fit instead of 32, and the gap is over five points."""
    moves = reviews.own_moves(played("chromeld", ["easy", "normal"], 17), 0)
    move = next(each for each in moves if sorted(each.known.view.hand) == ["R7", "Y4", "Y8"])
    [mistake] = reviews.mistakes([move])
    [fact] = facts_for(move.known, mistake.better, mistake.played)
    assert (fact.kind, fact.amount, fact.other_amount) == ("harder-to-follow", 29, 32)
    assert mistake.chances.gap > 0.05 and mistake.reason.kind == "no-simple-rule"


def test_a_close_call_gets_no_reason():
    step = seen("R1 R2 G5 B6", "Y1 R9", 7)
    hint = hints.hint(step.view, [step])
    assert not hint.chances.is_clear and hint.reason is None


def test_without_playouts_only_a_fact_that_needs_no_test_is_given():
    [known] = follow([seen("B7 G8 G9 W4", "R9 G0", 5)])
    nine, eight, wild = map(read_move, ("play G9", "play G8", "play W4 G"))
    assert facts_for(known, nine, eight) and evident_cause(known, nine, eight) is None
    assert evident_cause(known, nine, wild).kind == "saves"
