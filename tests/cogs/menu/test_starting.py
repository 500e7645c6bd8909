"""From the menu to a seat."""

import discord
import pytest

from data.catalogue import catalogue
from data.servers import server_settings
from data.servers.server_settings import ServerSettings
from data.tables import table_queries
from data.tables.model import Status, TableKind
from engine.games import GAMES
from tests.cogs.moderation.test_moderate import take
from tests.support.club import COMPUTER_PAUSE
from tests.support.menu import tap
from tests.support.messages import labels, private_note
from tests.support.setups import add_moderator, deny_bot, give_up, public_texts

COMPUTER, FRIENDS = "Play the computer", "Play with friends"


async def open_tables(club):
    return await table_queries.select(club.bot.db, "WHERE is_open = 1")


async def pinned_in_a_read_only_channel(club):
    closed = {each: discord.PermissionOverwrite(send_messages=False) for each in club.people[:2]}
    rules = club.guild.create_text_channel("rules", overwrites=closed)
    return rules, (await club.eve.slash(rules, "menu")).response.message


@pytest.mark.parametrize("game", GAMES)
async def test_play_the_computer_deals_at_once(club, menu, game):
    dealt = await tap(club, club.ann, menu, catalogue()(f"board-{game}"), COMPUTER)
    table = await club.table()
    assert (table.game, table.status, table.has_computer) == (game, Status.RUNNING, True)
    assert not dealt.response.ephemeral
    hands = [each.message.attachments[0].description for each in dealt.followups if each.ephemeral]
    assert any("You hold" in each for each in hands) == (game == "chromeld")


@pytest.mark.parametrize("board", GAMES["chromawerks"].solitaires)
async def test_a_solitaire_is_two_taps_away(club, menu, board):
    await tap(club, club.ann, menu, "ChromaWerks", catalogue()(f"mode-{board}"))
    assert (await club.table()).board == board


@pytest.mark.parametrize("action", ["menu-computer:chromeld", "menu-friends:chromeld"])
async def test_a_double_tap_opens_one_table(club, menu, action):
    for _ in range(2):
        club.send_press(club.ann, menu, action)
    await club.env.settle()
    assert len(await open_tables(club)) == 1


async def test_in_the_bots_dm_a_second_game_is_a_private_one_that_can_be_played(club):
    menu = (await club.ann.user.slash("menu")).response.message
    await tap(club, club.ann, menu, "Chromeld", COMPUTER)
    solo = await tap(club, club.ann, menu, "ChromaWerks", catalogue()("mode-solo1"))
    assert {table.kind for table in await open_tables(club)} == {TableKind.DM, TableKind.PRIVATE}
    await club.move_by_buttons(club.ann, solo.response.message, lambda offered: offered[0])
    [solitaire] = [table for table in await open_tables(club) if table.solitaire]
    assert solitaire.move_count == 1
    await club.press_raw(club.ann, club.dm(club.ann), f"resign:{solitaire.id}")
    await club.wait(COMPUTER_PAUSE)
    assert [table.game for table in await open_tables(club)] == ["chromeld"]


async def test_in_the_bots_dm_friends_leads_to_a_search_across_servers(club):
    menu = (await club.ann.user.slash("menu")).response.message
    await tap(club, club.ann, menu, "Chromeld", FRIENDS, catalogue()("button-menu-anywhere"))
    await club.ben.user.slash("play", game="chromeld")
    assert set((await club.table()).people().values()) == {club.ann.id, club.ben.id}


async def test_friends_who_press_at_once_meet_in_one_lobby(club, menu):
    for person in (club.ann, club.ben, club.cat):
        club.send_press(person, menu, "menu-friends:chromeld")
    await club.env.settle()
    [table] = await open_tables(club)
    assert len(table.people()) == 3
    assert "Start" in labels(club.table_message()) and len(public_texts(club.channel)) == 2


async def test_friends_joins_a_lobby_of_any_pace_here_but_only_the_usual_one_elsewhere(club, menu):
    other = club.guild.create_text_channel("other")
    await club.cat.slash(other, "chromeld new", pace="slow")
    await club.dan.slash(other, "chromawerks new")
    joined = await tap(club, club.ann, menu, "ChromaWerks", FRIENDS)
    assert f"<#{other.id}>" in private_note(joined)
    await club.eve.slash(club.channel, "chromeld new", pace="fast")
    await tap(club, club.ben, menu, "Chromeld", FRIENDS)
    assert (await club.table(club.ben)).host_id == club.eve.id


@pytest.mark.parametrize("blocker", ["ann", "ben"])
async def test_a_block_either_way_keeps_them_out_of_one_lobby(club, menu, blocker):
    one, other = (club.ann, club.ben) if blocker == "ann" else (club.ben, club.ann)
    await one.slash(club.channel, "block", player=other)
    for person in (club.ann, club.ben):
        await tap(club, person, menu, "Chromeld", FRIENDS)
    assert [len(table.seats) for table in await open_tables(club)] == [1, 1]


async def test_a_lobby_in_a_hidden_channel_is_not_joined(club, menu):
    unseen = {club.ann: discord.PermissionOverwrite(view_channel=False)}
    await club.cat.slash(club.guild.create_text_channel("staff", overwrites=unseen), "chromeld new")
    await tap(club, club.ann, menu, "Chromeld", FRIENDS)
    assert (await club.table()).host_id == club.ann.id


@pytest.mark.parametrize("way", [COMPUTER, FRIENDS])
async def test_a_barred_player_gets_no_seat(club, menu, way):
    await club.lobby("chromeld", players=1)
    await take(club, add_moderator(club), "bar", club.ben)
    assert "<t:" in private_note(await tap(club, club.ben, menu, "Chromeld", way))
    assert not await table_queries.of_player(club.bot.db, club.ben.id)


async def test_someone_with_a_game_in_the_channel_still_joins_their_friend(club, menu):
    await tap(club, club.ben, menu, "ChromaWerks", COMPUTER)
    for person in (club.ann, club.ben):
        await tap(club, person, menu, "Chromeld", FRIENDS)
    [thread] = club.channel.threads
    table = await club.table()
    assert (table.channel_id, len(table.people())) == (thread.id, 2)


async def test_a_buried_lobby_comes_back_from_the_menu(club, menu):
    await tap(club, club.ann, menu, "Chromeld", FRIENDS)
    await club.cat.send(club.channel, "chatter")
    await tap(club, club.ann, menu, "Chromeld", FRIENDS)
    _, chatter, lobby = public_texts(club.channel)
    assert chatter == "chatter" and "Ann (host)" in lobby


@pytest.mark.parametrize("threads", [False, True])
@pytest.mark.parametrize("way", [COMPUTER, FRIENDS])
async def test_a_menu_outside_the_games_channel_opens_its_tables_there(club, menu, way, threads):
    games = club.guild.create_text_channel("play")
    settings = ServerSettings(channels=(games.id,), threads=threads)
    await server_settings.save(club.bot.db, club.guild.id, settings)
    note = private_note(await tap(club, club.ann, menu, "ChromaWerks", way))
    place = games.threads[0] if threads else games
    assert f"<#{place.id}>" in note and labels(club.table_message(place))
    assert len(public_texts(club.channel)) == 1


async def test_in_a_read_only_channel_nothing_is_posted_for_the_presser(club):
    rules, menu = await pinned_in_a_read_only_channel(club)
    refused = await tap(club, club.ann, menu, "Chromeld", FRIENDS)
    assert private_note(refused) == catalogue()("main-menu-read-only")
    await tap(club, club.ann, menu, "Chromeld", COMPUTER)
    assert (await club.table()).kind is TableKind.PRIVATE and len(public_texts(rules)) == 1
    await give_up(club, club.ann, rules)
    assert not await open_tables(club)


async def test_a_missing_permission_is_named_and_opens_nothing(club, menu):
    await deny_bot(club, club.channel, "send_messages")
    for way in (COMPUTER, FRIENDS):
        assert "Send Messages" in private_note(await tap(club, club.ann, menu, "Chromeld", way))
    assert not await open_tables(club)
