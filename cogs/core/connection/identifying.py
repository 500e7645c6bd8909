"""Keeping within Discord's limits on starting gateway sessions, across processes and restarts."""

import asyncio
import logging
from collections.abc import Callable

import discord
from discord.ext import commands

from cogs.core.connection.requests import DISCORD_ERRORS, brief, with_timeout
from data.storage import named_values
from data.storage.database import Database, StoreUnavailable, Transaction

log = logging.getLogger(__name__)

APART = 5.5  # Discord takes one in 5 s, and the network may bring two closer together
RESERVE = 20  # of the day's 1,000, past which Discord resets the token
PATIENCE = 5.0
LONGEST_WAIT = 600.0  # before asking Discord again


async def await_turn(
    bot: commands.AutoShardedBot, db: Database, now: Callable[[], float], shard: int
) -> None:
    lane = shard % await await_allowance(bot)

    async def take_turn(tx: Transaction) -> float:
        """The seconds yet to wait, or 0 if the turn is ours."""
        name = f"identified: lane {lane}"
        last = await named_values.exchange(tx, name, repr(now()))
        wait = float(last or 0) + APART - now()
        if not 0 < wait <= 2 * APART:  # a time far ahead means that the clock was set back
            return 0
        await named_values.exchange(tx, name, last)
        return wait

    try:
        while wait := await db.write(take_turn):
            await asyncio.sleep(wait + 0.001)
    except StoreUnavailable:
        await asyncio.sleep(APART)


async def await_allowance(bot: commands.AutoShardedBot) -> int:
    """Wait while the day's sessions are nearly used up. Returns how many may start at once."""
    while True:
        try:
            limits = await with_timeout(bot.fetch_session_start_limits(), PATIENCE)
        except (*DISCORD_ERRORS, discord.GatewayNotFound) as error:
            log.warning("Discord did not say how many sessions may start: %s", brief(error))
            return 1
        if limits.remaining > RESERVE:
            return max(limits.max_concurrency, 1)
        seconds = limits.reset_after / 1000
        log.error(
            "Only %d of Discord's %d daily connections are left, and one too many resets the token."
            " Waiting %.0f minutes for more. Look for a restart loop.",
            limits.remaining,
            limits.total,
            seconds / 60,
        )
        await asyncio.sleep(min(max(seconds, APART), LONGEST_WAIT))
