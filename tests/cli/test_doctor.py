"""The doctor command, against a stand-in for Discord on loopback."""

import asyncio
from urllib.parse import parse_qs, urlsplit

import discord
import pytest

from cli import doctor
from cli.main import main
from cogs.permissions import NEEDED
from render import fonts
from tests.support.commands import isolate_settings
from tests.support.front_door import APPLICATION_ID, TOKEN, front_door


@pytest.fixture
async def door(monkeypatch, tmp_path):
    isolate_settings(monkeypatch, tmp_path)
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setattr(doctor, "start_logging", lambda *_: None)  # it would displace pytest's
    async with front_door() as door:
        monkeypatch.setattr(discord.http.Route, "BASE", door.address)
        yield door


@pytest.fixture
def examine(door, capsys):
    async def examine():
        code = await asyncio.to_thread(main, ["doctor"])
        out = capsys.readouterr().out
        assert "s3cret" not in out
        return code, [line for line in out.splitlines() if line.startswith("FAILED")], out

    return examine


async def test_a_sound_set_up_gives_the_invite_link_and_creates_nothing(examine, tmp_path):
    code, failed, out = await examine()
    assert (code, failed, list(tmp_path.iterdir())) == (0, [], [])
    assert parse_qs(urlsplit(out.split()[-1]).query) == {
        "client_id": [str(APPLICATION_ID)],
        "scope": ["bot applications.commands"],
        "permissions": [str(NEEDED.value)],
    }


@pytest.mark.parametrize(("token", "cause"), [("", "not set"), ("s3cret", "rejected")])
async def test_a_missing_or_rejected_token_is_exit_2(examine, monkeypatch, token, cause):
    monkeypatch.setenv("DISCORD_TOKEN", token)
    code, (failed,), out = await examine()
    assert (code, cause in failed, "Invite" in out) == (2, True, False)


async def test_every_fault_is_reported_in_one_run(examine, monkeypatch, tmp_path):
    (tmp_path / "chromatable.db").write_text("not a database" * 100)
    monkeypatch.setattr(fonts, "FILE", tmp_path / "absent.otf")
    monkeypatch.setattr(doctor, "PATIENCE", 0)
    code, failed, out = await examine()
    assert (code, [line.split()[1] for line in failed]) == (1, ["Database:", "Font:", "Token:"])
    assert "Cannot reach Discord" in failed[2]
    assert f"client_id={APPLICATION_ID}" in out


@pytest.mark.parametrize(
    ("trap", "cause"),
    [
        ({"interactions_endpoint_url": "http://127.0.0.1/"}, "Endpoint URL"),
        ({"bot_require_code_grant": True}, "Code Grant"),
    ],
)
async def test_a_portal_setting_that_stops_the_bot_is_named(examine, door, trap, cause):
    door.application |= trap
    code, (failed,), _ = await examine()
    assert (code, cause in failed) == (2, True)
