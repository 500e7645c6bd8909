"""Reaching a player by DM: through their stored channel, or by opening one within the limit."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NoReturn, TypeVar

import discord

from cogs.core.connection.requests import (
    DMS_TOO_FAST,
    QUARANTINED,
    DmMustWait,
    HeldBack,
    Quarantined,
    start_request,
)
from data.delivery import dm_channels
from data.storage.database import Database, StoreUnavailable
from service.delivery.dm_turns import AT_ONCE, DmTurns

log = logging.getLogger(__name__)

PATIENCE = 6.0  # for a turn at opening a DM; after that, the caller retries
CROWD_PATIENCE = 2.0  # for a tournament's DMs, so that they leave turns for everyone else
_NOT_OURS = (10003, 50001)  # errors for a channel that another bot application opened

T = TypeVar("T")
Opening = Awaitable[discord.DMChannel]
Ask = Callable[[Callable[[], Opening]], Opening]  # makes a request within the global limit


class Dms:
    def __init__(self, client: discord.Client, db: Database, now: Callable[[], float]) -> None:
        self._client, self._db = client, db
        self._opening: set[Opening] = set()
        self._turns = DmTurns(db, now)

    async def learn(self, user_id: int, channel_id: int) -> None:
        with suppress(StoreUnavailable):
            if await dm_channels.of_player(self._db, user_id) != channel_id:
                await self._db.write(lambda tx: dm_channels.keep(tx, user_id, channel_id))

    async def reach(
        self, user_id: int, ask: Ask, patience: float, send: Callable[[int], Awaitable[T]]
    ) -> T:
        """Call `send` with the DM's channel id. Discord's DM limit can refuse either request."""
        known = await dm_channels.of_player(self._db, user_id)
        try:
            return await send(known or await self._open(user_id, ask, patience))
        except discord.HTTPException as error:
            is_stale = known is not None and error.code in _NOT_OURS
            if not is_stale and error.code not in (DMS_TOO_FAST, QUARANTINED):
                raise
            if not is_stale:
                await self._rest(quarantined=error.code == QUARANTINED)
            # Forget the channel, so that the retry waits for a turn.
            await self._db.write(lambda tx: dm_channels.forget(tx, user_id))
            await self._refuse()

    async def _open(self, user_id: int, ask: Ask, patience: float) -> int:
        if (wait := await self._turns.take(patience)) is None:
            await self._refuse()
        if wait:
            await asyncio.sleep(wait)
            if known := await dm_channels.of_player(self._db, user_id):
                return known
            if await self._turns.backoff():
                await self._refuse()
        try:
            channel_id = (await ask(lambda: self._request(user_id))).id
        except (TimeoutError, HeldBack):  # discord.py waits out a 429, then caches the channel
            raise DmMustWait from None
        await self.learn(user_id, channel_id)
        return channel_id

    def _request(self, user_id: int) -> Opening:
        # All share one bucket, so those behind a 429 would leave together when it ends.
        if len(self._opening) >= AT_ONCE:
            raise HeldBack
        running = start_request(self._client.create_dm(discord.Object(user_id)))
        self._opening.add(running)
        running.add_done_callback(self._opening.discard)
        return running

    async def _refuse(self) -> NoReturn:
        gate = await self._turns.backoff()
        raise Quarantined if gate and gate.quarantined else DmMustWait

    async def _rest(self, *, quarantined: bool) -> None:
        seconds = await self._turns.rest(quarantined=quarantined)
        if seconds and quarantined:
            log.error(
                "Discord has quarantined this bot (code %d): it can open no DMs and join no"
                " servers. Appeal at https://dis.gd/report. Games go on with My hand.",
                QUARANTINED,
            )
        elif seconds:
            log.warning("Discord says that DMs open too fast. None opens for %.0f s.", seconds)
