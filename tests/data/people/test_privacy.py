import asyncio
import json
from dataclasses import replace

import pytest

from data.people import preferences, privacy
from data.people.preferences import Preferences
from data.rankings import board_pages, history, listing, profiles
from data.storage.connect import open_database
from data.storage.sqlite import REWRITTEN_IN_PLAY_BYTES
from tests.data.finishes import GUILD, contents, play, put, solve_daily

LEAVER = 987_654_321_987_654_321


@pytest.fixture
async def played(db):
    await preferences.save(db, LEAVER, Preferences(language="fr"))
    await play(db, LEAVER, 2)
    await play(db, LEAVER, board="solo1", score=3, actions=9, guild=None)
    await solve_daily(db, LEAVER, day=100)
    await db.write(lambda tx: listing.set_hidden(tx, GUILD + 1, LEAVER, True))


def erase(db):
    return db.write(lambda tx: privacy.erase(tx, LEAVER))


async def test_an_export_covers_every_table_that_names_the_player_and_nobody_else(
    db, location, played
):
    exported = json.loads(json.dumps(await privacy.export(db, LEAVER)))
    assert exported.pop("preferences")["language"] == "fr"
    naming = {
        table: sum(str(LEAVER) in row for row in rows)
        for table, rows in (await contents(location)).items()
        if table != "players" and str(LEAVER) in str(rows)
    }
    assert {table: len(rows) for table, rows in exported.items() if rows} == naming
    assert exported["results"][0]["rating_after"] == 1079
    assert "Player 2" not in str(exported)


async def test_erasing_leaves_no_id_or_name_in_any_table(db, location, played):
    await erase(db)
    assert str(LEAVER) not in str(await contents(location))


async def test_erasing_leaves_the_others_whole(db, played):
    profile, [past] = await profiles.load(db, GUILD, 2, 0), (await history.page(db, GUILD, 2)).games
    await erase(db)
    assert await profiles.load(db, GUILD, 2, 0) == profile
    assert (await history.page(db, GUILD, 2)).games == (replace(past, opponents=("",)),)
    own = (await board_pages.page(db, GUILD, "chromeld", 2)).own
    assert (own.place, own.rating) == (1, 921)


def lingers(folder):
    saved = b"".join(file.read_bytes() for file in folder.iterdir())
    return [trace in saved for trace in (str(LEAVER).encode(), LEAVER.to_bytes(8))]


async def play_a_lot(db):
    await asyncio.gather(*(play(db, LEAVER, 2 + n % 40, guild=n % 7 + 1) for n in range(300)))


@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
async def test_erased_data_does_not_linger_in_the_files(db, tmp_path):
    await play_a_lot(db)
    assert lingers(tmp_path) == [True, True]
    await erase(db)
    assert lingers(tmp_path) == [False, False]


async def test_a_big_file_is_rewritten_at_the_stop_and_not_during_play(path):
    db = await open_database(str(path))
    await play_a_lot(db)
    await db.write(put("ballast", "x" * REWRITTEN_IN_PLAY_BYTES))
    rewrites = await db.rows("PRAGMA schema_version")  # which each VACUUM raises
    await erase(db)
    assert await db.rows("PRAGMA schema_version") == rewrites
    assert path.with_name("games.db-wal").stat().st_size == 0
    await db.close()
    assert lingers(path.parent) == [False, False]


@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
async def test_a_log_that_a_backup_was_reading_is_emptied_later(db, played, tmp_path, monkeypatch):
    monkeypatch.setattr("data.storage.sqlite._LOG_RETRY_SECONDS", 0)
    async with db.snapshot() as backup:
        await backup.rows("SELECT * FROM results")
        await erase(db)
        assert lingers(tmp_path) == [True, True]
    await db.write(put("a later move"))
    assert lingers(tmp_path) == [False, False]
