"""What `doctor` says about the database's files."""

# ruff: noqa: F811

import os

import pytest

from data.storage.connect import open_database
from tests.cogs.backups.test_backups import released
from tests.support.doctor import examine, lines_of, server  # noqa: F401


def about(subject, out):
    return [line for line in lines_of("warning", out) if line.startswith(subject)]


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
@pytest.mark.parametrize("name", [".env", "chromatable.db"])
@pytest.mark.parametrize("mode", [0o640, 0o604])
async def test_a_file_that_others_can_read_is_named_with_its_cure(examine, tmp_path, name, mode):
    (tmp_path / ".env").touch(0o600)
    await (await open_database(str(tmp_path / "chromatable.db"))).close()
    assert about("Permissions", (await examine())[2]) == []
    (tmp_path / name).chmod(mode)
    code, _, out = await examine()
    [warning] = about("Permissions", out)
    assert code == 0 and warning.endswith(f"chmod 600 {tmp_path / name}")


async def test_only_backups_that_never_expire_are_named(examine, tmp_path):
    older, newer = (tmp_path / f"chromatable-schema2-backup{number}.db" for number in (1, 2))
    (tmp_path / "backups").mkdir()
    (foreign := tmp_path / "backups/chromatable-daily-2026-03-01.db").write_text("whose?" * 100)
    for path in (tmp_path / "chromatable.db", older):
        released(path)
    await (await open_database(str(tmp_path / "chromatable.db"))).close()
    before = sorted(tmp_path.rglob("*"))
    [warning] = about("Old backups", (await examine())[2])
    assert newer.exists() and warning.endswith(f": {older}, {foreign}")
    assert sorted(tmp_path.rglob("*")) == before


async def test_a_lost_database_is_a_fault(examine, tmp_path):
    (tmp_path / "backups").mkdir()
    (tmp_path / "backups/chromatable-daily-2026-03-01.db").touch()
    code, (failed,), _ = await examine()
    assert (code, "missing or empty" in failed) == (1, True)
