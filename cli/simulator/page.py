"""The page in the browser, kept current."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from contextvars import ContextVar
from pathlib import Path
from typing import Any
from zoneinfo import available_timezones

from aiohttp import web
from discord import ComponentType
from simcord import ChannelHandle, MemberActor, SetupError
from simcord.actors import _component_interaction
from simcord.preview import Preview
from simcord.preview._actions import _Action
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from cli.simulator.env import LiveEnv
from cli.simulator.links import link_places
from cli.simulator.places import Places

HEARTBEAT = 0.1
REVISIONS_KEPT = 32
ADDITIONS = {"/preview.css": ("page.css", "switcher.css"), "/app.js": ("page.js", "switcher.js")}

_place_of_action: ContextVar[ChannelHandle] = ContextVar("place_of_action")


class AmendedServer(PreviewServer):
    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        for addition in ADDITIONS.get(request.path, ()):
            ours = Path(__file__).with_name(addition).read_text("utf-8")
            response.text = f"{response.text}\n{ours}"
        return response


class LivePreview(Preview):
    """A page that follows the bot by itself, and goes wherever its person may."""

    # A tab in the background, or on a sleeping laptop, stops asking for news.
    _PAGE_LEASE_SECONDS = 7 * 86400.0
    _MAX_PAGES = 64

    env: LiveEnv

    def __init__(
        self, env: LiveEnv, channel: ChannelHandle, viewers: tuple[MemberActor, ...], port: int
    ) -> None:
        super().__init__(
            env,
            channel,
            viewers,
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-GB",
            timezone=_local_timezone(),
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._server = AmendedServer(self, port)
        self._one_at_a_time = asyncio.Lock()
        self._places = Places(env, channel)
        self._welcome = True  # until somebody does something
        self._sought: dict[str, str | None] = {}  # by page: the message that a link last named
        # For each page, its latest revisions, and in each the custom id of every control.
        self._shown: defaultdict[str, deque[tuple[int, dict[str, str]]]] = defaultdict(
            lambda: deque(maxlen=REVISIONS_KEPT)
        )

    @property
    def channel(self) -> ChannelHandle:
        """The simulator knows one channel, so for each action that is where its page is."""
        return _place_of_action.get(self._home)

    @channel.setter
    def channel(self, home: ChannelHandle) -> None:
        self._home = home

    async def follow_the_bot(self) -> None:
        """Until it is closed."""
        while not self._closed:
            async with self._one_at_a_time:
                await self._catch_up()
            await asyncio.sleep(HEARTBEAT)

    async def skip(self, seconds: float) -> None:
        async with self._one_at_a_time:
            await self.env.skip(seconds)
            await self._catch_up()

    async def _catch_up(self) -> None:
        if await self.env.catch_up():
            self._publish_message_pages(reason="refresh")

    def _publish(self, page: _Page, *, reason: Any = "action") -> None:
        self._advance_presentation_time()
        super()._publish(page, reason=reason)
        link_places(page.snapshot["messages"], self._places.open_to(self._viewer(page.viewer.id)))
        self._shown[page.id].append((page.revision, dict(_controls(page.snapshot["messages"]))))

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> _Page:
        """A page that is opened late, or reloaded, starts at the newest message."""
        person = self.viewers[0] if viewer_id is None else self._viewer(viewer_id)
        newest = self._initial_target(person, self._home.id)
        return super()._open_page(viewer_id, target_id or newest)

    def _page_payload(self, page: _Page) -> dict[str, Any]:
        person = self._viewer(page.viewer.id)
        self._places.mark_read(person, page.channel_id)
        payload = super()._page_payload(page)
        return payload | {
            "places": self._places.listing(person),
            "welcome": payload["channel"]["topic"] if self._welcome else None,
            "soughtId": self._sought.get(page.id),
        }

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._one_at_a_time:
            await self._catch_up()
            page = self._get_page(context_id)
            if isinstance(body, Mapping):
                # The page may be a moment behind, which is no reason to refuse.
                seen = body.get("published_revision")
                body = {**body, "published_revision": page.revision, "seen_revision": seen}
            newest_before, generation = self._newest(page), page.generation
            here = _place_of_action.set(self._place_of(page))
            try:
                receipt = await super()._action(context_id, body)
            finally:
                _place_of_action.reset(here)
            stayed = page.generation == generation
            if stayed and (newest := self._newest(page)) > newest_before:
                # Scroll to the answer, even from a button far above it.
                page.target_id, page.window_end_id = newest, None
                self._publish(page)
            return receipt

    async def _prepare_asset(
        self, context_id: str | None, asset_id: str, **how: Any
    ) -> tuple[str, bytes, str]:
        """The bot's own PNGs go out as they are, which saves starting a process for each."""
        _, asset, content = self._authorized_asset(context_id, asset_id)
        if asset.contentType == "image/png":
            return asset.contentType, content, asset.filename
        return await super()._prepare_asset(context_id, asset_id, **how)

    def _newest(self, page: _Page) -> int:
        return self._initial_target(page.viewer, page.channel_id) or 0

    def _place_of(self, page: _Page) -> ChannelHandle:
        return self._places.open_to(self._viewer(page.viewer.id))[page.channel_id]

    def _prepare_action(self, page: _Page, kind: str, body: Mapping[str, Any]) -> Any:
        if kind in ("click", "select", "run_command"):
            self._welcome = False
        if kind == "viewer":
            return self._prepare_switch(page, body)
        if kind in ("click", "select"):
            return self._prepare_press(page, kind, body)
        return super()._prepare_action(page, kind, body)

    def _prepare_switch(self, page: _Page, body: Mapping[str, Any]) -> Any:
        """To another person, place or message. One person's DMs give way to the other's."""
        person = self._viewer(body.get("viewer_id"))
        places = self._places.open_to(person)
        if "place_id" not in body:
            place = places.get(page.channel_id, person.user.dm_channel)
        elif (place_id := int(str(body["place_id"]))) in places:
            place = places[place_id]
        else:
            raise SetupError("place is unavailable")
        sought = body.get("message_id")
        visible = {str(id): id for id in self._places.message_ids(person, place.id)}

        async def switch(action: _Action, cursor: int) -> dict[str, Any]:
            self._clear_page_assets(page)
            self._reset_queries(page)
            # In a DM a person is no member of the server.
            page.viewer, page.channel_id = person if place.guild else person.user, place.id
            page.target_id = visible.get(str(sought), max(visible.values(), default=None))
            page.window_end_id = page.target_id
            page.modal, page.modal_handle, page.status = None, None, "current"
            page.generation += 1
            self._sought[page.id] = sought
            receipt = self._finish_action(page, action, "settled", cursor)
            self._publish(page, reason="navigation")
            return receipt

        return switch

    def _prepare_press(self, page: _Page, kind: str, body: Mapping[str, Any]) -> Any:
        """A page names a control by its place, where by now there may be another."""
        shown, place = self._shown[page.id], str(body.get("control_key"))
        seen = next((ids for at, ids in shown if at == body.get("seen_revision")), {}).get(place)
        if seen is not None and seen == shown[-1][1].get(place):
            return super()._prepare_action(page, kind, body)
        if seen is None or kind == "select":
            raise SetupError("control is unavailable")
        # As on Discord, the bot gets the button that was seen, and judges whether it is too late.
        message = self._target_message(page, int(place.split(":")[1]))
        press = {"custom_id": seen, "component_type": ComponentType.button.value}
        return lambda action, cursor: self._run_interaction_action(
            page, action, cursor, _component_interaction(page.viewer, message, press)
        )


def _controls(node: object) -> Iterator[tuple[str, str]]:
    if isinstance(node, dict):
        if "control_key" in node and "custom_id" in node:
            yield node["control_key"], node["custom_id"]
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from _controls(child)


def _local_timezone() -> str:
    name = Path("/etc/localtime").resolve().as_posix().rpartition("/zoneinfo/")[2]
    return name if name in available_timezones() else "UTC"
