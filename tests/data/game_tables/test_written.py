"""A bot takes its own last writing on trust, and nobody else's."""

from dataclasses import fields

import pytest

from data.game_tables import schedule, table_queries, written
from data.game_tables.model import Table, read_body, write_body
from service import play
from tests.data.stored_games import BEN, after_a_move, damage, dealt, service_of


@pytest.mark.parametrize(
    ("game", "options"),
    [("chromeld", {"stacking": True}), ("chromawerks", {}), ("chromawerks", {"mode": "draft"})],
)
async def test_a_table_that_is_not_parsed_again_equals_the_one_that_is(db, game, options):
    service = service_of(db)
    table = await service.open(dealt(game, **options))
    for _ in range(25):
        if not table.is_open:
            break
        table = await service.change(table, after_a_move)
        assert await service.get(table.id) is table
        assert table == await table_queries.load(db, table.id)
        await db.write(lambda tx, t=table: schedule.show_again_at(tx, t.id, t.version, None))
        shown = await service.get(table.id)
        assert not shown.unshown and shown == await table_queries.load(db, table.id)


def test_every_field_of_a_table_is_stored():
    """One that is not would live on in the trusted table, and vanish only at a restart."""
    in_columns = {"id", "guild_id", "channel_id", "version", "changed_at", "unshown"}
    in_columns |= {"deadline", "remind_at", "computer_at"}
    stored = in_columns | read_body(write_body(dealt())).keys()
    assert {each.name for each in fields(Table)} - stored == {"unsaved_moves"}


async def test_another_process_s_move_shows(db):
    ours, theirs = service_of(db), service_of(db)
    table = await ours.change(await ours.open(dealt()), after_a_move)
    ended = await theirs.change(table, play.give_up, BEN)
    assert await ours.get(table.id) == ended


async def test_a_deadline_that_is_put_off_without_a_new_version_shows(db):
    service = service_of(db)
    table = await service.change(await service.open(dealt()), after_a_move)
    later = table.deadline + 60
    await db.write(lambda tx: schedule.restart_turn(tx, table.id, table.deadline, later))
    assert (await service.get(table.id)).deadline == later


async def test_a_write_that_is_undone_does_not_show(db, monkeypatch):
    async def fail(*_):
        raise RuntimeError

    service = service_of(db)
    table = await service.open(dealt())
    monkeypatch.setattr("data.events.table_news.tell", fail)
    with pytest.raises(RuntimeError):
        await service.change(table, after_a_move)
    assert await service.get(table.id) == table


async def test_damage_to_a_row_that_we_wrote_is_found(db):
    service = service_of(db)
    table = await service.change(await service.open(dealt()), after_a_move)
    await damage(db, table.id)
    assert (await service.get(table.id)).is_set_aside


def test_only_the_latest_tables_are_kept(monkeypatch):
    monkeypatch.setattr(written, "_MOST_KEPT", 2)
    kept, (first, second, third) = written.Written(), (dealt() for _ in range(3))
    for table in (first, second, first, third):
        kept.note((table.id,), table)
    found = [kept.table_of((each.id,), unshown=False) for each in (first, second, third)]
    assert found == [first, None, third]
