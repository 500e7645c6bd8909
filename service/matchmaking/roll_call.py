"""Making sure that people who have been waiting can still play, before they are matched."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import NamedTuple
from weakref import WeakValueDictionary

from data.matchmaking.seekers import Seeker
from service.tables.table_changes import Tables


class Unanswered(Exception):
    def __init__(self, seekers: list[Seeker]) -> None:
        super().__init__()
        self.seekers = seekers


class Answers(NamedTuple):
    """Whom one step of the queue need not ask about."""

    began_at: float  # whoever entered later has just been heard from
    tickets: set[int]

    def require(self, *seekers: Seeker) -> None:
        if missing := [each for each in seekers if not self._covers(each)]:
            raise Unanswered(missing)

    def _covers(self, seeker: Seeker) -> bool:
        is_fresh = seeker.since > self.began_at
        return is_fresh or seeker.guild_id is None or seeker.ticket in self.tickets


@dataclass
class _Question:
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    is_answered: bool = False


class RollCall:
    def __init__(self, tables: Tables, end_search: Callable[[Seeker], Awaitable[None]]) -> None:
        self._tables = tables
        self._end_search = end_search
        self._open = WeakValueDictionary[int, _Question]()

    async def ask(self, seekers: list[Seeker], heard: Answers) -> None:
        """A crowd that wants the same opponent shares one question."""
        for seeker in seekers:
            question = self._open.setdefault(seeker.ticket, _Question())
            async with question.turn:
                if not question.is_answered:
                    await self._end_if_absent(seeker)
                    question.is_answered = True
            heard.tickets.add(seeker.ticket)

    async def _end_if_absent(self, seeker: Seeker) -> None:
        if await self._tables.unable_to_play(seeker.guild_id, seeker.channel_id, [seeker.user_id]):
            await self._end_search(seeker)
