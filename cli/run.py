"""Connect to Discord, and serve until Ctrl-C or SIGTERM."""

import argparse
import asyncio
import logging
import shlex
import signal
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from cli.discord_login import discord_errors_in_words, required_token
from cli.errors import DONE, Failure
from cli.logs import start_logging
from cli.memory import tune_garbage_collector
from cogs.client import ChromatableBot
from service.settings import Settings, read_settings

log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--afresh",
        action="store_true",
        help="if the database is missing, make an empty one, though its backups exist",
    )
    parser.epilog = "Settings come from the environment or a .env file; see .env.example."


def run(arguments: argparse.Namespace) -> int:
    settings = read_settings()
    token = required_token(settings)
    if not arguments.afresh:
        _refuse_to_leave_games_behind(Path(settings.database))
    start_logging(settings.log_level, token)
    with discord_errors_in_words(), asyncio.Runner(loop_factory=_faster_loop()) as runner:
        runner.run(_serve(settings, token, arguments.afresh))
    return DONE


def _refuse_to_leave_games_behind(database: Path) -> None:
    """An installed bot has its own folder, even when it is started in its old checkout."""
    here = Path.cwd() / database.name
    if str(database) == Settings().database and not database.exists() and here.is_file():
        raise Failure(
            f"There are games in {here}, but this bot's database is {database}. Bring them with "
            f"`chromatable copy-db {shlex.join(map(str, (here, database)))}`, or begin afresh with "
            "`chromatable run --afresh`."
        )


def _faster_loop() -> Callable[[], asyncio.AbstractEventLoop] | None:
    try:
        import uvloop
    except ImportError:  # Windows has none
        return None
    return uvloop.new_event_loop


async def _serve(settings: Settings, token: str, afresh: bool) -> None:
    async with ChromatableBot(settings) as bot:
        bot.add_listener(tune_garbage_collector, "on_ready")
        serving = asyncio.create_task(_log_in_and_connect(bot, token, afresh))
        cancel_on_signal(serving)
        with suppress(asyncio.CancelledError):
            await serving
        if serving.cancelled():
            log.info("Finishing the moves in hand, then stopping")


async def _log_in_and_connect(bot: ChromatableBot, token: str, afresh: bool) -> None:
    # Discord limits logins, so a service that restarts on a bad database should not spend them.
    await bot.open_database(afresh=afresh)
    await bot.login(token)
    bot.warm_up()
    await bot.connect()


def cancel_on_signal(task: asyncio.Task[None]) -> None:
    def stop(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)  # a second Ctrl-C does not wait
        if not task.done():
            task.get_loop().call_soon_threadsafe(task.cancel)

    # Windows lacks loop.add_signal_handler.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)
