"""The server that `try` simulates: two people, a channel, and the bot's welcome."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from simcord import SetupError

from cli.errors import Failure
from cli.simulator.env import LiveEnv
from cli.simulator.page import LivePreview
from cogs.client import ChromatableBot
from cogs.core.permissions import ASKED_FOR
from cogs.tournaments.commands import TournamentCommands
from data.servers import server_settings
from service.settings import Settings

PACE = "slow"  # a newcomer may read the rules at leisure
ARENA_MINUTES = 10  # so that a visitor sees its podium
GUIDANCE = (
    "Pick a game in the menu, or type / for the commands. The top bar leads "
    "to your DMs, and switches between Ann and Ben. Ann can turn on threads in /settings. "
    "For a tournament, try /tournament new with computers."
)


@asynccontextmanager
async def try_server(port: int = 0) -> AsyncIterator[LivePreview]:
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="chromatable-try-")))
        bot = ChromatableBot(Settings(database=str(folder / "try.db"), workers=1, backups_kept=0))
        env = LiveEnv(bot)
        env.name_the_bot("Chromatable")
        stack.callback(asyncio.create_task(env.keep_time()).cancel)
        stack.push_async_callback(env.shutdown)
        stack.push_async_callback(bot.close)
        await env.start()
        for cog in bot.cogs.values():
            if isinstance(cog, TournamentCommands):
                cog.arena_minutes = ARENA_MINUTES
        ann, ben = env.create_user("Ann"), env.create_user("Ben")
        guild = env.create_guild("Chromatable", owner=ann)
        players = env.limit_the_bot(guild, ASKED_FOR)
        channel = guild.create_text_channel("games", topic=GUIDANCE)
        people = tuple(guild.add_member(user, roles=[players]) for user in (ann, ben))
        settings = server_settings.ServerSettings(pace=PACE, anyone_organises=True)
        await server_settings.save(bot.db, guild.id, settings)
        await env.settle()
        with env.as_the_bot():  # the simulator announces a server before it has any channel
            bot.dispatch("guild_join", bot.get_guild(guild.id))
        await env.settle()
        preview = LivePreview(env, channel, people, port)
        try:
            await stack.enter_async_context(preview)
        except SetupError as error:
            if not isinstance(error.__cause__, OSError):
                raise
            raise Failure(f"Port {port} is in use or not allowed. Choose another --port.") from None
        bot.warm_up()
        yield preview
