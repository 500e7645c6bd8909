from collections import Counter
from dataclasses import replace
from itertools import islice, permutations
from random import Random

import pytest

from engine import coaching
from engine.chromeld.coach import reviews
from engine.chromeld.coach.knowledge import follow
from engine.chromeld.coach.odds import Odds
from engine.chromeld.game import CHROMELD
from engine.chromeld.state import Move
from engine.errors import Refusal
from engine.game import Seen
from engine.record import BadMove, Record
from tests.support.computer import HOUSE_RULES, played
from tests.support.positions import chromeld


@pytest.fixture
def small_effort(monkeypatch):
    monkeypatch.setattr(reviews, "_FULL", reviews._Effort(40, 1000, 60_000, 10_000, 6, 100_000))


def scrambled(record, seat):
    """The same game to this seat, with other cards wherever it never saw them, and a new seed."""
    start, chance, seen = record.start(), Random(0), list(record.seen_by(seat))
    rows = [list(cards) for cards in (*start.hands, start.pile)]
    places = [(row, at) for n, row in enumerate(rows) if n != seat for at in range(len(row))]
    in_hands = places[: -len(start.pile)]
    for _ in range(300):
        (one, here), (other, there) = chance.choice(in_hands), chance.choice(places)
        one[here], other[there] = other[there], one[here]
        position = {"hands": [list(row) for row in rows[:-1]], "draw": list(rows[-1])}
        tried = replace(record, seed=99, position=position | {"discard": list(start.discards)})
        try:
            if list(tried.seen_by(seat)) == seen:
                record = tried
                continue
        except BadMove:
            pass
        one[here], other[there] = other[there], one[here]
    return record


def hint_after(record):
    state = record.replay().state
    return coaching.hint("chromeld", CHROMELD.view(state, state.turn), record)


@pytest.mark.parametrize(
    ("seats", "options"), [(2, {}), (3, {"stacking": True}), (4, {"free_draw": True})]
)
def test_cards_that_the_seat_never_saw_change_nothing_in_its_review(seats, options, small_effort):
    games = (played("chromeld", ["easy"] * seats, seed, **options) for seed in range(50))
    record = next(
        game for game in games if len(game.moves) < 45 and len(game.replay().state.hands[1]) > 2
    )
    other = scrambled(record, 0)
    assert other.replay().state.hands[1:] != record.replay().state.hands[1:]
    assert reviews.review(other, 0) == reviews.review(record, 0)


@pytest.mark.parametrize("options", [{}, HOUSE_RULES[-1]])
def test_a_decision_is_judged_without_hindsight(options, small_effort):
    """Cards that showed only later are scrambled too."""
    whole = played("chromeld", ["easy"] * 3, 4, **options)
    moves = reviews.own_moves(whole, 0)[:4]
    so_far = replace(whole, moves=whole.moves[: moves[-1].number - 1])
    other = scrambled(so_far, 0)
    assert other.replay().state.hands != so_far.replay().state.hands
    other = replace(other, moves=whole.moves[: moves[-1].number])
    assert reviews.own_moves(other, 0) == moves
    assert hint_after(replace(other, moves=so_far.moves)) == hint_after(so_far)


@pytest.mark.parametrize("number", range(len(HOUSE_RULES)))
def test_a_review_holds_under_every_set_of_house_rules(number, small_effort):
    seats = 2 + number % 3
    record = played("chromeld", ["easy"] * seats, number, **HOUSE_RULES[number])
    review, states = reviews.review(record, 1), [step.state for step in record.steps()]
    assert review.chances[len(record.moves)] == (states[-1].winner == 1)
    assert all(0 <= chance <= 1 for chance in review.chances.values())
    gaps = [mistake.chances.gap for mistake in review.findings]
    assert gaps == sorted(gaps, reverse=True) and len(gaps) <= 3
    for mistake in review.findings:
        assert record.moves[mistake.number - 1] == (1, str(mistake.played))
        assert mistake.view == CHROMELD.view(states[mistake.number - 1], 1)
        assert mistake.better in mistake.view.legal and mistake.chances.is_clear


def knowledge_of(match):
    [known] = follow([Seen(CHROMELD.view(match.state, 0), ())])
    return known


def test_the_luckiest_of_many_equal_moves_is_not_called_better(small_effort):
    """No card here differs from another but in its number, so every finding is a false one."""
    known = knowledge_of(chromeld("R1 R2 R3 R4 R6 R8", "B1 B2 B3 B4 B6", draw="Y1 " * 96))
    # The view seeds the deals, so each order of the same cards gets new ones.
    hands, false_findings = permutations(known.view.hand), 0
    for _ in range(40):
        views = (known.view._replace(hand=hand) for hand in islice(hands, 10))
        decisions = [
            reviews.OwnMove(1, known._replace(view=view), Move("play", "R1")) for view in views
        ]
        false_findings += len(reviews.mistakes(decisions))
    assert false_findings <= 4


def test_a_missed_run_is_a_mistake_with_a_certain_win():
    known = knowledge_of(chromeld("R1 RS RR", "B7 B8", draw="Y1 " * 102))
    [mistake] = reviews.mistakes([reviews.OwnMove(1, known, Move("play", "R1"))])
    assert (mistake.reason.kind, mistake.chances.better) == ("run", 1)


def test_the_margin_covers_the_spread_of_repeated_comparisons():
    odds = Odds(knowledge_of(chromeld("R1 G5 G2 B3 W", "B7 B8 B9 Y2", draw="Y1 " * 98)))
    found = [odds.compare(Move("play", "R1"), Move("play", "G5"), 20_000) for _ in range(200)]
    truth = sum(each.gap for each in found) / len(found)
    errors = Counter(int(abs(each.gap - truth) / each.margin * 2) for each in found)
    assert errors[0] + errors[1] >= 190  # within the margin
    assert errors[1] >= 10  # which is not needlessly wide


def test_the_chart_ends_where_its_player_resigned(small_effort):
    record = played("chromeld", ["easy"] * 3, 2, moves=20)
    record = replace(record, moves=(*record.moves, (0, "resign"), (1, "resign")))
    assert [*reviews.review(record, 0).chances.items()][-1] == (21, 0)
    assert [*reviews.review(record, 2).chances.items()][-1] == (22, 1)


def test_a_game_with_fewer_than_three_own_moves_is_too_short():
    with pytest.raises(Refusal, match="review-too-short"):
        reviews.review(Record("chromeld", 2, 1, moves=((0, "resign"),)), 1)


def test_without_compiled_playouts_hints_and_reviews_say_that_they_are_rough():
    record = played("chromeld", ["easy"] * 2, 3)
    assert reviews.review(record, 0, compiled=False).rough
    number, known, _ = next(m for m in reviews.own_moves(record, 0) if m.known.view.legal[1:])
    before = replace(record, moves=record.moves[: number - 1])
    hint = coaching.hint("chromeld", known.view, before, compiled=False)
    assert hint.rough and hint.move in known.view.legal and hint.chances is None
