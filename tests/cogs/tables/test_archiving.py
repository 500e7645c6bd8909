"""A finished table's thread is archived, and still works afterwards."""

from dataclasses import replace

import pytest

from data.tables.finished_threads import QUIET
from tests.cogs.games.chromawerks.test_duel_coach import THREATENED
from tests.support.hall import Hall
from tests.support.messages import buttons, labels, private_note
from tests.support.setups import add_moderator
from tests.support.venues import new_thread, set_thread

SOON = QUIET + 30


def is_archived(club, thread):
    return club.env.backend.get_channel(thread.id).thread_metadata.archived


async def resign(club, person, thread):
    question = (await person.slash(thread, "resign")).response.message
    [yes] = [each for each in buttons(question) if each.label.startswith("Yes")]
    await club.press(person, question, yes.label)


async def game_in_a_thread(club, **options):
    await add_moderator(club).slash(club.channel, "settings", threads=True)
    await club.ann.slash(club.channel, "chromawerks new", pace="slow", **options)
    [thread] = club.channel.threads
    await club.press(club.ben, club.table_message(thread), "Join")
    if (await club.table()).state is None:
        await club.press(club.ann, club.table_message(thread), "Start")
    return thread


@pytest.fixture
async def thread(club):
    """Its game has just ended."""
    thread = await game_in_a_thread(club)
    await resign(club, club.ben, thread)
    return thread


async def test_a_thread_is_archived_ten_minutes_after_its_game_even_across_a_restart(club, thread):
    await club.wait(QUIET - 60)
    assert not is_archived(club, thread)
    await club.restart(after=120)
    await club.wait(30)
    assert is_archived(club, thread)


async def test_a_thread_stays_open_while_people_talk(club, thread):
    await club.wait(QUIET / 2)
    await club.ann.send(thread, "good game")
    await club.wait(QUIET - 60)
    assert not is_archived(club, thread)
    await club.wait(90)
    assert is_archived(club, thread)


@pytest.mark.parametrize("wait", [0, SOON])
async def test_a_rematch_keeps_its_thread_open_until_it_ends(club, thread, wait):
    await club.wait(wait)
    await club.press(club.ann, club.table_message(thread), "Rematch")
    offer = [each for each in thread.history() if "Accept" in labels(each)][-1]
    await club.press(club.ben, offer, "Accept")
    await club.wait(SOON)
    assert (await club.table()).state is not None and not is_archived(club, thread)
    await resign(club, club.ben, thread)
    await club.wait(SOON)
    assert is_archived(club, thread)


async def test_a_press_in_an_archived_thread_reopens_it_and_is_answered(club):
    await add_moderator(club).slash(club.channel, "settings", threads=True)
    await club.ann.slash(club.channel, "chromeld new")
    [thread] = club.channel.threads
    await set_thread(club, thread, archived=True)
    joined = await club.press(club.ben, club.table_message(thread), "Join")
    assert "Ben" in joined.response.content and not joined.response.ephemeral


async def test_review_works_in_an_archived_thread(club):
    await add_moderator(club).slash(club.channel, "settings", threads=True)
    await club.ann.slash(club.channel, "chromawerks new")
    [thread] = club.channel.threads
    await club.press(club.ann, club.table_message(thread), "Leave")
    await club.start_from("chromawerks", THREATENED, channel=thread)
    for person in club.ann, club.ben:
        await person.slash(thread, "chromawerks rotate", cell=1)
    result = club.table_message(thread)
    await club.wait(SOON)
    assert is_archived(club, thread)
    review = await club.press(club.ann, result, "Review")
    assert "**Review**" in private_note(review)
    assert not is_archived(club, thread)
    await club.wait(SOON)
    assert is_archived(club, thread)


async def test_a_new_game_in_an_old_thread_has_it_archived_again(club, thread):
    await club.wait(SOON)
    await set_thread(club, thread, archived=False)
    await club.start("chromawerks", channel=thread)
    await resign(club, club.ben, thread)
    await club.wait(SOON)
    assert is_archived(club, thread)


async def test_a_thread_that_someone_else_made_is_left_alone(club):
    await club.grant_bot("manage_threads")
    thread = await new_thread(club, club.channel)
    table = await club.start("chromawerks", channel=thread)
    await club.bot.tables.save(table, replace(table, parent_id=club.channel.id))
    await resign(club, club.ben, thread)
    await club.wait(SOON)
    assert not is_archived(club, thread)


async def test_a_series_keeps_its_thread_open_through_downtime_in_its_break(club):
    thread = await game_in_a_thread(club, best_of=3)
    for _ in range(2):
        await (await club.mover()).slash(thread, "chromawerks rotate", cell=1)
    await resign(club, club.ben, thread)
    await club.restart(after=SOON)
    assert not is_archived(club, thread)
    await club.wait(30)
    assert (await club.table()).is_open


async def test_a_failure_is_tried_again_and_a_deleted_thread_is_forgotten(club, thread):
    club.env.inject_error("PATCH", f"/channels/{thread.id}", status=503, code=0)
    await club.wait(SOON)
    assert not is_archived(club, thread)
    club.env.inject_error("GET", f"/channels/{thread.id}", status=404, code=10003)
    await club.wait(SOON)
    assert not await club.bot.db.rows("SELECT 1 FROM table_threads")


async def test_a_tournaments_threads_stay_open_until_its_end(club):
    hall = Hall(club)
    await hall.start(players=4, rounds=2, pace="slow")
    first = await hall.table(club.ann)
    await hall.resign(next(p for p in club.people[1:] if first.seat_of(p.id) is not None))
    await club.wait(SOON)
    threads = club.channel.threads
    assert [is_archived(club, each) for each in threads] == [False, False]
    await set_thread(club, hall.channel_of(first), archived=True)  # as Discord does in time
    await hall.play_round()
    assert [is_archived(club, each) for each in threads] == [False, False]
    await hall.play_round()
    await club.wait(SOON)
    assert [is_archived(club, each) for each in threads] == [True, True]


async def test_a_cancelled_tournament_has_its_idle_threads_archived_too(club):
    hall = Hall(club)
    await hall.start(players=4, rounds=2, pace="slow")
    await hall.resign(club.ann)
    await club.wait(SOON)
    await hall.manage("Cancel tournament", "Yes, cancel it")
    await club.wait(SOON)
    assert [is_archived(club, each) for each in club.channel.threads] == [True, True]
