"""Deadlines, lost tables, the organiser's remedies, and work that is done twice."""

import asyncio
import logging
import random
from contextlib import suppress
from dataclasses import replace

import pytest

from data.tournaments import tournament_queries
from data.tournaments.model import MOST_REPLAYS, Presence, Stage
from data.tournaments.tournament_schedule import LAST_CALL, TournamentClocks
from engine.errors import Refusal
from engine.tournaments.crosstable import leaders_at
from service.people import privacy
from service.tables import play
from service.tournaments.director import DirectorJob
from tests.service.tables.setups import refused
from tests.service.tournaments.venue import BOSS, GUILD, person

HOUR = 3600


@pytest.mark.parametrize(
    ("people", "starts_in", "end"), [(2, 600, None), (1, 600, "too-few"), (2, None, "expired")]
)
async def test_sign_up_ends_by_itself(venue, people, starts_in, end):
    tournament = await venue.open("swiss", people, rounds=4, starts_in=starts_in)
    assert (await venue.wait(tournament.deadline - venue.time - 1)).stage is Stage.SIGN_UP
    tournament = await venue.wait(1)
    assert (tournament.cancelled_because, len(tournament.live)) == (end, end is None)


@pytest.mark.parametrize("game", ["chromeld", "chromawerks"])
async def test_a_capped_table_closes_unrated_and_its_points_go_to_whoever_leads(venue, game):
    await venue.start("swiss", 2, game, rounds=1, minutes=1)
    [table] = await venue.live()
    while len(leaders := leaders_at(table.rules, table.state, (0, 1))) == 2:
        table = await venue.move(table)
    await venue.wait(60)
    assert (await venue.tables.get(table.id)).closed_because == "round-over"
    assert (await venue.points())[table.seats[leaders[0]].user_id] == 2
    assert await venue.db.rows("SELECT 1 FROM results") == []


async def test_level_leaders_get_one_each_and_in_a_knockout_the_higher_seed_goes_on(venue):
    await venue.start("swiss", 3, "chromeld", rounds=1, minutes=1)
    await venue.wait(60)
    assert list((await venue.points()).values()) == [1, 1, 1]
    await venue.start("knockout", 2, "chromeld", minutes=1)
    tournament = await venue.wait(60)
    assert len(tournament.matches) == 1 and tournament.podium[0] == (
        tournament.entrants[0].number,
        1,
    )


async def test_no_clock_runs_before_its_table_is_shown(either):
    either.shows_tables = False
    await either.start("swiss", 2, pace="fast", minutes=1)
    await either.wait(610)
    [table] = await either.live()
    assert table.is_open and table.move_count == 0
    either.shows_tables = True
    tournament = await either.settle()
    assert tournament.deadline == either.time + 60
    assert (await either.live())[0].deadline == either.time + 30


async def test_a_tournament_whose_tables_can_never_be_shown_crowns_nobody(venue):
    venue.shows_tables = False
    await venue.start("knockout", 4, pace="fast")
    tournament = await venue.wait((MOST_REPLAYS + 1) * HOUR)
    assert (tournament.cancelled_because, tournament.live, tournament.podium) == (
        "no-access",
        (),
        (),
    )


async def test_a_no_show_loses_and_is_withdrawn_but_whoever_resigns_is_not(venue):
    await venue.start("swiss", 6, pace="fast", rounds=3)
    waited_at, empty, resigned = await venue.live()
    await venue.wait(30)
    resigned = await venue.tables.get(resigned.id)
    assert resigned.seats[0].misses == 1
    await venue.win(resigned, 1)
    while (table := await venue.tables.get(waited_at.id)).is_open:
        await venue.move(table) if table.turn == 0 else await venue.wait(30)
    present, absent = waited_at.people().values()
    points = await venue.points()
    assert (points[present], points[absent]) == (2, 0)
    await venue.wait(30)
    for user_id in (absent, *empty.people().values()):
        assert await venue.presence(user_id) is Presence.NO_SHOW
        assert (await venue.points())[user_id] == 0
    assert await venue.presence(resigned.seats[0].user_id) is Presence.IN
    await venue.tournaments.join(venue.id, person(absent - 100))
    assert await venue.presence(absent) is Presence.IN


async def test_a_late_player_whose_opponent_resigns_has_the_win_that_the_table_shows(venue):
    await venue.start("swiss", 4, pace="fast")
    await venue.wait(31)
    table = (await venue.live())[0]
    late = table.seats[0]
    assert late.misses == 1 and (await venue.win(table, 0)).outcome.winner == 0
    await venue.settle()
    assert (await venue.points())[late.user_id] == 2
    assert await venue.presence(late.user_id) is Presence.IN


async def test_a_computer_wins_against_a_no_show(venue):
    await venue.open("knockout", 1, pace="fast")
    await venue.tournaments.add_computers(venue.id, BOSS, "easy")
    await venue.tournaments.start(venue.id, BOSS)
    tournament = await venue.wait(200)
    assert tournament.by_number[tournament.podium[0][0]].level == "easy"


@pytest.mark.parametrize("format", ["swiss", "arena", "knockout"])
async def test_a_tournament_to_which_nobody_comes_ends_without_a_podium(venue, format):
    await venue.start(format, 4, pace="fast")
    assert (await venue.wait(HOUR)).cancelled_because == "no-games"


async def test_an_arena_that_ends_before_its_first_result_lets_its_games_be_finished(venue):
    await venue.start("arena", 4, minutes=1)
    first, second = await venue.live()
    assert (await venue.wait(60)).cancelled_because == "no-games"
    await venue.win(first)
    await venue.settle()
    assert await tournament_queries.open_table_ids(venue.tournaments.db, venue.id) == {second.id}


async def test_downtime_is_given_back_to_a_round_and_to_the_end_of_a_sign_up(either):
    soon = await either.open("swiss", 2, starts_in=600)
    tonight = await either.open("swiss", 2, starts_in=HOUR + 60)
    far = await either.open("swiss", 2, starts_in=48 * HOUR)
    waiting = await either.open("swiss", 2)
    running = await either.start("swiss", 2, minutes=10)
    assert (await either.outage(HOUR)).deadline == running.deadline + HOUR
    assert (await either.tournaments.get(soon.id)).deadline == soon.deadline + HOUR
    assert (await either.tournaments.get(tonight.id)).deadline == either.time + LAST_CALL
    assert (await either.tournaments.get(far.id)).deadline == far.deadline
    assert (await either.tournaments.get(waiting.id)).deadline == waiting.deadline + HOUR


async def test_a_round_follows_a_clock_that_is_set_back(either):
    tournament = await either.start("arena", 2)
    either.time -= HOUR
    await either.db.write(lambda tx: TournamentClocks().step_back(tx, "1 = 1", HOUR, either.time))
    assert (await either.settle()).deadline == tournament.deadline - HOUR


@pytest.mark.parametrize("reason", ["moderator", "channel-gone", "no-access"])
async def test_a_table_lost_through_no_fault_is_replayed_unless_it_is_awarded(venue, reason):
    await venue.start("swiss", 2)
    [table] = await venue.live()
    tournament = await venue.close(await venue.tables.change(table, replace, channel_id=5), reason)
    [again] = await venue.live()
    assert again.id != table.id and again.seats == table.seats and again.fixture.number == 1
    winner = tournament.matches[0].seats[1]
    await venue.tournaments.award(venue.id, BOSS, table.id, winner)
    with refused("tournament-table-over"):
        await venue.tournaments.award(venue.id, BOSS, again.id, tournament.matches[0].seats[0])
    assert (await venue.settle()).podium[0] == (winner, 1)
    assert (await venue.tables.get(again.id)).closed_because == "awarded"


async def test_replays_have_an_end(venue):
    await venue.start("knockout", 2)
    for _ in range(MOST_REPLAYS):
        [table] = await venue.live()
        await venue.tournaments.replay(venue.id, BOSS, table.id)
        await venue.settle()
        with refused("tournament-table-over"):
            await venue.tournaments.replay(venue.id, BOSS, table.id)
    [table] = await venue.live()
    with refused("tournament-replayed-enough"):
        await venue.tournaments.replay(venue.id, BOSS, table.id)
    assert (await venue.close(table, "moderator")).stage is Stage.FINISHED


async def test_a_game_that_ends_before_an_award_takes_effect_stands(venue):
    tournament = await venue.start("swiss", 2)
    [table] = await venue.live()
    await venue.win(table, 0)
    await venue.tournaments.award(venue.id, BOSS, table.id, tournament.matches[0].seats[1])
    assert (await venue.settle()).podium[0] == (tournament.matches[0].seats[0], 1)


@pytest.mark.parametrize(
    ("game", "people", "still_open"), [("chromawerks", 4, 0), ("chromeld", 3, 1)]
)
async def test_a_removed_entrant_loses_the_game_under_way(venue, game, people, still_open):
    tournament = await venue.start("swiss", people, game)
    table = (await venue.live())[0]
    await venue.tournaments.remove(venue.id, BOSS, tournament.matches[0].seats[0])
    await venue.settle()
    assert (await venue.tables.get(table.id)).is_open == still_open
    assert await venue.tournaments.table_of(venue.id, table.seats[0].user_id) is None
    assert await venue.db.rows("SELECT 1 FROM results") == []


@pytest.mark.parametrize("how", ["organiser", "bot-removed", "channel-gone"])
async def test_a_cancelled_tournament_closes_its_tables_and_has_no_podium(venue, how):
    await venue.start("swiss", 6)
    if how == "organiser":
        await venue.tournaments.cancel(venue.id, BOSS)
    else:
        await venue.close((await venue.live())[0], how)
    tournament = await venue.settle()
    assert (tournament.cancelled_because, tournament.live, tournament.podium) == (how, (), ())
    assert await venue.db.rows("SELECT 1 FROM tables WHERE is_open = 1") == []


async def test_a_damaged_table_is_replayed_and_a_damaged_tournament_called_off(either, caplog):
    await either.start("swiss", 2)
    [table] = await either.live()
    await either.db.write(lambda tx: tx.execute("UPDATE tables SET body = '{'"))
    await either.tables.get(table.id)
    await either.settle()
    assert [each.is_open for each in await either.live()] == [True]
    await either.db.write(lambda tx: tx.execute("UPDATE events SET body = '[', due_at = 0"))
    assert (await either.settle()).cancelled_because == "damaged"
    assert await tournament_queries.count_open(either.db, GUILD) == 0
    assert await either.db.rows("SELECT 1 FROM tables WHERE is_open = 1") == []
    assert any(record.levelno == logging.ERROR for record in caplog.records)


async def test_a_table_that_ends_while_its_tournament_is_being_looked_at_is_not_missed(either):
    tournament = await either.start("swiss", 2)
    await either.win((await either.live())[0])
    await either.tournaments.save(tournament, tournament, tournament.deadline)
    assert (await either.settle()).stage is Stage.FINISHED


async def test_several_directors_pair_each_round_once(either):
    tournament = await either.start("swiss", 8, rounds=3)
    directors = [either.another_director() for _ in range(4)]
    while tournament.is_open:
        ending = [either.win(table) for table in await either.live()]
        for work in (ending, []):
            await asyncio.gather(
                *work, *(each.handle(DirectorJob(either.id)) for each in directors)
            )
        tournament = await either.tournament()
    assert await either.db.rows("SELECT COUNT(*) FROM tables") == [(12,)]
    assert sum((await either.points()).values()) == 24


@pytest.mark.parametrize("format", ["swiss", "arena", "knockout"])
@pytest.mark.parametrize("game", ["chromeld", "chromawerks"])
@pytest.mark.parametrize("seed", range(2))
async def test_whatever_happens_nobody_sits_twice_and_it_ends(venue, format, game, seed):
    dice, tournaments = random.Random(seed), venue.tournaments
    tournament = await venue.start(format, dice.randint(2, 11), game, pace="fast", minutes=3)
    for _ in range(40):
        tables, who = await venue.live(), person(dice.randrange(13))
        entrant = dice.choice(tournament.entrants).number
        acts = [
            (tournaments.join, venue.id, who),
            (tournaments.pause, venue.id, who.id),
            (tournaments.withdraw, venue.id, who.id),
            (tournaments.remove, venue.id, BOSS, entrant),
            (privacy.erase, venue.tables, who.id),
            (venue.wait, 31),
            (venue.outage, 100),
        ]
        for table in (each for each in tables if each.is_open):
            acts += [
                (venue.move, table),
                (venue.tables.change, table, play.give_up, dice.choice(table.seats).user_id or 0),
                (venue.win, table, dice.choice(list(table.people()))),
                (venue.tables.close_all, [table], "moderator"),
                (tournaments.award, venue.id, BOSS, table.id, entrant),
            ]
        act, *arguments = dice.choice(acts)
        with suppress(Refusal):
            await act(*arguments)
        tournament = await (venue.settle() if dice.random() < 0.7 else venue.tournament())
        playing = [
            who for m in tournament.crosstable.running for who in m.seats if who not in m.gone
        ]
        assert len(playing) == len(set(playing))
        assert len(tournament.crosstable.running) == len({live.number for live in tournament.live})
        assert tournament.deadline is not None or not tournament.is_open
    tournament = await venue.wait(HOUR)
    assert not tournament.is_open and not tournament.live
    assert await venue.db.rows("SELECT 1 FROM tables WHERE is_open = 1") == []
