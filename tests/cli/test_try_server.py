"""The simulated server in real time, through the calls that its page makes."""

import asyncio
import re
import time
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest

from cli.try_server import try_server
from cogs.client import ChromatableBot
from service import lobby


class Tab:
    """A page that looks again only when told to."""

    def __init__(self, preview, viewer):
        self.preview, self.page = preview, preview._open_page(viewer.id)
        self.look()

    def look(self):
        self.seen = self.preview._page_payload(self.page)
        return self.seen["messages"][self.seen["timeline"][-1]]

    def buttons(self):
        newest = self.seen["messages"][self.seen["timeline"][-1]]
        return [control for row in newest["components"] for control in row["components"]]

    async def press(self, label):
        button = next(each for each in self.buttons() if each.get("label") == label)
        sequence = self.page.last_sequence + 1
        receipt = await self.preview._action(
            self.page.id,
            {
                "protocol_version": 3,
                "sequence": sequence,
                "request_id": str(sequence),
                "generation": self.page.generation,
                "bot_generation": self.seen["botGeneration"],
                "published_revision": self.seen["publishedRevision"],
                "kind": "click",
                "target_id": self.seen["timeline"][-1],
                "control_key": button["control_key"],
            },
        )
        assert (receipt["settlement"], receipt["diagnostics"]) == ("settled", [])
        return self.look()["content"]

    async def await_text(self, text):
        async with asyncio.timeout(30):
            while text not in self.look()["content"]:
                await asyncio.sleep(0.05)


@pytest.fixture(autouse=True)
def quiet_start(monkeypatch):
    monkeypatch.setattr(ChromatableBot, "warm_up", lambda bot: None)
    monkeypatch.setattr(lobby, "new_seed", lambda: 1)  # Ann begins, with a number card


@pytest.fixture
def wall(monkeypatch):
    """A wall clock that moves only when its `now` is changed."""
    clock = SimpleNamespace(now=time.time(), time=lambda: clock.now)
    monkeypatch.setattr("cli.simulator.env.time", clock)
    return clock


@asynccontextmanager
async def tabs():
    async with try_server() as preview:
        following = asyncio.create_task(preview.follow_the_bot())
        yield [Tab(preview, viewer) for viewer in preview.viewers]
        await preview.close()
        await following
        assert not preview.env.errors


async def test_a_move_shows_at_once_and_the_computer_answers_by_itself(wall):
    async with tabs() as (ann, _):
        for label in ("Join", "Start", "My hand"):
            await ann.press(label)
        assert "**Computer** is thinking" in await ann.press("Green 4")
        wall.now += 2
        await ann.await_text("Your turn!")


async def test_two_people_may_click_at_once():
    async with tabs() as (ann, ben):
        await asyncio.gather(ann.press("Join"), ben.press("Join"))
        await ann.await_text("Ann (host)\n👤 Ben")


async def test_a_click_from_a_page_that_is_behind_presses_the_button_that_was_seen():
    async with tabs() as (ann, ben):
        await ann.press("Join")
        await ann.press("Start")
        # Where Ben still sees Join, there is now My hand.
        assert "already started" in await ben.press("Join")


async def test_the_clock_follows_the_wall_clock_across_a_night(wall):
    async with tabs() as (ann, _):
        await ann.press("Join")
        wall.now += 12 * 3600
        await asyncio.sleep(0.2)
        await ann.press("Start")
        [deadline] = re.findall(r"<t:(\d+):R>", ann.look()["content"])
        assert int(deadline) == pytest.approx(wall.now + 24 * 3600, abs=2)


async def test_only_the_pictures_on_show_are_kept():
    async with tabs() as (ann, _):
        for label in ("Join", "Start", "My hand", *("Resign", "Back") * 3):
            await ann.press(label)
        await ann.preview.env.catch_up()
        backend = ann.preview.env.backend
        assert sum("/attachments/" in url for url in backend.cdn._blobs) == 2
        assert backend.transcript == backend.http_requests == []
