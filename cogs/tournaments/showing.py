"""A tournament as a subject of the publisher: its plan and its drawing."""

from collections.abc import Iterable
from dataclasses import replace

from cogs.connection.errors import Fault
from cogs.interactions.kit import Kit
from cogs.publishing.limiter import Urgency
from cogs.publishing.plan import Plan
from cogs.publishing.post_update import PostUpdate
from cogs.publishing.refresh import Refresh, Showing, public
from cogs.screens.message import Screen
from cogs.tournaments.event_screen import event_screen
from cogs.tournaments.viewing import EventViewing
from data.catalogue import catalogue
from data.events import event_queries, threads
from data.events.model import SERIES, Event, Stage
from data.game_tables import posts, schedule
from data.game_tables.posts import Kind, Place, Post
from data.people.preferences import Preferences
from data.storage.database import Reader
from render.words import Words
from service.events import organising
from service.events.event_changes import Events

# With more tables than this, results come faster than anyone reads them.
_BUSY = 8
CALM = 5.0  # between two drawings of a busy tournament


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
        event = await Events(self._kit.tables).get(post.table_id)
        return event.version, await draw(self._kit, event, pictures=pictures)

    def _urgency(self, post: Post) -> Urgency:
        return Urgency.TABLE


class _EventRefresh(Refresh[_EventUpdate]):
    def __init__(self, kit: Kit, event: Event, showing: Showing, not_before: float | None) -> None:
        super().__init__(kit.tables, event, EventSubjects.rows, showing)
        self._kit, self._event, self._not_before = kit, event, not_before
        self._blank = Post(event.id, Kind.TABLE, channel_id=event.channel_id)

    def _places(self) -> Iterable[Place]:
        return [self._blank.place]

    async def _plan(self) -> Plan | None:
        db, event = self._tables.db, self._event
        if (later := self._not_before) is not None:
            await db.write(lambda tx: schedule.show_soon(tx, event.id, later, self._rows))
            self._tables.on_due(later)
            return None
        known = await posts.of_table(db, event.id)
        own = next((post for post in known if post.kind is Kind.TABLE), self._blank)
        replaced = [post for post in known if post is not own]
        plan = Plan([own] if own.version < event.version else [], replaced)
        return plan if any(plan) or event.unshown else None

    def _update(self, old: Post | None, new: Post | None) -> _EventUpdate:
        return _EventUpdate(self._kit, self._event, old, new)

    async def _learn_from(self, updates: list[_EventUpdate]) -> bool:
        if any(update.fault is Fault.CHANNEL_GONE for update in public(updates)):
            events = Events(self._tables)
            await events.change(self._event.id, lambda now: organising.cancel(now, "channel-gone"))
        return False
