import pytest

from engine.chromawerks import coach
from engine.chromawerks.daily_puzzle import daily_puzzle
from engine.chromawerks.game import CHROMAWERKS
from tests.support.positions import Match


def test_daily_puzzles_differ_have_a_par_of_five_to_seven_and_allow_no_swap():
    puzzles = [daily_puzzle(day) for day in range(20_000, 20_200)]
    assert len({puzzle.grid for puzzle in puzzles}) == 200
    assert {puzzle.par for puzzle in puzzles} == {5, 6, 7}
    for puzzle in puzzles[:10]:
        assert coach.par(puzzle.record) == (puzzle.par, True)
        assert not any("swap" in move for move in Match(CHROMAWERKS, puzzle.record.start()).legal())


@pytest.mark.parametrize("compiled", [True, False])
def test_a_day_keeps_its_puzzle_for_ever(compiled):
    cards = "YXRB/RBYB YRBX/BBRY YRBY/YXRB YYBR/RBYX BXRY/YBBR RYYB/YXBR YBRX/YYRB BYRX/RRYB"
    puzzle = daily_puzzle(20_000, compiled=compiled)
    assert puzzle == (20_000, (*cards.split(), "RYBR/YBXR"), 6)
