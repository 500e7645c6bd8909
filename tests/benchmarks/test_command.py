"""`python -m benchmarks` runs, at a toy size. Its times are not judged here."""

import json
from importlib import import_module

import pytest

from benchmarks import __main__ as command
from benchmarks.commits import is_known

TOY_SIZES = {
    "boards": {"QUICK_SIZES": (400, 40, 1)},
    "reviews": {"GAMES_REVIEWED": 8},
    "voiding": {"RESULTS": 3000, "QUIET_SECONDS": 0},
    "tournament": {"ENTRANTS": 8, "ROUNDS": 4},
    "arena": {"ENTRANTS_PER_TOURNAMENT": 16, "EARLY": 8, "LATE": 24, "RESULTS": 4},
    "matching": {"SIZES": (50, 100)},
    "engine": {"GAMES_PER_ROUND": 1},
    "pictures": {"_WARM_UP": 0, "_POSITIONS": 20},
    "store": {"OPEN_TABLES": 100, "MOVES_PER_ROUND": 4, "LONG_GAMES": 1},
    "rate_limit": {"OPTIONS": {"chromawerks": {"limit": 3}}},
    "announcements": {"SERVERS": 30, "HEAD_START": 0},
    "new_names": {"GAMES_PLAYED": 200, "AT_ONCE": 2},
    "round_trips": {},
    "exporting": {"GAMES": 200, "_DIFFERENT_GAMES": 2},
    "seats": {"MOVES": 10},
    "puzzle_making": {"PUZZLES": 8},
    "puzzle_ratings": {"PUZZLES": 20},
    "puzzle_choice": {"SETTLING": 5, "SETTLED": 10},
    "next_puzzle": {"RATINGS": (800, 1200), "PUZZLES": 4, "SECONDS_PER_PUZZLE": 0.1},
    "loaded_bot": {"OPEN_TABLES": 18, "TABLES_IN_PLAY": 2, "WARM_UP_MOVES": 1},
    "waiting": {"GAMES_PLAYED": 100, "MOST_TURNS": 5},
    "live": {"SECONDS_OF_PLAY": 1},
    "move_cost": {"TURNS": 4, "MOVES_PER_TURN": 6},
    "throughput": {"MOVES": 16},
    "fairness": {
        "PRESSES": 2,
        "PAR_JOBS": 5,
        "GAMES": 10,
        "MOVES_PER_GAME": 20,
        "QUIET_SECONDS": 0,
    },
}
KEYS = {
    "boards": {"board_first_page_ms", "board_daily_last_page_ms", "history_last_page_ms"},
    "reviews": {"review_chromawerks_slowest_s", "review_chromawerks_without_numba_median_s"},
    "voiding": {"void_s", "void_results_changed", "ending_beside_void_longest_ms"},
    "tournament": {"tournament_chromeld_hands_out_s", "tournament_chromawerks_tables_up_vs_limit"},
    "arena": {"arena_result_late_vs_early", "arena_late_result_undrawn_ms"},
    "matching": {"match_among_10000_ms", "match_cost_at_10x_waiting", "match_naive_search_ms"},
    "engine": {"engine_vs_rlcard", "engine_vs_rlcard_asked_again"},
    "pictures": {"picture_vs_cached_rgb", "picture_vs_plain_pillow"},
    "store": {
        "store_vs_bare_one_at_a_time",
        "store_vs_bare_aiosqlite",
        "move_cost_at_10x_tables",
        "move_500_vs_move_5_chromeld",
    },
    "live": {"press_median_ms", "press_p99_ms", "loop_longest_stall_ms", "start_to_ready_s"},
    "move_cost": {"bot_cpu_vs_baseline", "bot_pictures_per_move", "baseline_pictures_per_move"},
    "puzzle_making": {"puzzle_finish_7_without_numba_median_ms", "puzzle_win_2_median_ms"},
    "puzzle_ratings": {"puzzle_order", "puzzle_order_finish"},
    "puzzle_choice": {"puzzles_with_128_looks_rating_mean"},
    "next_puzzle": {"next_puzzle_median_ms", "next_puzzle_without_numba_first_after_restart_ms"},
    "throughput": {"most_moves_per_second_sqlite", "flat_out_vs_discords_limit"},
    "announcements": {"announcements_daily_vs_limit", "announcements_first_of_month_last_late_s"},
    "exporting": {"export_file_mb"},
    "new_names": {"memory_after_20_games_mb"},
    "round_trips": {"round_trips_chromeld_move", "wait_play_the_computer_ms"},
    "fairness": {"move_when_quiet_ms", "move_beside_erasure_ms", "computer_beside_pars_ms"},
}


@pytest.fixture
def run(monkeypatch, capsys):
    def figures_of(part):
        if part == "engine":
            pytest.importorskip("rlcard", reason="RLCard is in requirements-dev.txt")
        if part == "move_cost" and not is_known("HEAD"):
            pytest.skip("needs git, and a clone")
        for module in (part, "loaded_bot"):
            for name, size in TOY_SIZES[module].items():
                monkeypatch.setattr(import_module(f"benchmarks.{module}"), name, size)
        assert command.main(["--quick", "--json", "--only", part, "--baseline", "HEAD"]) == 0
        return json.loads(capsys.readouterr().out)

    return figures_of


@pytest.mark.long
@pytest.mark.parametrize("part", KEYS)
def test_a_part_prints_one_object_with_its_keys(run, part):
    figures = run(part)
    assert all(figures[key] > 0 for key in KEYS[part])
    if part == "live":
        assert figures["edits_at_start"] == 0


@pytest.mark.long
def test_a_move_costs_few_limited_requests_and_more_once_no_token_reaches_its_table(run):
    figures = run("rate_limit")
    for game, most in (("chromeld", 2), ("chromawerks", 1)):
        key = f"limited_requests_per_move_{game}"
        assert figures[key] <= most
    assert figures["limited_requests_per_move_chromawerks_after_15_min"] <= 0.5
    assert figures["limited_requests_per_move_chromawerks_on_pads"] >= 1
    assert figures["limited_requests_per_move_chromeld_after_15_min"] >= 1


@pytest.mark.long
def test_eight_hands_without_tokens_cost_far_less_than_twice_four(run):
    figures = run("seats")
    cost = {
        seats: figures[f"limited_requests_per_move_{seats}_seats_no_tokens"] for seats in (4, 8)
    }
    assert cost[4] >= 3.5 and cost[8] < 1.25 * cost[4]


@pytest.mark.long
def test_players_wait_less_and_tap_less_than_by_the_baselines_rules(run):
    figures = run("waiting")
    assert figures["forced_draws_by_hand_percent"] < 2
    assert figures["baseline_forced_draws_by_hand_percent"] > 15
    for how in ("", "_with_jump_in"):
        assert figures[f"watching{how}_vs_baseline"] < 0.55  # few games, so it varies
        assert figures[f"watching{how}_moves_untold"] == 0
    assert figures["watching_jump_ins_hurried"] == 0
    assert 0 < figures["nudge_when_away_normal_s"] <= 10
    key = "limited_requests_per_move_chromawerks_with_nudges"
    assert figures[key] > figures[f"baseline_{key}"]


def test_the_table_says_which_targets_are_missed():
    figures = {"engine_vs_rlcard": 0.9, "press_p99_ms": 99, "board_results": 10**6}
    assert [line.split() for line in command.as_table({"part": figures}).splitlines()] == [
        ["part"],
        ["engine_vs_rlcard", "0.90", "at", "least", "1", "MISSED"],
        ["press_p99_ms", "99", "at", "most", "100", "met"],
        ["board_results", "1,000,000"],
    ]


def test_an_unknown_baseline_is_named_before_anything_runs(capsys):
    assert command.main(["--only", "move_cost", "--baseline=--no-such"]) == 2
    assert capsys.readouterr() == ("", "move_cost needs git, and a clone that has --no-such\n")


def test_without_rlcard_one_line_says_how_to_get_it(monkeypatch, capsys):
    monkeypatch.setattr(command, "find_spec", lambda name: None)
    assert command.main(["--json"]) == 2
    assert capsys.readouterr() == ("", "The engine's benchmark needs RLCard: pip install rlcard\n")
