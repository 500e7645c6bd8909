"""Asks Discord whether people who have been waiting can still play, before they are matched."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple
from weakref import WeakValueDictionary

from data.matchmaking.searches import Search
from service.tables.table_changes import Tables


class PresenceUnknown(Exception):
    """Rolls back a match, so that Discord is asked outside the transaction."""

    def __init__(self, searches: list[Search]) -> None:
        super().__init__()
        self.searches = searches


class KnownPresent(NamedTuple):
    """The searches that one step of the queue need not ask Discord about."""

    began_at: float  # a search that began after this is known to be present
    tickets: set[int]

    def unknown_among(self, searches: Iterable[Search]) -> list[Search]:
        return [each for each in searches if not self._covers(each)]

    def require(self, *searches: Search) -> None:
        if missing := self.unknown_among(searches):
            raise PresenceUnknown(missing)

    def _covers(self, search: Search) -> bool:
        is_fresh = search.since > self.began_at
        return is_fresh or search.guild_id is None or search.ticket in self.tickets


@dataclass
class _Question:
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    is_answered: bool = False


class PresenceCheck:
    def __init__(self, tables: Tables, end_search: Callable[[Search], Awaitable[None]]) -> None:
        self._tables = tables
        self._end_search = end_search
        self._open = WeakValueDictionary[int, _Question]()

    async def ask(self, searches: list[Search], present: KnownPresent) -> None:
        """Concurrent steps that want the same opponent share one request."""
        for search in searches:
            question = self._open.setdefault(search.ticket, _Question())
            async with question.turn:
                if not question.is_answered:
                    await self._end_if_absent(search)
                    question.is_answered = True
            present.tickets.add(search.ticket)

    async def _end_if_absent(self, search: Search) -> None:
        if await self._tables.unable_to_play(search.guild_id, search.channel_id, [search.user_id]):
            await self._end_search(search)
