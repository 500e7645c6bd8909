"""Every kind of channel with a chat, and servers that have the commands without the bot."""

import asyncio
from urllib.parse import parse_qs, urlsplit

import discord
import pytest

from cli.simulator.internals import models
from cogs.core import permissions
from tests.support import venues
from tests.support.messages import labels, private_note
from tests.support.setups import GRIDS, add_moderator, ann_wins, deny_bot, public_texts
from tests.support.venues import PRIVATE_THREAD, let_bot_in, new_channel, new_thread, set_thread

ALL_IS_WELL = "has every permission"
PLACES = {
    "text": (venues.TEXT, None),
    "announcement": (venues.NEWS, None),
    "voice": (venues.VOICE, None),
    "stage": (venues.STAGE, None),
    "forum post": (venues.FORUM, venues.PUBLIC_THREAD),
    "media post": (venues.MEDIA, venues.PUBLIC_THREAD),
    "public thread": (venues.TEXT, venues.PUBLIC_THREAD),
    "private thread": (venues.TEXT, PRIVATE_THREAD),
    "announcement thread": (venues.NEWS, venues.NEWS_THREAD),
}


@pytest.fixture(autouse=True)
def announcement_threads(monkeypatch):
    monkeypatch.setattr(models.channel, "THREAD_TYPES", venues.THREAD_TYPES)


async def settings(club, channel, moderator=None, **options):
    moderator = moderator or add_moderator(club)
    if channel.is_thread:
        club.env.backend.get_channel(channel.id).thread_members[moderator.id] = "2026-01-01"
    return await moderator.slash(channel, "settings", **options)


async def keep_games_to(club, *channels):
    moderator = add_moderator(club)
    panel = (await settings(club, club.channel, moderator)).response.message
    for channel in channels:
        if channel.is_thread:
            club.env.backend.get_channel(channel.id).thread_members[moderator.id] = "2026-01-01"
    return await club.choose(moderator, panel, "set-channels", *channels)


async def tables_stored(club):
    return len(await club.bot.db.rows("SELECT 1 FROM tables"))


@pytest.mark.parametrize("place", PLACES)
async def test_each_kind_of_chat_can_be_allowed_and_hosts_a_game_and_its_rematch(club, place):
    kind, thread_kind = PLACES[place]
    await club.grant_bot("connect")
    here = channel = await new_channel(club, kind)
    if thread_kind:
        here = await new_thread(club, channel, thread_kind)
        await let_bot_in(club, here)
    panel = (await keep_games_to(club, channel if "post" in place else here)).response.message
    [menu] = panel.components[3].children
    offered = {each.value for each in menu.channel_types}
    assert {kind, thread_kind or kind} - {venues.MEDIA} <= offered
    assert venues.MEDIA not in offered
    assert "games are played in" in private_note(await club.ann.slash(club.channel, "chromeld new"))
    assert ALL_IS_WELL in private_note(await settings(club, here))
    await ann_wins(club, here)
    await club.press(club.ann, club.table_message(here), "Rematch")
    assert not (await club.ben.slash(here, "table")).followups
    assert "Ben (invited)" in club.table_message(here).content


@pytest.mark.parametrize("kind", [venues.VOICE, venues.STAGE])
async def test_a_voice_channels_chat_needs_connect_and_no_thread_permissions(club, kind):
    voice = await new_channel(club, kind)
    assert "Connect" in private_note(await club.ann.slash(voice, "chromawerks new"))
    assert "lacks: **Connect**" in private_note(await settings(club, voice, threads=True))
    await club.grant_bot("connect")
    await deny_bot(club, voice, *permissions.FOR_THREADS)
    assert ALL_IS_WELL in private_note(await settings(club, voice))
    await club.start_from("chromawerks", GRIDS, channel=voice)
    await deny_bot(club, voice, "connect")
    assert (await club.table()).paused


async def test_a_private_thread_says_at_once_how_to_let_the_bot_in_and_then_plays(club):
    thread = await new_thread(club, club.channel, PRIVATE_THREAD)
    how = f"mention {club.bot.user.mention}"
    assert how in private_note(await club.ann.slash(thread, "chromawerks new"))
    checked = private_note(await settings(club, thread))
    assert how in checked
    assert ALL_IS_WELL not in checked
    assert how in private_note(await keep_games_to(club, thread))
    assert not await tables_stored(club)
    assert not [r for r in club.env.http_requests if r.path.startswith(f"/channels/{thread.id}")]
    await let_bot_in(club, thread)
    await club.start_from("chromawerks", GRIDS, channel=thread, pace="slow")
    await club.wait(16 * 60)
    await club.ann.slash(thread, "chromawerks rotate", cell=1)
    assert "Ann rotated" in club.table_message(thread).content


async def test_a_bot_put_out_of_a_private_thread_says_so_at_a_rematch_and_at_table(club):
    thread = await new_thread(club, club.channel, PRIVATE_THREAD)
    await let_bot_in(club, thread)
    await ann_wins(club, thread)
    finished = club.table_message(thread)
    await club.ben.slash(thread, "chromawerks solo")
    await venues.put_bot_out(club, thread)
    assert "not in the private" in private_note(await club.press(club.ann, finished, "Rematch"))
    assert "not in the private" in private_note(await club.ben.slash(thread, "table"))


async def test_an_archived_private_thread_that_the_bot_is_in_takes_a_table(club):
    thread = await new_thread(club, club.channel, PRIVATE_THREAD)
    await let_bot_in(club, thread)
    await set_thread(club, thread, archived=True)
    await club.ann.slash(thread, "chromeld new")
    assert "Join" in labels(club.table_message(thread))


async def test_a_locked_thread_takes_no_table_and_pauses_its_own_until_unlocked(club):
    thread = await new_thread(club, club.channel)
    await club.start_from("chromawerks", GRIDS, channel=thread)
    await set_thread(club, thread, locked=True)
    assert (await club.table()).paused
    assert "is locked" in private_note(await club.cat.slash(thread, "chromeld new"))
    assert "is locked" in private_note(await settings(club, thread))
    await set_thread(club, thread, archived=True)
    await set_thread(club, thread, archived=False, locked=False)
    assert not (await club.table()).paused


async def test_a_table_in_a_members_thread_follows_its_channels_permissions(club):
    thread = await new_thread(club, club.channel)
    await club.start_from("chromawerks", GRIDS, channel=thread)
    await deny_bot(club, club.channel, "view_channel")
    assert (await club.table()).paused


async def test_an_announcement_channel_gives_its_tables_announcement_threads(club):
    news = await new_channel(club, venues.NEWS)
    await settings(club, news, threads=True)
    await club.ann.slash(news, "chromeld new")
    [thread] = news.threads
    assert club.env.backend.get_channel(thread.id).type == venues.NEWS_THREAD
    assert "Join" in labels(club.table_message(thread))


def slow_threads(monkeypatch, seconds, meanwhile):
    create = discord.TextChannel.create_thread

    async def slowly(channel, **details):
        await meanwhile()
        await asyncio.sleep(seconds)
        return await create(channel, **details)

    monkeypatch.setattr(discord.TextChannel, "create_thread", slowly)


def lobbies(channel):
    return [text for text in public_texts(channel) if "(host)" in text]


async def test_a_late_thread_leaves_the_table_in_its_channel_and_is_put_away(club, monkeypatch):
    monkeypatch.setattr("cogs.tables.table_threads.THREAD_WITHIN", 0.05)
    slow_threads(monkeypatch, 60, lambda: asyncio.sleep(0))
    await settings(club, club.channel, threads=True)
    await club.ann.slash(club.channel, "chromeld new")
    assert len(lobbies(club.channel)) == 1
    await club.wait(61)
    [thread] = club.channel.threads
    assert public_texts(thread) == [f"Your table is in <#{club.channel.id}>."]
    assert club.env.backend.get_channel(thread.id).thread_metadata.archived
    assert (await club.table()).channel_id == club.channel.id


async def test_a_table_posted_while_its_thread_is_made_ends_up_only_there(club, monkeypatch):
    async def post_it():
        club.bot.publisher.show((await club.table()).id)
        while not lobbies(club.channel):
            await asyncio.sleep(0.01)

    slow_threads(monkeypatch, 0, post_it)
    await settings(club, club.channel, threads=True)
    await club.ann.slash(club.channel, "chromeld new")
    [thread] = club.channel.threads
    assert (len(lobbies(club.channel)), len(lobbies(thread))) == (0, 1)


def as_without_the_bot(event, payload):
    if event == "INTERACTION_CREATE":
        only = discord.Permissions(attach_files=True, embed_links=True)
        payload["app_permissions"] = str(only.value)


async def test_commands_installed_without_the_bot_give_the_invite_link(club, monkeypatch):
    moderator = add_moderator(club)
    venues.alter_events(club, monkeypatch, as_without_the_bot)
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    for command in ("chromeld new", "chromawerks solo", "settings"):
        note = private_note(await moderator.slash(club.channel, command))
        link = parse_qs(urlsplit(note[note.index("<https") + 1 : note.rindex(">")]).query)
        assert link == {
            "client_id": [str(club.bot.application_id)],
            "scope": ["bot applications.commands"],
            "permissions": [str(permissions.ASKED_FOR.value)],
            "guild_id": [str(club.guild.id)],
        }
    assert not await tables_stored(club)


async def test_an_unavailable_server_is_not_taken_for_one_without_the_bot(club):
    await deny_bot(club, club.channel, "view_channel")
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id), "unavailable": True})
    assert "View Channel" in private_note(await club.ann.slash(club.channel, "chromeld new"))


async def test_a_server_that_has_yet_to_arrive_is_not_taken_for_one_without_the_bot(club):
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.settle()  # or the bot's removal could close the new lobby too
    await club.ann.slash(club.channel, "chromeld new")
    assert "Join" in labels(club.table_message())


async def delete(club, monkeypatch, *channels, heard=True):
    with monkeypatch.context() as patch:
        venues.alter_events(club, patch, lambda event, payload: heard)
        for channel in channels:
            club.env.backend.delete_channel(channel.id)
    await (club.env.settle() if heard else club.restart())


@pytest.mark.parametrize("heard", [True, False])
@pytest.mark.parametrize("is_thread", [False, True])
async def test_with_the_only_allowed_channel_deleted_games_open_anywhere(
    club, monkeypatch, heard, is_thread
):
    only = await (new_thread(club, club.channel) if is_thread else new_channel(club, venues.TEXT))
    await keep_games_to(club, only)
    await delete(club, monkeypatch, only, heard=heard)
    await club.ann.slash(club.channel, "chromeld new")
    assert "Join" in labels(club.table_message())
    assert "deleted, so games now open in **any" in private_note(await settings(club, club.channel))
    assert "deleted" not in private_note(await keep_games_to(club, club.channel))


@pytest.mark.parametrize("heard", [True, False])
async def test_deleted_channels_are_forgotten_and_an_archived_thread_kept(club, monkeypatch, heard):
    doomed = [await new_channel(club, venues.TEXT) for _ in range(2)]
    thread = await new_thread(club, club.channel)
    await keep_games_to(club, *doomed, thread)
    await set_thread(club, thread, archived=True)
    await delete(club, monkeypatch, *doomed, heard=heard)
    shown = private_note(await settings(club, club.channel))
    assert f"was deleted. Games open only in <#{thread.id}>\n" in shown
    asked_about = {request.path for request in club.env.http_requests if request.method == "GET"}
    assert (f"/channels/{doomed[0].id}" in asked_about) is not heard
