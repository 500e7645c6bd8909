"""The run command in a process of its own, against a stand-in for Discord on loopback."""

import asyncio
import os
import signal
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager

import pytest

from cli.main import main
from service.settings import NAMES
from tests.strict_discord.server import TOKEN
from tests.support.commands import ROOT, command_line, isolate_settings
from tests.support.front_door import front_door


@asynccontextmanager
async def running(door, folder, token=TOKEN, options=()):
    # An empty value hides whatever the developer's own .env says.
    settings = dict.fromkeys(NAMES, "") | {
        "DISCORD_TOKEN": token,
        "CHROMATABLE_DATABASE": str(folder / "games.db"),
        "CHROMATABLE_LOG_LEVEL": "debug",
    }
    process = await asyncio.create_subprocess_exec(
        *command_line(door.address, "run", *options),
        cwd=ROOT,
        env=os.environ | settings,
        stderr=PIPE,
    )
    try:
        async with asyncio.timeout(120):
            yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


async def ending(door, folder, **settings):
    async with running(door, folder, **settings) as process:
        _, log = await process.communicate()
    return process.returncode, log.decode().splitlines()


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send these signals")
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "Ctrl-C"])
async def test_a_signal_closes_the_connection_and_the_database_and_exits_0(tmp_path, number):
    async with front_door() as door, running(door, tmp_path) as process:
        log = await process.stderr.readuntil(b"Ready as")
        process.send_signal(number)
        log += (await process.communicate())[1]
        assert (process.returncode, await door.gateway.closed_with.get()) == (0, 1000)
    assert {path.name for path in tmp_path.iterdir()} - {"backups"} == {"games.db", "games.db.lock"}
    assert not any(word in log for word in (b"s3cret", b"Traceback", b"WARNING", b"ERROR")), log


async def test_a_rejected_token_is_one_line_and_exit_2(tmp_path):
    async with front_door() as door:
        code, (line,) = await ending(door, tmp_path, token="s3cret")
    assert code == 2
    assert line.startswith("chromatable: Discord rejected DISCORD_TOKEN")


async def test_no_network_is_one_line_and_exit_1(tmp_path):
    async with front_door() as door:
        pass
    code, (line,) = await ending(door, tmp_path)
    assert code == 1
    assert line.startswith("chromatable: Cannot reach Discord")


async def test_a_damaged_database_is_named_before_any_login(tmp_path):
    (tmp_path / "games.db").write_text("not a database" * 100)
    async with front_door() as door:
        code, (line,) = await ending(door, tmp_path)
    assert (code, door.requests) == (1, 0)
    assert "games.db" in line


async def test_too_few_shards_name_the_setting_and_exit_2(tmp_path):
    async with front_door() as door:
        door.gateway.close_code = 4011
        code, log = await ending(door, tmp_path)
    assert code == 2
    assert log[-1].endswith("Raise CHROMATABLE_SHARD_COUNT.")
    assert "Traceback" not in "".join(log)


async def test_a_second_bot_on_one_file_refuses_before_any_login_until_the_first_is_killed(
    tmp_path,
):
    async with front_door() as door, running(door, tmp_path) as first:
        log = await first.stderr.readuntil(b"Ready as")
        assert f"new, empty database: {tmp_path / 'games.db'}" in log.decode()
        async with front_door() as other_door:
            code, (line,) = await ending(other_door, tmp_path)
        assert (code, other_door.requests, "in use by a running copy" in line) == (1, 0, True)
    async with front_door() as door, running(door, tmp_path) as third:
        assert b"new, empty" not in await third.stderr.readuntil(b"Ready as")


async def test_a_lost_database_stops_the_start_until_the_owner_begins_afresh(tmp_path):
    (backup := tmp_path / "backups/games-daily-2026-03-01.db").parent.mkdir()
    backup.write_text("precious")
    async with front_door() as door:
        code, (line,) = await ending(door, tmp_path)
        assert (code, door.requests, (tmp_path / "games.db").exists()) == (1, 0, False)
        assert f"restore {backup}" in line and "run --afresh" in line
        async with running(door, tmp_path, options=["--afresh"]) as process:
            await process.stderr.readuntil(b"The daily backup is")
    assert backup.read_text() == "precious"


def test_an_installed_bot_started_in_its_checkout_names_the_games_there(
    tmp_path, monkeypatch, capsys
):
    isolate_settings(monkeypatch, tmp_path)
    monkeypatch.setattr("service.settings.home_folder", lambda: tmp_path / "installed")
    monkeypatch.setattr("cli.run._serve", lambda *_: pytest.fail("it started"))
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    (tmp_path / "chromatable.db").touch()
    assert main(["run"]) == 1
    assert f"copy-db {tmp_path / 'chromatable.db'} " in capsys.readouterr().err
