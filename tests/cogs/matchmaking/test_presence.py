"""Nobody is seated, matched or invited who can no longer play there."""

from datetime import datetime, timedelta

import discord
import pytest

from cli.simulator.internals import Overwrite, as_the_bot
from data.tables.model import Status
from tests.support.messages import private_note
from tests.support.searches import is_queued, play, tables_of
from tests.support.setups import add_moderator, ann_wins, hands


def leave(club, person):
    club.guild.remove_member(person)


def hide_channel(club, person):
    denied = discord.Permissions(view_channel=True).value
    club.env.backend.set_overwrite(club.channel.id, Overwrite(person.id, 1, 0, denied))


def time_out(club, person, minutes=60):
    until = datetime.fromisoformat(club.env.backend.now_iso()) + timedelta(minutes=minutes)
    club.env.backend.get_member(club.guild.id, person.id).timed_out_until = until.isoformat()


@pytest.mark.parametrize("mishap", [leave, hide_channel, time_out])
async def test_a_newcomer_is_not_matched_with_someone_who_cannot_play(club, mishap):
    await play(club, club.ann, pace="slow")
    mishap(club, club.ann)
    await play(club, club.ben, pace="slow")
    assert await is_queued(club, club.ben) and not await is_queued(club, club.ann)
    await play(club, club.cat, pace="slow")
    assert set((await club.table(club.ben)).people().values()) == {club.ben.id, club.cat.id}


async def test_nor_with_someone_who_has_left_another_server(club, far):
    zed, _, distant = far
    await play(club, club.ann, anywhere=True)
    leave(club, club.ann)
    await play(club, zed, distant, anywhere=True)
    assert await is_queued(club, zed) and not await is_queued(club, club.ann)


async def test_a_check_that_fails_keeps_nobody_from_playing(club):
    await play(club, club.ann)
    club.env.inject_error("GET", "/guilds/*/members/*", status=403, code=50001)
    await play(club, club.ben)
    assert len((await club.table()).people()) == 2


async def test_play_passes_over_a_lobby_whose_host_has_gone(club):
    await club.lobby("chromeld", players=1)
    leave(club, club.ann)
    await play(club, club.ben)
    assert await is_queued(club, club.ben) and not await tables_of(club, club.ann)


async def test_start_frees_the_seat_of_someone_who_has_gone_and_says_so(club):
    lobby = await club.lobby("chromeld", players=3)
    leave(club, club.ben)
    assert "**Ben** can no longer play" in private_note(await club.press(club.ann, lobby, "Start"))
    assert "Ben" not in club.table_message().content
    await club.press(club.ann, lobby, "Start")
    assert set((await club.table()).people().values()) == {club.ann.id, club.cat.id}


async def test_accepting_the_challenge_of_someone_who_has_gone_deals_nothing(club):
    lobby = (await club.ann.slash(club.channel, "chromeld new", opponent=club.ben)).response.message
    leave(club, club.ann)
    assert "**Ann** can no longer play" in private_note(await club.press(club.ben, lobby, "Join"))
    assert (await club.table(club.ben)).status is Status.CLOSED


async def test_someone_who_cannot_see_the_channel_is_not_challenged(club):
    guest = club.add_member("*Fay*")
    hide_channel(club, guest)
    typed = await club.ann.slash(club.channel, "chromeld new", opponent=guest)
    assert r"\*Fay\*** can't play" in private_note(typed)
    assert not await tables_of(club, club.ann)


async def test_someone_who_has_gone_is_offered_no_rematch(club):
    await ann_wins(club)
    leave(club, club.ben)
    pressed = await club.press(club.ann, club.table_message(), "Rematch")
    assert "**Ben** can't play" in private_note(pressed) and not await tables_of(club, club.ann)


async def test_a_rematch_is_not_dealt_to_someone_who_accepted_and_then_went(club):
    await club.start_from("chromeld", hands("R7", "G2", "G3"), players=3)
    await club.ann.slash(club.channel, "chromeld play", card="R7")
    finished = club.table_message()
    for person in (club.ann, club.ben):
        await club.press(person, finished, "Rematch")
    leave(club, club.ben)
    await club.press(club.cat, finished, "Rematch")
    assert set((await club.table()).people().values()) == {club.ann.id, club.cat.id}


async def test_no_alert_goes_out_for_a_host_who_has_gone(club):
    role = club.guild.create_role("Players", mentionable=True)
    await add_moderator(club).slash(club.channel, "settings", alert_role=role)
    await club.lobby("chromeld", players=1)
    leave(club, club.ann)
    await club.wait(61)
    assert not [each for each in club.channel.history() if each.content.startswith("<@&")]


async def test_a_crowd_is_checked_without_a_request_for_each(club):
    leave(club, club.ann)
    hide_channel(club, club.ben)
    time_out(club, club.cat)
    time_out(club, club.dan, minutes=1)
    await club.env.settle()
    before, everyone = len(club.env.http_requests), [each.id for each in club.people]
    with as_the_bot(club.env):
        unable = await club.bot.tables.unable_to_play(club.guild.id, club.channel.id, everyone)
    assert unable == {club.ann.id, club.ben.id, club.cat.id}
    assert len(club.env.http_requests) == before
