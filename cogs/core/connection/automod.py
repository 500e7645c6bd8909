"""Getting a message past AutoMod, which judges the app in a server that has not installed it."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from cogs.core.connection.errors import BLOCKED_BY_AUTOMOD
from cogs.core.message import Screen

T = TypeVar("T")


async def plainer_if_blocked(screen: Screen, show: Callable[[Screen], Awaitable[T]]) -> T:
    while True:
        try:
            return await show(screen)
        except discord.HTTPException as error:
            if error.code != BLOCKED_BY_AUTOMOD or screen.plainer is None:
                raise
            screen = screen.plainer()
