import discord
from simcord import ChannelHandle

from data.tables import table_queries
from data.tables.model import Status
from tests.support.messages import labels, private_note
from tests.support.venues import new_thread


def place_of(club, table):
    return ChannelHandle(club.env, club.guild, club.env.backend.get_channel(table.channel_id))


async def test_a_second_game_in_a_channel_opens_in_a_thread(club):
    first = await club.start("chromeld", pace="slow")
    note = private_note(await club.ann.slash(club.channel, "chromawerks new"))
    second = await club.table()
    assert second.parent_id == club.channel.id and f"<#{second.channel_id}>" in note
    thread = place_of(club, second)
    await club.press(club.ben, club.table_message(thread), "Join")
    await club.press(club.ben, club.table_message(thread), "Start")
    assert (await club.table()).status is Status.RUNNING
    assert await table_queries.open_in_channel(club.bot.db, club.channel.id) == [first]


async def test_a_lobby_moves_to_a_thread_for_someone_who_has_a_game_in_its_channel(club):
    await club.start("chromeld", pace="slow")
    lobby = (await club.cat.slash(club.channel, "chromawerks new")).response.message
    moved = (await club.press(club.ann, lobby, "Join")).response
    table = await club.table(club.cat)
    assert not moved.ephemeral and f"<#{table.channel_id}>" in moved.content
    assert lobby.id not in [message.id for message in club.channel.history()]
    await club.press(club.cat, club.table_message(place_of(club, table)), "Start")
    assert set((await club.table(club.cat)).people().values()) == {club.ann.id, club.cat.id}


async def test_a_challenge_to_someone_with_a_game_here_opens_in_a_thread(club):
    await club.start("chromeld", pace="slow")
    await club.cat.slash(club.channel, "chromawerks new", opponent=club.ben)
    [lobby] = place_of(club, await club.table(club.cat)).history()
    assert club.ben.mention in lobby.content


async def test_where_no_thread_can_open_the_reason_is_given(club):
    thread = await new_thread(club, club.channel)
    denied = {club.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    plain = club.guild.create_text_channel("plain", overwrites=denied)
    club.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=None)
    reasons = [
        (thread, "can't open a thread"),
        (plain, "Create Public"),
        (club.channel, "didn't open"),
    ]
    for place, reason in reasons:
        await club.ann.slash(place, "chromeld new")
        assert reason in private_note(await club.ann.slash(place, "chromawerks new"))
    assert len(await table_queries.of_player(club.bot.db, club.ann.id)) == len(reasons)


async def test_a_bystander_gets_the_tables_that_they_can_see(club):
    unseen = {club.eve: discord.PermissionOverwrite(view_channel=False)}
    staff = club.guild.create_text_channel("staff", overwrites=unseen)
    await club.cat.slash(staff, "chromeld new")
    await club.start("chromeld", pace="slow")
    await club.ann.slash(club.channel, "chromawerks solo")
    listed = await club.eve.slash(club.channel, "table")
    _, first, second = private_note(listed).splitlines()
    assert "Ben" in first and f"<#{club.channel.id}>" in first and "Ann" in second
    assert f"<#{staff.id}>" in private_note(await club.dan.slash(club.channel, "table"))
    assert labels(listed.response.message) == ["Show table 1"]
    shown = await club.press(club.eve, listed.response.message, "Show table 1")
    assert labels(shown.response.message) == ["My hand", "Take a seat"]
