"""The simulated server in real time, through the calls that its page makes."""

import asyncio
import re
import time
from contextlib import asynccontextmanager
from itertools import pairwise
from types import SimpleNamespace

import pytest

from cli.simulator.internals import OpenPage, uploads
from cli.try_server import try_server
from cogs.client import ChromatableBot
from cogs.core.permissions import ASKED_FOR
from service.tables import lobby

FROM_THE_MENU = ("Chromeld", "Play the computer")  # to a hand


class Tab:
    """A page that looks again only when told to."""

    def __init__(self, preview, viewer):
        self.opened = OpenPage(preview, viewer)
        self.preview, self.page = preview, self.opened.page
        self.look()

    def look(self):
        self.seen = self.opened.read()
        return self.seen["messages"][self.seen["timeline"][-1]] if self.seen["timeline"] else None

    def buttons(self):
        newest = self.seen["messages"][self.seen["timeline"][-1]]
        return [control for row in newest["components"] for control in row["components"]]

    def unread(self):
        self.look()
        return {place["name"]: place["unread"] for place in self.seen["places"]}

    def links(self):
        """In the newest message without buttons: each link's address, and the name shown."""
        self.look()
        shown = (self.seen["messages"][each] for each in reversed(self.seen["timeline"]))
        typed = next(message for message in shown if not message["components"])
        [line] = typed["content_tokens"][0]["children"]
        return [
            (token["href"], after.get("label") or after["content"])
            for token, after in pairwise(line["children"])
            if token["type"] == "link_open"
        ]

    async def act(self, kind, **details):
        sequence = self.page.last_sequence + 1
        return await self.opened.send(
            {
                "protocol_version": 3,
                "sequence": sequence,
                "request_id": str(sequence),
                "generation": self.page.generation,
                "bot_generation": self.seen["botGeneration"],
                "published_revision": self.seen["publishedRevision"],
                "kind": kind,
                **details,
            },
        )

    async def go(self, name):
        self.look()
        place = next(place for place in self.seen["places"] if name in place["name"])
        await self.act("viewer", viewer_id=self.seen["viewerId"], place_id=place["id"])
        self.look()

    async def command(self, name, **options):
        entry = next(e for e in self.page.command_catalog["entries"] if e["invocation"] == name)
        await self.act(
            "run_command",
            command_id=entry["commandId"],
            path=entry["path"],
            schema_fingerprint=entry["schemaFingerprint"],
            options=options,
        )
        return self.look()["content"]

    async def press(self, label):
        button = next(each for each in self.buttons() if each.get("label") == label)
        newest = self.seen["timeline"][-1]
        receipt = await self.act("click", target_id=newest, control_key=button["control_key"])
        assert (receipt["settlement"], receipt["diagnostics"]) == ("settled", [])
        return self.look()["content"]

    async def await_text(self, text):
        async with asyncio.timeout(30):
            while text not in self.look()["content"]:
                await asyncio.sleep(0.05)


@pytest.fixture(autouse=True)
def quiet_start(monkeypatch):
    monkeypatch.setattr(ChromatableBot, "warm_up", lambda bot: None)
    monkeypatch.setattr(lobby, "new_seed", lambda: 4)  # Ann begins, with a number card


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


async def seat_both(ann, ben):
    """Someone who plays alone has no clock."""
    await ann.command("chromeld new")
    ben.look()
    await ben.press("Join")
    await ann.await_text("Ben")


async def test_it_opens_on_the_welcome_alone():
    async with tabs() as (ann, _):
        assert len(ann.seen["timeline"]) == 1
        assert [each["label"] for each in ann.buttons()][:2] == ["Chromeld", "ChromaWerks"]


async def test_a_move_shows_at_once_and_the_computer_answers_by_itself(wall):
    async with tabs() as (ann, _):
        for label in FROM_THE_MENU:
            await ann.press(label)
        assert "**Computer** is thinking" in await ann.press("Red 3")
        wall.now += 2
        await ann.await_text("Your turn!")


async def test_two_people_may_click_at_once():
    async with tabs() as (ann, ben):
        for person in (ann, ben):
            await person.press("Chromeld")
        await asyncio.gather(ann.press("Play with friends"), ben.press("Play with friends"))
        await ann.await_text("Ann (host) · 👤\N{NO-BREAK SPACE}Ben")


async def test_a_click_from_a_page_that_is_behind_presses_the_button_that_was_seen():
    async with tabs() as (ann, ben):
        await ann.command("chromeld new", computers="1")
        ben.look()
        await ann.press("Start")
        # Where Ben still sees Join, there is now My hand.
        assert "already started" in await ben.press("Join")


async def test_the_clock_follows_the_wall_clock_across_a_night(wall):
    async with tabs() as (ann, ben):
        await seat_both(ann, ben)
        wall.now += 12 * 3600
        await asyncio.sleep(0.2)
        await ann.press("Start")
        [deadline] = re.findall(r"<t:(\d+):R>", ann.look()["content"])
        assert int(deadline) == pytest.approx(wall.now + 24 * 3600, abs=2)
        await ann.preview.skip(6)  # or closing would wait for the hands, which a rate limit holds


async def test_only_the_pictures_on_show_are_kept():
    async with tabs() as (ann, _):
        for label in FROM_THE_MENU:
            await ann.press(label)
        for _ in range(3):
            await ann.command("hand")
        await ann.preview.env.catch_up()
        backend = ann.preview.env.backend
        posted = [message for place in backend.messages.values() for message in place.values()]
        on_show = sum(len(message.attachments) for message in posted)
        assert sum("/attachments/" in url for url in uploads(backend)) == on_show > 0
        assert backend.transcript == backend.http_requests == []


async def test_the_bot_has_the_permissions_of_the_invite_link_and_no_more():
    async with tabs() as (ann, _):
        [guild] = ann.preview.env.bot.guilds
        assert guild.me.guild_permissions == ASKED_FOR


async def test_a_hand_arrives_by_dm_is_marked_until_read_and_is_played_there(wall):
    async with tabs() as (ann, ben):
        await ann.command("chromeld new", computers="1")
        await ann.press("Start")
        assert ann.unread() == {"games": 0, "DMs": 1}
        assert ben.unread() == {"games": 0, "DMs": 0}
        await ann.go("DMs")
        assert "**Computer** is thinking" in await ann.press("Red 3")
        await ann.go("games")
        assert ann.unread() == {"games": 0, "DMs": 0}


async def test_nobody_is_shown_the_dms_or_private_messages_of_another():
    async with tabs() as (ann, ben):
        await ben.go("DMs")
        for label in FROM_THE_MENU:
            await ann.press(label)
        private = ann.look()["id"]
        await ann.go("DMs")
        anns_dms, as_ben = ann.seen["channelId"], {"viewer_id": ben.seen["viewerId"]}
        assert ann.look()["attachments"]
        assert ben.unread() == {"games": 1, "DMs": 0}  # the table

        assert (await ben.act("viewer", **as_ben, place_id=anns_dms))["rejected"]
        assert ben.look() is None
        await ben.act("viewer", **as_ben, place_id=ben.seen["places"][0]["id"], message_id=private)
        assert not ben.look()["ephemeral"]
        assert private not in ben.seen["messages"]

        await ann.act("viewer", **as_ben)
        assert ann.look() is None
        assert ann.seen["channelId"] == ben.seen["places"][-1]["id"]


async def test_a_command_acts_in_the_place_where_it_is_typed():
    async with tabs() as (ann, ben):
        await ann.command("settings", threads=True)
        await ann.command("chromeld new")
        assert ben.unread() == {"games": 0, "Chromeld with Ann": 1, "DMs": 0}
        await ben.go("with Ann")
        await ben.press("Join")
        await ben.command("games")
        assert ben.look()["ephemeral"]
        await ann.go("DMs")
        assert "play the computer" in await ann.command("chromeld new")


async def test_mentions_and_links_show_the_names_of_the_places_that_one_may_see():
    async with tabs() as (ann, ben):
        games, bens_dms = ann.seen["channelId"], ben.seen["places"][-1]["id"]
        channel = f"https://discord.com/channels/{ann.seen['channel']['guildId']}/{games}"
        closed = f"https://discord.com/channels/@me/{bens_dms}"
        text = f"<#{games}> {channel}/1 [table]({channel}/2) {closed} <#{bens_dms}> `<#{games}>`"
        for place in ("games", "DMs"):
            await ann.go(place)
            await ann.act("send_message", content=text)
            assert ann.links() == [
                (channel, "#games"),
                (f"{channel}/1", "#games › 💬"),
                (f"{channel}/2", "table"),
                (closed, closed),
            ]


async def test_a_link_reaches_a_message_that_chat_has_buried_and_a_reload_the_newest():
    async with tabs() as (ann, _):
        table, here = ann.look()["id"], ann.seen["channelId"]
        for _ in range(60):
            ann.preview.env.backend.create_message(int(here), ann.page.viewer.id, "chat")
        await ann.command("games")
        assert table not in ann.seen["messages"]
        newest = ann.look()["id"]
        await ann.act("viewer", viewer_id=ann.seen["viewerId"], place_id=here, message_id=table)
        ann.look()
        assert ann.seen["targetId"] == table
        assert table in ann.seen["messages"]
        assert Tab(ann.preview, ann.page.viewer).seen["targetId"] == newest


async def test_time_that_is_skipped_counts_as_time_that_the_bot_was_up():
    async with tabs() as (ann, ben):
        await seat_both(ann, ben)
        await ann.press("Start")
        await ann.go("DMs")
        await ann.preview.skip(25 * 3600)
        ann.look()
        assert any("Out of time" in each["content"] for each in ann.seen["messages"].values())
