"""`doctor --channel`, against the strict Discord on loopback."""

# ruff: noqa: F811

import asyncio
import functools
import signal
import sys

import discord
import pytest

from cli import channel_check
from cli.sample_messages import sample_messages
from cli.simulator.internals import ChannelType, Overwrite, OverwriteType
from cogs.core.message import Button, Screen
from service.tables.lobby import Venue
from tests.support.commands import ROOT, command_line
from tests.support.doctor import examine, lines_of, server  # noqa: F401

pytestmark = pytest.mark.filterwarnings("ignore:unread_data:DeprecationWarning")

DONE = ": posted, edited and deleted."
TO_DELETE_THREADS = "manage_threads", "manage_channels"  # simcord wants the second
NOTICE = discord.MessageType.thread_created


@pytest.fixture
def channel(server):
    return server.backend.create_channel(server.backend.create_guild("Club").id, "games")


@functools.cache
def samples():
    return list(sample_messages(Venue(1, 2), 3))


@pytest.fixture
def drawn_once(monkeypatch):
    monkeypatch.setattr(channel_check, "sample_messages", lambda *_: samples())


def passed(out):
    return [line.removesuffix(DONE) for line in lines_of("ok", out) if line.endswith(DONE)]


def messages(server, kind=discord.MessageType.default):
    channels = server.backend.messages.values()
    return [each for channel in channels for each in channel.values() if each.type == kind.value]


def threads(server):
    return [each for each in server.backend.channels.values() if each.is_thread]


def deny(server, channel, *names):
    denied = discord.Permissions(**dict.fromkeys(names, True)).value
    bot_id = server.backend.bot_user.id
    server.backend.set_overwrite(channel.id, Overwrite(bot_id, OverwriteType.MEMBER, 0, denied))


def refuse(server, method, path, status, code, text, times=1):
    fault = {"status": status, "code": code, "message": text}
    server.backend.faults.append({"method": method, "path": path, "times": times, **fault})


async def test_each_kind_of_message_passes_with_the_invite_links_permissions(
    examine, server, channel, tmp_path
):
    calls = []
    server.on_request = calls.append
    code, failed, out = await examine("--channel", channel.id)
    assert (code, failed, messages(server), list(tmp_path.iterdir())) == (0, [], [], [])
    names = passed(out)
    assert {
        *("Chromeld lobby", "Chromeld table", "Chromeld hand", "Chromeld table in text"),
        *("ChromaWerks lobby", "ChromaWerks table", "ChromaWerks pad", "ChromaWerks table in text"),
        *("Nudge", "Settings", "Animation", "Thread"),
    } < set(names)
    sent = [call for call in calls if call.is_channel_message and call.body]
    assert [call.method for call in sent] == ["POST", "PATCH"] * len(names)
    assert {file.filename[-3:] for call in sent for file in call.files} == {"png", "gif"}
    assert all(call.message["allowed_mentions"] == {"parse": []} for call in sent)
    [thread], [left] = threads(server), lines_of("warning", out)
    assert "needs Manage Threads" in left
    assert left.endswith(f"/channels/{channel.guild_id}/{thread.id}")


@pytest.mark.usefixtures("drawn_once")
class TestWithSamplesDrawnOnce:
    @pytest.mark.parametrize(
        "kind", ["TEXT", "VOICE", "STAGE_VOICE", "FORUM", "PUBLIC_THREAD", "PRIVATE_THREAD", "DM"]
    )
    async def test_it_works_in_every_kind_of_channel_with_a_chat(
        self, examine, server, channel, kind
    ):
        backend, kind = server.backend, ChannelType[kind]
        backend.grant_bot(channel.guild_id, "connect", *TO_DELETE_THREADS)
        if kind is ChannelType.DM:
            chat = backend.get_dm_channel(backend.make_user("Ann").id)
        elif "THREAD" in kind.name:
            chat = backend.create_thread(channel.id, "talk", backend.bot_user.id, type=kind)
        else:
            chat = backend.create_channel(channel.guild_id, "talk", type=kind)
        before = threads(server), messages(server, NOTICE)
        code, failed, out = await examine("--channel", chat.id)
        assert (code, failed, lines_of("warning", out)) == (0, [], [])
        assert passed(out)[: len(samples())] == [name for name, _ in samples()]
        assert (messages(server), (threads(server), messages(server, NOTICE))) == ([], before)

    async def test_an_announcement_channel_is_asked_for_its_own_kind_of_thread(
        self, examine, server, channel
    ):
        news = server.backend.create_channel(channel.guild_id, "news", type=ChannelType.NEWS)
        refuse(server, "POST", "/channels/*/threads", 403, 50013, "")  # simcord has none of them
        calls = []
        server.on_request = calls.append
        code, _, out = await examine("--channel", news.id)
        assert (code, passed(out)) == (0, [name for name, _ in samples()])
        assert calls[-1].body["type"] == discord.ChannelType.news_thread.value

    async def test_a_thread_that_may_not_be_deleted_is_archived(self, examine, server, channel):
        # simcord asks this even of a thread's creator, which Discord does not.
        server.backend.grant_bot(channel.guild_id, "manage_channels")
        only_channels = "/channels/" + "[0-9]" * len(str(channel.id))
        refuse(server, "DELETE", only_channels, 403, 50013, "Missing Permissions")
        code, _, out = await examine("--channel", f"<#{channel.id}>")
        [thread], [left] = threads(server), lines_of("warning", out)
        assert (code, thread.thread_metadata.archived, "is archived" in left) == (0, True, True)

    async def test_without_history_its_threads_notice_is_named(self, examine, server, channel):
        server.backend.grant_bot(channel.guild_id, *TO_DELETE_THREADS)
        server.backend.deny_bot(channel.guild_id, "read_message_history")
        code, failed, out = await examine("--channel", channel.id)
        [notice] = lines_of("warning", out)
        assert (code, failed, "started a thread" in notice) == (0, [], True)

    async def test_a_missing_permission_fails_only_what_needs_it(self, examine, server, channel):
        def refuse_files(call):
            if call.files:
                refuse(server, "POST", call.path, 403, 50013, "Missing Permissions")

        server.on_request = refuse_files
        deny(server, channel, "create_public_threads")
        link = f"https://discord.com/channels/{channel.guild_id}/{channel.id}"
        code, failed, out = await examine("--channel", link)
        refusal = "not posted: Discord answered with status 403, code 50013: Missing Permissions."
        assert failed == [f"{name}: {refusal}" for name, screen in samples() if screen.file]
        assert (code, passed(out)) == (1, [name for name, screen in samples() if not screen.file])
        assert "Attach Files" in lines_of("warning", out)[0]

    @pytest.mark.parametrize("lacking", ["create_public_threads", "send_messages_in_threads"])
    async def test_threads_are_optional(self, examine, server, channel, lacking):
        deny(server, channel, lacking)
        code, failed, out = await examine("--channel", channel.id)
        assert (code, failed) == (0, [])
        assert "Only tables in threads" in lines_of("warning", out)[0]

    async def test_a_message_whose_edit_fails_is_still_deleted(self, examine, server, channel):
        refuse(server, "PATCH", "/channels/*/messages/*", 400, 200000, "Blocked by AutoMod")
        code, [failed], _ = await examine("--channel", channel.id)
        assert failed.endswith(
            "edited: Discord answered with status 400, code 200000: Blocked by AutoMod."
        )
        assert (code, messages(server)) == (1, [])

    async def test_a_message_that_stays_is_named_by_its_link(self, examine, server, channel):
        refuse(server, "DELETE", "/channels/*/messages/*", 403, 50001, "Missing Access")
        code, [failed], out = await examine("--channel", channel.id)
        [message] = messages(server)
        assert (code, "not deleted" in failed) == (1, True)
        assert f"/channels/{channel.guild_id}/{channel.id}/{message.id}\n" in out

    async def test_silence_ends_the_check_and_names_what_may_stay(
        self, examine, server, channel, monkeypatch
    ):
        monkeypatch.setattr(channel_check, "PATIENCE", 2)
        server.faults.scripted["POST /channels/*"] = "effect, hang"
        code, [failed], out = await examine("--channel", channel.id)
        assert (code, "no answer" in failed, len(messages(server))) == (1, True, 1)
        assert "“Chromeld lobby” may be there" in out


async def test_an_emoji_that_discord_refuses_is_reported_in_its_words(
    examine, server, channel, monkeypatch
):
    screen = Screen("a", [[Button("a", "a", emoji="→")]])
    monkeypatch.setattr(channel_check, "sample_messages", lambda *_: [("Emoji", screen)])
    code, [failed], _ = await examine("--channel", channel.id)
    assert (code, "status 400, code 50035" in failed, "Invalid emoji" in failed) == (1, True, True)
    server.errors.clear()


async def test_a_fault_of_our_own_still_leaves_nothing(examine, server, channel, monkeypatch):
    server.backend.grant_bot(channel.guild_id, *TO_DELETE_THREADS)
    forum = server.backend.create_channel(channel.guild_id, "posts", type=ChannelType.FORUM)
    monkeypatch.setattr(Screen, "for_editing", lambda _: 1 / 0)
    code, [failed], _ = await examine("--channel", forum.id)
    assert (code, "ZeroDivisionError" in failed) == (1, True)
    assert (messages(server), threads(server)) == ([], [])


async def test_a_channel_that_cannot_be_used_is_explained(examine, server, channel):
    category = server.backend.create_channel(channel.guild_id, "all", type=ChannelType.CATEGORY)
    deny(server, channel, "view_channel")
    causes = {123: "code 10003", channel.id: "code 50001", category.id: "no chat"}
    for channel_id, cause in causes.items():
        code, [failed], _ = await examine("--channel", channel_id)
        assert (code, cause in failed) == (2, True)
    assert {each.method for each in server.answered} == {"GET"}


@pytest.mark.parametrize(
    "text", ["", "#games", "1.5", "١٢٣", "9" * 19, "1" * 5000, "1/../2"], ids=range(7)
)
async def test_what_is_no_id_is_refused_before_any_request(examine, server, text):
    code, _, out = await examine("--channel", text)
    assert (code, "link or id" in out, server.requests) == (2, True, 0)


async def interrupted_while_posting(server, channel, *, twice):
    posting = asyncio.Event()

    def hold_the_first_post(call):
        if call.method == "POST" and not posting.is_set():
            server.faults.stall()
            posting.set()

    server.on_request = hold_the_first_post
    process = await asyncio.create_subprocess_exec(
        *command_line(server.address, "doctor", "--channel", str(channel.id)),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a shell may ignore it
    )
    try:
        async with asyncio.timeout(45):
            await posting.wait()
            process.send_signal(signal.SIGINT)
            await process.stdout.readuntil(b"Cleaning up.")
            process.send_signal(signal.SIGINT) if twice else server.faults.release()
            out, errors = await process.communicate()
    finally:
        if process.returncode is None:
            process.kill()
    assert (process.returncode, errors) == (130, b"Interrupted.\n")
    return out.decode()


@pytest.mark.skipif(sys.platform == "win32", reason="it cannot send Ctrl-C to one process")
@pytest.mark.parametrize("twice", [False, True])
async def test_ctrl_c_deletes_the_message_on_its_way_and_a_second_names_it(
    server, channel, tmp_path, monkeypatch, twice
):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("CHROMATABLE_DATABASE", str(tmp_path / "games.db"))
    out = await interrupted_while_posting(server, channel, twice=twice)
    assert ("Left behind" in out, messages(server)) == (twice, [])
    assert passed(out) == ([] if twice else ["Chromeld lobby"])
