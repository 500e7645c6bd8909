"""The scheduler's queue that runs tournaments: it counts results, pairs and opens tables."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from data.moderation import moderation_log
from data.moderation.moderation_log import MeasureKind
from data.people import blocks
from data.scheduler.scope import EVERYWHERE, Scope
from data.storage.database import Reader, Transaction
from data.tables.model import Table
from data.tournaments import notices, tournament_queries, tournament_schedule
from data.tournaments.model import NOBODY_SCORED, SERIES, Presence, Stage, Tournament
from data.tournaments.notices import News
from engine.tournaments import knockout
from engine.tournaments.crosstable import ARENA, KNOCKOUT
from service.scheduler.work import Queue
from service.tables import lobby, play
from service.tables.pacing import PACES
from service.tournaments import (
    breaks,
    calling,
    entering,
    judging,
    next_night,
    organising,
    rounds,
    series_games,
    setting_up,
)
from service.tournaments.tournament_changes import Tournaments

ARENA_PRESENCE_TTL = 60.0  # seconds for which "everyone can play" is cached


class DirectorJob(NamedTuple):
    tournament_id: int
    only_show: bool = False


class Director(Queue[DirectorJob]):
    """Each step is idempotent: the tournament's version is an optimistic lock on storing it."""

    at_once = 8

    def __init__(self, tournaments: Tournaments, show: Callable[[int], None]) -> None:
        """`show` takes the id of a table or of a tournament."""
        self._tournaments, self._tables, self._db = tournaments, tournaments.tables, tournaments.db
        self._show = show
        self._under_way: dict[int, bool] = {}  # by tournament: whether to run it again
        self._present_until: dict[int, float] = {}  # by arena: when its cached answer expires

    async def next_due(self, reader: Reader, scope: Scope) -> float | None:
        return await tournament_schedule.next_due(reader, scope)

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[DirectorJob]:
        due = await tournament_schedule.claim(tx, "due_at", now, until, most, scope)
        unshown = await tournament_schedule.claim(tx, "show_at", now, until, most, EVERYWHERE)
        return [
            *map(DirectorJob, due),
            *(DirectorJob(tournament_id, only_show=True) for tournament_id in unshown),
        ]

    async def handle(self, job: DirectorJob) -> None:
        if job.only_show:
            self._show(job.tournament_id)
            return
        tournament_id, is_running = job.tournament_id, job.tournament_id in self._under_way
        self._under_way[tournament_id] = True
        if is_running:  # that job will run again; waiting for it would hold up other tournaments
            return
        try:
            while self._under_way[tournament_id]:
                self._under_way[tournament_id] = False
                if not await self._advance(await self._tournaments.get(tournament_id)):
                    self._under_way[tournament_id] = True
        finally:
            del self._under_way[tournament_id]

    async def _advance(self, old: Tournament) -> bool:
        """Takes one step. False if it must run again at once, as after a version conflict."""
        if old.format == SERIES:
            return await self._advance_series(old)
        now = self._tournaments.now()
        time_is_up = old.deadline is not None and old.deadline <= now
        if time_is_up and (cap := await self._extra_time_for_unposted_tables(old)):
            await self._tournaments.save(old, replace(old, deadline=now + cap), now)
            return False
        await self._end_tables(old, time_is_up)
        new = await self._without_barred(old, now) if old.is_open else old
        # During sign-up a barred entrant is deleted, so `news.between` cannot find them.
        struck_off = notices.users_among(old, old.by_number.keys() - new.by_number.keys())
        new = await self._with_results(new, time_is_up)
        new = calling.follow_start(next_night.unless_off(new, now), now)
        if new.stage is Stage.SIGN_UP and time_is_up:
            new = await self._after_sign_up(new, now)
        if new.stage is Stage.RUNNING:
            new = await self._with_next_matches(rounds.with_rest_after_games(old, new, now), now)
        tables = await asyncio.to_thread(rounds.new_tables, old, new)
        also_tell = {News.BARRED: struck_off} if struck_off else None
        stored = await self._tournaments.save(old, new, _next_look(new, now), tables, also_tell)
        if stored is None:
            return False
        for table in tables:
            self._show(table.id)
        if stored is not old:
            self._show(new.id)
        return True

    async def _with_next_matches(self, tournament: Tournament, now: float) -> Tournament:
        """Pairs what can be paired, withdrawing anyone who, says Discord, can no longer play."""
        apart = await self._apart(tournament)
        paired = await asyncio.to_thread(rounds.advance, tournament, now, apart)
        if not (unable := await self._unable(tournament, paired, now)):
            return paired
        for entrant in (each for each in tournament.entrants if each.user_id in unable):
            tournament = entering.without(tournament, entrant.number, Presence.UNABLE)
        return await asyncio.to_thread(rounds.advance, tournament, now, apart)

    async def _unable(self, tournament: Tournament, paired: Tournament, now: float) -> set[int]:
        """Who of those just paired cannot play. An arena pairs often, so it caches the answer."""
        self._present_until = {
            each: until for each, until in self._present_until.items() if until > now
        }
        numbers = {
            who for match in paired.matches[len(tournament.matches) :] for who in match.seats
        }
        if not numbers or tournament.id in self._present_until:
            return set()
        if tournament.format == ARENA:
            numbers = set(tournament.by_number) - tournament.crosstable.absent
        user_ids = notices.users_among(tournament, numbers)
        turn = PACES[tournament.pace].turn
        unable = await self._tables.unable_to_play(
            tournament.guild_id, tournament.channel_id, user_ids, turn
        )
        if tournament.format == ARENA and not unable:
            self._present_until[tournament.id] = now + ARENA_PRESENCE_TTL
        return unable

    async def _advance_series(self, old: Tournament) -> bool:
        new = await series_games.advance(self._tournaments, old)
        if new is not None and new.live != old.live:
            for live in (*new.live, *old.live):
                self._show(live.table_id)
        return new is not None

    async def _extra_time_for_unposted_tables(self, tournament: Tournament) -> int:
        """The round's length if one of its tables is not posted yet, which delays its end; or 0."""
        for live in tournament.live:
            table = await self._tables.get(live.table_id)
            if table.held and table.fixture and table.fixture.cap:
                return table.fixture.cap
        return 0

    async def _end_tables(self, tournament: Tournament, time_is_up: bool) -> None:
        """Closes each in its own transaction. If a game ends by itself first, its result stands."""
        if tournament.stage is Stage.CANCELLED and tournament.cancelled_because != NOBODY_SCORED:
            for table_id in await tournament_queries.open_table_ids(self._db, tournament.id):
                await self._change_table(table_id, lobby.close_if_open, judging.CALLED_OFF)
            return
        removed = tournament.crosstable.removed if tournament.live else frozenset()
        for live in tournament.live:
            seats = tournament.matches[live.match].seats
            if live.awarded is not None:
                await self._change_table(live.table_id, lobby.close_if_open, judging.AWARDED)
            elif time_is_up and tournament.format != ARENA:
                await self._change_table(live.table_id, lobby.close_if_open, judging.ROUND_OVER)
            else:
                for seat in (n for n, number in enumerate(seats) if number in removed):
                    await self._change_table(live.table_id, _without_removed, seat)

    async def _change_table(self, table_id: int, edit: Callable[..., Table], how: object) -> None:
        table = await self._tables.get(table_id)
        if await self._tables.change(table, edit, how) is not table:
            self._show(table_id)

    async def _with_results(self, tournament: Tournament, time_is_up: bool) -> Tournament:
        if not tournament.live:
            return tournament
        playing = await tournament_queries.open_table_ids(self._db, tournament.id)
        ended = [live for live in tournament.live if live.table_id not in playing]
        for live in ended:
            table = await self._tables.get(live.table_id)
            self._show(table.id)
            tournament = judging.count(tournament, live, table, time_is_up=time_is_up)
        with_leavers = await tournament_queries.table_ids_with_leavers(self._db, tournament.id)
        for live in (each for each in tournament.live if each.table_id in with_leavers):
            tournament = judging.note_leavers(
                tournament, live, await self._tables.get(live.table_id)
            )
        return tournament

    async def _without_barred(self, tournament: Tournament, now: float) -> Tournament:
        assert tournament.guild_id is not None
        barred = await moderation_log.targets(self._db, tournament.guild_id, MeasureKind.BAR, now)
        for entrant in tournament.entrants:
            if entrant.user_id not in barred or entrant.presence is not Presence.IN:
                continue
            has_bracket = tournament.format == KNOCKOUT and tournament.stage is Stage.RUNNING
            if not (has_bracket and knockout.is_out(tournament.crosstable, entrant.number)):
                tournament = entering.without(tournament, entrant.number, Presence.BARRED)
        return tournament

    async def _apart(self, tournament: Tournament) -> frozenset[frozenset[int]]:
        """Entrants of whom one has blocked the other."""
        numbers = {e.user_id: e.number for e in tournament.entrants if e.user_id is not None}
        blocked = await blocks.among(self._db, numbers)
        return frozenset(frozenset(numbers[each] for each in pair) for pair in blocked)

    async def _after_sign_up(self, tournament: Tournament, now: float) -> Tournament:
        if not tournament.timed:
            return organising.cancel(tournament, "expired")
        if not setting_up.has_enough_entrants(tournament):
            return organising.cancel(tournament, "too-few")
        if not setting_up.has_enough_here(tournament):
            return organising.cancel(tournament, "too-few-here")
        return await setting_up.start(self._db, tournament, now, shorten=True)


def _without_removed(table: Table, seat: int) -> Table:
    """The others play on unrated, so that no organiser can move a rating."""
    left = play.send_off(table, seat)
    if left is table or table.fixture is None:
        return left
    return replace(left, fixture=table.fixture._replace(has_removal=True))


def _next_look(new: Tournament, now: float) -> float | None:
    if not new.is_open:
        return now if new.live else None  # its tables are yet to close
    if new.stage is Stage.SIGN_UP:
        return calling.next_look(new, now)
    times = new.deadline, new.pair_at, rounds.rest_ends_at(new), breaks.call_at(new)
    return min(time for time in times if time is not None)
