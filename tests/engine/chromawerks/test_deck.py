"""The 18 cards, and the two facts that make every solitaire and duel finishable."""

import random
from functools import cache
from itertools import combinations, product

from engine.chromawerks.cards import DECK, flip_horizontally, flip_vertically, rotate, ways_to_lie


def test_a_card_turns_as_the_rule_book_shows():
    assert flip_horizontally("BRYB/RYXB") == "RYXB/BRYB"
    assert rotate("BRYB/RYXB") == "BYRB/BXYR"
    assert flip_vertically("BRYB/RYXB") == "BXYR/BYRB"


def test_each_of_a_cards_four_ways_to_lie_is_one_action_from_every_other():
    for card in DECK:
        for way in ways_to_lie(card):
            reached = {way, flip_horizontally(way), flip_vertically(way), rotate(way)}
            assert reached == set(ways_to_lie(card))
    assert len({way for card in DECK for way in ways_to_lie(card)}) == 18 * 4


def test_each_card_has_an_unbroken_side_with_all_colours_and_one_with_four_quadrants():
    assert [(set(card[:4]), set(card[5:])) for card in DECK] == [(set("RYB"), set("RYBX"))] * 18


def test_the_colours_are_treated_alike():
    ways = {way for card in DECK for way in ways_to_lie(card)}
    assert {way.translate(str.maketrans("RYB", "YBR")) for way in ways} == ways


# A family of card sets is one integer: bit s stands for the set whose members are the bits of s.
WITHOUT = [int(("0" * 2**card + "1" * 2**card) * 2 ** (17 - card), 2) for card in range(len(DECK))]


@cache
def cards_that_show(quadrants):
    return [
        index
        for index, card in enumerate(DECK)
        if any(
            all(wanted in (None, shown) for wanted, shown in zip(quadrants, way[:4], strict=True))
            for way in ways_to_lie(card)
        )
    ]


def sets_that_fill(size, colors):
    """Every set of cards that can fill a grid whose blocks have these colours."""
    color_at = dict(zip(product(range(1, size), repeat=2), colors, strict=True))
    corners = list(product((0, 1), repeat=2))
    choices = [
        cards_that_show(
            tuple(color_at.get((row + down, column + right)) for down, right in corners)
        )
        for row, column in product(range(size), repeat=2)
    ]
    if not all(choices):
        return 0
    family = 1
    for cards in choices:
        before, family = family, 0
        for card in cards:
            family |= (before & WITHOUT[card]) << 2**card
    return family


def test_all_48620_sets_of_nine_can_be_finished_without_a_swap():
    finishable = 0
    for colors in product("RYB", repeat=4):
        finishable |= sets_that_fill(3, colors)
    assert finishable.bit_count() == 48_620


def test_all_153_sets_of_sixteen_can_reach_nine_blocks():
    wanted = sum(1 << sum(2**card for card in cards) for cards in combinations(range(18), 16))
    colorings = list(product("RYB", repeat=9))
    random.Random(1).shuffle(colorings)
    finishable = 0
    for colors in colorings:
        finishable |= sets_that_fill(4, colors)
        if finishable == wanted:
            break
    assert finishable.bit_count() == 153


def test_no_set_makes_four_blocks_of_one_colour():
    assert sets_that_fill(3, "RRRR") == 0
