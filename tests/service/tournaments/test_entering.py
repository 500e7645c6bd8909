"""Sign-up, coming and going, and what is refused."""

import asyncio
import json

import pytest

from data.moderation.moderation_log import MeasureKind
from data.people import blocks
from data.tournaments import tournament_queries
from data.tournaments.model import Presence, Stage
from service import limits
from service.moderation.moderator_tools import Measure, ModeratorTools
from service.people import privacy
from service.tables import lobby, which_table
from service.tournaments import personal_data
from service.tournaments.organising import Organiser
from service.tournaments.tournament_changes import Tournaments
from tests.service.tables.setups import refused
from tests.service.tournaments.venue import BOSS, CHANNEL, GUILD, person
from tests.support.exports import export_of


@pytest.mark.parametrize(
    ("key", "format", "settings"),
    [
        ("option-bad-value", "league", {}),
        ("tournament-no-solitaire", "swiss", {"options": {"mode": "solo1"}}),
        ("tournament-name-too-long", "swiss", {"name": "x" * 61}),
        ("tournament-rounds-swiss-only", "arena", {"rounds": 3}),
        ("tournament-bad-rounds", "swiss", {"rounds": 0}),
        ("tournament-bad-rounds", "swiss", {"rounds": 21}),
        ("tournament-bad-minutes", "arena", {"minutes": 0}),
        ("tournament-bad-minutes", "arena", {"minutes": 721}),
        ("tournament-bad-start", "swiss", {"starts_in": -5}),
        ("tournament-bad-start", "swiss", {"starts_in": float("nan")}),
        ("tournament-bad-start", "swiss", {"starts_in": 31 * 86400}),
    ],
)
async def test_a_bad_setting_is_refused_by_its_cause(venue, key, format, settings):
    with refused(key):
        await venue.open(format, **settings)
    assert await tournament_queries.listing(venue.db, GUILD, BOSS.user_id) == []


async def test_a_refused_start_loses_no_sign_up(venue):
    await venue.open("swiss", 1, rounds=5)
    with refused("tournament-too-few"):
        await venue.tournaments.start(venue.id, BOSS)
    await venue.tournaments.join(venue.id, person(1))
    with refused("tournament-organiser-only"):
        await venue.tournaments.start(venue.id, Organiser(person(1).id))
    with refused("pairing-impossible-rounds"):
        await venue.tournaments.start(venue.id, BOSS)
    tournament = await venue.tournaments.start(venue.id, Organiser(5, manages=True), shorten=True)
    assert (tournament.rounds, len(tournament.entrants)) == (1, 2)
    with refused("tournament-already-started"):
        await venue.tournaments.start(venue.id, BOSS)


async def test_a_crowd_that_joins_at_once_fills_it_exactly(either):
    await either.open("swiss")
    processes = [Tournaments(either.tables) for _ in range(3)]
    joins = (processes[n % 3].join(either.id, person(n % 260)) for n in range(270))
    keys = [
        getattr(each, "key", None) for each in await asyncio.gather(*joins, return_exceptions=True)
    ]
    assert keys.count(None) == limits.ENTRANTS_PER_TOURNAMENT == 256
    assert set(keys) <= {None, "tournament-full", "tournament-already-in"}
    assert len({each.number for each in (await either.tournament()).entrants}) == 256


async def test_other_work_does_not_wait_behind_a_crowd_that_joins(either):
    await either.open("swiss")
    joins = [asyncio.create_task(either.tournaments.join(either.id, person(n))) for n in range(100)]
    await joins[0]
    await either.db.write(lambda tx: tx.rows("SELECT 1"))
    still_waiting = sum(not each.done() for each in joins)
    await asyncio.gather(*joins)
    assert still_waiting > 50


async def test_a_server_has_a_limit_on_open_tournaments_and_keeps_its_past_ones(venue):
    for _ in range(limits.TOURNAMENTS_PER_SERVER):
        venue.time += 1
        last = await venue.open("arena")
    with refused("tournament-too-many-here"):
        await venue.open("arena")
    await venue.tournaments.cancel(last.id, BOSS)
    await venue.open("arena")
    assert (await tournament_queries.listing(venue.db, GUILD, BOSS.user_id))[-1].id == last.id


async def test_a_swiss_takes_newcomers_until_half_its_rounds_are_over(venue):
    await venue.start("swiss", 6, rounds=4)
    await venue.play_round()
    for number in (6, 7):
        await venue.tournaments.join(venue.id, person(number))
    assert len((await venue.play_round()).live) == 4
    with refused("tournament-swiss-closed"):
        await venue.tournaments.join(venue.id, person(8))


async def test_whoever_pauses_plays_on_is_not_paired_and_may_return(venue):
    await venue.start("arena", 2)
    await venue.tournaments.pause(venue.id, person(1).id)
    assert (await venue.play_round()).live == ()
    assert (await venue.points())[person(0).id] == 2
    await venue.tournaments.join(venue.id, person(1))
    assert len((await venue.settle()).live) == 1


async def test_a_knockout_has_no_late_entry_pause_or_return(venue):
    await venue.start("knockout", 4)
    with refused("tournament-knockout-closed"):
        await venue.tournaments.join(venue.id, person(9))
    with refused("tournament-no-pause"):
        await venue.tournaments.pause(venue.id, person(0).id)
    await venue.tournaments.withdraw(venue.id, person(0).id)
    with refused("tournament-no-return"):
        await venue.tournaments.join(venue.id, person(0))
    tournament = await venue.play_round()
    assert tournament.stage is Stage.FINISHED  # the final was a walkover
    assert tournament.by_number[tournament.podium[0][0]].user_id != person(0).id


async def test_other_games_never_block_a_seat_and_a_tournament_blocks_no_table(venue, monkeypatch):
    monkeypatch.setattr("service.tables.table_changes.TABLES_PER_PLAYER", 1)
    monkeypatch.setattr("service.tables.table_changes.TABLES_PER_SERVER", 2)
    here = lobby.Venue(GUILD, CHANNEL)
    await venue.tables.open(lobby.new_table("chromeld", here, person(0), {}))
    for _ in range(2):
        assert len((await venue.start("swiss", 4)).live) == 2
    assert (await venue.tables.open(lobby.new_table("chromeld", here, person(9), {}))).is_open


async def test_a_bar_withdraws_an_entrant_and_keeps_them_out(venue):
    await venue.open("swiss", 3)
    bar = Measure(GUILD, MeasureKind.BAR, person(0).id, days=1)
    await ModeratorTools(venue.tables, lambda each: None).take(bar, 0, BOSS.user_id)
    assert (await venue.settle()).entrant_of(person(0).id) is None
    with refused("barred-here"):
        await venue.tournaments.join(venue.id, person(0))


async def test_the_organisers_block_reads_like_a_removal(venue):
    tournament = await venue.open("swiss", 1)
    await venue.tournaments.remove(venue.id, BOSS, tournament.entrants[0].number)
    await venue.db.write(lambda tx: blocks.add(tx, BOSS.user_id, person(1).id))
    for number in (0, 1):
        with refused("tournament-unavailable"):
            await venue.tournaments.join(venue.id, person(number))


async def test_erasing_withdraws_an_entrant_and_leaves_no_trace(either):
    gone = lobby.Player(987654321, "Zebedee", "fr")
    for _ in range(2):
        await either.open("swiss", 3, rounds=3)
    await either.tournaments.join(either.id, gone)
    await either.tournaments.start(either.id, BOSS)
    await either.settle()
    table = await either.tournaments.table_of(either.id, gone.id)
    await either.win(table, table.seat_of(gone.id))
    await either.settle()
    await either.play_round()
    [part] = json.loads(json.dumps(await export_of(either.db, gone.id)))["tournaments"]
    assert (part["name"], part["points"], part["organiser"]) == ("Zebedee", 2, False)
    for user_id in (gone.id, BOSS.user_id):
        await privacy.erase(either.tables, user_id)
    tournament = await either.settle()
    [nameless] = [each for each in tournament.entrants if each.user_id is None]
    assert nameless.presence is Presence.WITHDRAWN and (await either.points())[None] == 2
    while tournament.is_open:
        tournament = await either.play_round()
    stored = [
        await either.db.rows(f"SELECT * FROM {each}") for each in ("events", "entrants", "tables")
    ]
    assert not any(trace in repr(stored) for trace in ("Zebedee", "987654321"))
    assert await tournament_queries.ids_involving(either.db, BOSS.user_id) == []


async def test_erasing_an_organiser_drops_the_name_that_they_typed(either):
    await either.start("swiss", 5, name="Zebedee's cup")
    await either.close((await either.live())[0], "moderator")
    await either.play_round()
    await privacy.erase(either.tables, BOSS.user_id)
    assert (await either.play_round()).crosstable.round == 3
    stored = [await either.db.rows(f"SELECT * FROM {each}") for each in ("events", "tables")]
    assert "Zebedee" not in repr(stored)


async def test_a_removed_leader_has_no_title(venue):
    await venue.start("swiss", 4, rounds=2)
    tournament = await venue.play_round()
    await venue.tournaments.remove(venue.id, BOSS, tournament.entrant_of(person(0).id).number)
    await venue.settle()
    assert (await venue.play_round()).stage is Stage.FINISHED
    assert await tournament_queries.honours(venue.db, GUILD, person(0).id) == (0, 0)


async def test_of_two_tables_in_a_channel_a_command_means_the_one_that_waits(venue):
    await venue.start("swiss", 2)
    [table] = await venue.live()
    here, mover = lobby.Venue(GUILD, CHANNEL), person(table.seats[0].user_id - 100)
    await venue.tables.open(lobby.new_table("chromawerks", here, mover, {}))
    assert (await which_table.players_table(venue.db, mover.id, here)).id == table.id


async def test_the_list_of_tournaments_knows_its_reader_and_forgets_an_erased_name(either):
    await either.open("swiss", people=1, name="Boss's cup")
    [own] = await tournament_queries.listing(either.db, GUILD, person(0).id)
    assert (own.id, own.name, own.stage) == (either.id, "Boss's cup", Stage.SIGN_UP)
    await personal_data.erase(either.tournaments, BOSS.user_id)
    [other] = await tournament_queries.listing(either.db, GUILD, person(1).id)
    assert (own.is_entered, other.is_entered, other.name) == (True, False, "")
