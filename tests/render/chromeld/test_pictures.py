from dataclasses import replace
from itertools import combinations

import pytest
from PIL import ImageChops

from data.catalogue import catalogue
from engine.chromeld.cards import COLORS, DECK, FACES
from engine.chromeld.state import DRAW, HOUSE_RULES, PASS, Move, Options
from render import chromeld
from render.chromeld import art


@pytest.fixture
def view(position):
    return position("chromeld", 3, 0)._replace(
        hand=("R7", "W", "G2", "R7"),
        legal=(Move("play", "R7"),),
        counts=(4, 1, 9),
        pile=50,
        discards=("B1", "W4"),
        color="R",
    )


def test_the_table_shows_nothing_of_a_hand(view, scene):
    holding = view._replace(drawn="R7")
    watching = view._replace(seat=None, hand=(), legal=())
    assert chromeld.table(holding, scene) == chromeld.table(watching, scene)
    assert chromeld.describe(holding, scene) == chromeld.describe(watching, scene)


@pytest.mark.parametrize(
    "change",
    [
        {"color": "G"},
        {"discards": ("B1", "W")},
        {"direction": -1},
        {"turn": 1},
        {"counts": (4, 1, 10)},
        {"stack": 4},
        {"resigned": (2,)},
        {"winner": 0},
        {"options": Options(jump_in=True)},
    ],
)
def test_every_public_fact_shows_on_the_table_in_a_hand_and_in_words(view, scene, change):
    other = view._replace(**change)
    assert chromeld.table(other, scene).png != chromeld.table(view, scene).png
    assert chromeld.hand(other, scene, "color").png != chromeld.hand(view, scene, "color").png
    assert chromeld.describe(other, scene) != chromeld.describe(view, scene)


def test_the_table_in_words(view, scene):
    view = view._replace(stack=4, options=Options(stacking=True, seven_zero=True))
    assert chromeld.describe(view, scene).splitlines() == [
        "The top card is Wild Draw 4, and the colour is Red.",
        "Ann is to move, and owes 4 cards.",
        "Ann has 4 cards.",
        "Bob has 1 card.",
        "Cy has 9 cards.",
        "Play goes down this list.",
        "The pile has 50 cards.",
        "House rules: Stacking, Seven-zero.",
    ]


def test_each_colour_has_its_own_shape():
    shapes = [art.color_sign(color, 100, "table").mask for color in COLORS]
    for one, other in combinations(shapes, 2):
        assert ImageChops.logical_xor(one, other).histogram()[255] > 500


def test_every_card_can_be_told_by_the_edge_that_shows_in_a_fan():
    edges = {art.card_face(card, 76).pixels.crop((0, 0, 30, 40)).tobytes() for card in FACES}
    assert len(edges) == len(FACES)


@pytest.mark.parametrize(
    ("order", "expected"),
    [("color", "R7 RS G2 B7 W W4"), ("number", "G2 R7 B7 RS W W4"), ("dealt", "W4 B7 RS W G2 R7")],
)
def test_a_hand_is_sorted_as_its_player_likes(order, expected):
    assert " ".join(chromeld.sorted_hand(["W4", "B7", "RS", "W", "G2", "R7"], order)) == expected


def test_a_hand_in_words_groups_twins_and_says_what_can_be_played(view, scene):
    assert chromeld.hand_text(view, scene, "color") == (
        "You hold 4 cards: Red 7 ×2, Green 2, Wild.\nYou can play: Red 7."
    )
    assert "no card to play" in chromeld.hand_text(view._replace(legal=(DRAW,)), scene, "color")
    assert "play" not in chromeld.hand_text(view._replace(legal=()), scene, "color")


def test_playable_and_just_drawn_cards_are_marked(view, scene):
    drew = view._replace(drawn="R7", legal=(*view.legal, PASS))
    views = [view, drew, view._replace(legal=(DRAW,)), view._replace(legal=(Move("play", "G2"),))]
    assert len({chromeld.hand(each, scene, "color").png for each in views}) == len(views)
    assert "just drawn Red 7" in chromeld.hand(drew, scene, "color").alt


@pytest.mark.parametrize("order", chromeld.ORDERS)
@pytest.mark.parametrize("size", [0, 1, 10, 20, 21, 40, 108])
def test_a_hand_of_any_size_keeps_the_limits(view, scene, words, size, order):
    cards = tuple(DECK[place * 37 % len(DECK)] for place in range(size))
    legal = tuple(Move("play", card) for card in cards if card[0] in "YW" or card[1] == "R")
    view = view._replace(hand=cards, legal=legal, options=Options(*[True] * len(HOUSE_RULES)))
    scene = replace(scene, names=("W" * 32,) * 3, words=words)
    picture = chromeld.hand(view, scene, order)
    assert len(picture.png) <= 60_000
    assert len(picture.alt) <= 1024
    if words is catalogue(words.language):
        assert words("rule-free_draw") in picture.alt
    assert len(chromeld.hand_text(view, scene, order)) < 1200


@pytest.mark.parametrize("size", [10, 20, 54])
def test_every_card_of_a_hand_is_in_its_picture(view, scene, size):
    whole = chromeld.hand(view._replace(hand=FACES[:size], legal=()), scene, "dealt").png
    for place in range(0, size - 1, 3):
        cards = list(FACES[:size])
        cards[place], cards[-1] = cards[-1], cards[place]
        assert chromeld.hand(view._replace(hand=cards, legal=()), scene, "dealt").png != whole
