"""Running the command line in tests, apart from the developer's own settings and from Discord."""

import asyncio
import os
import sys
from pathlib import Path

import pytest

from cli.main import main
from data.storage.location import describe
from service import settings

ROOT = Path(__file__).resolve().parents[2]

# bot.py, with discord.py pointed at the address in the first argument.
_WITH_LOCAL_DISCORD = """
import runpy, sys, discord, yarl
address = sys.argv.pop(1)
discord.http.Route.BASE = address
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(address + "/gateway")
runpy.run_module("bot", run_name="__main__")
"""


def isolate_settings(monkeypatch, folder):
    """No setting is given, and `folder` is both the current and the home folder."""
    for name in list(os.environ):
        if name.upper().startswith((settings.PREFIX, "DISCORD_")):
            monkeypatch.delenv(name)
    monkeypatch.chdir(folder)
    monkeypatch.setattr(settings, "home_folder", lambda: folder)


def command_line(address, *arguments):
    return [sys.executable, "-c", _WITH_LOCAL_DISCORD, address, *arguments]


@pytest.fixture
async def command(location, monkeypatch, tmp_path, capsys):
    """Runs the command line on `location`, and gives its exit code and the line that it printed."""
    isolate_settings(monkeypatch, tmp_path)
    (tmp_path / ".env").touch()
    monkeypatch.setenv("CHROMATABLE_DATABASE", location)

    async def run(*words):
        code = await asyncio.to_thread(main, [str(word) for word in words])
        printed = "".join(capsys.readouterr())
        assert printed.count("\n") == 1
        assert location not in printed or describe(location) == location
        return code, printed

    return run
