"""Takes players who left a server off its boards. Asks Discord about each at most once a day."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Sequence
from functools import partial
from weakref import WeakValueDictionary

from more_itertools import sliced

from data.durations import DAY
from data.paging import PAGE_SIZE
from data.rankings import leaderboard_pages, listing
from data.storage.database import Database

# Asks Discord which of these players are members. Returns None if it gets no answer.
Ask = Callable[[Collection[int]], Awaitable[set[int] | None]]

PER_REQUEST = 99
RETRY_AFTER = 900.0  # a check that failed, or whose process died
_AHEAD = 70  # lines checked along with a page, so that later pages cost no request
_MOST_REQUESTS = 3  # for one look at a board
_CACHE_SECONDS = 60.0  # how long a player who was seen here needs no database read


class Membership:
    def __init__(self, db: Database, now: Callable[[], float]) -> None:
        self._db, self._now = db, now
        self._locks = WeakValueDictionary[int, asyncio.Lock]()
        self._seen: set[tuple[int, int]] = set()
        self._seen_since = 0.0

    async def notice(self, guild_id: int, user_id: int) -> None:
        """The player just used the bot in this server. If they had left, they are back."""
        if abs(self._now() - self._seen_since) > _CACHE_SECONDS:
            self._seen, self._seen_since = set(), self._now()
        if (guild_id, user_id) in self._seen:
            return
        if await listing.has_departed(self._db, guild_id, user_id):
            await self._set_departed(guild_id, user_id, False)
        self._seen.add((guild_id, user_id))

    async def any_due(self, guild_id: int, user_ids: Sequence[int]) -> bool:
        return len(user_ids) > PER_REQUEST or bool(
            await listing.due_for_check(self._db, guild_id, user_ids, self._now())
        )

    async def check(self, guild_id: int, user_ids: Sequence[int], ask: Ask) -> None:
        async with self._lock(guild_id):
            for some in sliced(user_ids, PER_REQUEST):
                if due := await listing.due_for_check(self._db, guild_id, some, self._now()):
                    await self._check(guild_id, due, ask)

    async def check_page(
        self, guild_id: int, board: str, period: int, number: int, ask: Ask
    ) -> None:
        """Checks a page's players, those who move up onto it, and some who may have rejoined."""
        db = self._db

        async def due_among(lines: int) -> set[int]:
            listed = await leaderboard_pages.players_from(
                db, guild_id, board, period, number, lines
            )
            due = await listing.due_for_check(db, guild_id, listed, now := self._now())
            gone = await listing.departed_and_due(db, guild_id, now, PER_REQUEST - len(due))
            return {*due, *gone}

        async with self._lock(guild_id):
            for _ in range(_MOST_REQUESTS):
                if not await due_among(PAGE_SIZE):
                    return
                if not await self._check(guild_id, await due_among(_AHEAD), ask):
                    return

    def _lock(self, guild_id: int) -> asyncio.Lock:
        """A second look at a board waits for the answer to the first one's request."""
        return self._locks.setdefault(guild_id, asyncio.Lock())

    async def _check(self, guild_id: int, user_ids: Collection[int], ask: Ask) -> bool:
        """Returns whether anyone has left since their last check."""
        now = self._now()
        had_left = await self._db.write(
            lambda tx: listing.claim_checks(tx, guild_id, user_ids, now, now + RETRY_AFTER)
        )
        members = await ask(had_left.keys()) if had_left else None
        if members is None:
            return False
        changed = {user: not left for user, left in had_left.items() if left == (user in members)}
        # A transaction for each, since locking several players' tiers in turn could deadlock.
        for user_id, departed in changed.items():
            await self._set_departed(guild_id, user_id, departed)
        await self._db.write(lambda tx: listing.postpone_checks(tx, guild_id, had_left, now + DAY))
        return any(changed.values())

    async def _set_departed(self, guild_id: int, user_id: int, departed: bool) -> None:
        await self._db.write(
            partial(listing.set_departed, guild_id=guild_id, user_id=user_id, departed=departed)
        )
        self._seen.discard((guild_id, user_id))
