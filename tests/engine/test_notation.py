"""Moves as people type them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from data.catalogue import catalogue
from engine.errors import IllegalMove, UnreadableMove
from engine.games import GAMES
from engine.record import Record
from render.narration import explain

SPELLINGS = {
    ("chromeld", "play R7"): ["r7", "red 7", "Red Seven", "7 red", "red-7", "Ｒ７", "R\u200b7"],
    ("chromeld", "play GS"): ["green skip", "g s", "Skip Green"],
    ("chromeld", "play RR"): ["rr", "red reverse"],
    ("chromeld", "play YD"): ["yellow +2", "Yellow Draw 2", "y draw two"],
    ("chromeld", "play W4"): ["+4", "wild draw 4", "Wild Draw Four", "w +4"],
    ("chromeld", "play W4 B"): ["+4 blue", "w4 b", "wild draw 4 BLUE"],
    ("chromeld", "play W R"): ["wild red", "w r"],
    ("chromeld", "play R7 0"): ["red 7 0", "r7  0"],
    ("chromawerks", "flip 5 h"): ["5 H", "5 horizontally", "05\th", "５ h"],
    ("chromawerks", "flip 16 v"): ["16 Vertical"],
    ("chromawerks", "slide 1 3"): ["1\xa03"],
    ("chromawerks", "place 0 9"): ["0   9"],
}


@pytest.mark.parametrize(
    ("name", "clean", "typed"),
    [(*key, typed) for key, spellings in SPELLINGS.items() for typed in spellings],
)
def test_a_typed_move_reads_like_a_clean_one(name, clean, typed):
    verb = clean.split()[0]
    assert str(GAMES[name].read_move(f" {verb.upper()} {typed}\r\n")) == clean


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(
    "text",
    ["", "play", "play R10", "play 7", "play W purple", "draw 2", "flip 5", "flip 5 x",
     "rotate -1", "rotate 1.5", "slide 1", "swap 1 2 3", "resign now", "rotate " + "9" * 5000],
    ids=lambda text: text[:20],
)  # fmt: skip
def test_nonsense_is_unreadable_rather_than_illegal(name, text):
    with pytest.raises(UnreadableMove):
        GAMES[name].read_move(text)


def test_an_invisible_character_is_marked_where_a_move_is_quoted():
    with pytest.raises(UnreadableMove) as refused:
        GAMES["chromawerks"].read_move("rotate\t1\0")
    assert refused.value.details == {"typed": "rotate 1�"}


VERBS = ["play", "draw", "pass", "flip", "rotate", "slide", "swap", "place", "resign", "stop"]
words = st.sampled_from(["R7", "W", "W4", "g", "h", "v"]) | st.integers(-1, 17).map(str)
almost_moves = st.builds(
    lambda verb, rest: " ".join([verb, *rest]),
    st.sampled_from(VERBS),
    st.lists(words | st.text(max_size=3), max_size=3),
)


@pytest.mark.parametrize(
    "record",
    [
        Record("chromeld", 2, 1, {"seven_zero": True}),
        *(Record("chromawerks", 2, 1, {"mode": mode}) for mode in ("duel", "draft")),
        Record("chromawerks", 1, 1, {"mode": "solo1"}),
    ],
)
@settings(max_examples=200, derandomize=True, deadline=None)
@given(text=almost_moves | st.text(max_size=120))
def test_any_text_is_a_move_or_is_refused_in_one_short_line(record, text):
    game = record.rules
    try:
        move = game.read_move(text)
        assert game.read_move(str(move)) == move
        game.apply(record.start(), 0, move)
    except (UnreadableMove, IllegalMove) as refusal:
        message = explain(refusal, catalogue())
        assert message.isprintable()
        assert len(message) < 200
