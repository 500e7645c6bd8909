"""What a restored database takes from the replaced one, on each database."""

import pytest

from data.storage.connect import open_database
from data.tournaments import crownings, night_reminders, season_copies, seasons


@pytest.fixture
async def later(path):
    opened = await open_database(str(path.with_name("later.db")))
    yield opened
    await opened.close()


async def season_with(db, *night_ids):
    """Of two nights, each won by one player."""

    async def store(tx):
        await tx.execute(
            "INSERT INTO seasons (id, recurrence_id, number, guild_id, event_id, length, nights,"
            " is_over) VALUES (1, 7, 1, 5, ?, 2, ?, ?)",
            *(night_ids[-1], len(night_ids), int(len(night_ids) == 2)),
        )
        await tx.execute("INSERT INTO season_players VALUES (1, 1, 9, 'Ann', 'ann')")
        rows = [(each,) for each in night_ids]
        await tx.execute_many("INSERT INTO season_points VALUES (?, 1, 1, 1, 10)", rows)

    await db.write(store)


async def test_a_season_that_has_grown_is_taken_whole(db, later):
    await season_with(db, 11)
    await season_with(later, 11, 12)
    assert await season_copies.grown_since(later, db, 7) == []
    [copy] = await season_copies.grown_since(db, later, 7)
    await db.write(lambda tx: season_copies.store(tx, copy, 11, 50.0))
    assert await seasons.load(db, 1) == (await seasons.load(later, 1))._replace(last_night_id=11)
    assert [(each.name, each.points) for each in await seasons.table_for(db, 1, 5)] == [("Ann", 20)]
    assert await crownings.next_due(db) == 50.0


async def test_a_season_that_lacks_one_of_the_backups_nights_is_left(db, later):
    await season_with(db, 11)
    await season_with(later, 12, 13)
    assert await season_copies.grown_since(db, later, 7) == []


async def test_reminders_are_replaced(db, later):
    await db.write(lambda tx: night_reminders.add(tx, 7, 5, 1, "en"))
    await later.write(lambda tx: night_reminders.add(tx, 7, 5, 2, "de"))
    rows = await night_reminders.all_of(later, 7)
    await db.write(lambda tx: night_reminders.replace_all(tx, 7, rows))
    assert [await night_reminders.locale_of(db, 7, each) for each in (1, 2)] == [None, "de"]
