"""simcord in real time.

It was made for tests: its clock stands still, each action waits out the timers that are near, and
a page changes only when told to. Its public calls cannot undo that, since a refresh refuses any
click that overlaps or follows it. So this file overrides its internals, and is the reason why
requirements.txt pins its minor version.
"""

import asyncio
import time
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any
from zoneinfo import available_timezones

import discord
from simcord import ChannelHandle, Env, MemberActor
from simcord._clock import Clock
from simcord.backend import Backend
from simcord.preview import Preview
from simcord.preview._pages import _Page

HEARTBEAT = 0.1
PATIENCE = 60.0  # for an action's answer: a hint is slow until the solver is compiled
REVISIONS_KEPT = 32


class WallClock(Clock):
    def __init__(self) -> None:
        super().__init__()
        self._zero = self.now().timestamp()
        self.catch_up()

    def catch_up(self) -> None:
        self.elapsed = max(self.elapsed, time.time() - self._zero)


class LiveEnv(Env):
    def __init__(self, bot: discord.Client) -> None:
        super().__init__(bot, settle_timeout=PATIENCE)
        self._clock = WallClock()
        self.backend = Backend(clock=self._clock)

    def _schedule_timer(self, *_: Any) -> None:  # type: ignore[override]
        """A timer fires when the clock reaches it, so no action waits for one."""

    async def keep_time(self) -> None:
        while True:
            self._clock.catch_up()
            await asyncio.sleep(HEARTBEAT / 2)

    async def catch_up(self) -> bool:
        """Let the bot do what is due, and say whether anything happened since the last call."""
        with suppress(TimeoutError):
            await self._settle_internal()
        if not self.backend.transcript:
            return False
        self._forget_the_past()
        return True

    def _forget_the_past(self) -> None:
        """The simulator would keep every request and every picture for ever."""
        backend = self.backend
        backend.transcript.clear()
        backend.http_requests.clear()
        shown = {
            attachment["url"]
            for channel in backend.messages.values()
            for message in channel.values()
            for attachment in message.attachments
        }
        for url in backend.cdn._blobs.keys() - shown:
            if "/attachments/" in url:
                del backend.cdn._blobs[url]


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
            if isinstance(body, Mapping):
                body = self._brought_up_to_date(self._get_page(context_id), body)
            return await super()._action(context_id, body)

    def _brought_up_to_date(self, page: _Page, body: Mapping[str, Any]) -> Mapping[str, Any]:
        """An action from a page that is a moment behind stands, unless its control has gone.

        A page names a control by its place, where by now there may be another.
        """
        current = {**body, "published_revision": page.revision}
        if body.get("kind") not in ("click", "select"):
            return current
        shown = self._shown[page.id]
        seen = next((ids for at, ids in shown if at == body.get("published_revision")), {})
        pressed = seen.get(str(body.get("control_key")))
        for key, custom_id in shown[-1][1].items():
            if custom_id == pressed and key.startswith(f"message:{body.get('target_id')}:"):
                return {**current, "control_key": key}
        return body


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
