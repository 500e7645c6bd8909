"""Stores what each interaction reveals: names, server membership, and a player's DM channel."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

import discord

from cogs.core import whereabouts
from cogs.core.reply import Reply
from cogs.delivery.courier import Courier
from cogs.delivery.publisher import Publisher
from cogs.tables.thread_archiver import reopen_for_press
from data.storage.database import StoreUnavailable
from service.people.names import NameUpdater
from service.rankings.membership import Membership


@dataclass(frozen=True)
class InteractionObserver:
    names: NameUpdater
    membership: Membership
    publisher: Publisher
    courier: Courier

    @asynccontextmanager
    async def around_work(self, reply: Reply) -> AsyncIterator[None]:
        is_press = reply.interaction.message is not None
        if is_press:
            await reopen_for_press(reply.interaction)
        options = () if is_press else (value for _, value in reply.interaction.namespace)
        named = (each for each in options if isinstance(each, discord.User | discord.Member))
        renamed_at: list[int] = []
        with suppress(StoreUnavailable):  # the request itself may need no write
            for user in (reply.interaction.user, *named):
                name = whereabouts.name_of(user, reply.interaction)
                username = whereabouts.username_of(user, reply.interaction)
                renamed_at += await self.names.notice(reply.guild_id, user.id, name, username)
            if reply.guild_id is not None:
                await self.membership.notice(reply.guild_id, reply.user_id)
        try:
            yield
        finally:
            # After the answer, or this redraw could overwrite it.
            for table_id in renamed_at:
                self.publisher.show(table_id)
        # Last, because we store the channel only for players, and this may be their first game.
        if reply.in_own_dm and (channel_id := reply.interaction.channel_id):
            await self.courier.dms.learn(reply.user_id, channel_id)
