"""Fixtures that run `doctor` against the strict Discord on loopback."""

import asyncio

import discord
import pytest

from cli import doctor
from cli.main import main
from tests.strict_discord.server import TOKEN, StrictDiscord
from tests.support.commands import isolate_settings


@pytest.fixture
async def server(monkeypatch, tmp_path):
    isolate_settings(monkeypatch, tmp_path)
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setattr(doctor, "start_logging", lambda *_: None)  # it would displace pytest's
    async with StrictDiscord(real_time=True).serving() as server:
        monkeypatch.setattr(discord.http.Route, "BASE", server.address)
        server.application["privacy_policy_url"] = "https://example.org/privacy"
        yield server
    assert server.errors == []


@pytest.fixture
def examine(server, capsys):
    async def examine(*arguments):
        code = await asyncio.to_thread(main, ["doctor", *map(str, arguments)])
        out = "".join(capsys.readouterr())
        assert "s3cret" not in out
        return code, lines_of("FAILED", out), out

    return examine


def lines_of(verdict, out):
    return [line[8:] for line in out.splitlines() if line.startswith(verdict)]
