import pytest

from data.tables import table_queries
from data.tables.model import Status
from tests.support.calls import pings
from tests.support.messages import labels, private_note


async def open_tables(club):
    return await table_queries.open_in_guild(club.bot.db, club.guild.id)


async def test_seats_are_kept_for_three_guests_and_the_game_begins_when_all_accept(club):
    guests = {"opponent": club.ben, "opponent_2": club.cat, "opponent_3": club.dan}
    lobby = (await club.ann.slash(club.channel, "chromeld new", **guests)).response.message
    assert {user.id for user in lobby.mentions} == {each.id for each in guests.values()}
    assert "The table is full" in private_note(await club.press(club.eve, lobby, "Join"))
    await club.restart()
    for guest in guests.values():
        assert (await club.table()).status is Status.LOBBY
        await club.press(guest, lobby, "Join")
    assert len((table := await club.table()).people()) == 4 and table.status is Status.RUNNING


async def test_only_the_host_can_start_without_a_guest(club):
    lobby = (await club.ann.slash(club.channel, "chromeld new", opponent=club.ben)).response.message
    lobby = (await club.press(club.cat, lobby, "Join")).response.message
    assert "Seats are saved" in private_note(await club.press(club.cat, lobby, "Start"))
    await club.press(club.ann, lobby, "Start")
    assert set((await club.table()).people().values()) == {club.ann.id, club.cat.id}


async def test_a_bad_challenge_gets_a_private_note_and_opens_nothing(club):
    robot = club.guild.add_member(club.env.create_user("Robot", bot=True))
    await club.ann.slash(club.channel, "block", player=club.dan)
    await club.eve.slash(club.channel, "block", player=club.ann)
    alone = [
        (robot, "bot"),
        (club.ann, "yourself"),
        (club.dan, "blocked"),
        (club.eve, "can't challenge"),
    ]
    for whom, words in alone:
        typed = await club.ann.slash(club.channel, "chromeld new", opponent_2=whom)
        assert words in private_note(typed)
        assert words in private_note(await club.ann.context_menu(club.channel, "Challenge", whom))
    for options, words in [({"opponent_2": club.ben}, "twice"), ({"computers": 3}, "room for 4")]:
        typed = await club.ann.slash(club.channel, "chromeld new", opponent=club.ben, **options)
        assert words in private_note(typed)
    assert await open_tables(club) == []


@pytest.mark.parametrize("game", ["Chromeld", "ChromaWerks"])
async def test_a_member_is_challenged_from_their_context_menu(club, game):
    guest = club.add_member("a:b")
    asked = (await club.ann.context_menu(club.channel, "Challenge", guest)).response
    assert asked.ephemeral and labels(asked.message) == ["Chromeld", "ChromaWerks"]
    chosen = await club.choose(club.ann, asked.message, "challenge-pace", "relaxed")
    await club.restart()
    lobby = (await club.press(club.ann, chosen.response.message, game)).response.message
    assert (await club.table()).seats[1].name == "a:b"
    await club.press(guest, lobby, "Join")
    table = await club.table()
    assert (table.game, table.pace, table.status) == (game.lower(), "relaxed", Status.RUNNING)
    assert table.deadline - table.changed_at == pytest.approx(3600)


@pytest.mark.parametrize(("pace", "notices"), [("normal", 0), ("slow", 1)])
async def test_a_declined_challenge_names_its_guest_and_closes(club, pace, notices):
    typed = await club.ann.slash(club.channel, "chromeld new", opponent=club.ben, pace=pace)
    await club.press(club.ben, typed.response.message, "Leave")
    assert "**Ben** declined the challenge" in club.table_message().content
    assert await open_tables(club) == []
    assert labels(club.table_message()) == ["New game", "Menu"]
    assert [each.mentions[0].id for each in pings(club)] == [club.ann.id] * notices


async def test_a_challenge_goes_on_while_a_guest_is_left_and_names_whoever_ignored_it(club):
    guests = {"opponent": club.ben, "opponent_2": club.cat}
    lobby = (await club.ann.slash(club.channel, "chromeld new", **guests)).response.message
    [notice] = (await club.press(club.ben, lobby, "Leave")).followups
    assert "**Ben** declined" in notice.content and not notice.ephemeral
    assert len(await open_tables(club)) == 1
    await club.wait(901)
    assert "**Cat** didn't answer" in club.table_message().content
