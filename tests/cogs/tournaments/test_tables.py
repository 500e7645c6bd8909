"""Where a tournament's tables open, and what they say."""

import asyncio
import re
from dataclasses import replace

import pytest

from cogs.tournaments import threads
from data.people import preferences
from data.people.preferences import Preferences
from data.storage.database import StoreUnavailable
from service.tables import play
from service.tournaments.rounds import ARENA_REST
from tests.support.messages import labels, private_note
from tests.support.setups import add_moderator, deny_bot
from tests.support.venues import new_thread, set_thread


def requests(club, method, pattern):
    made = club.env.http_requests
    return [each for each in made if each.method == method and re.search(pattern, each.path)]


async def test_each_table_has_a_thread_that_every_round_uses_again(club, hall):
    await hall.start(name="Cup")
    assert sorted(each.name for each in club.channel.threads) == ["Table 1 · Cup", "Table 2 · Cup"]
    for thread in club.channel.threads:
        assert f"<#{thread.id}>" in hall.message.content
    await set_thread(club, club.channel.threads[0], archived=True)
    await hall.play_round()
    assert len(requests(club, "POST", "/threads$")) == 2
    table = await hall.table(club.ann)
    assert table.parent_id == club.channel.id
    assert "**Cup** · Round 2 · Table" in hall.channel_of(table).history()[-1].content


async def test_a_table_costs_one_request_which_calls_its_players_once(club, hall):
    await preferences.save(club.bot.db, club.ben.id, replace(Preferences(), notify=False))
    await hall.start(players=2)
    table = await hall.table(club.ann)
    [message] = hall.channel_of(table).history()
    assert f"<@{club.ben.id}>" in message.content
    [sent] = requests(club, "POST", f"/channels/{table.channel_id}/messages")
    assert [int(each) for each in sent.json["allowed_mentions"]["users"]] == [club.ann.id]
    assert not requests(club, "PATCH", f"/channels/{table.channel_id}/messages")
    [shown] = re.findall(r"<t:(\d+):R>", message.content)
    assert not table.held and 0 <= table.deadline - int(shown) < 7


async def test_no_clock_runs_until_its_table_could_be_posted(club, hall):
    await hall.sign_up(players=2, pace="fast")
    club.env.inject_error("POST", "/channels/*/messages", status=429, code=40003, times=None)
    await hall.press(hall.host, "Start")
    await club.wait(100)
    table = await hall.table(club.ann)
    assert table.held and table.move_count == 0
    assert "being set up" in private_note(await hall.press(club.ann, "My game"))
    club.env.backend.faults.clear()
    await club.wait(31)
    table = await hall.table(club.ann)
    assert not table.held and hall.channel_of(table).history()


async def test_a_table_that_closes_unseen_is_never_posted(club, hall):
    await hall.sign_up(players=2)
    club.env.inject_error("POST", "/channels/*/messages", status=429, code=40003, times=None)
    await hall.press(hall.host, "Start")
    await hall.manage("Cancel tournament", "Yes, cancel it")
    club.env.backend.faults.clear()
    await club.wait(60)
    assert [thread.history() for thread in club.channel.threads] == [[]]


@pytest.mark.parametrize("how", ["no permission", "refused", "inside a thread"])
async def test_where_there_can_be_no_threads_tables_open_in_the_channel(club, hall, how):
    if how == "no permission":
        await deny_bot(club, club.channel, "create_public_threads")
    elif how == "refused":
        club.env.inject_error("POST", "/channels/*/threads", status=400, code=160006, times=None)
    else:
        club.channel = await new_thread(club, club.channel)
    await club.start("chromawerks")  # Ann and Ben already sit in this channel
    await hall.start()
    tables = {(await hall.table(person)).id: await hall.table(person) for person in club.people[:4]}
    assert [(each.channel_id, each.held) for each in tables.values()] == [
        (club.channel.id, False)
    ] * 2
    shown = [each for each in club.channel.history() if "Your game is starting" in each.content]
    assert len(shown) == 2
    assert all(f"/{club.channel.id}/{each.id}>" in hall.message.content for each in shown)
    assert len(requests(club, "POST", "/threads$")) <= (2 if how == "refused" else 0)


async def test_while_a_thread_is_late_no_other_is_asked_for_and_it_serves_a_later_round(
    club, hall, monkeypatch
):
    asked, real = [], threads.new_thread_in

    async def rate_limited(*args, **kwargs):
        asked.append(args)
        await asyncio.sleep(300)
        return await real(*args, **kwargs)

    monkeypatch.setattr(threads, "new_thread_in", rate_limited)
    await hall.start(format="arena", players=2, pace="slow")
    await club.wait(threads.THREAD_PATIENCE + 1)
    for pause in (100, 200):
        table = await hall.table(club.ann)
        assert (table.channel_id, table.held) == (club.channel.id, False)
        await club.wait(pause)
        await hall.resign(club.ben)
        await club.wait(ARENA_REST + 1)
    assert (await hall.table(club.ann)).parent_id == club.channel.id and len(asked) == 1


async def test_a_table_that_was_posted_gets_its_clock_though_starting_it_failed(
    club, hall, monkeypatch
):
    def fail(table):
        raise StoreUnavailable("gone")

    with monkeypatch.context() as patch:
        patch.setattr(play, "start_clock", fail)
        await hall.start(players=2)
    assert (await hall.table(club.ann)).held
    await club.wait(21)
    table = await hall.table(club.ann)
    assert not table.held and len(hall.channel_of(table).history()) == 1


async def test_a_deleted_thread_is_replaced_and_its_game_dealt_afresh(club, hall):
    await hall.start(players=2)
    lost = await hall.table(club.ann)
    club.env.backend.delete_channel(lost.channel_id)
    await club.env.settle()
    await club.wait(1)
    again = await hall.table(club.ann)
    assert again.id != lost.id and again.channel_id not in (lost.channel_id, club.channel.id)
    assert f"<#{again.channel_id}>" in hall.message.content


async def test_a_locked_thread_is_not_used_again(club, hall):
    await hall.start(format="arena", players=2)
    await hall.press(club.ann, "Pause")
    [first] = club.channel.threads
    await hall.resign(club.ben)
    await set_thread(club, first, locked=True)
    await hall.press(club.ann, "Join")
    await club.wait(ARENA_REST + 1)
    table = await hall.table(club.ann)
    assert table.channel_id not in (first.id, club.channel.id) and not table.held


async def test_my_game_gives_the_pad_and_the_way_to_its_table(club, hall):
    await hall.start(players=2, rated=False)
    table, mover = await hall.table(club.ann), await club.mover()
    result = await hall.press(mover, "My game")
    assert f"<#{table.channel_id}>" in private_note(result)
    assert "Hint" not in labels(result.response.message)
    hint = await mover.slash(hall.channel_of(table), "chromawerks hint")
    assert "no hints in a tournament" in private_note(hint)
    await club.move_by_buttons(mover, result.response.message, lambda offered: offered[0])
    assert (await hall.table(club.ann)).move_count == 1


async def test_a_finished_table_leads_to_the_next_game_and_offers_no_rematch(club, hall):
    await hall.start("chromeld", rounds=2)
    first = await hall.table(club.ann)
    await hall.play_round()
    old = hall.channel_of(first).history()[0]
    assert "Rematch" not in labels(old) and {"My game", "Standings"} <= set(labels(old))
    assert "Round 2" in private_note(await club.press(club.ann, old, "My game"))
    old_hand = next(
        each for each in club.ann.user.dm_channel.history() if "Standings" in labels(each)
    )
    standings = await club.press(club.ann, old_hand, "Standings")
    assert "Round 2 of 2" in private_note(standings)


@pytest.mark.parametrize(
    ("format", "cost"), [("swiss", "You stay in"), ("knockout", "puts you out")]
)
async def test_resigning_and_ending_say_what_follows_in_the_tournament(club, hall, format, cost):
    await hall.start(format=format, players=2)
    first = await hall.table(club.ann)
    thread, moderator = hall.channel_of(first), add_moderator(club)
    assert cost in private_note(await club.ann.slash(thread, "resign"))
    question = await moderator.slash(thread, "end")
    assert "will restart this game" in private_note(question)
    await club.press(moderator, question.response.message, "Yes, end it")
    assert (await hall.table(club.ann)).id != first.id
