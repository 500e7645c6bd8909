import json

import pytest

from cli.main import main
from engine.puzzles.kinds import KINDS


@pytest.fixture
def run(capsys):
    def run(words):
        code = main(words.split())
        out, err = capsys.readouterr()
        return code, out.splitlines(), err

    return run


@pytest.mark.parametrize("kind", KINDS)
def test_each_line_is_a_record_that_replays_and_its_first_moves(run, kind, tmp_path):
    code, lines, _ = run(f"puzzles {kind} --count 2 --seed 7 --json")
    assert (code, len(set(lines))) == (0, 2)
    for puzzle in map(json.loads, lines):
        assert list(puzzle) == ["record", "actions", "first_moves"]
        assert puzzle["record"]["position"] and puzzle["record"]["moves"] == []
        (path := tmp_path / "record.json").write_text(json.dumps(puzzle["record"]))
        replayed = json.loads(run(f"replay {path} --json")[1][0])
        assert set() < set(puzzle["first_moves"]) < set(replayed["legal"][replayed["turn"]])


def test_a_larger_count_adds_to_the_list_and_the_next_seed_starts_another(run):
    three, five = (run(f"puzzles go-out --count {count} --json")[1] for count in (3, 5))
    assert five[:3] == three
    assert set(five).isdisjoint(run("puzzles go-out --count 5 --seed 1 --json")[1])


def test_a_puzzle_in_words_shows_the_position_and_how_to_begin(run):
    _, [line], _ = run("puzzles GO-OUT --actions 3 --theme attack")
    assert line.startswith("go-out in 3 actions, rated ")
    assert all(part in line for part in ("attack", "Your hand: ", "Top card: ", "Begin with play"))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "KIND"),
        ("mate", "Use go-out, finish, win, defend"),
        ("win --count 0", "from 1 to 100,000"),
        ("win --count 100001", "from 1 to 100,000"),
        ("win --count many", "--count"),
        (f"win --seed {2**64}", "--seed must be from"),
        ("win --actions 3", "from 1 to 2 for win"),
        ("win --theme locking --actions 1", "must be 2 for locking"),
        ("win --theme slides", "Use locking, swap"),
    ],
)
def test_wrong_use_is_one_line_that_names_the_cause(run, words, cause):
    code, lines, error = run(f"puzzles {words}")
    assert (code, lines, error.count("\n")) == (2, [], 1)
    assert cause in error
