"""Which messages a tournament should have, and how the publisher draws them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import discord

from cogs.core import permissions
from cogs.core.connection.requests import Fault
from cogs.core.message import Screen
from cogs.delivery.courier import Courier
from cogs.delivery.limiter import Urgency
from cogs.delivery.subject import DeliveryResult, Plan, SyncProgress
from cogs.tournaments.calls import scheduled_events
from cogs.tournaments.public_screen import tournament_screen, winners_screen
from cogs.tournaments.viewing import TournamentViewing
from data.catalogue import catalogue
from data.delivery import posts
from data.delivery.posts import Post, PostKind
from data.people.preferences import Preferences
from data.scheduler import schedule
from data.storage.database import Reader, Transaction
from data.tournaments import threads, tournament_queries
from data.tournaments.model import SERIES, Stage, Tournament
from render.words import Words
from service.tables.table_changes import SHOW_WITHIN, Tables
from service.tournaments import organising
from service.tournaments.tournament_changes import Tournaments
from service.workers.pool import Workers

# With more tables than this, results come faster than anyone reads them.
_BUSY = 8
CALM = 5.0  # between two drawings of a busy tournament
_MOST_NOTICES = 4  # of new threads, under its message; more push it off a phone's screen


async def viewing_of(
    db: Reader, tournament: Tournament, words: Words, preferences: Preferences
) -> TournamentViewing:
    shown = (
        await threads.shown_tables(db, tournament.id) if tournament.stage is Stage.RUNNING else {}
    )
    return TournamentViewing(tournament, words, preferences, shown)


async def draw(db: Reader, workers: Workers, tournament: Tournament, *, pictures: bool) -> Screen:
    """Its public message."""
    wishes = replace(Preferences(), pictures=pictures)
    viewing = await viewing_of(db, tournament, catalogue(tournament.locale), wishes)
    return await workers.page(tournament_screen, viewing)


@dataclass
class TournamentLoader:
    client: discord.Client
    tables: Tables
    tournaments: Tournaments
    courier: Courier
    workers: Workers
    _calm_until: dict[int, float] = field(default_factory=dict)

    async def __call__(
        self, tournament_id: int, progress: SyncProgress
    ) -> "TournamentSubject | None":
        tournament = await tournament_queries.load(self.tables.db, tournament_id)
        if tournament is None or tournament.format == SERIES:
            return None
        return TournamentSubject(self, tournament, self._not_before(tournament))

    def _not_before(self, tournament: Tournament) -> float | None:
        """Throttles the redrawing of a tournament that has many tables."""
        now = self.tables.now()
        self._calm_until = {each: time for each, time in self._calm_until.items() if time > now}
        if len(tournament.live) <= _BUSY or not tournament.is_open:
            return None
        until = self._calm_until.get(tournament.id)
        self._calm_until.setdefault(tournament.id, now + CALM)
        return until


class TournamentSubject:
    """It has its public message and, at the end, a line that names the winners."""

    def __init__(
        self, loader: TournamentLoader, tournament: Tournament, not_before: float | None
    ) -> None:
        self._client, self._courier, self._workers = loader.client, loader.courier, loader.workers
        self._tables, self._tournaments = loader.tables, loader.tournaments
        self.record, self._not_before = tournament, not_before
        self._blank = Post(tournament.id, PostKind.TABLE, channel_id=tournament.channel_id)

    async def plan(self) -> Plan | None:
        db, tournament = self._tables.db, self.record
        if (later := self._not_before) is not None:
            await db.write(lambda tx: schedule.show_soon(tx, tournament.id, later, "events"))
            self._tables.on_due(later)
            return None
        await scheduled_events.note_change(self._client, self._tables, tournament)
        if (own := await posts.stored(db, self._blank)) and await self._is_buried(own):
            await db.write(lambda tx: self._repost(tx, own))
        known = {post.key: post for post in await posts.of_subject(db, tournament.id)}
        blanks = self._blank, self._blank._replace(kind=PostKind.NUDGE)
        public, winners = (known.pop(blank.key, blank) for blank in blanks)
        wanted = [public]
        if (tournament.stage is Stage.FINISHED or winners.message_id) and not winners.refused:
            wanted.append(winners)
        stale = [post for post in wanted if post.version < tournament.version]
        return Plan(stale, [*known.values()]) if stale or known or tournament.unshown else None

    def urgency(self, post: Post) -> Urgency:
        return Urgency.TABLE

    async def show(self, post: Post) -> Post | None:
        if post.kind is PostKind.TABLE or post.message_id is None:
            guild_id, urgency = self.record.guild_id, self.urgency(post)
            return await self._courier.deliver_publicly(post, guild_id, self._draw, urgency)
        # An erasure or a void changes the line that names the winners, but never brings it back.
        version, screen = await self._draw(post)
        await self._courier.overwrite(post, screen)
        return post._replace(version=version)

    async def may_delete(self, post: Post) -> bool:
        return True

    async def sync_again_at(self, tx: Transaction, time: float | None) -> bool:
        return await schedule.show_again_at(tx, self.record.id, self.record.version, time, "events")

    async def before_retry(
        self, tx: Transaction, outcomes: Sequence[DeliveryResult], at: float
    ) -> None:
        """No clock waits for these messages."""

    async def after_delivery(self, outcomes: Sequence[DeliveryResult]) -> bool:
        if any(each.is_public and each.fault is Fault.CHANNEL_GONE for each in outcomes):
            call_off = partial(organising.cancel, reason="channel-gone")
            await self._tournaments.change(self.record.id, call_off)
        return False

    async def _draw(self, post: Post) -> tuple[int, Screen]:
        db, tournament = self._tables.db, await self._tournaments.get(post.subject_id)
        if post.kind is PostKind.TABLE:
            return tournament.version, await draw(
                db, self._workers, tournament, pictures=not post.text_only
            )
        viewing = TournamentViewing(tournament, catalogue(tournament.locale))
        return tournament.version, await self._workers.page(winners_screen, viewing)

    async def _is_buried(self, own: Post) -> bool:
        """Whether Discord's "new thread" lines have pushed it up, and all its threads are made."""
        db, tournament, client = self._tables.db, self.record, self._client
        if own.message_id is None or own.channel_id is None or not tournament.live:
            return False
        if await threads.count_newer(db, tournament.id, own.message_id) <= _MOST_NOTICES:
            return False
        if permissions.is_lacking(client, own.channel_id, "send_messages"):
            return False
        shown = await threads.shown_tables(db, tournament.id)
        return all(live.table_id in shown for live in tournament.live)

    async def _repost(self, tx: Transaction, own: Post) -> None:
        if await posts.save_unless_changed(tx, self._blank._replace(revision=own.revision)):
            await posts.discard(tx, own)
            await schedule.show_soon(tx, own.subject_id, self._tables.now() + SHOW_WITHIN, "events")
