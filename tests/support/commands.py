"""Running the command line in tests, apart from the developer's own settings and from Discord."""

import os
import sys
from pathlib import Path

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
