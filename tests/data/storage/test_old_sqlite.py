import asyncio

import pytest

from cli.main import main
from data.storage.connect import open_database
from tests.support.front_door import TOKEN


@pytest.mark.parametrize("exists", [True, False])
@pytest.mark.parametrize(
    "command", ["run", "try --no-browser", "doctor", "backup saved.db", "copy-db games.db copy.db"]
)
def test_an_old_sqlite_is_one_line_that_names_the_version_needed(
    command, exists, path, monkeypatch, capsys
):
    async def create():
        await (await open_database(str(path))).close()

    if exists:
        asyncio.run(create())
    monkeypatch.chdir(path.parent)
    (path.parent / ".env").touch()
    monkeypatch.setenv("CHROMATABLE_DATABASE", str(path))
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN if command == "run" else "")
    if command == "run":
        monkeypatch.setattr("discord.Client.login", lambda *_: pytest.fail("it logged in"))
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr("sqlite3.sqlite_version", "3.34.1")
    for module in ("run", "try_out", "doctor"):
        monkeypatch.setattr(f"cli.{module}.start_logging", lambda *_: None)
    for module in ("run", "try_out"):
        monkeypatch.setattr(f"cli.{module}.cancel_on_signal", lambda task: None)
    assert main(command.split()) != 0
    printed = "".join(capsys.readouterr()).splitlines()
    [line] = [line for line in printed if "SQLite" in line]
    assert "needs SQLite 3.35 or later, but this Python has 3.34.1" in line
    assert len(printed) == 1 or command == "doctor"
    assert path.exists() == exists
