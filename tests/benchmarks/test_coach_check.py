"""A small share of `python -m benchmarks.coach_check`."""

from collections import Counter

from benchmarks import coach_check
from benchmarks.coach_check import COACH, FAULTS, RACING, check_game


def counted(coach, games):
    return sum((check_game(coach, seed) for seed in range(games)), Counter())


def test_brute_force_finds_no_fault_in_the_coach():
    counts = counted(COACH, len(coach_check.PAIRS) * len(coach_check.SET_UPS))
    assert {fault: counts[fault] for fault in FAULTS} == dict.fromkeys(FAULTS, 0)
    assert min(counts["threats"], counts["blunders"], counts["better moves"]) >= 10


def test_brute_force_faults_a_coach_that_only_races(capsys):
    counts = counted(RACING, 15)
    assert counts["hints that allow a win"] and counts["blunders not named"]
    assert coach_check.main(["--racing", "--seed", "0", "--games", "5"]) == 1
    assert "games: 5\n" in capsys.readouterr().out
