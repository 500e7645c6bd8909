"""Pause, a player who is away, and a game that waits for its one player."""

from dataclasses import replace

import pytest

from cli.simulator.internals import as_the_bot
from data.catalogue import catalogue
from data.durations import DAY
from data.tables import table_queries
from data.tables.model import TurnClock
from tests.support.calls import pings
from tests.support.club import COMPUTER_PAUSE
from tests.support.messages import labels, private_note
from tests.support.setups import GRIDS, hands

HANDS = ("R1 R2 R3 R4", "R6 R7 R8 R9", "R1 R2 R3 R4")


def time_left(club, table):
    return table.deadline - club.env.now().timestamp()


async def against_the_computer(club):
    return await club.start_from("chromeld", hands(*HANDS[:2]), 1, computers=1, level="easy")


async def test_a_pause_stops_play_outlasts_a_restart_and_keeps_the_turns_time(club):
    await club.start_from("chromeld", hands(*HANDS), players=3)
    await club.wait(50)
    await club.press(club.ben, club.dm(club.ben), "Pause")
    assert "**Ben** paused the game" in club.table_message().content
    assert not pings(club)
    assert "Ben has paused" in private_note(await club.press(club.ann, club.dm(club.ann), "Red 1"))
    await club.wait(100)
    await club.restart(after=600)
    left = time_left(club, await club.table())
    assert 199 < left < 230  # downtime counts from the last contact with Discord
    await club.wait(left + 1)
    table = await club.table()
    assert (table.intermission, table.move_count) == (None, 0)
    assert time_left(club, table) == pytest.approx(69, abs=1.5)
    await club.wait(9)
    assert [user.id for user in pings(club)[0].mentions] == [club.ann.id]


async def test_of_two_who_pause_at_once_one_does_and_only_they_can_resume(club):
    table = await club.start_from("chromeld", hands(*HANDS[:2]))
    for person in (club.ann, club.ben):
        club.send_press(person, club.table_message(), f"pause:{table.id}")
    await club.env.settle()
    [seat] = (await club.table()).pauses_used
    pauser, other = club.people[seat], club.people[1 - seat]
    assert "Only" in private_note(await club.press(other, club.table_message(), "Resume"))
    await club.press(pauser, club.dm(pauser), "Resume")
    before = await club.table()
    again = await club.press(pauser, club.table_message(), "Pause")
    assert private_note(again) == catalogue()("pause-used")
    stranger = await club.press(club.cat, club.table_message(), "Pause")
    assert private_note(stranger) == catalogue()("no-seat", game="chromeld")
    assert (before.intermission, await club.table()) == (None, before)


async def test_computers_wait_during_a_pause(club):
    await club.start_from("chromeld", hands(*HANDS, turn=1), computers=1, level="easy")
    await club.press(club.ann, club.table_message(), "Pause")
    await club.wait(299)
    assert (await club.table()).move_count == 0
    await club.wait(2)
    await club.wait(COMPUTER_PAUSE + 1)
    assert (await club.table()).move_count == 1


async def test_in_a_rated_duel_the_opponent_agrees_or_plays_on(club):
    await club.start_from("chromawerks", GRIDS)
    await club.press(club.ben, club.table_message(), "Pause")
    own = await club.press(club.ben, club.table_message(), "Yes, pause")
    assert private_note(own) == catalogue()("pause-already-asked")
    await club.ann.slash(club.channel, "chromawerks rotate", cell=1)
    await club.press(club.ben, club.table_message(), "Pause")
    assert (await club.table()).intermission is None
    await club.restart()
    await club.press(club.ann, club.table_message(), "Yes, pause")
    table = await club.table()
    assert (table.intermission.seat, table.pauses_used) == (1, (1,))


async def test_any_press_in_a_short_turn_gives_a_whole_one(club):
    await club.start_from("chromawerks", GRIDS)
    await club.wait(121)
    await club.ben.slash(club.channel, "chromawerks rotate", cell=1)
    assert time_left(club, await club.table()) == pytest.approx(6, abs=1)
    assert "**Ann** is away" in club.table_message().content
    await club.restart(after=60)
    await club.press(club.ann, club.table_message(), "I'm back")
    assert time_left(club, await club.table()) == pytest.approx(120, abs=1)
    assert "I'm back" not in labels(club.table_message())


async def test_a_game_against_the_computer_waits_unnagged_and_games_resumes_it(club):
    table = await against_the_computer(club)
    assert "Pause" not in labels(club.table_message())
    await club.restart(after=0)
    await club.wait(600)
    assert (await club.table()).version == table.version
    assert time_left(club, table) == pytest.approx(7 * DAY - 600, abs=2)
    games = (await club.ann.slash(club.channel, "games")).response.message
    hand = (await club.press(club.ann, games, "1. Chromeld")).response.message
    assert "Red 1" in labels(hand)


async def test_a_lone_game_of_the_last_release_loses_its_clock(club):
    table = await against_the_computer(club)
    now = club.env.now().timestamp()
    old = replace(table, turn_clock=TurnClock.FULL, moved_at=(), deadline=now + 20, remind_at=None)
    with as_the_bot(club.env):
        await club.bot.db.write(lambda tx: table_queries.update(tx, table, old, None))
    await club.restart()
    await club.wait(30)
    table = await club.table()
    assert (table.move_count, table.turn_clock) == (0, TurnClock.NONE)


async def test_a_waiting_game_is_one_tap_out_of_the_way_where_no_thread_can_open(club):
    await club.ann.user.slash("chromawerks solo")
    note = (await club.ann.user.slash("chromeld new")).response.message
    assert labels(note) == ["Continue that game", "Quit that game"], note.content
    await club.press(club.ann, note, "Quit that game")
    await club.ann.user.slash("chromeld new")
    assert (await club.table()).game == "chromeld"


async def test_at_the_limit_the_game_that_has_waited_longest_is_offered(club, monkeypatch):
    monkeypatch.setattr("service.tables.table_changes.TABLES_PER_PLAYER", 2)
    for name in "abc":
        await club.wait(10)
        channel = club.guild.create_text_channel(name)
        answer = await club.ann.slash(channel, "chromawerks solo")
    newer, _ = await table_queries.of_player(club.bot.db, club.ann.id)
    await club.press(club.ann, answer.response.message, "Quit that game")
    assert [t.id for t in await table_queries.of_player(club.bot.db, club.ann.id)] == [newer.id]
