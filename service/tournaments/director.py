"""Events run themselves: this is their queue, and what is done when one falls due."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from data.moderation import moderation_log
from data.moderation.moderation_log import MeasureKind
from data.people import blocks
from data.scheduler.schedule import EVERYWHERE, Scope
from data.storage.database import Reader, Transaction
from data.tables.model import Table
from data.tournaments import notices, tournament_queries, tournament_schedule
from data.tournaments.model import NOBODY_SCORED, SERIES, Presence, Stage, Tournament
from data.tournaments.notices import News
from engine.tournaments import knockout
from engine.tournaments.contest import ARENA, KNOCKOUT
from service.scheduler.queues import Queue
from service.tables import lobby, play
from service.tables.pacing import PACES
from service.tournaments import (
    entering,
    judging,
    organising,
    rounds,
    seating,
    series_games,
    setting_up,
)
from service.tournaments.tournament_changes import Tournaments

ARENA_TRUST = 60.0  # seconds


class Job(NamedTuple):
    event_id: int
    only_show: bool = False


class Director(Queue[Job]):
    """Every step can be taken twice, or by two processes: the event's version lets one count."""

    at_once = 8

    def __init__(self, events: Tournaments, show: Callable[[int], None]) -> None:
        """`show` takes the id of a table or of an event."""
        self._events, self._tables, self._db = events, events.tables, events.db
        self._show = show
        self._under_way: dict[int, bool] = {}  # by event: whether it needs another look
        self._trusted: dict[int, float] = {}  # arenas whose players were all there, and until when

    async def next_due(self, reader: Reader, scope: Scope) -> float | None:
        return await tournament_schedule.next_due(reader, scope)

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[Job]:
        due = await tournament_schedule.claim(tx, "due_at", now, until, most, scope)
        unshown = await tournament_schedule.claim(tx, "show_at", now, until, most, EVERYWHERE)
        return [*map(Job, due), *(Job(event_id, only_show=True) for event_id in unshown)]

    async def handle(self, job: Job) -> None:
        if job.only_show:
            self._show(job.event_id)
            return
        event_id, is_taken = job.event_id, job.event_id in self._under_way
        self._under_way[event_id] = True
        if is_taken:  # waiting for it, while it asks Discord, would keep other events waiting
            return
        try:
            while self._under_way[event_id]:
                self._under_way[event_id] = False
                if not await self._advance(await self._events.get(event_id)):
                    self._under_way[event_id] = True
        finally:
            del self._under_way[event_id]

    async def _advance(self, old: Tournament) -> bool:
        """False if it needs another look at once."""
        if old.format == SERIES:
            return await self._advance_series(old)
        now = self._events.now()
        time_is_up = old.deadline is not None and old.deadline <= now
        if time_is_up and (cap := await self._cap_of_an_unshown_table(old)):
            await self._events.save(old, replace(old, deadline=now + cap), now)
            return False
        await self._end_tables(old, time_is_up)
        new = await self._without_barred(old, now) if old.is_open else old
        # Before the start no trace of them stays, from which their notice could follow.
        struck_off = notices.users_among(old, old.by_number.keys() - new.by_number.keys())
        new = await self._with_results(new, time_is_up)
        if new.stage is Stage.SIGN_UP and time_is_up:
            new = await self._after_sign_up(new, now)
        if new.stage is Stage.RUNNING:
            new = await self._carried_on(new, now)
        tables = await asyncio.to_thread(seating.new_tables, old, new)
        also_tell = {News.BARRED: struck_off} if struck_off else None
        stored = await self._events.save(old, new, _next_look(new, now), tables, also_tell)
        if stored is None:
            return False
        for table in tables:
            self._show(table.id)
        if stored is not old:
            self._show(new.id)
        return True

    async def _carried_on(self, event: Tournament, now: float) -> Tournament:
        """Whoever would be paired is first checked on Discord, all of them in one go."""
        apart = await self._apart(event)
        paired = await asyncio.to_thread(rounds.carry_on, event, now, apart)
        if not (unable := await self._unable(event, paired, now)):
            return paired
        for entrant in (each for each in event.entrants if each.user_id in unable):
            event = entering.without(event, entrant.number, Presence.UNABLE)
        return await asyncio.to_thread(rounds.carry_on, event, now, apart)

    async def _unable(self, event: Tournament, paired: Tournament, now: float) -> set[int]:
        """An arena pairs all the time, so there one answer about everybody serves for a while."""
        self._trusted = {each: until for each, until in self._trusted.items() if until > now}
        numbers = {who for match in paired.matches[len(event.matches) :] for who in match.seats}
        if not numbers or event.id in self._trusted:
            return set()
        if event.format == ARENA:
            numbers = set(event.by_number) - event.contest.absent
        user_ids = notices.users_among(event, numbers)
        turn = PACES[event.pace].turn
        unable = await self._tables.unable_to_play(event.guild_id, event.channel_id, user_ids, turn)
        if event.format == ARENA and not unable:
            self._trusted[event.id] = now + ARENA_TRUST
        return unable

    async def _advance_series(self, old: Tournament) -> bool:
        new = await series_games.advance(self._events, old)
        if new is not None and new.live != old.live:
            for live in (*new.live, *old.live):
                self._show(live.table_id)
        return new is not None

    async def _cap_of_an_unshown_table(self, event: Tournament) -> int:
        """A round's time cannot be up before it has begun for everyone."""
        for live in event.live:
            table = await self._tables.get(live.table_id)
            if table.held and table.fixture and table.fixture.cap:
                return table.fixture.cap
        return 0

    async def _end_tables(self, event: Tournament, time_is_up: bool) -> None:
        """Each in its own transaction. If a game ends by itself first, its result stands."""
        if event.stage is Stage.CANCELLED and event.cancelled_because != NOBODY_SCORED:
            for table_id in await tournament_queries.open_table_ids(self._db, event.id):
                await self._change_table(table_id, _closed, judging.CALLED_OFF)
            return
        removed = event.contest.struck if event.live else frozenset()
        for live in event.live:
            seats = event.matches[live.match].seats
            if live.awarded is not None:
                await self._change_table(live.table_id, _closed, judging.AWARDED)
            elif time_is_up and event.format != ARENA:
                await self._change_table(live.table_id, _closed, judging.ROUND_OVER)
            else:
                for seat in (n for n, number in enumerate(seats) if number in removed):
                    await self._change_table(live.table_id, _without_removed, seat)

    async def _change_table(self, table_id: int, edit: Callable[..., Table], how: object) -> None:
        table = await self._tables.get(table_id)
        if await self._tables.change(table, edit, how) is not table:
            self._show(table_id)

    async def _with_results(self, event: Tournament, time_is_up: bool) -> Tournament:
        if not event.live:
            return event
        playing = await tournament_queries.open_table_ids(self._db, event.id)
        ended = [live for live in event.live if live.table_id not in playing]
        for live in ended:
            table = await self._tables.get(live.table_id)
            self._show(table.id)
            event = judging.count(event, live, table, time_is_up=time_is_up)
        thinned = await tournament_queries.thinned_table_ids(self._db, event.id)
        for live in (each for each in event.live if each.table_id in thinned):
            event = judging.note_leavers(event, live, await self._tables.get(live.table_id))
        return event

    async def _without_barred(self, event: Tournament, now: float) -> Tournament:
        assert event.guild_id is not None
        barred = await moderation_log.targets(self._db, event.guild_id, MeasureKind.BAR, now)
        for entrant in event.entrants:
            if entrant.user_id not in barred or entrant.presence is not Presence.IN:
                continue
            has_bracket = event.format == KNOCKOUT and event.stage is Stage.RUNNING
            if not (has_bracket and knockout.is_out(event.contest, entrant.number)):
                event = entering.without(event, entrant.number, Presence.BARRED)
        return event

    async def _apart(self, event: Tournament) -> frozenset[frozenset[int]]:
        """Entrants of whom one has blocked the other."""
        numbers = {e.user_id: e.number for e in event.entrants if e.user_id is not None}
        blocked = await blocks.among(self._db, numbers)
        return frozenset(frozenset(numbers[each] for each in pair) for pair in blocked)

    async def _after_sign_up(self, event: Tournament, now: float) -> Tournament:
        if not event.timed:
            return organising.cancel(event, "expired")
        if not setting_up.has_enough_entrants(event):
            return organising.cancel(event, "too-few")
        return await setting_up.start(self._db, event, now, shorten=True)


def _closed(table: Table, reason: str) -> Table:
    return lobby.close(table, reason) if table.is_open else table


def _without_removed(table: Table, seat: int) -> Table:
    """The others play on unrated, so that no organiser can move a rating."""
    left = play.send_off(table, seat)
    if left is table or table.fixture is None:
        return left
    return replace(left, fixture=table.fixture._replace(has_removal=True))


def _next_look(new: Tournament, now: float) -> float | None:
    if not new.is_open:
        return now if new.live else None  # its tables are yet to close
    return min(time for time in (new.deadline, new.pair_at) if time is not None)
