"""Every write to a game night. After each, it is due, and `look` does whatever follows."""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from data.delivery import posts
from data.delivery.posts import Post, PostKind
from data.ids import derived_id
from data.storage.database import Reader, Transaction
from data.tournaments import notices, recurrences, tournament_queries
from data.tournaments.model import Stage, Tournament
from data.tournaments.notices import News
from data.tournaments.recurrences import Recurrence, Rest, Status
from engine.errors import Refusal
from service.limits import GAME_NIGHTS_PER_SERVER
from service.tables import admission, lobby
from service.tables.table_changes import SHOW_WITHIN
from service.tournaments import next_night, night_settings, organising, rhythm
from service.tournaments.organising import Organiser
from service.tournaments.teams import RoleNames
from service.tournaments.tournament_changes import Tournaments

log = logging.getLogger(__name__)


class Posted(NamedTuple):
    """A sign-up that was posted after the backup from which the database was restored."""

    night_id: int
    message_id: int
    is_open: bool


def as_first_night(night: Tournament, every: str) -> Tournament:
    lobby.check_choice("repeat", every, rhythm.RHYTHMS)
    if night.stage is not Stage.SIGN_UP or not night.timed:
        raise Refusal("night-needs-time")
    recurrence_id = derived_id(night.id, f"game night {night.version}")
    return replace(night, recurrence_id=recurrence_id, every=every, planned_at=night.deadline)


async def check_room(reader: Reader, guild_id: int) -> None:
    if len(await recurrences.in_guild(reader, guild_id)) >= GAME_NIGHTS_PER_SERVER:
        raise Refusal("night-too-many-here", limit=GAME_NIGHTS_PER_SERVER)


async def begin(tx: Transaction, night: Tournament, zone: str, now: float) -> None:
    """Stores the game night of what `as_first_night` gave. Idempotent."""
    assert night.recurrence_id is not None and night.every and night.planned_at is not None
    assert night.guild_id is not None and night.channel_id is not None
    if await recurrences.load(tx, night.recurrence_id):
        return
    await check_room(tx, night.guild_id)
    recurrence = Recurrence(
        id=night.recurrence_id,
        guild_id=night.guild_id,
        channel_id=night.channel_id,
        organiser_id=night.organiser_id,
        status=Status.ACTIVE,
        every=night.every,
        zone=zone,
        first=rhythm.on_the_clock(night.planned_at, zone).isoformat(),
        settings=recurrences.settings_of(night),
        night_id=night.id,
        after=night.planned_at,
        computers=sum(1 for each in night.entrants if each.level),
    )
    await recurrences.save(tx, recurrence, now, now)


async def carry_over(tx: Transaction, old: Tournament, new: Tournament, now: float) -> Tournament:
    """Later nights get the settings that an edit changed. A new time is for this night alone."""
    if new.recurrence_id is None:
        return new
    before, after = recurrences.settings_of(old), recurrences.settings_of(new)
    changed = {name: value for name, value in after.items() if value != before[name]}
    if changed.keys() & {"pace", "minutes"}:  # each limits the other
        changed |= {"pace": new.pace, "minutes": new.minutes}
    if changed and (recurrence := await recurrences.lock(tx, new.recurrence_id)):
        edited = replace(recurrence, settings=recurrence.settings | changed)
        await recurrences.save(tx, edited, now, now)
    is_moved = new.stage is Stage.SIGN_UP and new.deadline != old.deadline
    return replace(new, planned_at=new.deadline) if is_moved else new


async def repeat(
    tx: Transaction, night: Tournament, every: str | None, zone: str | None, now: float
) -> Tournament:
    """Begins, changes or stops the repeats of a locked tournament. Only beginning needs `zone`."""
    recurrence = await recurrences.lock(tx, night.recurrence_id) if night.recurrence_id else None
    if recurrence is not None and recurrence.status is not Status.STOPPED:
        edited = _stopped(recurrence) if every is None else _repeating(recurrence, every)
        await recurrences.save(tx, edited, now, now)
    elif every is not None:
        if zone is None:  # it was stopped while the form was open
            raise Refusal("night-stopped")
        first = as_first_night(night, every)
        if recurrence is not None and recurrence.night_id == night.id:
            await check_room(tx, recurrence.guild_id)
            await recurrences.save(tx, _resumed(recurrence, first, zone), now, now)
        else:
            night = first
            await begin(tx, night, zone, now)
    return replace(night, every=every)


def _resumed(stopped: Recurrence, first: Tournament, zone: str) -> Recurrence:
    """A stop that is taken back on the last sign-up keeps the seasons."""
    assert first.every is not None and first.planned_at is not None
    resumed = rhythm.set_by(next_night.awake(stopped), first.planned_at, zone)
    return replace(resumed, every=first.every, after=first.planned_at)


def _repeating(recurrence: Recurrence, every: str) -> Recurrence:
    lobby.check_choice("repeat", every, rhythm.RHYTHMS)
    return rhythm.repeating(recurrence, every)


def _stopped(recurrence: Recurrence) -> Recurrence:
    return replace(recurrence, status=Status.STOPPED, rests_because=None, note=None)


def may_manage(recurrence: Recurrence, who: Organiser) -> bool:
    return who.manages or who.user_id == recurrence.organiser_id


def checked(recurrence: Recurrence | None, who: Organiser) -> Recurrence:
    if recurrence is None or recurrence.status is Status.STOPPED:
        raise Refusal("night-stopped")
    if not may_manage(recurrence, who):
        raise Refusal("tournament-organiser-only")
    return recurrence


class GameNights:
    def __init__(self, tournaments: Tournaments) -> None:
        self.tournaments, self.db, self.now = tournaments, tournaments.db, tournaments.now

    async def open(self, night: Tournament, every: str, zone: str) -> Tournament:
        night = as_first_night(night, every)
        also = partial(begin, night=night, zone=zone, now=self.now())
        return await self.tournaments.open(night, also)

    async def sign_up(self, recurrence: Recurrence) -> Tournament | None:
        night = await tournament_queries.load(self.db, recurrence.night_id)
        return night if night and night.stage is Stage.SIGN_UP else None

    async def upcoming(self, recurrence: Recurrence) -> int:
        """When its next night is to start."""
        night = await self.sign_up(recurrence)
        return int((night and night.planned_at) or rhythm.next_start(recurrence, self.now()))

    async def skip(self, recurrence: Recurrence, by: Organiser, start: int) -> Recurrence:
        """`start` says which night, so that a double tap skips only one."""

        def cancelled(night: Tournament) -> Tournament:
            if night.stage is not Stage.SIGN_UP or int(night.planned_at or 0) != start:
                raise Refusal("night-not-next")
            return organising.cancel(night, next_night.SKIPPED)

        def passed_over(latest: Recurrence) -> Recurrence:
            if rhythm.next_start(latest, self.now()) != start:
                raise Refusal("night-not-next")
            return replace(latest, after=start)

        if night := await self.sign_up(checked(recurrence, by)):
            await self.tournaments.change(night.id, cancelled)
            return recurrence
        return await self._change(recurrence.id, by, passed_over)

    async def stop(self, recurrence_id: int, by: Organiser) -> Recurrence:
        """A night that is open goes on as the last one."""
        return await self._change(recurrence_id, by, _stopped)

    async def set_rhythm(self, recurrence_id: int, by: Organiser, every: str) -> Recurrence:
        return await self._change(recurrence_id, by, partial(_repeating, every=every))

    async def follow(self, night: Tournament, by: Organiser) -> Recurrence:
        """Moves every later night to this one's time."""

        def moved(recurrence: Recurrence) -> Recurrence:
            if night.id != recurrence.night_id or night.planned_at is None:
                raise Refusal("night-not-next")
            moved = rhythm.set_by(recurrence, night.planned_at, recurrence.zone)
            return replace(moved, after=night.planned_at)

        return await self._change(night.recurrence_id or 0, by, moved)

    async def set_zone(self, recurrence_id: int, by: Organiser, zone: str) -> Recurrence:
        """The night that it would open next keeps its moment, and later ones follow `zone`."""

        def rezoned(recurrence: Recurrence) -> Recurrence:
            return rhythm.set_by(recurrence, rhythm.next_start(recurrence, self.now()), zone)

        return await self._change(recurrence_id, by, rezoned)

    async def wake(
        self, recurrence: Recurrence, by: Organiser, channel_id: int | None, *, takes_over: bool
    ) -> Recurrence:
        """In `channel_id`, if given. With `takes_over`, whoever wakes it becomes its organiser."""
        await admission.check_not_barred(self.db, recurrence.guild_id, by.user_id, self.now())

        def woken(latest: Recurrence) -> Recurrence:
            return replace(
                next_night.awake(latest),
                channel_id=channel_id or latest.channel_id,
                organiser_id=by.user_id if takes_over else latest.organiser_id,
                empty_nights=0,
            )

        return await self._change(recurrence.id, by, woken)

    async def is_barred(self, recurrence: Recurrence) -> bool:
        organiser_id = recurrence.organiser_id
        return organiser_id is not None and await admission.is_barred(
            self.db, recurrence.guild_id, organiser_id, self.now()
        )

    async def look(
        self,
        seen: Recurrence,
        trouble: Rest | None,
        posted: Posted | None = None,
        roles: RoleNames | None = None,
    ) -> list[int]:
        """Takes the step that is due, and gives the nights to show.

        The other arguments are what Discord said of `seen`. The row's lock makes it happen once.
        """
        changed = await self._tell_open_nights(seen)

        async def take_step(tx: Transaction) -> Tournament | None:
            now, recurrence = self.now(), await recurrences.lock(tx, seen.id)
            if recurrence != seen:
                await recurrences.set_due(tx, seen.id, now)
                return None
            latest = await tournament_queries.load(tx, seen.night_id)
            open_nights = len(await recurrences.open_night_ids(tx, seen.id))
            current = await night_settings.up_to_date(tx, seen, roles)
            recurrence, due_at, night = next_night.step(current, latest, open_nights, trouble, now)
            if night is not None and posted is not None and posted.night_id == night.id:
                if not posted.is_open:
                    await recurrences.save(tx, replace(seen, after=recurrence.after), now, now)
                    return None
                own = Post(night.id, PostKind.TABLE, 0, night.channel_id, posted.message_id)
                await posts.replace(tx, own)
            if night is not None:
                await tournament_queries.insert(tx, night, now, now + SHOW_WITHIN)
            if latest and seen.organiser_id and night_settings.has_lost_team(seen, current):
                await notices.add(tx, latest, {News.TEAM_GONE: [seen.organiser_id]}, now)
            await recurrences.save(tx, recurrence, due_at, now)
            return night

        if (night := await self.db.write(take_step)) is None:
            return changed
        log.info("Event %d opened by game night %d", night.id, seen.id)
        return [*changed, night.id]

    async def _tell_open_nights(self, recurrence: Recurrence) -> list[int]:
        """Each says how often it repeats."""
        every = None if recurrence.status is Status.STOPPED else recurrence.every

        def in_step(night: Tournament) -> Tournament:
            if night.recurrence_id != recurrence.id or not night.is_open:
                return night
            return replace(night, every=every)

        changed = []
        for night_id in await recurrences.open_night_ids(self.db, recurrence.id):
            if in_step(night := await self.tournaments.get(night_id)) != night:
                changed.append((await self.tournaments.change(night_id, in_step)).id)
        return changed

    async def move_sign_up(self, recurrence: Recurrence) -> Tournament | None:
        """To the game night's channel, with its entrants. The caller posts it there."""

        def moved(night: Tournament) -> Tournament:
            is_sign_up = night.stage is Stage.SIGN_UP
            return replace(night, channel_id=recurrence.channel_id) if is_sign_up else night

        night = await self.sign_up(recurrence)
        night = night and await self.tournaments.change(night.id, moved)
        return night if night and night.stage is Stage.SIGN_UP else None

    async def _change(
        self, recurrence_id: int, by: Organiser, edit: Callable[[Recurrence], Recurrence]
    ) -> Recurrence:
        async def store(tx: Transaction) -> Recurrence:
            edited = edit(checked(await recurrences.lock(tx, recurrence_id), by))
            await recurrences.save(tx, edited, self.now(), self.now())
            return edited

        edited = await self.db.write(store)
        self.tournaments.tables.on_due(self.now())
        return edited
