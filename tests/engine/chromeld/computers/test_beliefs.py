import pytest

from engine.chromeld.computers.beliefs import ANY, PLAYABLE, mask_of, possible_faces
from engine.chromeld.game import CHROMELD
from tests.support.computer import HOUSE_RULES, unruly_chromeld
from tests.support.positions import chromeld


def fits(cards, masks):
    """Whether each card can have a mask of its own, by augmenting paths."""
    holders = {}

    def seat(card, tried):
        for index, mask in enumerate(masks):
            if mask & mask_of([card]) and index not in tried:
                tried.add(index)
                if index not in holders or seat(holders[index], tried):
                    holders[index] = card
                    return True
        return False

    return len(cards) == len(masks) and all(seat(card, set()) for card in cards)


def beliefs_after(match, *moves):
    history = [event for move in moves for event in match.play(move).events]
    return possible_faces(CHROMELD.view(match.state, None), history)


@pytest.mark.parametrize(("seed", "options"), list(enumerate(HOUSE_RULES)))
def test_the_true_hands_always_fit(seed, options):
    history = []
    for *_, state, events in unruly_chromeld(options, seed, moves=160):
        history += events
        masks = possible_faces(CHROMELD.view(state, None), history)
        assert all(map(fits, state.hands, masks)), state


def test_a_draw_shows_that_no_card_was_playable():
    assert beliefs_after(chromeld("G1 G2", "B7"), "draw") == [
        [ANY ^ PLAYABLE["R5", "R"]] * 3,
        [ANY],
    ]


def test_a_free_draw_says_nothing_about_the_cards_held_before():
    masks = beliefs_after(chromeld("G1 G2", "B7", rules="free_draw"), "draw")
    assert masks[0] == [ANY, ANY, ANY ^ PLAYABLE["R5", "R"]]


def test_a_kept_card_was_playable():
    masks = beliefs_after(chromeld("G1", "B7", draw="R9"), "draw", "pass")
    assert masks[0] == [ANY ^ PLAYABLE["R5", "R"], PLAYABLE["R5", "R"]]


def test_what_is_known_moves_with_the_hand():
    masks = beliefs_after(chromeld("G1", "R7 B1", rules="seven_zero"), "draw", "play R7 0")
    assert masks == [[ANY], [ANY ^ PLAYABLE["R5", "R"]] * 2]
