"""Ordinary mistakes with a database's files, and `restore`."""

# ruff: noqa: F811

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from data.backups.kept_copies import KeptCopies
from data.storage import schema
from data.storage.connect import open_database
from data.storage.database import StoreError
from data.storage.guards import database_for_bot
from data.storage.location import is_postgres
from service.people import privacy
from tests.data.finishes import MARCH, contents, play
from tests.data.stored_games import ANN, BEN, finished, service_of
from tests.support.commands import ROOT, command  # noqa: F401

only_sqlite = pytest.mark.parametrize("location", ["sqlite"], indirect=True)


def as_bot(location, folder):
    copies = KeptCopies.of(str(location), folder, str(folder / "backups"))
    return database_for_bot(str(location), copies, MARCH, afresh=False)


async def games(location):
    return len((await contents(location))["results"]) // 2


@pytest.fixture
async def backup(db, command, tmp_path):
    """Of one game. The database has two, and is closed."""
    await play(db, 1, 2)
    assert (await command("backup", "saved.db"))[0] == 0
    await play(db, 1, 2)
    await db.close()
    return tmp_path / "saved.db"


async def as_if_killed(location):
    """One more game, which only the log holds."""
    db = await open_database(location)
    await play(db, 1, 2)
    files = {each: each.read_bytes() for each in map(Path, (location, f"{location}-wal"))}
    await db.close()
    for path, content in files.items():
        path.write_bytes(content)


async def test_no_copy_and_no_restore_touches_a_running_bots_database(
    backup, location, command, tmp_path
):
    async with as_bot(location, tmp_path):
        for words in (["copy-db", backup, location], ["restore", backup]):
            code, printed = await command(*words)
            assert (code, "in use by a running copy" in printed) == (1, True)
        code, printed = await command("copy-db", location, "moved.db")
        assert (code, "A bot is running" in printed) == (1, True)
    assert await games(location) == 2 and not (tmp_path / "moved.db").exists()


@only_sqlite
async def test_a_running_bots_path_is_refused_even_if_its_files_were_moved(
    backup, location, command, tmp_path
):
    async with as_bot(location, tmp_path):
        for suffix in ("", "-wal", "-shm"):
            Path(location + suffix).unlink()
        for words in (["copy-db", backup, location], ["backup", location, "--force"]):
            os.environ["CHROMATABLE_DATABASE"] = str(backup)
            code, printed = await command(*words)
            assert (code, "in use by a running copy" in printed) == (1, True)


@only_sqlite
@pytest.mark.parametrize("in_its_place", ["nothing", "a backup"])
async def test_a_log_without_its_database_stops_a_copy_and_a_start(
    backup, location, command, tmp_path, in_its_place
):
    await as_if_killed(location)
    Path(location).rename(moved := tmp_path / "moved.db")
    if in_its_place == "a backup":
        shutil.copy(backup, location)
    code, printed = await command("copy-db", backup, location)
    assert (code, f"{location}-wal" in printed) == (1, True)
    with pytest.raises(StoreError, match="-wal is left over"):
        async with as_bot(location, tmp_path):
            pass
    moved.replace(location)
    async with as_bot(location, tmp_path):
        assert await games(location) == 3


async def test_an_empty_database_beside_its_backups_is_not_started(location, tmp_path):
    (tmp_path / "backups").mkdir()
    (tmp_path / "backups/unrelated-daily-2026-03-01.db").touch()
    copies = KeptCopies.of(location, tmp_path, str(tmp_path / "backups"))
    (daily := copies.new_daily(MARCH)).touch()
    if not is_postgres(location):
        Path(location).touch()
    with pytest.raises(StoreError, match="missing or empty"):
        async with as_bot(location, tmp_path):
            pass
    daily.unlink()
    async with as_bot(location, tmp_path) as db:
        assert await schema.stored_version(db) == schema.latest_version()


async def restored(location):
    """Its contents, less the notes by which a restore prevents a second welcome or call."""
    found = await contents(location)
    for name in ("welcomed-until", "calls skipped until"):
        [note] = [row for row in found["facts"] if name in row]
        found["facts"].remove(note)
    return found


async def test_a_restore_keeps_what_it_replaces_and_can_be_undone(
    backup, location, command, tmp_path
):
    saved, replaced = backup.read_bytes(), await contents(location)
    backup.chmod(0o400)
    code, printed = await command("restore", backup)
    [kept] = tmp_path.glob("*-replaced-*")
    assert (code, str(kept) in printed, backup.read_bytes()) == (0, True, saved)
    assert await restored(location) == await contents(backup)
    assert await contents(kept) == replaced
    assert (await command("restore", kept))[0] == 0
    assert await restored(location) == replaced and len(list(tmp_path.glob("*-replaced-*"))) == 2
    assert not list(tmp_path.glob(".chromatable-*"))


@only_sqlite
@pytest.mark.parametrize("fate", ["killed", "gone", "damaged", "only its log"])
async def test_a_restore_works_whatever_became_of_the_database(
    backup, location, command, tmp_path, fate
):
    if fate in ("killed", "only its log"):
        await as_if_killed(location)
    if fate in ("gone", "only its log"):
        Path(location).unlink()
    if fate == "damaged":
        Path(location).write_text("scribbled" * 1000)
    assert (await command("restore", backup))[0] == 0
    async with as_bot(location, tmp_path):
        assert await games(location) == 1
    assert os.name != "posix" or Path(location).stat().st_mode & 0o077 == 0
    kept = sorted(tmp_path.glob("*-replaced-*"))
    match fate:
        case "killed":
            assert await games(kept[0]) == 3
        case "gone":
            assert not kept
        case "damaged":
            assert kept[0].read_text().startswith("scribbled")
        case _:
            assert kept[-1].name.endswith("-wal") and kept[-1].stat().st_size


@only_sqlite
async def test_a_database_that_another_program_has_open_is_not_replaced(backup, location, command):
    with closing(sqlite3.connect(location)) as other:
        other.execute("SELECT * FROM facts").fetchall()
        code, printed = await command("restore", backup)
    assert (code, "in use" in printed, await games(location)) == (1, True, 2)


async def test_a_bad_backup_changes_nothing(backup, location, command, tmp_path):
    (tmp_path / "notes.txt").write_text("Dear diary\n" * 50)
    (tmp_path / "empty.db").touch()
    os.truncate(backup, backup.stat().st_size // 2)
    causes = {"notes.txt": "not a database", "empty.db": "no Chromatable", backup: "damaged"}
    for name, cause in (causes | {"absent.db": "no Chromatable", ".": "not a file"}).items():
        code, printed = await command("restore", name)
        assert (code, cause in printed) == (1, True)
    assert await games(location) == 2 and not list(tmp_path.glob("*-replaced-*"))


@pytest.mark.parametrize("dump", sorted(ROOT.glob("tests/released/*.sql")), ids=lambda p: p.stem)
async def test_a_released_backup_is_restored_and_upgraded(dump, location, command, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(dump.read_text(encoding="utf-8"))
    assert (await command("restore", "old.db"))[0] == 0
    before, after = await contents(tmp_path / "old.db"), await contents(location)
    assert len(after[schema.VERSION_TABLE]) == schema.latest_version()
    for table in ("tables", "moves", "results", "ratings"):
        assert len(after[table]) == len(before[table]) > 0


async def test_whoever_erased_their_data_since_the_backup_stays_erased(db, location, command):
    await finished(service := service_of(db))
    await command("backup", "saved.db")
    await privacy.erase(service, ANN)
    await db.close()
    assert (await command("restore", "saved.db"))[0] == 0
    restored = str(await contents(location))
    assert (str(ANN) in restored, str(BEN) in restored) == (False, True)


@only_sqlite
@pytest.mark.skipif(os.name != "posix" or os.geteuid(), reason="needs root")
async def test_what_root_restores_belongs_to_the_service(backup, location, command, tmp_path):
    os.chown(tmp_path, 4242, 4242)
    assert (await command("restore", backup))[0] == 0
    assert {Path(location + suffix).stat().st_uid for suffix in ("", ".lock")} == {4242}
