"""A call comes once, leads to its table, and goes when it no longer holds."""

import pytest

from data.people import preferences
from data.people.preferences import Preferences
from tests.support.calls import close_dms, dms, pings, times_sent
from tests.support.messages import find_button, labels
from tests.support.setups import GRIDS, hands, public_texts

WARNING = "If you stay away"


async def rotate(club, person):
    await person.slash(club.channel, "chromawerks rotate", cell=1)


async def test_a_host_hears_once_that_their_slow_lobby_is_full(club):
    lobby = await club.lobby("chromawerks", pace="slow")
    [call] = pings(club)
    assert ([user.id for user in call.mentions], "is full" in call.content) == ([club.ann.id], True)
    await club.press(club.ben, lobby, "Leave")
    assert not pings(club)
    await club.press(club.ben, club.table_message(), "Join")
    assert times_sent(club, "is full") == 1


async def test_the_call_to_a_full_lobby_brings_it_down_and_goes_at_the_start(club):
    await club.lobby("chromawerks", pace="slow")
    await club.cat.send(club.channel, "chatter")
    await club.press(club.ann, pings(club)[0], "Show lobby")
    await club.press(club.ann, club.channel.last_message, "Start")
    assert not pings(club)
    await club.wait(121)
    assert "your turn" in pings(club)[0].content


@pytest.mark.parametrize(
    ("pace", "by_host", "notify"),
    [("normal", False, True), ("slow", True, True), ("slow", False, False)],
)
async def test_a_host_who_is_there_or_wants_quiet_is_not_called(club, pace, by_host, notify):
    await preferences.save(club.bot.db, club.ann.id, Preferences(notify=notify))
    lobby = await club.lobby("chromawerks", players=1, pace=pace)
    await club.press(*((club.ann, lobby, "Add computer") if by_host else (club.ben, lobby, "Join")))
    assert "Every seat" in club.table_message().content
    assert not pings(club)


async def test_a_nudge_brings_a_buried_table_down_even_one_reposted_since(club):
    await club.start_from("chromawerks", GRIDS)
    await club.wait(41)
    await club.cat.slash(club.channel, "table")
    await club.cat.send(club.channel, "chatter")
    await club.press(club.ann, pings(club)[0], "Show table")
    _, chatter, table = public_texts(club.channel)
    assert (chatter, "**'s turn" in table) == ("chatter", True)
    assert "1" in labels(club.channel.last_message)


async def test_a_reminder_links_to_the_tables_message_and_follows_a_repost(club):
    await club.start_from("chromawerks", GRIDS, pace="slow")
    await club.wait(20 * 3600 + 1)
    channel = f"https://discord.com/channels/{club.guild.id}/{club.channel.id}"
    for _ in range(2):
        link = find_button(club.dm(club.ann), "Go to table").url
        assert link == f"{channel}/{club.table_message().id}"
        await club.cat.slash(club.channel, "table")
    assert times_sent(club, "It's your turn") == 1


async def test_a_first_missed_turn_warns_by_dm_until_the_player_is_back(club):
    await club.start_from("chromawerks", GRIDS)
    for streak in (1, 2):
        await club.wait(121)
        assert len(dms(club.ann, WARNING)) == 1
        assert not pings(club)
        await rotate(club, club.ben)
        assert (len(dms(club.ann, WARNING)), times_sent(club, WARNING)) == (1, streak)
        await rotate(club, club.ann)
        assert not dms(club.ann, WARNING)
        await rotate(club, club.ben)


@pytest.mark.parametrize("takes_dms", [True, False])
async def test_short_turns_bring_no_call_but_the_one_warning(club, takes_dms):
    if not takes_dms:
        close_dms(club, club.ann)
    await club.start_from("chromawerks", GRIDS)
    await club.wait(121)
    for _ in range(4):
        await rotate(club, club.ben)
        await club.wait(7)
    assert (await club.table()).seats[0].misses == 5
    [warning] = [*dms(club.ann, WARNING), *pings(club)]
    assert ("you missed a turn" in warning.content.lower(), warning in pings(club)) == (
        True,
        not takes_dms,
    )
    assert times_sent(club, WARNING) == 2 - takes_dms  # a refused DM counts
    assert times_sent(club, "your turn") == 1
    await club.press(club.ann, warning, "I'm back")
    assert not [*dms(club.ann, WARNING), *pings(club)]


async def test_calls_show_the_true_deadline_after_a_restart(club):
    before = await club.start_from("chromawerks", GRIDS, pace="slow")
    await club.wait(20 * 3600 + 1)
    await club.restart(after=3600)
    deadline = (await club.table()).deadline
    assert deadline > before.deadline + 3000
    for call in (*pings(club), club.dm(club.ann)):
        assert f"<t:{int(deadline)}:R>" in call.content
    assert times_sent(club, "your turn") == 2


async def test_a_waiting_players_resignation_does_not_ping_the_mover_again(club):
    table = await club.start_from("chromeld", hands("R1 R2", "R3 R4", "R6 R7"), players=3)
    await club.wait(41)
    [nudge] = pings(club)
    await club.press_raw(club.cat, club.dm(club.cat), f"resign:{table.id}")
    await club.wait(41)
    assert (await club.table()).move_count == 1
    assert [ping.id for ping in pings(club)] == [nudge.id]
    await club.press_raw(club.ann, club.dm(club.ann), f"move:{table.id}:1:play R1")
    assert not pings(club)
