"""The fifth person to press Join, and the lobby's party switch."""

from data.catalogue import catalogue
from data.matchmaking.searches import Search
from data.people import blocks
from data.tables.model import Status
from service.matchmaking import open_lobbies
from service.people import privacy
from tests.support.exports import export_of
from tests.support.messages import buttons, find_button, private_note

words = catalogue()
YES, NO = words("party-button-yes"), words("party-button-no")


async def press(club, person, label):
    return await club.press(person, club.table_message(), label)


async def eve_asks(club, **options):
    await club.lobby("chromeld", 4, **options)
    assert private_note(await press(club, club.eve, "Join")) == words("party-you-asked")


def calls(club):
    return [each for each in club.channel.history() if each.content.startswith("<@")]


def names(table):
    return [seat.name for seat in table.seats]


async def test_the_fifth_gets_a_seat_once_the_host_agrees_even_after_a_restart(club):
    await eve_asks(club, stacking=True)
    [call] = calls(club)
    assert call.content.startswith(f"<@{club.ann.id}>") and "casual" in call.content
    assert "Eve" in club.table_message().content and (await club.table()).rated
    await club.restart()
    assert private_note(await club.press(club.ben, call, YES)) == words("host-only")
    await club.press(club.ann, call, YES)
    table = await club.table()
    assert (names(table)[4:], table.rated, calls(club)) == (["Eve"], False, [])
    assert table.options == {"stacking": True, "party": True}
    assert words("party-lobby", most=8) in club.table_message().content
    await press(club, club.add_member("Fay"), "Join")
    await press(club, club.ann, "Start")
    table = await club.table()
    assert (table.status, len(table.state.hands)) == (Status.RUNNING, 6)
    assert words("party-table") in club.table_message().attachments[0].description


async def test_a_host_who_says_no_is_not_asked_again_but_their_successor_is(club):
    await eve_asks(club)
    await press(club, club.ann, NO)
    before = await club.table()
    assert (before.rated, len(before.seats), calls(club)) == (True, 4, [])
    assert words("party-kept-small", host="Ann", seats=4) in club.table_message().content
    assert private_note(await press(club, club.eve, "Join")) == words("party-refused")
    assert await club.table() == before
    await press(club, club.ann, "Leave")
    await press(club, club.eve, "Join")
    await press(club, club.ann, "Join")
    assert calls(club)[0].content.startswith(f"<@{club.ben.id}>")


async def test_asking_again_pings_nobody_and_a_late_yes_changes_nothing(club):
    await eve_asks(club)
    assert private_note(await press(club, club.eve, "Join")) == words("party-already-asked")
    yes = find_button(club.table_message(), YES).custom_id
    await press(club, club.eve, "Leave")
    late = await club.press_raw(club.ann, club.table_message(), yes)
    assert private_note(late) == words("party-nobody-waits") and (await club.table()).rated
    await press(club, club.eve, "Join")
    assert calls(club) == [] and find_button(club.table_message(), YES)


async def test_when_the_host_leaves_whoever_waits_is_offered_the_free_seat(club):
    await eve_asks(club)
    await press(club, club.ann, "Leave")
    assert words("party-seat-free", players="**Eve**") in club.table_message().content
    await press(club, club.eve, "Join")
    table = await club.table(club.eve)
    assert (table.rated, table.party_guests, calls(club)) == (True, (), [])


async def test_the_blocked_and_the_removed_cannot_ask_and_a_later_block_keeps_them_out(club):
    fay, gus = club.add_member("Fay"), club.add_member("Gus")
    await club.lobby("chromeld", 3)
    await press(club, fay, "Join")
    await club.choose(club.ann, club.table_message(), "remove", str(fay.id))
    await press(club, club.dan, "Join")
    await club.bot.db.write(lambda tx: blocks.add(tx, club.ben.id, gus.id, None))
    before = await club.table()
    assert private_note(await press(club, fay, "Join")) == words("removed-from-lobby")
    assert private_note(await press(club, gus, "Join")) == words("lobby-unavailable")
    assert await club.table() == before
    await press(club, club.eve, "Join")
    await club.bot.db.write(lambda tx: blocks.add(tx, club.cat.id, club.eve.id, None))
    assert private_note(await press(club, club.ann, YES)) == words("party-nobody-waits")
    table = await club.table()
    assert (table.rated, table.party_guests, len(table.seats)) == (True, (), 4)


async def test_of_six_who_race_for_the_last_seat_one_sits_and_four_may_wait(club):
    lobby = await club.lobby("chromeld", 3)
    join = find_button(lobby, "Join").custom_id
    for person in (club.dan, club.eve, *map(club.add_member, ("Fay", "Gus", "Hal", "Ivy"))):
        club.send_press(person, lobby, join)
    await club.env.settle()
    table = await club.table()
    assert (len(table.seats), len(table.party_guests), len(calls(club))) == (4, 4, 1)
    yes = find_button(club.table_message(), YES).custom_id
    for _ in range(2):
        club.send_press(club.ann, club.table_message(), yes)
    await club.env.settle()
    assert len(set(names(await club.table()))) == 8
    assert "Join" not in [button.label for button in buttons(club.table_message())]


async def test_a_start_or_an_erasure_forgets_whoever_waits(club):
    await eve_asks(club)
    [game] = (await export_of(club.bot.db, club.eve.id))["games"]
    assert game["asked_for_seat"]["name"] == "Eve"
    await press(club, club.add_member("Fay"), "Join")
    await privacy.erase(club.bot.tables, club.eve.id)
    assert [guest.name for guest in (await club.table()).party_guests] == ["Fay"]
    await press(club, club.ann, "Start")
    table = await club.table()
    assert (table.rated, table.party_guests, calls(club)) == (True, (), [])


async def test_the_switch_is_the_hosts_outlasts_the_rules_menu_and_never_unseats_anyone(club):
    await club.lobby("chromeld", 4)
    assert private_note(await press(club, club.ben, "Party: off")) == words("host-only")
    await press(club, club.ann, "Party: off")
    await club.choose(club.ann, club.table_message(), "rules", "jump_in")
    await press(club, club.eve, "Join")
    refused = await press(club, club.ann, "Party: on")
    assert private_note(refused) == words("party-too-many-seated", most=4)
    await press(club, club.eve, "Leave")
    await press(club, club.ann, "Party: on")
    table = await club.table()
    assert (table.options, table.rated) == ({"jump_in": True}, False), "nobody agreed to ratings"


async def test_a_fifth_seat_for_a_computer_needs_the_option(club):
    refused = await club.ann.slash(club.channel, "chromeld new", computers=4)
    assert private_note(refused) == words("party-needed", most=3)
    await club.ann.slash(club.channel, "chromeld new", computers=7, party=True)
    assert len((await club.table()).seats) == 8


async def test_a_search_is_not_sent_to_a_party_lobby(club):
    await club.lobby("chromeld", 1, party=True)
    search = Search(club.ben.id, 1, "chromeld", "normal", club.guild.id, club.channel.id, "Ben")
    assert await open_lobbies.fitting(club.bot.db, search) == []
    await press(club, club.ann, "Party: on")
    assert len(await open_lobbies.fitting(club.bot.db, search)) == 1
