"""A tournament as a subject of the publisher: its plan and its drawing."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from cogs.channels import permissions
from cogs.connection.errors import Fault
from cogs.interactions.kit import Kit
from cogs.publishing.limiter import Urgency
from cogs.publishing.plan import Plan
from cogs.publishing.post_update import PostUpdate
from cogs.publishing.refresh import Refresh, Showing, public
from cogs.screens.message import Screen
from cogs.tournaments.event_screen import event_screen, winners_screen
from cogs.tournaments.viewing import EventViewing
from data.catalogue import catalogue
from data.events import event_queries, threads
from data.events.model import SERIES, Event, Stage
from data.game_tables import posts, schedule
from data.game_tables.posts import Kind, Place, Post
from data.people.preferences import Preferences
from data.storage.database import Reader, Transaction
from render.words import Words
from service.events import organising
from service.table_changes import SHOW_WITHIN

# With more tables than this, results come faster than anyone reads them.
_BUSY = 8
CALM = 5.0  # between two drawings of a busy tournament
_MOST_NOTICES = 4  # of new threads, under its message; more push it off a phone's screen


async def viewing_of(
    db: Reader, event: Event, words: Words, preferences: Preferences
) -> EventViewing:
    shown = await threads.shown_tables(db, event.id) if event.stage is Stage.RUNNING else {}
    return EventViewing(event, words, preferences, shown)


async def draw(kit: Kit, event: Event, *, pictures: bool) -> Screen:
    """Its public message."""
    wishes = replace(Preferences(), pictures=pictures)
    viewing = await viewing_of(kit.db, event, catalogue(event.locale), wishes)
    return await kit.workers.page(event_screen, viewing)


class EventSubjects:
    rows: schedule.Shown = "events"

    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._calm_until: dict[int, float] = {}

    async def refresh(self, subject_id: int, showing: Showing) -> "_EventRefresh | None":
        event = await event_queries.load(self._kit.db, subject_id)
        if event is None or event.format == SERIES:
            return None
        return _EventRefresh(self._kit, event, showing, self._not_before(event))

    def _not_before(self, event: Event) -> float | None:
        now = self._kit.tables.now()
        self._calm_until = {each: time for each, time in self._calm_until.items() if time > now}
        if len(event.live) <= _BUSY or not event.is_open:
            return None
        until = self._calm_until.get(event.id)
        self._calm_until.setdefault(event.id, now + CALM)
        return until


class _EventUpdate(PostUpdate):
    def __init__(self, kit: Kit, event: Event, old: Post | None, post: Post | None) -> None:
        super().__init__(kit.client, kit.publisher.courier, kit.db, event, old, post)
        self._kit = kit

    async def _draw(self, post: Post, *, pictures: bool) -> tuple[int, Screen]:
        event = await self._kit.events.get(post.table_id)
        if post.kind is Kind.TABLE:
            return event.version, await draw(self._kit, event, pictures=pictures)
        viewing = EventViewing(event, catalogue(event.locale))
        return event.version, await self._kit.workers.page(winners_screen, viewing)

    async def _show(self, post: Post) -> None:
        if post.kind is Kind.TABLE or post.message_id is None:
            await super()._show(post)
            return
        # An erasure or a void changes the line that names the winners, but never brings it back.
        version, screen = await self._draw(post, pictures=False)
        await self._courier.overwrite(post, screen)
        self.shown = post._replace(version=version)

    def _urgency(self, post: Post) -> Urgency:
        return Urgency.TABLE


class _EventRefresh(Refresh[_EventUpdate]):
    def __init__(self, kit: Kit, event: Event, showing: Showing, not_before: float | None) -> None:
        super().__init__(kit.tables, event, EventSubjects.rows, showing)
        self._kit, self._event, self._not_before = kit, event, not_before
        self._blank = Post(event.id, Kind.TABLE, channel_id=event.channel_id)
        self._blank_call = self._blank._replace(kind=Kind.NUDGE)  # the line that names the winners

    def _places(self) -> Iterable[Place]:
        return [self._blank.place, self._blank_call.place]

    async def _plan(self) -> Plan | None:
        db, event = self._tables.db, self._event
        if (later := self._not_before) is not None:
            await db.write(lambda tx: schedule.show_soon(tx, event.id, later, self._rows))
            self._tables.on_due(later)
            return None
        if (own := await posts.stored(db, self._blank)) and await self._is_buried(own):
            await db.write(lambda tx: self._bring_down(tx, own))
        known = {post.place: post for post in await posts.of_table(db, event.id)}
        wanted = [known.pop(self._blank.place, self._blank)]
        call = known.pop(self._blank_call.place, self._blank_call)
        if (event.stage is Stage.FINISHED or call.message_id) and not call.refused:
            wanted.append(call)
        plan = Plan([post for post in wanted if post.version < event.version], [*known.values()])
        return plan if any(plan) or event.unshown else None

    async def _is_buried(self, own: Post) -> bool:
        """Under Discord's notices of its threads, of which no more are on their way."""
        db, event, client = self._tables.db, self._event, self._kit.client
        if own.message_id is None or own.channel_id is None or not event.live:
            return False
        if await threads.count_newer(db, event.id, own.message_id) <= _MOST_NOTICES:
            return False
        if permissions.is_lacking(client, own.channel_id, "send_messages"):
            return False
        shown = await threads.shown_tables(db, event.id)
        return all(live.table_id in shown for live in event.live)

    async def _bring_down(self, tx: Transaction, own: Post) -> None:
        if await posts.save_unless_overtaken(tx, self._blank._replace(revision=own.revision)):
            await posts.discard(tx, own)
            await schedule.show_soon(tx, own.table_id, self._tables.now() + SHOW_WITHIN, self._rows)

    def _update(self, old: Post | None, new: Post | None) -> _EventUpdate:
        return _EventUpdate(self._kit, self._event, old, new)

    async def _learn_from(self, updates: list[_EventUpdate]) -> bool:
        if any(update.fault is Fault.CHANNEL_GONE for update in public(updates)):
            call_off = partial(organising.cancel, reason="channel-gone")
            await self._kit.events.change(self._event.id, call_off)
        return False
