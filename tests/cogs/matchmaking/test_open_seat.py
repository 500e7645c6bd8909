"""A search can be seen and joined from its channel, and is offered the other paces."""

import discord
import pytest

from cli.simulator.internals import Overwrite
from cogs.delivery.courier import Courier
from data.catalogue import catalogue
from data.matchmaking import searches
from data.people import preferences
from data.people.preferences import Preferences
from data.tables.model import Status
from tests.support.messages import buttons, labels, private_note, text
from tests.support.searches import is_queued, now, play, tables_of
from tests.support.setups import add_moderator, deny_bot

words = catalogue()


def open_seats(channel):
    return [
        message
        for message in channel.history()
        if any(each.custom_id.startswith("seek-join") for each in buttons(message))
    ]


def join_id(message):
    return buttons(message)[0].custom_id


async def ticket_of(club, person):
    return (await searches.of_player(club.bot.db, person.id)).ticket


def pace_label(pace):
    return words("button-search-pace", pace=words(f"pace-{pace}"))


async def test_join_starts_the_game_and_the_message_goes_across_a_restart(club):
    waiting = await play(club, club.ann, pace="relaxed")
    await club.restart(after=30)
    await club.wait(180)
    [seat] = open_seats(club.channel)
    assert not seat.flags.ephemeral and "Ann" in seat.content and "<@" not in seat.content
    assert seat.edited_at is None
    await club.press(club.ben, seat, "Join")
    [table] = await tables_of(club, club.ben)
    assert (table.status, table.pace) == (Status.RUNNING, "relaxed")
    assert table.channel_id == club.channel.id and table.seat_of(club.ann.id) is not None
    assert not open_seats(club.channel) and "Resign" in labels(now(club, waiting))


async def test_of_two_who_press_at_once_one_plays_and_the_other_is_told(club):
    await play(club, club.ann)
    [seat] = open_seats(club.channel)
    presses = [club.send_press(each, seat, join_id(seat)) for each in (club.ben, club.cat)]
    await club.env.settle()
    seated = [len(await tables_of(club, each)) for each in (club.ben, club.cat)]
    assert sorted(seated) == [0, 1] and len(await tables_of(club, club.ann)) == 1
    assert private_note(presses[seated.index(0)]) == words("search-gone")
    assert not await is_queued(club, club.ben) and not await is_queued(club, club.cat)


@pytest.mark.parametrize("ending", ["leave", "erase", "computer", "a table", "a match elsewhere"])
async def test_the_message_goes_however_the_search_ends(club, ending):
    waiting = await play(club, club.ann)
    assert open_seats(club.channel)
    if ending == "leave":
        await club.press(club.ann, waiting, words("button-search-leave"))
    elif ending == "erase":
        await club.press_raw(club.ann, waiting, "privacy-erase")
    elif ending == "computer":
        await club.wait(61)
        await club.press(club.ann, now(club, waiting), words("button-search-computer"))
    elif ending == "a table":
        await club.ben.slash(club.channel, "chromawerks new")
        await club.press(club.ann, club.table_message(), "Join")
    else:
        await play(club, club.ben, club.guild.create_text_channel("other"))
    assert not open_seats(club.channel)


async def test_it_is_gone_while_its_player_may_be_away_and_returns_with_them(club):
    waiting = await play(club, club.ann)
    await club.wait(601)
    assert not open_seats(club.channel)
    await club.press(club.ann, now(club, waiting), words("button-search-stay"))
    assert len(open_seats(club.channel)) == 1


@pytest.mark.parametrize("searches_again", [False, True])
async def test_a_deletion_that_fails_is_tried_again(club, searches_again):
    waiting = await play(club, club.ann)
    [old] = open_seats(club.channel)
    club.env.inject_error("DELETE", "/channels/*", status=400, code=40003)
    await club.press(club.ann, waiting, words("button-search-leave"))
    assert open_seats(club.channel)
    if searches_again:
        await play(club, club.ann)
    await club.wait(120)
    assert now(club, old) is None and len(open_seats(club.channel)) == searches_again


async def test_a_message_that_outlived_its_search_goes_when_pressed(club):
    await play(club, club.ann)
    [seat] = open_seats(club.channel)
    await club.bot.db.write(lambda tx: searches.erase(tx, club.ann.id))
    await club.cat.slash(club.channel, "chromawerks new")
    lobby = club.table_message()
    for message in (lobby, seat):
        pressed = await club.press_raw(club.ben, message, join_id(seat))
        assert private_note(pressed) == words("search-gone")
    assert not open_seats(club.channel) and now(club, lobby)


async def test_a_message_that_lands_as_its_search_is_erased_goes_at_once(club, monkeypatch):
    deliver, landed = Courier.deliver, []

    async def erased_meanwhile(*arguments):
        landed.append(await deliver(*arguments))
        await club.bot.db.write(lambda tx: searches.erase(tx, club.ann.id))
        return landed[-1]

    monkeypatch.setattr(Courier, "deliver", erased_meanwhile)
    await play(club, club.ann)
    assert landed[0].channel_id == club.channel.id and not open_seats(club.channel)


async def test_blocks_bars_and_other_servers_are_kept_out(club, far):
    zed, _, distant = far
    await club.ann.slash(club.channel, "block", player=club.ben)
    moderator = add_moderator(club)
    asked = (await moderator.slash(club.channel, "moderate bar", player=club.cat)).response.message
    await club.press(moderator, asked, next(x for x in labels(asked) if x.startswith("Yes")))
    await play(club, club.ann, anywhere=True)
    [seat] = open_seats(club.channel)
    elsewhere = await play(club, zed, distant, pace="slow")
    assert "Ann" not in " ".join(map(text, distant.history(viewer=zed)))
    assert pace_label("normal") not in labels(elsewhere)
    for person, message in ((club.ben, seat), (club.cat, seat), (zed, elsewhere)):
        assert private_note(await club.press_raw(person, message, join_id(seat)))
        assert not await tables_of(club, person)
    assert await is_queued(club, club.ann) and open_seats(club.channel)
    assert pace_label("normal") not in labels(await play(club, club.ben, pace="slow"))


async def test_it_goes_from_a_channel_that_no_longer_allows_games(club):
    await play(club, club.ann)
    [seat], moderator = open_seats(club.channel), add_moderator(club)
    other = club.guild.create_text_channel("other")
    await club.press_raw(moderator, seat, f"set-channels:{other.id}")
    assert other.mention in private_note(await club.press(club.ben, seat, "Join"))
    await club.wait(61)
    assert not open_seats(club.channel) and await is_queued(club, club.ann)


async def test_the_search_goes_on_where_its_message_cannot_be_posted(club):
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=403, code=50013)
    waiting = await play(club, club.ann)
    await deny_bot(club, club.channel, "send_messages")
    await club.wait(180)
    posts = [each for each in club.env.http_requests if each.method == "POST"]
    assert len([each for each in posts if each.path.endswith("/messages")]) == 1
    await play(club, club.ben, club.guild.create_text_channel("other"))
    assert "Resign" in labels(now(club, waiting))


async def test_it_speaks_the_language_of_the_table_and_shows_its_player_their_search(club):
    await preferences.save(club.bot.db, club.ann.id, Preferences(language="de"))
    await play(club, club.ann)
    [seat], german = open_seats(club.channel), catalogue("de")
    own = (await club.press(club.ann, seat, german("button-join"))).response.message
    assert own.flags.ephemeral and german("button-search-leave") in labels(own)
    assert len(open_seats(club.channel)) == 1


@pytest.mark.parametrize("by", ["the offer", "the public message"])
async def test_someone_searching_at_another_pace_can_be_joined(club, by):
    anns = await play(club, club.ann, pace="slow")
    [seat] = open_seats(club.channel)
    bens = await play(club, club.ben, pace="fast")
    assert words("search-nobody-here") not in bens.content
    assert pace_label("fast") in labels(now(club, anns))
    if by == "the offer":
        await club.press(club.ben, bens, pace_label("slow"))
    else:
        await club.press(club.ben, seat, "Join")
    [table] = await tables_of(club, club.ben)
    assert table.pace == "slow" and table.seat_of(club.ann.id) is not None
    assert not open_seats(club.channel) and not await is_queued(club, club.ben)


async def test_a_lobby_at_another_pace_is_offered_as_it_opens(club):
    waiting = await play(club, club.ann, pace="fast")
    await club.ben.slash(club.channel, "chromeld new", pace="slow")
    assert words("search-nobody-here") not in now(club, waiting).content
    await club.press(club.ann, now(club, waiting), pace_label("slow"))
    assert await tables_of(club, club.ann) == await tables_of(club, club.ben)
    assert not open_seats(club.channel) and not await is_queued(club, club.ann)


async def test_an_offer_that_has_gone_costs_no_place_in_the_queue(club):
    anns = await play(club, club.ann, pace="slow")
    bens = await play(club, club.ben, pace="fast")
    before = await searches.of_player(club.bot.db, club.ben.id)
    await club.press(club.ann, anns, words("button-search-leave"))
    late = await club.press_raw(club.ben, bens, f"seek-pace:{before.ticket}:slow")
    assert private_note(late) == words("search-gone")
    after = await searches.of_player(club.bot.db, club.ben.id)
    assert (after.pace, after.since, after.is_queued) == ("fast", before.since, True)


@pytest.mark.parametrize("pace", ["fast", "slow"])
async def test_a_lobby_elsewhere_is_offered_only_to_those_who_can_see_its_channel(club, pace):
    staff = club.guild.create_text_channel("staff")
    denied = discord.Permissions(view_channel=True).value
    club.env.backend.set_overwrite(staff.id, Overwrite(club.ann.id, 1, 0, denied))
    anns = await play(club, club.ann, pace="fast")
    eves = await play(club, club.eve, pace="relaxed")
    await club.ben.slash(staff, "chromeld new", pace=pace)
    assert str(staff.id) in now(club, eves).content
    again = await club.press_raw(club.eve, eves, f"seek-stay:{await ticket_of(club, club.eve)}")
    assert str(staff.id) in again.response.message.content
    assert str(staff.id) not in now(club, anns).content
    again = await club.press_raw(club.ann, anns, f"seek-stay:{await ticket_of(club, club.ann)}")
    assert str(staff.id) not in again.response.message.content
    assert {words("button-search-lobby"), pace_label("slow")}.isdisjoint(labels(now(club, anns)))
