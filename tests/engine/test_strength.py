"""`auto`'s scale is made of the fixed levels, and `beginner` is its gentle end."""

from collections import Counter
from dataclasses import replace

import pytest

from engine import computers, strength
from engine.chromawerks.game import CHROMAWERKS
from engine.chromawerks.grid import is_finished
from engine.chromawerks.state import Move
from engine.computer_matches import states
from engine.computers import LEVELS
from engine.record import Record
from tests.support.computer import choices_of, played
from tests.support.positions import FINISHED, blockless, chromeld


def chromeld_record(mine, theirs, draw="Y1 Y2 Y3"):
    position = {"hands": [mine.split(), theirs.split()], "draw": draw.split(), "discard": ["R5"]}
    return Record("chromeld", 2, 1, position=position)


def levels_used(at):
    return Counter(strength.level_for_move(at, seed) for seed in range(1000))


def test_every_25_is_a_level_and_between_them_the_nearer_one_moves_more():
    assert [levels_used(at) for at in range(0, 101, 25)] == [{each: 1000} for each in LEVELS]
    assert levels_used(30).keys() == {"easy", "normal"}
    assert [round(levels_used(at)["normal"], -2) for at in (30, 35, 45)] == [200, 400, 800]


@pytest.mark.parametrize("game", ["chromeld", "chromawerks"])
def test_only_the_top_quarter_needs_numba(game):
    assert strength.strongest_without_numba(game) == 75
    needing = [at for at in range(101) if computers.needs_compiled(strength.levels_around(at)[1])]
    assert needing == list(range(76, 101))


@pytest.mark.parametrize("level", LEVELS[:3])
def test_auto_takes_a_win_that_a_weak_level_alone_would_miss(level):
    grids = [["XXXX/XXXX", *FINISHED[1:]], [*blockless(8), FINISHED[0]]]
    swap = Record("chromawerks", 2, 1, position={"grids": grids})
    run = chromeld_record("RS GS G3", "B1 B2")
    spoilt = chromeld_record("RS RD R3", "B1 B2")
    for seed in range(10):
        assert strength.suggest(swap, level, seed) == "swap 1 9"
        assert strength.suggest(run, level, seed) == "play RS"
        assert strength.suggest(spoilt, level, seed) != "play R3"
    assert "play R3" in {computers.suggest(spoilt, "easy", seed) for seed in range(10)}


@pytest.mark.parametrize("level", LEVELS[:4])
def test_auto_otherwise_plays_the_levels_own_move_whatever_is_hidden(level):
    one = chromeld_record("R1 R2 G5 B5 W Y7", "R3 R4")
    other = replace(chromeld_record("R1 R2 G5 B5 W Y7", "W4 B9", "RD YS W"), seed=99)
    for seed in range(5):
        assert strength.suggest(other, level, seed) == computers.suggest(one, level, seed)


@pytest.mark.parametrize("mode", ["duel", "draft"])
def test_beginners_finish_a_game_that_has_no_limit(mode):
    for seed in range(3):
        record = played("chromawerks", ["beginner"] * 2, seed, moves=1000, limit=0, mode=mode)
        assert any(map(is_finished, record.replay().state.grids))


def test_beginner_does_not_drag_out_a_long_duel_against_someone_who_never_finishes():
    players = [computers.player("chromawerks", "beginner"), lambda *_: Move("rotate", 1)]
    for seed in range(10):
        *_, last = states(CHROMAWERKS, players, {"limit": 0}, seed)
        assert last.winner == 0 and last.actions[0] <= 100


def test_chromelds_beginner_spends_a_wild_first_and_names_a_colour_that_it_holds():
    assert choices_of("beginner", chromeld("R1 G2 G3 W", "B7 B8")) == {"play W R", "play W G"}
