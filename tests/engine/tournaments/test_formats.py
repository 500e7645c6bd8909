"""Each rule of the three formats, by example."""

import subprocess
import sys
from pathlib import Path

import pytest

from engine.errors import BadOption
from engine.games import GAMES
from engine.tournaments.crosstable import ARENA, KNOCKOUT, SWISS, NextMatches, leaders_at
from engine.tournaments.formats import (
    MAX_ROUNDS,
    next_step,
    swiss_rounds,
    takes_back,
    takes_late_entrants,
)
from engine.tournaments.standings import podium, standings
from tests.support.crosstables import (
    DUELS,
    TABLES,
    by_chance,
    by_seed,
    crosstable_of,
    decided,
    paired,
    played_out,
)
from tests.third_game.rules import Options, Tally


def points(crosstable):
    return {line.entrant: line.points for line in standings(crosstable)}


def places(lines):
    return [(line.entrant, line.place) for line in lines]


def tables(matches):
    return sorted(sorted(match.seats) for match in matches)


def drawn(match):
    return match.seats


def test_a_win_is_worth_the_tables_seats_a_draw_one_and_a_bye_two():
    results = ((0, 1, 2, 3), (0,)), ((1, 2, 3), (1,)), ((2, 3, 4), (2, 4)), ((4,), (4,))
    assert points(crosstable_of(SWISS, 5, TABLES, *results)) == {0: 4, 1: 3, 2: 1, 3: 0, 4: 3}


def test_swiss_ties_go_by_the_opponents_points_then_by_wins_and_are_otherwise_shared():
    results = ((0, 1), (0,)), ((1, 2), (1,)), ((3, 4), (3,)), ((5,), (5,)), ((6, 4), (6,))
    lines = standings(crosstable_of(SWISS, 7, DUELS, *results))
    assert places(lines) == [(0, 1), (1, 1), (5, 3), (3, 4), (6, 4), (4, 6), (2, 7)]
    assert [line.opponents_points for line in lines] == [2, 2, 2, 0, 0, 4, 2]


def test_in_the_tie_break_a_bye_is_an_opponent_with_ones_own_points():
    results = ((0,), (0,)), ((1, 2), (1,)), ((0, 3), (0,)), ((1, 4), (1,)), ((2, 5), (2,))
    crosstable = crosstable_of(SWISS, 6, DUELS, *results)
    assert [(s.entrant, s.opponents_points) for s in standings(crosstable)[:2]] == [(0, 4), (1, 2)]
    assert standings(crosstable._replace(first_rules=True))[0].entrant == 1


def test_a_bye_alone_earns_no_place_and_leaves_the_title_to_a_winner():
    crosstable = crosstable_of(SWISS, 3, DUELS, ((0, 1), (0,)), ((2,), (2,)))
    assert places(podium(crosstable)) == [(0, 1)]


def test_only_those_who_won_a_table_are_on_a_knockouts_podium():
    crosstable, _ = played_out(crosstable_of(KNOCKOUT, 8, TABLES), by_seed)
    assert places(podium(crosstable)) == [(0, 1), (1, 2)]
    assert len(podium(crosstable._replace(first_rules=True))) == 8


def test_in_an_arena_each_win_after_two_in_a_row_counts_double_until_a_draw_or_loss():
    won, level = ((0, 1), (0,)), ((0, 1), (0, 1))
    games = (won, won, won, won, level, won)
    running = [standings(crosstable_of(ARENA, 2, DUELS, *games[:n]))[0] for n in range(1, 7)]
    assert [line.points for line in running] == [2, 4, 8, 12, 13, 15]
    assert [line.doubling for line in running] == [False, True, True, True, False, False]
    assert points(crosstable_of(SWISS, 2, TABLES, won, won, won))[0] == 6


def test_arena_ties_go_by_wins():
    results = ((0, 2), (0, 2)), ((0, 3), (0, 3)), ((1, 4), (1,))
    assert places(standings(crosstable_of(ARENA, 5, DUELS, *results)))[:2] == [(1, 1), (0, 2)]


def test_a_patient_arena_holds_back_a_rematch_only_while_others_play():
    crosstable = paired(crosstable_of(ARENA, 4))
    one_over = decided(crosstable, lambda match: (0,) if 0 in match.seats else None)
    assert next_step(one_over, patient=True) == NextMatches()
    assert tables(next_step(one_over).matches) == [[0, 1]]
    alone = crosstable_of(ARENA, 2, DUELS, ((0, 1), (0,)))
    assert tables(next_step(alone, patient=True).matches) == [[0, 1]]


def test_in_an_arena_the_odd_one_out_takes_turns():
    crosstable = crosstable_of(ARENA, 5)
    waited = []
    for _ in range(10):
        crosstable = paired(crosstable)
        waited += set(range(5)).difference(*(match.seats for match in crosstable.running))
        crosstable = decided(crosstable, by_seed)
    assert sorted(waited) == sorted([*range(5)] * 2)


@pytest.mark.parametrize("sizes", [DUELS, TABLES])
@pytest.mark.parametrize("format", [SWISS, ARENA])
def test_pairs_are_kept_apart_where_the_rules_leave_a_choice(format, sizes):
    crosstable = crosstable_of(format, 8, sizes)
    pair = frozenset(next_step(crosstable).matches[0].seats[:2])
    matches = next_step(crosstable._replace(apart=frozenset({pair}))).matches
    assert not any(pair <= set(match.seats) for match in matches)


def test_blocking_a_rival_does_not_dodge_them_in_a_swiss():
    results = ((0, 1), (0,)), ((2, 3), (2,))
    crosstable = crosstable_of(SWISS, 4, DUELS, *results, apart=frozenset({frozenset({0, 2})}))
    assert tables(next_step(crosstable).matches) == [[0, 2], [1, 3]]


@pytest.mark.parametrize(("rounds", "last_open"), [(2, 1), (3, 2), (4, 2), (5, 3)])
def test_a_swiss_takes_entrants_until_half_its_rounds_are_over(rounds, last_open):
    crosstable = crosstable_of(SWISS, 12, rounds=rounds)
    for _ in range(last_open):
        crosstable = paired(crosstable)
        assert takes_late_entrants(crosstable)
        crosstable = decided(crosstable, by_seed)
    assert not takes_late_entrants(crosstable)


def test_a_swiss_takes_nobody_once_its_last_round_is_paired():
    crosstable = crosstable_of(SWISS, 4, rounds=1)
    assert takes_late_entrants(crosstable) and takes_back(crosstable)
    assert not takes_late_entrants(paired(crosstable)) and not takes_back(paired(crosstable))


def test_usual_rounds_leave_one_unbeaten_and_are_possible():
    assert [swiss_rounds(None, n, DUELS) for n in (2, 3, 8, 14, 256)] == [1, 3, 3, 4, 8]
    assert [swiss_rounds(None, n, TABLES) for n in (2, 14, 64, 256)] == [3, 3, 3, 4]


@pytest.mark.parametrize(
    ("rounds", "count", "sizes", "most"),
    [(4, 4, DUELS, 3), (6, 5, DUELS, 5), (0, 9, DUELS, 9), (MAX_ROUNDS + 1, 4, TABLES, MAX_ROUNDS)],
)
def test_impossible_rounds_are_refused_with_the_most_that_there_can_be(rounds, count, sizes, most):
    with pytest.raises(BadOption) as refusal:
        swiss_rounds(rounds, count, sizes)
    assert refusal.value.details["most"] == swiss_rounds(most, count, sizes) == most


@pytest.mark.parametrize("sizes", [DUELS, TABLES])
def test_a_knockouts_best_seeds_meet_last(sizes):
    for count in range(2, 65):
        _, steps = played_out(crosstable_of(KNOCKOUT, count, sizes), by_seed)
        for _, matches in steps:
            assert sorted(min(match.seats) for match in matches) == list(range(len(matches)))
    assert tables(paired(crosstable_of(KNOCKOUT, 8)).matches) == [[0, 7], [1, 6], [2, 5], [3, 4]]


def test_a_drawn_knockout_duel_is_replayed_the_other_way_and_then_the_higher_seed_goes_on():
    crosstable, _ = played_out(crosstable_of(KNOCKOUT, 2, entrants=(9, 5)), drawn)
    first, second = crosstable.matches
    assert (second.seats, second.round, second.attempt) == (first.seats[::-1], 1, 2)
    assert places(podium(crosstable)) == [(9, 1)]


def test_a_replay_does_not_wait_for_the_rounds_other_tables():
    crosstable = decided(
        paired(crosstable_of(KNOCKOUT, 4)), lambda m: m.seats if 0 in m.seats else None
    )
    assert tables(next_step(crosstable).matches) == [[0, 3]]


def test_of_level_leaders_at_the_cap_the_higher_seed_goes_on_without_a_replay():
    crosstable = decided(paired(crosstable_of(KNOCKOUT, 2)), drawn)
    crosstable = crosstable._replace(matches=(crosstable.matches[0]._replace(capped=True),))
    assert next_step(crosstable).over
    assert podium(crosstable)[0].entrant == 0


def test_whoever_leaves_a_knockout_gives_a_walkover():
    crosstable = decided(paired(crosstable_of(KNOCKOUT, 4)), by_seed)._replace(
        absent=frozenset({0})
    )
    crosstable, _ = played_out(crosstable, by_seed)
    assert crosstable.matches[-1].seats == (1,)
    assert places(podium(crosstable)) == [(1, 1), (0, 2)]


@pytest.mark.parametrize("format", [SWISS, KNOCKOUT])
def test_nobody_gets_a_title_if_every_game_is_void(format):
    assert podium(played_out(crosstable_of(format, 4), lambda match: ())[0]) == ()


def test_a_knockout_whose_finalists_both_leave_has_no_champion():
    crosstable = decided(paired(crosstable_of(KNOCKOUT, 4)), by_seed)._replace(
        absent=frozenset({0, 1})
    )
    assert next_step(crosstable).over
    assert podium(crosstable) == ()


def test_whoever_is_struck_comes_last_and_is_off_the_podium():
    crosstable = crosstable_of(SWISS, 3, DUELS, ((0, 1), (0,)), ((0, 2), (0,)), ((1, 2), (1,)))
    crosstable = crosstable._replace(removed=frozenset({0}))
    assert places(standings(crosstable)) == [(1, 1), (2, 2), (0, 3)]
    assert places(podium(crosstable)) == [(1, 1)]


def test_where_points_decide_nobody_is_on_the_podium_without_any():
    crosstable = crosstable_of(ARENA, 5, TABLES, ((0, 1, 2, 3), (0,)))
    assert places(podium(crosstable)) == [(0, 1)]


@pytest.mark.parametrize("format", [SWISS, KNOCKOUT])
@pytest.mark.parametrize("sizes", [range(3, 4), range(3, 6), range(2, 7)])
def test_a_game_with_other_seat_counts_gets_only_tables_that_it_can_play(format, sizes):
    for count in range(3, 24):
        crosstable, _ = played_out(crosstable_of(format, count, sizes), by_chance(count))
        assert all(match.is_bye or len(match.seats) in sizes for match in crosstable.matches)
        assert podium(crosstable) or all(match.is_bye for match in crosstable.matches)


def test_at_the_cap_the_fewest_cards_lead_but_not_for_whoever_resigned():
    game = GAMES["chromeld"]
    state = game.deal(4, game.read_options({}), 1)
    hands = tuple(hand[:count] for hand, count in zip(state.hands, (3, 1, 5, 3), strict=True))
    state = state._replace(hands=hands)
    assert leaders_at(game, state, (10, 11, 12, 13)) == (11,)
    assert leaders_at(game, state._replace(resigned=(1,)), (10, 11, 12, 13)) == (10, 13)


def test_at_the_cap_the_most_blocks_lead():
    game = GAMES["chromawerks"]
    state = game.deal(2, game.read_options({}), 1)
    broken = ("XXXX/XXXX",) * 9
    one_block = ("RRRR/XXXX",) * 5 + broken[5:]
    assert leaders_at(game, state._replace(grids=(broken, one_block)), (10, 11)) == (11,)
    assert leaders_at(game, state._replace(grids=(broken, broken)), (10, 11)) == (10, 11)


def test_a_game_that_does_not_say_who_leads_is_level_until_it_ends():
    game = Tally()
    state = game.deal(2, Options(), 1)
    assert leaders_at(game, state, (10, 11)) == (10, 11)
    assert leaders_at(game, game.apply(state, 0, game.giving_up(state))[0], (10, 11)) == (11,)


def test_the_bot_starts_without_loading_networkx():
    code = (
        "import sys, bot, cogs.client, engine.tournaments.formats; print('networkx' in sys.modules)"
    )
    root = Path(__file__).parents[3]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root).strip() == b"False"
