"""Check the settings, database, font and token, and print the invite link."""

import argparse
import asyncio
import base64

import discord

from cli.errors import DONE, Failure, WrongUse, one_line
from cli.logging_in import discord_errors_in_words, required_token
from cli.logs import start_logging
from cli.main import explain
from cogs.permissions import NEEDED
from data import connect
from render import fonts
from service.settings import Settings, read_settings, settings_file

PATIENCE = 15.0  # seconds to wait for Discord


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Nothing is created or changed, so this is safe while the bot runs."


def run(arguments: argparse.Namespace) -> int:
    settings = read_settings()
    start_logging("ERROR", settings.token)
    path = settings_file()
    print(f"ok      Settings: read from the environment{f' and {path}' if path else ''}.")
    code = DONE
    for name, check in (("Database", _database), ("Font", _font), ("Token", _token)):
        try:
            print(f"ok      {name}: {one_line(check(settings))}")
        except Exception as error:
            message, its_code = explain(error)
            print(f"FAILED  {name}: {one_line(message)}")
            code = max(code, its_code)
    if application := application_id(settings.token or ""):
        print(f"\nInvite the bot: {discord.utils.oauth_url(application, permissions=NEEDED)}")
    return code


def application_id(token: str) -> int | None:
    """A bot's token starts with its id in Base64."""
    try:
        digits = base64.urlsafe_b64decode(token.partition(".")[0] + "==")
    except ValueError:
        return None
    return int(digits) if digits.isdigit() and 17 <= len(digits) <= 20 else None


def _database(settings: Settings) -> str:
    return asyncio.run(connect.check(settings.database))


def _font(settings: Settings) -> str:
    try:
        fonts.check()
    except (OSError, ImportError) as error:
        raise Failure(f"Cannot load {fonts.FILE} ({error}). Install Chromatable again.") from None
    return f"{fonts.FILE.name} loads."


def _token(settings: Settings) -> str:
    with discord_errors_in_words():
        application = asyncio.run(_ask_discord(required_token(settings)))
    if application.interactions_endpoint_url:
        raise WrongUse(
            "Discord would send every command to the application's Interactions Endpoint URL "
            "instead of the bot. Clear it on the General Information page."
        )
    if application.bot_require_code_grant:
        raise WrongUse("The invite link will fail. Turn off Requires OAuth2 Code Grant under Bot.")
    return f"Discord accepts it for {application.name}."


async def _ask_discord(token: str) -> discord.AppInfo:
    async with discord.Client(intents=discord.Intents.none()) as client, asyncio.timeout(PATIENCE):
        await client.login(token)
    assert client.application is not None
    return client.application
