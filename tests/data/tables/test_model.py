"""A table is read back as it was last stored, whoever stored it."""

import json
from dataclasses import replace

import pytest

from data.scheduler import schedule
from data.tables.bodies import with_body, write_body
from data.tables.model import TableKind
from service.tables import play
from tests.data.stored_games import BEN, after_a_move, damage, dealt, service_of


@pytest.mark.parametrize(
    ("game", "options"),
    [("chromeld", {"stacking": True}), ("chromawerks", {}), ("chromawerks", {"mode": "draft"})],
)
async def test_a_loaded_table_equals_the_saved_one(db, game, options):
    service = service_of(db)
    table = await service.open(dealt(game, **options))
    for _ in range(25):
        if not table.is_open:
            break
        table = await service.change(table, after_a_move)
        assert await service.get(table.id) == table
        await db.write(lambda tx, t=table: schedule.show_again_at(tx, t.id, t.version, None))
        assert await service.get(table.id) == replace(table, unshown=False)


@pytest.mark.parametrize("name", ["half \ud83d", "nul \0", "Жанна 🎲"])
async def test_any_name_is_stored(db, name):
    service = service_of(db)
    table = await service.open(dealt().with_seat(0, name=name))
    assert (await service.get(table.id)).seats[0].name == name


def test_a_computer_s_seat_is_stored_as_migration_10_expects():
    table = dealt().with_seat(0, user_id=None, name="", level="hard")
    assert '[null,"","","hard",' in write_body(table)


@pytest.mark.parametrize(
    ("intact", "damaged"),
    [
        ('"paused":false', '"paused":0'),
        ('"paused"', '"pbused"'),
        ('"shuffles":0', '"shuffles":"0"'),
        ('"shuffles"', '"shvffles"'),
        ('"jump_in":false', '"jump_in":null'),
        ('"Ann"', "7"),
    ],
)
async def test_a_wrong_type_or_an_unknown_field_sets_a_table_aside(db, intact, damaged):
    service = service_of(db)
    table = await service.open(dealt())
    await damage(db, table.id, f"REPLACE(body, '{intact}', '{damaged}')")
    assert (await service.get(table.id)).is_set_aside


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
    monkeypatch.setattr("data.tournaments.table_hooks.on_table_changed", fail)
    with pytest.raises(RuntimeError):
        await service.change(table, after_a_move)
    assert await service.get(table.id) == table


async def test_damage_to_a_row_that_we_wrote_is_found(db):
    service = service_of(db)
    table = await service.change(await service.open(dealt()), after_a_move)
    await damage(db, table.id)
    assert (await service.get(table.id)).is_set_aside


@pytest.mark.parametrize(
    ("guild_id", "channel_id", "flags", "kind"),
    [
        (5, 1, {}, TableKind.SERVER),
        (5, 1, {"token_only": False, "pooled": False}, TableKind.SERVER),
        (None, 1, {}, TableKind.DM),
        (None, 1, {"token_only": True}, TableKind.CHAT),
        (5, None, {}, TableKind.PRIVATE),
        (None, None, {"pooled": True}, TableKind.POOL),
        (5, None, {"day": 0}, TableKind.DAILY),
    ],
)
def test_an_older_body_gets_its_kind_from_its_flags(guild_id, channel_id, flags, kind):
    table = replace(dealt(), guild_id=guild_id, channel_id=channel_id)
    body = json.loads(write_body(table)) | flags
    del body["kind"]
    assert with_body(table, json.dumps(body)).kind is kind
