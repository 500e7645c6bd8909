"""`backup` and `copy-db`."""

# ruff: noqa: F811

import asyncio
import os

import pytest

from data.storage import transfer
from data.storage.connect import open_as_it_is, open_database
from data.storage.database import StoreError
from tests.data.finishes import contents, play, put, solve_daily, stored
from tests.support.commands import command  # noqa: F401


@pytest.fixture
async def played(db):
    await play(db, 1, 2, at=1_700_000_000.123456)
    await solve_daily(db, 1, day=100)
    await db.write(put("text", "Zoë '?' \\ \n 🂡"))


async def test_a_backup_restores_to_the_same_database(played, location, command, tmp_path):
    assert (await command("backup", "saved/backup.db"))[0] == 0
    assert [each.name for each in (tmp_path / "saved").iterdir()] == ["backup.db"]
    assert os.name != "posix" or (tmp_path / "saved/backup.db").stat().st_mode & 0o077 == 0
    saved = (tmp_path / "saved/backup.db").read_bytes()
    (tmp_path / "saved/backup.db").chmod(0o400)
    assert (await command("copy-db", "saved/backup.db", "restored.db"))[0] == 0
    (tmp_path / "saved/backup.db").chmod(0o600)
    assert (tmp_path / "saved/backup.db").read_bytes() == saved
    assert await contents("restored.db") == await contents(location)
    for usable in ("restored.db", "saved/backup.db"):
        restored = await open_database(usable)
        await play(restored, 1, 2)
        assert await restored.rows("SELECT games FROM ratings") == [(2,), (2,)]
        await restored.close()


async def test_a_backup_during_play_is_one_moment(db, command, path):
    await play(db, 1, 2)
    backing_up = asyncio.create_task(command("backup", path))
    while not backing_up.done():
        await play(db, 1, 2)
    assert backing_up.result()[0] == 0
    async with await open_as_it_is(str(path)) as backup:
        games = await backup.rows("SELECT SUM(games) FROM ratings")
        assert await backup.rows("SELECT COUNT(*) FROM results") == games


async def test_a_backup_overwrites_only_when_forced(played, location, command, path):
    path.write_text("precious")
    code, printed = await command("backup", path)
    assert (code, "--force" in printed, path.read_text()) == (1, True, "precious")
    assert (await command("backup", path, "--force"))[0] == 0
    assert await contents(path) == await contents(location)


@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
async def test_no_force_replaces_a_folder_or_a_database_in_use(db, location, command, path):
    other = await open_database(str(path))
    for target, words in [(location, "itself"), (path, "in use"), (path.parent, "not a file")]:
        code, printed = await command("backup", target, "--force")
        assert (code, words in printed) == (1, True)
    await other.close()


async def test_a_missing_source_is_refused_and_nothing_is_made(location, command, tmp_path):
    for words in (["backup", "new.db"], ["copy-db", location, "new.db"]):
        code, printed = await command(*words)
        assert (code, "no Chromatable database" in printed) == (1, True)
    assert [each.name for each in tmp_path.iterdir()] == [".env"]


async def test_a_copy_there_and_back_loses_nothing(played, location, cluster, command, monkeypatch):
    for module in ("data.storage.sqlite_file", "data.storage.postgres_session"):
        monkeypatch.setattr(f"{module}.BATCH_ROWS", 2)
    middle = cluster.fresh_database()
    assert (await command("copy-db", location, middle))[0] == 0
    assert (await command("copy-db", middle, "back.db"))[0] == 0
    assert await contents("back.db") == await contents(location)


async def test_a_target_may_have_been_started_once_but_must_be_empty(
    db, location, command, tmp_path
):
    path = tmp_path / "source.db"
    source = await open_database(str(path))
    await source.write(put("a"))
    await source.close()
    await db.close()
    assert (await command("copy-db", path, location))[0] == 0
    code, printed = await command("copy-db", path, location)
    assert (code, "not empty" in printed) == (1, True)
    assert await contents(location) == await contents(path)
    assert "same database" in (await command("copy-db", location, location))[1]


async def test_a_copy_that_reads_back_differently_is_not_kept(played, db, path):
    async with await open_database(str(path)) as target:
        spoil = "CREATE TRIGGER spoil AFTER INSERT ON ratings BEGIN UPDATE ratings SET mu = 0; END"
        await target.write(lambda tx: tx.execute(spoil))
        with pytest.raises(StoreError, match="'ratings' differs"):
            await transfer.copy(db, target)
        assert await stored(target) == []


async def test_a_table_that_is_not_ours_is_never_dropped_silently(db, location, command):
    await db.write(lambda tx: tx.execute("CREATE TABLE pets (name TEXT)"))
    code, printed = await command("copy-db", location, "new.db")
    assert (code, "'pets'" in printed) == (1, True)


async def test_progress_reaches_its_total(played, db, path):
    reports = []
    async with await open_as_it_is(str(path)) as target:
        rows = await transfer.copy(db, target, lambda *report: reports.append(report))
    assert reports == sorted(reports)
    assert reports[-1] == (2 * rows, 2 * rows)
