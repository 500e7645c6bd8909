"""Tables whose stored body is damaged."""

import asyncio
import json
import random
from dataclasses import replace

import pytest

from cogs.tables.screens.running_table import table_screen
from cogs.tables.screens.viewing import Viewing
from data.catalogue import catalogue
from data.people.preferences import Preferences
from data.scheduler import schedule
from data.storage.connect import open_as_it_is, open_database
from data.storage.transfer import copy
from data.tables import set_aside, table_queries
from data.tables.bodies import with_body, write_body
from data.tables.model import Status
from data.tables.model_checks import check
from service.people import privacy
from service.tables import lobby, play
from service.tables.damaged_tables import bring_back
from tests.data.finishes import contents
from tests.data.stored_games import ANN, BEN, after_a_move, damage, dealt, service_of
from tests.support.computer import HOUSE_RULES
from tests.support.exports import export_of

SET_UPS = [
    *(("chromeld", rules) for rules in HOUSE_RULES[::5]),
    *(("chromawerks", {"mode": mode}) for mode in ("duel", "draft", "solo1", "solo2")),
]


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    seeds = random.Random(3)
    monkeypatch.setattr("service.tables.lobby.new_seed", lambda: seeds.getrandbits(64))


@pytest.fixture
def service(db):
    return service_of(db)


@pytest.fixture
async def table(service):
    return await service.change(await service.open(dealt()), after_a_move)


async def test_a_damaged_table_is_named_once_kept_whole_and_its_players_freed(
    db, location, service, table, caplog
):
    other = await service.open(dealt(channel=2))
    body = await damage(db, table.id)
    found = await asyncio.gather(
        table_queries.of_player(db, ANN),
        table_queries.open_in_guild(db, 5),
        table_queries.of_player(db, BEN),
    )
    assert [[each.id for each in listed] for listed in found] == [[other.id]] * 3
    restarted = await open_database(location)
    assert (await table_queries.load(restarted, table.id)).is_set_aside
    await restarted.close()
    [logged] = [record.getMessage() for record in caplog.records if record.levelname == "ERROR"]
    assert f"Table {table.id} cannot be read" in logged
    assert await set_aside.bodies(db) == [(table.id, body)]
    assert len(await table_queries.moves_of(db, table.id)) == 1
    assert await db.write(lambda tx: schedule.claim(tx, "due_at", 3e9, 4e9, 9)) == [other.id]
    await service.open(dealt())  # the same people in the same channel


@pytest.mark.parametrize(
    "body",
    ["''", "'null'", "'[]'", "'{}'", "REPLACE(body, 'chromeld', 'chess')"]
    + [f"REPLACE(body, 'running', '{status}')" for status in ("finished", "closed", "lobby")],
)
async def test_nonsense_is_set_aside_inside_a_transaction_too(db, table, body):
    await damage(db, table.id, body)
    assert (await db.write(lambda tx: table_queries.load(tx, table.id))).is_set_aside
    assert await table_queries.of_player(db, ANN) == []


@pytest.mark.parametrize("body", ["x'7bff00'", "CAST(x'7bff00' AS TEXT)"])
async def test_bytes_that_are_no_text_are_kept_and_copy_to_either_database(
    body, tmp_path, location
):
    source = await open_database(str(tmp_path / "source.db"))
    table = await service_of(source).open(dealt())
    await damage(source, table.id, body)
    assert await table_queries.of_player(source, ANN) == []
    async with source, await open_as_it_is(location) as target:
        await copy(source, target)
        assert await set_aside.bodies(target) == [(table.id, r"{\xff\x00")]


@pytest.mark.parametrize(("game", "options"), SET_UPS)
def test_no_table_of_real_play_is_taken_for_damaged(game, options):
    chance = random.Random(1)
    for _ in range(4):
        table = dealt(game, **options)
        while table.is_open:
            seat, move = chance.choice(
                [(s, m) for s in table.people() for m in table.rules.legal_moves(table.state, s)]
            )
            user_id = table.seats[seat].user_id
            if chance.random() < 0.01:
                table = play.give_up(table, user_id)
            else:
                table = play.move(table, user_id, move, table.move_count)
            check(with_body(table, write_body(table)))


def mutations(node):
    """Each part in turn replaced by nonsense, or left out."""
    yield from (None, "?", -7, 99, 1.5, True, [], [[]], {})
    if isinstance(node, dict):
        for key, value in node.items():
            yield {other: kept for other, kept in node.items() if other != key}
            yield from ({**node, key: changed} for changed in mutations(value))
    elif isinstance(node, list):
        yield node[:-1]
        for index, value in enumerate(node[:7]):
            yield from ([*node[:index], each, *node[index + 1 :]] for each in mutations(value))


@pytest.mark.parametrize(("game", "options"), SET_UPS[-5:])
def test_whatever_passes_for_a_table_can_be_shown_and_played_on(game, options):
    table = replace(after_a_move(dealt(game, **options)), deadline=1.0)
    in_text, refused = Preferences(pictures=False), 0
    for body in mutations(json.loads(write_body(table))):
        try:
            read = with_body(table, json.dumps(body))
            check(read)
        except Exception:
            refused += 1
            continue
        for seat in (None, *range(len(read.seats))):
            assert table_screen(Viewing(read, catalogue(), in_text, seat, public=seat is None))
        assert play.run_out_of_time(read) != read
    assert refused > 500


async def test_an_export_names_it_without_its_cards_and_an_erasure_empties_it(
    db, location, service, table
):
    await damage(db, table.id)
    [game] = (await export_of(db, ANN))["games"]
    assert game == {"table_id": table.id, "guild_id": 5, "status": "set aside"}
    await privacy.erase(service, ANN)
    assert str(ANN) not in str(await contents(location))
    assert "Ann" not in str(await contents(location))


async def mend(db, table):
    sql = "UPDATE set_aside SET body = ? WHERE table_id = ?"
    await db.write(lambda tx: tx.execute(sql, write_body(table), table.id))


async def test_a_body_from_an_older_backup_brings_the_table_back_at_its_last_move(
    db, service, table
):
    latest = await service.change(await service.change(table, after_a_move), after_a_move)
    await damage(db, table.id)
    await table_queries.load(db, table.id)
    await bring_back(service)
    assert (await service.get(table.id)).is_set_aside
    await mend(db, table)
    await bring_back(service)
    [back] = await table_queries.of_player(db, BEN)
    assert (back.state, back.seats, back.deadline) == (latest.state, latest.seats, latest.deadline)
    assert not await set_aside.holds(db, table.id)
    assert (await service.change(back, play.give_up, BEN)).status is Status.FINISHED


async def test_a_table_stays_aside_while_a_player_sits_at_its_successor_or_once_one_is_erased(
    db, service, table
):
    await damage(db, table.id)
    await table_queries.load(db, table.id)
    successor = await service.open(dealt())
    await mend(db, table)
    await bring_back(service)
    assert (await service.get(table.id)).is_set_aside
    await service.change(successor, lobby.close, "moderator")
    await privacy.erase(service, ANN)
    await mend(db, table)
    await bring_back(service)
    assert (await service.get(table.id)).is_set_aside


async def test_a_table_that_is_set_aside_is_listed_as_over_until_it_is_back(db, service, table):
    async def ended():
        return [each.id for each in await table_queries.ended_since(db, ANN, 0)]

    await damage(db, table.id)
    await table_queries.load(db, table.id)
    assert await ended() == [table.id]
    await db.write(lambda tx: tx.execute("UPDATE set_aside SET body = ?", write_body(table)))
    await bring_back(service)
    assert await ended() == []
    assert [each.id for each in await table_queries.open_and_naming(db, ANN)] == [table.id]
