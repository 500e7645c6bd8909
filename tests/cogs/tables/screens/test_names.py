"""A name is the player's current one, and tells namesakes apart."""

from dataclasses import replace

import pytest

from cogs.tables.screens.viewing import seat_names
from data.catalogue import catalogue
from data.people import privacy
from data.tables.model import Seat
from service.tables import lobby
from tests.support.messages import labels, private_note, text
from tests.support.setups import ann_wins, hands, id_of

COMPUTER = Seat(None, level="easy")


def shown(*players):
    seats = tuple(Seat(1, each) if isinstance(each, str) else each for each in players)
    table = lobby.new_table("chromeld", lobby.Venue(1, 1), lobby.Player(1, "Ann"), {})
    return seat_names(replace(table, seats=seats), catalogue())


async def rename(club, person, nick):
    club.env.backend.edit_member(club.guild.id, person.id, {"nick": nick})
    await club.env.settle()


async def say(club, person, command, **options):
    return private_note(await person.slash(club.channel, command, **options))


async def erase(club, person):
    message = (await person.slash(club.channel, "privacy")).response.message
    for label in ("Erase my data…", "Yes, erase it"):
        message = (await club.press(person, message, label)).response.message


@pytest.mark.parametrize(
    ("players", "names"),
    [
        (("Ann", "Ben", COMPUTER), ("Ann", "Ben", "Computer")),
        (("Robin", "ROBIN"), ("Robin 1", "ROBIN 2")),
        (("Ro\u200bbin", "Robin\u3164"), ("Robin 1", "Robin\u3164 2")),
        (("Robin", "Robin", "Robin 2"), ("Robin 1", "Robin 3", "Robin 2")),
        ((COMPUTER, "computer"), ("Computer", "computer 2")),
        (("Computer", COMPUTER, COMPUTER), ("Computer 3", "Computer 1", "Computer 2")),
        ((Seat(None), "Former player"), ("Former player 1", "Former player 2")),
    ],
)
def test_namesakes_at_a_table_are_numbered(players, names):
    assert shown(*players) == names


def test_a_number_stays_with_its_player_whoever_else_is_renamed_or_erased():
    for first in ("Ann", "Robin", Seat(None)):
        assert shown(first, "Robin", "Robin")[1:] == ("Robin 2", "Robin 3")


async def test_two_robins_get_two_different_buttons(club):
    for person in (club.ben, club.cat):
        await rename(club, person, "Robin")
    await club.start_from("chromeld", hands("R7 G1", "G3 G4", "B1 B2"), 3, seven_zero=True)
    picker = (await club.press(club.ann, club.dm(club.ann), "Red 7")).response.message
    assert labels(picker) == ["Back", "Robin 2 (2 cards)", "Robin 3 (2 cards)"]


async def test_a_new_name_reaches_the_table_and_leaves_its_clock_and_buttons_alone(club):
    before = await club.start_from("chromeld", hands("R7 G1", "R2 G3"))
    play = id_of(club.dm(club.ann), "Red 7")
    await club.wait(10)
    await rename(club, club.ann, "Annika")
    await say(club, club.ann, "help")
    assert "Annika" in club.table_message().content
    after = await club.table()
    assert after.version == before.version + 1
    assert (after.deadline, after.remind_at) == (before.deadline, before.remind_at)
    # In a DM, Discord sends the name that she has outside the server.
    await club.press_raw(club.ann, club.dm(club.ann), play)
    after = await club.table()
    assert (after.move_count, after.seats[0].name) == (1, "Annika")


async def test_a_lobby_keeps_its_deadline_and_an_unchanged_name_writes_nothing(club):
    await club.lobby("chromeld")
    before = await club.table()
    await club.wait(100)
    await say(club, club.ann, "help")
    assert await club.table() == before
    await rename(club, club.ben, "Benno")
    await say(club, club.cat, "stats", player=club.ben)
    assert "Benno" in club.table_message().content
    assert (await club.table()).deadline == before.deadline


async def test_a_new_name_reaches_boards_history_and_replays(club):
    table = await ann_wins(club)
    await rename(club, club.ann, "Annika")
    await say(club, club.ann, "help")
    assert "**Annika**" in await say(club, club.ben, "leaderboard")
    listing = (await club.ben.slash(club.channel, "history")).response.message
    assert "against Annika" in text(listing)
    viewer = await club.press_raw(club.ben, listing, f"step:{table.id}:1:last")
    assert "Annika" in private_note(viewer)


async def test_namesakes_are_told_apart_on_boards_and_in_history_and_stats(club):
    await ann_wins(club)
    for person in (club.ann, club.ben):
        await rename(club, person, "Robin")
    assert "Robin 1 against Robin 2" in await say(club, club.ann, "stats", player=club.ben)
    board = await say(club, club.cat, "leaderboard")
    assert board.index("**Robin 1**") < board.index("**Robin 2**")
    assert "against Robin 2" in await say(club, club.ann, "history")


async def test_a_name_of_an_erased_person_or_a_stranger_is_never_stored(club):
    await ann_wins(club)
    await erase(club, club.ann)
    for person in (club.ann, club.eve):
        await rename(club, person, "New")
        await say(club, club.ben, "stats", player=person)
        await say(club, person, "help")
        assert not await privacy.holds_anything(club.bot.db, person.id)
    assert "against Former player" in await say(club, club.ben, "history")


async def test_history_tells_an_erased_person_from_a_computer(club):
    await club.start_from("chromeld", hands("R7", "G1", "G3"), computers=1)
    await club.ann.slash(club.channel, "chromeld play", card="R7")
    await erase(club, club.ben)
    assert "against Former player, Computer ·" in await say(club, club.ann, "history")
