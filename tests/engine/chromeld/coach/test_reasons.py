"""Every reason is held against the real game, with its hidden cards."""

from collections import Counter
from functools import cache
from itertools import chain, permutations
from random import Random

import pytest

from data.catalogue import LANGUAGES, catalogue
from engine.chromeld.cards import COLOR_OF, MATCHING, PENALTY, RANK_OF
from engine.chromeld.coach import causes
from engine.chromeld.coach.advice import Comparison, Reason
from engine.chromeld.coach.knowledge import follow
from engine.chromeld.coach.reasons import facts_for
from engine.chromeld.computers.beliefs import FACE_NUMBER
from engine.chromeld.game import CHROMELD
from engine.chromeld.rules import playable_cards
from engine.game import Seen
from render.chromeld.advice import reason_text
from render.scene import Scene
from tests.support.computer import HOUSE_RULES, unruly_chromeld


@cache
def moments():
    """Each state of many random games, with what seat 0 knew of it."""
    found = []
    for seed in range(192):
        steps = list(unruly_chromeld(HOUSE_RULES[seed % 32], seed, moves=120))
        states = [(steps[0][0], ()), *((state, events) for *_, state, events in steps)]
        seen = (Seen(CHROMELD.view(state, 0), events) for state, events in states)
        found += zip((state for state, _ in states), follow(seen), strict=True)
    return found


@cache
def pairs_of_moves():
    chance = Random(1)
    return [
        (state, known, better, other)
        for state, known in moments()
        if len(pairs := list(permutations(known.view.legal, 2))) > 1
        for better, other in chance.sample(pairs, min(len(pairs), 4))
    ]


@cache
def reasons():
    return [
        (state, better, other, fact)
        for state, known, better, other in pairs_of_moves()
        for fact in facts_for(known, better, other) or [Reason("no-simple-rule")]
    ]


def test_what_a_seat_remembers_of_a_hand_that_it_passed_on_is_true():
    remembered = 0
    for state, known in moments():
        for seat, masks in enumerate(known.hidden_faces()):
            held, cards = Counter(state.hands[seat]), Counter(known.hands[seat])
            assert cards <= held and len(masks) == (held - cards).total()
            assert all(any(mask >> FACE_NUMBER[c] & 1 for mask in masks) for c in held - cards)
            remembered += bool(seat and cards)
    assert remembered > 1000


def goes_out(state):
    if state.winner is not None or state.turn != 0:
        return state.winner == 0
    plays = [move for move in CHROMELD.legal_moves(state, 0) if move.card]
    return any(goes_out(CHROMELD.apply(state, 0, move)[0]) for move in plays)


def unseen_matches(before, after):
    fitting = MATCHING[after.discards[-1]][after.color]
    return sum(card in fitting for card in chain(before.pile, *before.hands[1:]))


def facts(state, better, other, reason):
    """For each kind of reason, what its words claim."""
    (after, events), (otherwise, _) = (CHROMELD.apply(state, 0, move) for move in (better, other))
    _, _, card, color, seat, count, other_count = reason
    hand, theirs = after.hands[0], state.hands[seat or 0]
    mine = Counter(COLOR_OF[each] for each in hand if COLOR_OF[each])
    hit = {event.seat for event in events if event.kind in ("owes", "took-penalty")}
    others = [each for each in theirs if COLOR_OF[each] != color]
    return {
        "last-card": lambda: after.winner == 0,
        "run": lambda: goes_out(after),
        "attacks": lambda: seat in hit and len(theirs) == count <= 3,
        "holds-up": lambda: after.turn != seat and len(theirs) == count <= 3,
        "penalty": lambda: seat in hit and count == state.stack + PENALTY[better.card],
        "skips": lambda: ("skipped", seat) in [event[:2] for event in events],
        "saves": lambda: card in hand,
        "goes-again": lambda: after.turn == 0 and card in playable_cards(after, 0) & set(hand),
        "lacks-color": lambda: (after.color, after.turn) == (color, seat) and others == [*theirs],
        "short-of-color": lambda: (
            (after.color, after.turn) == (color, seat)
            and 0 < count <= len(others) <= len(theirs) == other_count
        ),
        "blocks": lambda: card in theirs and card not in playable_cards(after, after.turn),
        "more-colors": lambda: (
            len(mine)
            == count
            > other_count
            == len({*map(COLOR_OF.get, otherwise.hands[0])} - {None})
        ),
        "own-color": lambda: after.color == color and mine[color] == count > 0,
        "keeps-a-bridge": lambda: {card, color + RANK_OF[card]} <= set(hand) and color != card[0],
        "lone-card": lambda: COLOR_OF[better.card] == color and not mine[color],
        "harder-to-follow": lambda: (
            count == unseen_matches(state, after) < other_count == unseen_matches(state, otherwise)
        ),
        "draws-to-attack": lambda: better.kind == "draw" and seat and len(theirs) == count <= 3,
        "sheds-a-card": lambda: len(hand) == len(state.hands[0]) - 1,
        "passes-stack": lambda: count == state.stack and hit and 0 not in hit,
        "smaller-hand": lambda: len(hand) == count < other_count == len(otherwise.hands[0]),
        "trades-down": lambda: len(hand) == count < other_count == len(state.hands[0]),
        "saves-swap": lambda: card in hand and len(Counter(state.hands[0]) - Counter(hand)) <= 1,
        "takes-back": lambda: card in theirs and hand == theirs,
        "no-simple-rule": lambda: True,
    }


def test_every_reason_is_true_of_its_position():
    for case in reasons():
        assert facts(*case)[case[-1].kind](), case
    assert {reason.kind for *_, reason in reasons()} == facts(*case).keys()


def test_nothing_is_kept_for_later_when_an_opponent_has_one_card():
    urgent = {fact.kind for state, *_, fact in reasons() if 1 in map(len, state.hands[1:])}
    assert "holds-up" in urgent and not urgent & {"saves", "saves-swap", "keeps-a-bridge"}


def test_every_kind_of_fact_can_be_taken_away_under_any_rules():
    tested = Counter()
    for _, known, better, other in pairs_of_moves()[::3]:
        case = causes._Case(known, better, other, Comparison(0.51, 0.5, 0), 100)
        for fact in facts_for(known, better, other):
            if fact.kind not in causes._EVIDENT and tested[fact.kind] < 60:
                assert -1 <= causes._GAP_WITHOUT[fact.kind](case, fact) <= 1
                tested[fact.kind] += 1
    assert tested.keys() == causes._GAP_WITHOUT.keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_and_tip_has_its_words(language, caplog):
    scene = Scene(("Ann", "Ben", "Cat", "Dan"), catalogue(language))
    kinds = {(reason.kind, reason.tip): reason for *_, reason in reasons()}
    texts = {reason_text(reason, scene) for reason in kinds.values()}
    assert len(texts) == len(kinds) and not caplog.records
    assert not [text for text in texts if "  " in text or " ." in text or "«»" in text]
