"""The doctor command, against the strict Discord on loopback."""

# ruff: noqa: F811

from urllib.parse import parse_qs, urlsplit

import discord
import pytest

from cli import doctor
from cogs.core.permissions import ASKED_FOR, NEEDED
from render import fonts
from tests.strict_discord.server import APPLICATION_ID
from tests.support.doctor import examine, lines_of, server  # noqa: F401


async def test_a_sound_set_up_gives_the_invite_link_and_creates_nothing(examine, server, tmp_path):
    code, failed, out = await examine()
    assert (code, failed, list(tmp_path.iterdir())) == (0, [], [])
    assert {each.method for each in server.answered} == {"GET"}
    assert parse_qs(urlsplit(out.split()[-1]).query) == {
        "client_id": [str(APPLICATION_ID)],
        "scope": ["bot applications.commands"],
        "permissions": [str(ASKED_FOR.value)],
    }


@pytest.mark.parametrize(("token", "cause"), [("", "not set"), ("s3cret", "rejected")])
async def test_a_missing_or_rejected_token_is_exit_2(examine, monkeypatch, token, cause):
    monkeypatch.setenv("DISCORD_TOKEN", token)
    code, (failed,), out = await examine()
    assert (code, cause in failed, "Invite" in out) == (2, True, False)


async def test_a_pillow_that_cannot_shape_names_is_a_warning(examine, monkeypatch):
    monkeypatch.setattr(fonts, "can_shape", lambda: False)
    code, failed, out = await examine()
    assert (code, failed) == (0, [])
    assert "warning Names:" in out and "libfribidi0" in out


async def test_every_fault_is_reported_in_one_run(examine, monkeypatch, tmp_path):
    (tmp_path / "chromatable.db").write_text("not a database" * 100)
    monkeypatch.setattr(fonts, "FOLDER", tmp_path / "absent")
    monkeypatch.setattr(doctor, "PATIENCE", 0)
    code, failed, out = await examine()
    assert (code, [line.split()[0] for line in failed]) == (1, ["Database:", "Font:", "Token:"])
    assert "Cannot reach Discord" in failed[2]
    assert f"client_id={APPLICATION_ID}" in out


@pytest.mark.parametrize(
    ("trap", "cause"),
    [
        ({"interactions_endpoint_url": "http://127.0.0.1/"}, "Endpoint URL"),
        ({"bot_require_code_grant": True}, "Code Grant"),
    ],
)
async def test_a_portal_setting_that_stops_the_bot_is_named(examine, server, trap, cause):
    server.application |= trap
    code, (failed,), _ = await examine()
    assert (code, cause in failed) == (2, True)


def defaults(scopes, permissions):
    return {"scopes": scopes.split(), "permissions": str(permissions.value)}


def for_servers(*settings):
    return {"integration_types_config": {"0": {"oauth2_install_params": defaults(*settings)}}}


def custom(query, page="https://discord.com/oauth2/authorize"):
    return {"custom_install_url": f"{page}?client_id={APPLICATION_ID}&{query}"}


NOTHING = discord.Permissions.none()
NO_FILES = NEEDED & ~discord.Permissions(attach_files=True)
NO_BOT = for_servers("applications.commands", NOTHING)


@pytest.mark.parametrize(
    ("portal", "cause", "remedy"),
    [
        (NO_BOT, "without the bot", "Default Install Settings"),
        (for_servers("bot", NO_FILES), "not ask for Attach Files.", "Default Install Settings"),
        ({"install_params": defaults("applications.commands", NEEDED)}, "without the bot", "bot,"),
        (NO_BOT, "without the bot", "Read Message History"),
        ({"integration_types_config": {"1": {}}}, "No server", "tick Guild Install"),
        (custom("scope=applications.commands"), "without the bot", "Custom URL"),
        (custom("scope=bot&permissions=many"), "not ask for View Channel", "Custom URL"),
        (NO_BOT | custom(""), "without the bot", "Default Install Settings"),
    ],
)
async def test_an_add_app_button_that_falls_short_is_a_warning_with_its_remedy(
    examine, server, portal, cause, remedy
):
    server.application |= portal
    code, failed, out = await examine()
    [warning] = lines_of("warning", out)
    assert (code, failed, cause in warning, remedy in warning) == (0, [], True, True)


@pytest.mark.parametrize(
    "portal",
    [
        {"integration_types_config": {"0": {}}},
        for_servers("applications.commands bot", ASKED_FOR),
        for_servers("bot", ASKED_FOR & ~discord.Permissions(read_message_history=True)),
        for_servers("bot", discord.Permissions(administrator=True)),
        NO_BOT | {"custom_install_url": discord.utils.oauth_url(1, permissions=NEEDED)},
        NO_BOT | custom("scope=other", page="https://example.org/oauth2/authorize"),
    ],
)
async def test_sound_install_settings_get_no_warning(examine, server, portal):
    server.application |= portal
    code, _, out = await examine()
    assert (code, lines_of("warning", out), "ok      Install settings" in out) == (0, [], True)
