import json

import pytest

from cli import computer_matches
from cli.main import main
from engine import computer_matches as games
from engine.computer_matches import ComputerMatch


def result(capsys, words):
    assert main(["arena", "--json", *words.split()]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_result_depends_on_the_seed_and_not_on_the_cores(capsys, monkeypatch):
    monkeypatch.setattr(computer_matches, "_cores", lambda: 2)
    words = "chromeld normal random easy --games 60 --option stacking"
    alone = result(capsys, f"{words} --jobs 1")
    assert alone == {"games": 60, "wins": alone["wins"], "draws": 0}
    assert sum(alone["wins"]) == 60
    assert result(capsys, words) == alone != result(capsys, f"{words} --jobs 1 --seed 1")


def test_draws_are_counted(capsys):
    found = result(capsys, "chromawerks random random --games 20 --option limit=1 --jobs 1")
    assert found["draws"] == 20 - sum(found["wins"]) > 10


def test_seats_rotate_and_wins_follow_the_player(monkeypatch):
    beginners = []

    def seat_0_wins(game, players, options, seed):
        beginners.append(players[0].__name__)
        yield game.deal(3, game.read_options({}), seed)._replace(winner=0)

    monkeypatch.setattr(games, "states", seat_0_wins)
    match = ComputerMatch("chromeld", ("easy", "normal", "greedy"), 1, {})
    assert [match.winner(number) for number in range(4)] == [0, 1, 2, 0]
    assert beginners == ["easy", "normal", "greedy", "easy"]


def test_the_table_shows_points_with_wilson_intervals():
    lines = computer_matches.table(("expert", "racer"), [70, 10], 20).splitlines()
    assert lines[1].split() == ["expert", "70", "80.0%", "71.1%", "to", "86.7%"]
    assert lines[-1] == "games: 100, draws: 20"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("chess easy easy", "chromeld"),
        ("chromeld easy racer", 'no player "racer"'),
        ("chromawerks greedy easy", 'no player "greedy"'),
        ("chromeld easy", "2 to 4 players"),
        ("chromawerks easy easy easy", "2 players"),
        ("chromeld easy easy --games 0", "--games"),
        ("chromeld easy easy --games 1000001", "--games"),
        ("chromeld easy easy --jobs 0", "--jobs"),
        ("chromeld easy easy --option stack", "stack"),
        ("chromawerks easy --option mode=solo1", "solitaire"),
    ],
)
def test_wrong_use_gets_one_line_that_names_the_cause(capsys, words, cause):
    assert main(["arena", *words.split()]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert cause in error


@pytest.mark.parametrize("jobs", ["", "--jobs 100"])
def test_no_more_jobs_start_than_windows_allows(capsys, monkeypatch, jobs):
    monkeypatch.setattr(computer_matches, "_cores", lambda: 128)
    monkeypatch.setattr(computer_matches, "_winners", lambda match, games, jobs: [0] * jobs)
    assert result(capsys, f"chromeld easy easy {jobs}")["wins"] == [61, 0]
