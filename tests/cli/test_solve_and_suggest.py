import json
from dataclasses import replace

import pytest

from cli.main import main
from engine.chromawerks.solver.exact import distance
from engine.computers import LEVELS, suggest
from engine.record import Record
from tests.support.positions import ONE_ROTATION_SHORT, blockless

DUEL = Record("chromawerks", 2, 7, moves=((0, "rotate 1"),))
CHROMELD = Record("chromeld", 3, 7)


@pytest.fixture
def run(tmp_path, capsys):
    def run(command, *records):
        paths = [tmp_path / f"{index}.json" for index in range(len(records))]
        for path, record in zip(paths, records, strict=True):
            path.write_text(json.dumps(record.to_json()))
        code = main([*command.split(), *map(str, paths)])
        out, err = capsys.readouterr()
        return code, [*map(json.loads, out.splitlines())] if "--json" in command else out, err

    return run


def duel_of(*grids):
    return Record("chromawerks", 2, 1, position={"grids": list(grids)})


def test_solve_gives_a_shortest_finish_for_the_seat_to_move(run):
    code, [answer], _ = run("solve --json", DUEL)
    grid = DUEL.replay().state.grids[1]
    moves = tuple((0, move) for move in answer["moves"])
    alone = Record("chromawerks", 1, 1, {"mode": "solo1"}, {"grids": [list(grid)]}, moves)
    assert (code, len(moves), alone.replay().state.winner) == (0, distance(grid), 0)


def test_solve_says_in_words_how_to_finish(run):
    _, text, _ = run("solve", duel_of(ONE_ROTATION_SHORT, blockless()))
    assert text == "A shortest finish takes 1 action: rotate 1\n"


def test_solve_says_when_there_is_no_finish(run):
    record = duel_of(blockless(), blockless())
    assert run("solve --json", record) == (0, [{"moves": None}], "")
    assert "no finish" in run("solve", record)[1]


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (CHROMELD, "chromeld"),
        (Record("chromawerks", 1, 1, {"mode": "solo2"}), "4x4"),
        (Record("chromawerks", 2, 1, {"mode": "draft"}), "draft"),
        (replace(DUEL, moves=((0, "resign"),)), "is over"),
    ],
)
def test_solve_names_why_it_cannot_and_goes_on(run, record, cause):
    code, [refused, solved], _ = run("solve --json", record, DUEL)
    assert (code, refused["ok"]) == (1, False)
    assert cause in refused["error"]
    assert solved["moves"]


@pytest.mark.parametrize("level", LEVELS)
def test_suggest_gives_each_file_the_move_of_that_level_and_seed(run, level):
    records = CHROMELD, DUEL, Record("chromawerks", 1, 1, {"mode": "solo2"})
    moves = [{"move": suggest(record, level, -5)} for record in records]
    assert run(f"suggest --json --level {level} --seed -5", *records) == (0, moves, "")


def test_suggest_refuses_a_finished_game(run):
    code, _, error = run("suggest", replace(DUEL, moves=((0, "resign"),)))
    assert code == 1
    assert "This game is over" in error


def test_suggest_lists_the_levels_for_an_unknown_one(run):
    code, _, error = run("suggest --level brutal", DUEL)
    assert code == 2
    assert all(level in error for level in LEVELS)
