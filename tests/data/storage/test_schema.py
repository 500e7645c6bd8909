import asyncio
import shutil
import sys
from pathlib import Path

import pytest

from data.storage import schema
from data.storage.connect import check, open_as_it_is, open_database
from data.storage.database import StoreError
from tests.data.finishes import contents, put


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Adds a migration, as a later release would."""

    def add(script):
        folder = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
        (folder / f"{schema.latest_version() + 1:04}_next.sql").write_text(script)
        monkeypatch.setattr(schema, "MIGRATIONS", folder)

    return add


def test_migrations_are_numbered_without_gaps():
    numbers = sorted(int(script.name[:4]) for script in schema.MIGRATIONS.iterdir())
    assert numbers == list(range(1, schema.latest_version() + 1))


async def test_an_upgrade_is_made_once_and_after_a_backup(db, location, release, tmp_path):
    await db.write(put("kept"))
    before = await contents(location)
    release("-- One; two.\nCREATE TABLE more (x TEXT); INSERT INTO more VALUES ('a;?');\n-- End.")
    assert "upgraded" in (await check(location))[0]
    folder = tmp_path
    opened = await asyncio.gather(*(open_database(location, backup_folder=folder) for _ in "abc"))
    assert await opened[0].rows("SELECT x FROM more") == [("a;?",)]
    for each in opened:
        await each.close()
    [backup] = folder.glob("*-backup*")
    assert await contents(backup) == before
    assert "in order" in (await check(location))[0]


async def test_a_failed_upgrade_changes_nothing(db, location, release, tmp_path):
    await db.write(put("kept"))
    before = await contents(location)
    release("CREATE TABLE more (x TEXT); DELETE FROM facts; DELETE FROM missing;")
    with pytest.raises(StoreError, match="missing"):
        await open_database(location, backup_folder=tmp_path)
    assert await contents(location) == before


async def test_there_is_no_upgrade_without_a_backup(db, location, release, tmp_path, monkeypatch):
    def disk_is_full(**_):
        raise OSError(28, "No space left on device")

    before = await contents(location)
    release("CREATE TABLE more (x TEXT);")
    monkeypatch.setattr("tempfile.TemporaryDirectory", disk_is_full)
    with pytest.raises(StoreError, match="No space"):
        await open_database(location, backup_folder=tmp_path)
    assert await contents(location) == before


STARTER = """
import asyncio, sys
from data.storage.connect import open_database
from tests.data.finishes import put

async def main():
    db = await open_database(sys.argv[1])
    await db.write(put(sys.argv[2]))
    await db.close()

print(flush=True)
input()
asyncio.run(main())
"""


async def test_processes_that_start_together_set_up_one_schema(location):
    pipe, root = asyncio.subprocess.PIPE, Path(__file__).parents[3]
    processes = [
        await asyncio.create_subprocess_exec(
            sys.executable, "-c", STARTER, location, name, stdin=pipe, stdout=pipe, cwd=root
        )
        for name in "abc"
    ]
    for process in processes:
        await process.stdout.readline()
    await asyncio.gather(*(process.communicate(b"\n") for process in processes))
    assert len((await contents(location))["facts"]) == 3


async def test_a_newer_release_s_database_is_refused(db, location):
    await db.write(lambda tx: tx.execute("INSERT INTO chromatable_schema VALUES (999)"))
    with pytest.raises(StoreError, match="newer release"):
        await open_database(location)


async def test_another_program_s_database_is_refused(location):
    async with await open_as_it_is(location) as other:
        await other.write(lambda tx: tx.execute("CREATE TABLE pets (name TEXT)"))
        with pytest.raises(StoreError, match="another program"):
            await open_database(location)
        assert await other.write(lambda tx: tx.table_names()) == ["pets"]


async def test_checking_sets_nothing_up(location):
    assert "first start" in (await check(location))[0]
    assert "first start" in (await check(location))[0]
