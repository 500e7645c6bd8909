"""Each theme is checked in the solution as the rules play it, and not by the code that names it."""

from dataclasses import replace

import pytest

from engine.chromawerks.grid import locked_cells
from engine.puzzles.generating import generate, pose
from engine.puzzles.judging import solution
from engine.puzzles.kinds import KIND_OF_THEME, KINDS, load
from engine.record import Record


def names_a_shorter_color(states, moves):
    colors = [[card[0] for card in state.hands[0] if card[0] != "W"] for state in states[1:]]
    return any(
        held and move.startswith("play W4") and held.count(move[-1]) < max(map(held.count, held))
        for held, move in zip(colors, moves, strict=True)
    )


def holds_a_color(states, moves):
    cards = [move.split()[1] for move in moves]
    return any(
        {first, second} <= {third[0] + "S", third[0] + "R"}
        for first, second, third in zip(cards, cards[1:], cards[2:], strict=False)
    )


SHOWN = {
    "middle-card": lambda states, moves: "X" in states[0].grids[0][4][:4],
    "slides": lambda states, moves: all(move.startswith("slide") for move in moves),
    "locking": lambda states, moves: (
        len(locked_cells(states[1].grids[0])) > len(locked_cells(states[0].grids[0]))
    ),
    "swap": lambda states, moves: moves[0].startswith("swap"),
    "spoiling": lambda states, moves: moves[0].startswith("swap"),
    "save-wild": lambda states, moves: "W4" not in moves[0] and "W4" in "".join(moves[1:-1]),
    "name-color": names_a_shorter_color,
    "attack": lambda states, moves: (
        len(states[0].hands[1]) in (2, 3) and len(states[1].hands[1]) > len(states[0].hands[1])
    ),
    "keep-colors": lambda states, moves: len({move[5] for move in moves} - {"W"}) >= 3,
    "hold-color": holds_a_color,
}


@pytest.mark.parametrize("theme", KIND_OF_THEME)
def test_a_theme_is_in_the_solution_whichever_way_it_begins(theme):
    kind = KIND_OF_THEME[theme]
    for actions in KINDS[kind].themes[theme][:2]:
        puzzle = generate(kind, 0, theme=theme, actions=actions, compiled=False)
        assert theme in puzzle.themes
        for first in puzzle.first_moves:
            line = (0, first), *solution(puzzle, [first], compiled=False)
            if kind == "win":  # the solution goes on after the reply
                line = line[:1]
            states = [step.state for step in replace(puzzle.record, moves=line).steps()]
            assert SHOWN[theme](states, [move for _, move in line])


def test_a_theme_that_one_solution_avoids_is_not_claimed():
    def themes(hand):
        position = {"hands": [hand.split(), ["B1", "B2"]], "draw": ["Y1"] * 9, "discard": ["R1"]}
        record = Record("chromeld", 2, 0, position=position)
        return pose("go-out", load("go-out", False), record, 3).themes

    assert themes("RD GD G5") == ("attack",)
    assert themes("RD RS R5") == ()
