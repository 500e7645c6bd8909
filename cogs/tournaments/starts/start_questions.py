"""Settling a typed start by private questions, then carrying on with what it was typed for."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from dataclasses import asdict, dataclass, field, replace
from typing import NamedTuple

from cogs.core import permissions
from cogs.core.buttons import button_id
from cogs.core.forms import Entries
from cogs.core.message import lines
from cogs.core.reply import Reply
from cogs.core.routing import Feature, Suggestions, pressed, submitted
from cogs.core.safe_text import escaped
from cogs.servers.settings import store_settings
from cogs.servers.zone_choice import UnclearZone, chosen_zone, read_zone
from cogs.tournaments.starts.start_screens import (
    suggested,
    time_form,
    time_question,
    zone_form,
    zone_question,
)
from cogs.tournaments.starts.typed_start import (
    LONGEST_TEXT,
    Meaning,
    ZoneNeeded,
    check_in_reach,
    read_start,
)
from data import form_drafts
from data.ids import new_id
from data.servers import server_settings
from data.servers.server_settings import ServerSettings
from engine.errors import Refusal
from engine.game import Json
from render.narration import explain
from service.servers import time_zones
from service.tables.table_changes import Tables


@dataclass(frozen=True)
class StartRequest:
    """A command or a form that has a start in it. It is stored while a question is open."""

    purpose: str  # as given to `resumes`
    typed: str | None
    kept: Json  # everything else that was entered
    typed_at: float  # "tomorrow" counts from here, however late the answer comes
    id: int = field(default_factory=new_id)  # the same through all its questions
    # The answers so far:
    zone: str | None = None
    is_time_of_day: bool = False
    chosen_at: float | None = None


class Start(NamedTuple):
    at: float | None  # None if nothing was typed
    zone: str | None  # the one typed or picked for it, or else the server's


CarryOn = Callable[[Reply, StartRequest], Awaitable[None]]


@dataclass(eq=False)
class StartQuestions(Feature):
    tables: Tables
    _purposes: dict[str, CarryOn] = field(default_factory=dict)

    def resumes(self, purpose: str, carry_on: CarryOn) -> None:
        """`carry_on` runs after each answer. It checks who may, and calls `settle` again."""
        self._purposes[purpose] = carry_on

    async def settle(
        self, reply: Reply, request: StartRequest, *, needs_zone: bool = False
    ) -> Start | None:
        """None if it has asked a question instead."""
        settings = await server_settings.load(self.tables.db, reply.guild_id)
        zone = request.zone or settings.known_zone
        try:
            start = await self._read(reply, request, zone)
        except Refusal as refusal:
            if isinstance(refusal, ZoneNeeded) and not refusal.candidates:
                await self._ask_zone(reply, request, settings)
            else:
                draft_id = await self._keep(reply, request)
                await reply.show(time_question(refusal, draft_id, zone, reply.words))
            return None
        if needs_zone and start.zone is None:
            await self._ask_zone(reply, request, settings)
            return None
        return start

    async def _read(self, reply: Reply, request: StartRequest, zone: str | None) -> Start:
        if request.typed is None:
            return Start(None, zone)
        if request.chosen_at is not None:
            meaning = Meaning(request.chosen_at)
        else:
            asked = request.typed, request.typed_at, zone, reply.words
            lengths = not request.is_time_of_day
            meaning = await asyncio.to_thread(read_start, *asked, lengths=lengths)
        now = self.tables.now()
        at = meaning.at if meaning.length is None else now + meaning.length
        check_in_reach(at, now, request.typed)
        return Start(at, meaning.zone or zone)

    async def suggestions(self, reply: Reply, typed: str) -> Suggestions:
        zone = (await server_settings.load(self.tables.db, reply.guild_id)).known_zone
        return await asyncio.to_thread(suggested, typed, self.tables.now(), zone, reply.words)

    @pressed("start-at")
    async def choose_time(self, reply: Reply, draft_id: int, at: int, zone: str) -> None:
        request = await self._kept(reply, draft_id)
        its_zone = chosen_zone(zone) if zone else request.zone
        await self._carry_on(reply, replace(request, chosen_at=at, zone=its_zone))

    @pressed("start-in")
    async def choose_length(self, reply: Reply, draft_id: int, seconds: int) -> None:
        request = await self._kept(reply, draft_id)
        await self._carry_on(reply, replace(request, chosen_at=self.tables.now() + seconds))

    @pressed("start-time-of-day")
    async def choose_time_of_day(self, reply: Reply, draft_id: int) -> None:
        await self._carry_on(reply, replace(await self._kept(reply, draft_id), is_time_of_day=True))

    @pressed("start-retype")
    async def open_time_form(self, reply: Reply, draft_id: int) -> None:
        form = time_form(draft_id, (await self._kept(reply, draft_id)).typed, reply.words)
        await reply.open_form(form, button_id("start-retype", draft_id))

    @submitted("start-retype")
    async def retype(self, reply: Reply, entries: Entries, draft_id: int) -> None:
        request = replace(
            await self._kept(reply, draft_id),
            typed="".join(entries.get("time", ())) or None,
            typed_at=self.tables.now(),
            is_time_of_day=False,
            chosen_at=None,
        )
        await self._carry_on(reply, request)

    @pressed("start-zone")
    async def choose_zone(self, reply: Reply, draft_id: int, zone: str) -> None:
        await self._use_zone(reply, await self._kept(reply, draft_id), chosen_zone(zone))

    @pressed("start-type-zone")
    async def open_zone_form(self, reply: Reply, draft_id: int) -> None:
        form = zone_form(draft_id, reply.words)
        await reply.open_form(form, button_id("start-type-zone", draft_id))

    @submitted("start-type-zone")
    async def type_zone(self, reply: Reply, entries: Entries, draft_id: int) -> None:
        request, words, now = await self._kept(reply, draft_id), reply.words, self.tables.now()
        if not (typed := "".join(entries.get("zone", ()))):
            await self._carry_on(reply, request)  # which asks again
            return
        try:
            zone = await read_zone(typed, words, now)
        except UnclearZone as unclear:
            cause = explain(unclear, words, (), escaped)
            await reply.show(zone_question(cause, unclear.candidates, draft_id, words, now))
        else:
            await self._use_zone(reply, request, zone)

    async def _ask_zone(
        self, reply: Reply, request: StartRequest, settings: ServerSettings
    ) -> None:
        words, is_for_server = reply.words, _may_set_zone(reply, settings)
        text = lines(
            words("start-zone-needed"),
            words("start-zone-for-server" if is_for_server else "start-zone-for-one"),
            words("start-zone-moves-post") if is_for_server and settings.has_daily_post else None,
        )
        draft_id, now = await self._keep(reply, request), self.tables.now()
        await reply.show(zone_question(text, time_zones.WELL_KNOWN, draft_id, words, now))

    async def _use_zone(self, reply: Reply, request: StartRequest, zone: str) -> None:
        settings = await server_settings.load(self.tables.db, reply.guild_id)
        if reply.guild_id and settings.known_zone is None and _may_set_zone(reply, settings):
            await store_settings(self.tables, reply.guild_id, {"time_zone": zone})
        await self._carry_on(reply, replace(request, zone=zone))

    async def _carry_on(self, reply: Reply, request: StartRequest) -> None:
        await self._purposes[request.purpose](reply, request)

    async def _keep(self, reply: Reply, request: StartRequest) -> int:
        # One letter past the limit, so that a text that was too long stays so.
        short = replace(request, typed=request.typed and request.typed[: LONGEST_TEXT + 1])
        entries = {"start": [json.dumps(asdict(short))]}
        await form_drafts.save(self.tables.db, reply.interaction.id, reply.guild_id or 0, entries)
        return reply.interaction.id

    async def _kept(self, reply: Reply, draft_id: int) -> StartRequest:
        draft = await form_drafts.load(self.tables.db, draft_id, reply.guild_id or 0)
        if draft is None or "start" not in draft:
            raise Refusal("start-question-expired")
        return StartRequest(**json.loads(draft["start"][0]))


def _may_set_zone(reply: Reply, settings: ServerSettings) -> bool:
    """Manage Events is enough to name the first one, unless that would move the server's posts."""
    granted = permissions.server_wide(reply.interaction)
    if settings.announcements is None and settings.champion_role is None:
        return permissions.manages_events(granted)
    return permissions.manages_server(granted)
