import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from engine.chromeld.computers import expert
from engine.computer_matches import ComputerMatch
from engine.computers import LEVELS, needs_compiled, quick_move, suggest, warm_up
from engine.errors import BadOption, IllegalMove
from engine.games import GAMES
from engine.record import Record
from tests.support.computer import HOUSE_RULES, played


def modules_after(code):
    script = f"import sys\n{code}\nprint(*sys.modules)"
    root = Path(__file__).parents[2]
    return subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True).split()


def chromeld_record(*hands, draw="Y1 Y2 Y3", moves=(), **options):
    position = {"hands": [hand.split() for hand in hands], "draw": draw.split(), "discard": ["R5"]}
    return Record("chromeld", len(hands), 1, options, position, moves)


@pytest.mark.parametrize(("seed", "options"), list(enumerate(HOUSE_RULES)))
def test_every_level_plays_to_the_end_under_every_house_rule(seed, options, monkeypatch):
    monkeypatch.setattr(expert, "STEPS", 500)
    players = ("expert", "normal", "easy", "greedy")[: 2 + seed % 3]
    assert ComputerMatch("chromeld", players, seed, options).winner(seed) is not None


@pytest.mark.parametrize("options", [{"mode": "draft"}, {"limit": 0}, {"limit": 2}])
@pytest.mark.parametrize("players", [("expert", "easy"), ("racer", "normal")])
def test_every_level_plays_a_duel_to_its_end(players, options):
    assert played("chromawerks", players, 1, moves=200, **options).replay().state.over


@pytest.mark.parametrize("level", LEVELS)
def test_a_move_does_not_depend_on_hidden_cards(level):
    hand = "R1 R2 G5 B5 W Y7"
    one = chromeld_record(hand, "R3 R4", draw="G1 G2 G3")
    other = replace(chromeld_record(hand, "W4 B9", draw="RD YS W"), seed=99)
    for seed in range(5):
        assert suggest(one, level, seed) == suggest(other, level, seed)


@pytest.mark.parametrize("level", LEVELS)
def test_a_placement_does_not_depend_on_the_order_of_the_pile(level):
    state = played("chromawerks", ["easy", "easy"], 1, moves=10, mode="draft").replay().state
    moves = set()
    for pile in (state.pile, state.pile[:1] + state.pile[:0:-1]):
        position = {"grids": list(map(list, state.grids)), "pile": list(pile)}
        moves.add(suggest(Record("chromawerks", 2, 1, {"mode": "draft"}, position), level, 1))
    assert len(moves) == 1


@pytest.mark.parametrize("level", LEVELS)
def test_a_seat_out_of_turn_is_given_its_jump_in(level):
    record = chromeld_record("R7 G1", "B1", "R7 R1 B2", jump_in=True, seven_zero=True)
    record = replace(record, moves=((0, "play R7 1"),))
    assert suggest(record, level, 1, seat=2) in ("play R7 0", "play R7 1")
    with pytest.raises(IllegalMove, match="not-your-turn"):
        suggest(record, level, 1, seat=0)


def test_expert_copes_with_more_cards_than_a_deck_holds():
    record = chromeld_record("R1 W " * 200, "W4 " * 300, draw="G1 " * 500)
    assert suggest(record, "expert", 1).startswith("play ")


def test_a_finished_game_and_an_unknown_level_are_refused():
    with pytest.raises(IllegalMove, match="game-over"):
        suggest(Record("chromeld", 2, 1, moves=((0, "resign"),)), "easy", 1)
    with pytest.raises(BadOption):
        suggest(Record("chromeld", 2, 1), "racer", 1)


@pytest.mark.parametrize(
    ("name", "options"),
    [("chromeld", HOUSE_RULES[-1]), ("chromawerks", {}), ("chromawerks", {"mode": "draft"})],
)
def test_quick_moves_finish_a_game(name, options):
    game, state = GAMES[name], Record(name, 2, 1, options).start()
    for _ in range(500):
        if game.outcome(state) is None:
            seat = game.turn(state)
            move = game.read_move(quick_move(name, game.view(state, seat), seed=1))
            state, _ = game.apply(state, seat, move)
    assert game.outcome(state).winner is not None


def test_light_levels_and_quick_moves_load_no_numpy():
    assert not any(map(needs_compiled, LEVELS[:4]))
    loaded = modules_after("""
from engine.chromawerks import coach
from engine.computers import *
for name, game in GAMES.items():
    record = Record(name, 2, 1)
    suggest(record, "easy", 1), suggest(record, "normal", 1)
    quick_move(name, game.view(record.start(), 0), 1)
""")
    assert "engine.chromawerks.computers.casual" in loaded
    assert "numpy" not in loaded


def test_the_uncompiled_coach_loads_no_numba():
    loaded = modules_after("""
from engine.chromawerks.coach import *
from engine.chromawerks.daily_puzzle import daily_puzzle
from engine.chromawerks.game import CHROMAWERKS
record = daily_puzzle(1, compiled=False).record
par(record, compiled=False), hint(CHROMAWERKS.view(record.start(), 0), compiled=False)
moves = *((n % 2, "rotate 1") for n in range(4)), (0, "resign")
review(Record("chromawerks", 2, 1, moves=moves), compiled=False)
""")
    assert "numpy" in loaded
    assert "numba" not in loaded


def test_nothing_is_compiled_after_warming_up():
    from numba.core.event import install_recorder

    warm_up()
    with install_recorder("numba:compiler_lock") as compiles:
        played("chromeld", ["expert"] * 3, 1, moves=10, **HOUSE_RULES[-1])
        played("chromawerks", ["expert", "racer"], 1, moves=20, mode="draft")
    assert not compiles.buffer


@pytest.mark.parametrize(
    ("game", "stronger", "weaker", "games", "least"),
    [
        ("chromeld", "normal", "easy", 400, 220),
        ("chromawerks", "easy", "random", 6, 6),
        ("chromawerks", "normal", "easy", 20, 14),
        ("chromawerks", "expert", "racer", 6, 5),
    ],
)
def test_the_stronger_player_wins_more(game, stronger, weaker, games, least):
    match = ComputerMatch(game, (stronger, weaker), 1, {})
    assert [match.winner(number) for number in range(games)].count(0) >= least
