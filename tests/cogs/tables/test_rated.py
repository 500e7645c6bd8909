"""A host may make a game casual, and nobody is led into a rated one."""

import pytest

from data.tables.model import Status
from tests.support.messages import labels, private_note
from tests.support.setups import give_up, hands, id_of


async def test_a_casual_win_changes_no_rating(club):
    await club.start_from("chromeld", hands("R7", "G2 G3"), rated=False)
    await club.ann.slash(club.channel, "chromeld play", card="R7")
    assert "Ann wins" in club.table_message().content
    assert not await club.bot.db.rows("SELECT 1 FROM ratings")


@pytest.mark.parametrize("game", ["chromeld", "chromawerks"])
async def test_a_casual_games_rematch_stays_casual(club, game):
    await club.start(game, rated=False)
    await give_up(club, club.ben)
    finished = club.table_message()
    await club.press(club.ann, finished, "Rematch")
    lobby = club.table_message()
    assert "-# Casual" in lobby.content
    assert "offered as a casual" in private_note(await club.press(club.ann, lobby, "Rated: off"))
    await club.press(club.ben, finished, "Rematch")
    table = await club.table()
    assert (table.status, table.rated) == (Status.RUNNING, False)


async def test_only_the_host_switches_and_a_double_press_switches_once(club):
    lobby = await club.lobby("chromeld")
    assert "-# Rated" in lobby.content
    assert "Only the host" in private_note(await club.press(club.ben, lobby, "Rated: on"))
    switch = id_of(lobby, "Rated: on")
    for _ in range(2):
        await club.press_raw(club.ann, lobby, switch)
    assert "-# Casual" in club.table_message().content
    assert len((await club.table()).people()) == 2


async def test_whoever_joined_a_casual_lobby_must_join_the_rated_one_again(club):
    lobby = await club.lobby("chromeld", rated=False)
    old_join = id_of(lobby, "Join")
    lobby = (await club.press(club.ann, lobby, "Rated: off")).response.message
    assert "Ben (invited)" in lobby.content and "-# Rated" in lobby.content
    early = await club.press_raw(club.ann, lobby, f"start:{(await club.table()).id}")
    assert "needs 2 players" in private_note(early)
    for person in (club.ben, club.cat):
        assert "changed to rated" in private_note(await club.press_raw(person, lobby, old_join))
    await club.press(club.ben, lobby, "Join")
    table = await club.table()
    assert (table.status, table.rated) == (Status.RUNNING, True)


async def test_removing_the_computer_does_not_make_a_guests_game_rated(club):
    lobby = await club.lobby("chromeld", computers=1)
    assert "-# Casual" in lobby.content and "Rated: on" not in labels(lobby)
    await club.choose(club.ann, lobby, "remove", "computer")
    assert "Rated: off" in labels(club.table_message())
    assert not (await club.table()).rated
