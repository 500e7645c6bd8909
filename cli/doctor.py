"""Check the settings, database, fonts, token and install settings, and print the invite link."""

import argparse
import asyncio
import base64
import re
from collections.abc import Iterator
from contextlib import contextmanager

import discord

from cli.channel_check import check_channel
from cli.data_checks import check_backups, check_database, check_secrecy
from cli.discord_login import discord_errors_in_words, required_token
from cli.errors import Failure, WrongUse
from cli.findings import Findings
from cli.install_settings import check_install_settings, check_privacy_policy, check_user_installs
from cli.logs import start_logging
from cli.main import explain
from cogs.core.permissions import ASKED_FOR
from engine.compiling import load_numba
from render import fonts
from service.settings import read_settings, settings_file
from service.workers.processes import WITHOUT_NUMBA

PATIENCE = 15.0  # seconds to wait for Discord
_WITHOUT_RAQM = (
    "Pillow has no Raqm layout here, so pictures show a username in place of an Arabic, Devanagari "
    "or Thai name. Install FriBiDi (libfribidi0 on Debian and Ubuntu, fribidi elsewhere)."
)
_CHANNEL = re.compile(
    r"(?:<#|https://[a-z.]+/channels/(?:[0-9]+|@me)/)?([0-9]{1,19})(?:>|/[0-9]*)?"
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--channel",
        type=_channel_id,
        metavar="ID",
        help="also post, edit and delete one of each kind of message there; its link will do",
    )
    parser.epilog = (
        "This is safe while the bot runs. Without --channel, nothing is created or changed."
    )


def run(arguments: argparse.Namespace) -> int:
    settings = read_settings()
    start_logging("ERROR", settings.token)
    findings, path = Findings(), settings_file()
    findings.ok("Settings", f"read from the environment{f' and {path}' if path else ''}.")
    for name, check in (("Database", check_database), ("Backups", check_backups)):
        with _reported(name, findings):
            asyncio.run(check(settings, findings))
    with _reported("Permissions", findings):
        check_secrecy(settings, findings)
    with _reported("Font", findings):
        findings.ok("Font", _fonts())
    if fonts.can_shape():
        findings.ok("Names", "pictures can draw Arabic, Devanagari and Thai.")
    else:
        findings.warning("Names", _WITHOUT_RAQM)
    if load_numba():
        findings.ok("Numba", "it loads, so every computer level and coach is at full strength.")
    else:
        findings.warning("Numba", WITHOUT_NUMBA)
    with _reported("Token", findings), discord_errors_in_words():
        channel_id = getattr(arguments, "channel", None)
        asyncio.run(_ask_discord(required_token(settings), channel_id, findings))
    if application := application_id(settings.token or ""):
        print(f"\nInvite the bot: {discord.utils.oauth_url(application, permissions=ASKED_FOR)}")
    return findings.code


def application_id(token: str) -> int | None:
    """A bot's token starts with its id in Base64."""
    try:
        digits = base64.urlsafe_b64decode(token.partition(".")[0] + "==")
    except ValueError:
        return None
    return int(digits) if digits.isdigit() and 17 <= len(digits) <= 20 else None


def _channel_id(text: str) -> int:
    if (found := _CHANNEL.fullmatch(text.strip())) and int(found[1]) < 2**63:
        return int(found[1])
    raise argparse.ArgumentTypeError(
        f"must be a channel's link or id (Copy Link in its menu), not {text[:40]!r}"
    )


@contextmanager
def _reported(name: str, findings: Findings) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except Exception as error:
        findings.failed(name, *explain(error))


def _fonts() -> str:
    for face in fonts.FACES:
        try:
            fonts.check(face)
        except (OSError, ImportError) as error:
            path = fonts.FOLDER / face.file
            raise Failure(f"Cannot load {path} ({error}). Install Chromatable again.") from None
    return f"{fonts.INTER.file} loads, and so do {len(fonts.FACES) - 1} fonts for other scripts."


async def _ask_discord(token: str, channel_id: int | None, findings: Findings) -> None:
    async with discord.Client(intents=discord.Intents.none()) as client:
        async with asyncio.timeout(PATIENCE):
            await client.login(token)
        assert client.application is not None
        with _reported("Token", findings):
            findings.ok("Token", _accepted(client.application))
        check_install_settings(client.application, findings)
        check_user_installs(client.application, findings)
        check_privacy_policy(client.application, findings)
        if channel_id is not None:
            with _reported("Channel", findings):
                await check_channel(client, channel_id, findings)


def _accepted(application: discord.AppInfo) -> str:
    if application.interactions_endpoint_url:
        raise WrongUse(
            "Discord would send every command to the application's Interactions Endpoint URL "
            "instead of the bot. Clear it on the General Information page."
        )
    if application.bot_require_code_grant:
        raise WrongUse("The invite link will fail. Turn off Requires OAuth2 Code Grant under Bot.")
    return f"Discord accepts it for {application.name}."
