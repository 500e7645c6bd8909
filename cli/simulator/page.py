"""The page in the browser, kept current."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any
from zoneinfo import available_timezones

from aiohttp import web
from discord import ComponentType
from simcord import ChannelHandle, MemberActor, SetupError
from simcord.actors import _component_interaction
from simcord.preview import Preview
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from cli.simulator.env import LiveEnv

HEARTBEAT = 0.1
REVISIONS_KEPT = 32
ADDITIONS = {"/preview.css": "page.css", "/app.js": "page.js"}


class AmendedServer(PreviewServer):
    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        if addition := ADDITIONS.get(request.path):
            ours = Path(__file__).with_name(addition).read_text("utf-8")
            response.text = f"{response.text}\n{ours}"
        return response


class LivePreview(Preview):
    """A page that follows the bot by itself."""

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
        # For each page, its latest revisions, and in each the custom id of every control.
        self._shown: defaultdict[str, deque[tuple[int, dict[str, str]]]] = defaultdict(
            lambda: deque(maxlen=REVISIONS_KEPT)
        )

    async def follow_the_bot(self) -> None:
        """Until the page's own menu ends the session."""
        while not self._closed:
            async with self._one_at_a_time:
                await self._catch_up()
            await asyncio.sleep(HEARTBEAT)

    async def _catch_up(self) -> None:
        if await self.env.catch_up():
            self._publish_message_pages(reason="refresh")

    def _publish(self, page: _Page, *, reason: Any = "action") -> None:
        self._advance_presentation_time()
        super()._publish(page, reason=reason)
        self._shown[page.id].append((page.revision, dict(_controls(page.snapshot["messages"]))))

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._one_at_a_time:
            await self._catch_up()
            page = self._get_page(context_id)
            if isinstance(body, Mapping):
                # The page may be a moment behind, which is no reason to refuse.
                seen = body.get("published_revision")
                body = {**body, "published_revision": page.revision, "seen_revision": seen}
            newest_before = self._newest(page)
            receipt = await super()._action(context_id, body)
            if (newest := self._newest(page)) > newest_before:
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

    def _prepare_action(self, page: _Page, kind: str, body: Mapping[str, Any]) -> Any:
        """A page names a control by its place, where by now there may be another."""
        if kind not in ("click", "select"):
            return super()._prepare_action(page, kind, body)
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
