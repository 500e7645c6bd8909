"""Discord and the machine fail, and the game goes on."""

import asyncio
import logging
import sqlite3
from contextlib import closing

import pytest

from data.tables.model import Status
from tests.support.messages import labels, private_note, text
from tests.support.setups import GRIDS, add_moderator, deny_bot, hands, public_texts


async def rotate(club, person, channel=None):
    return await person.slash(channel or club.channel, "chromawerks rotate", cell=1)


def requests_to(club, channel, since=0):
    return [r for r in club.env.http_requests[since:] if f"/channels/{channel.id}" in r.path]


async def test_moves_and_new_messages_would_survive_a_power_cut(club, monkeypatch):
    await club.start_from("chromeld", hands("R7 G1 G2", "R2 G3 G4"))
    write, durable_writes = club.bot.db.write, []

    def noting(work, durable=True):
        if durable:
            durable_writes.append(work.__qualname__.split(".<")[0])
        return write(work, durable=durable)

    monkeypatch.setattr(club.bot.db, "write", noting)
    await club.press(club.ann, club.dm(club.ann), "Red 7")
    assert durable_writes == ["Tables.save"]
    club.env.backend.delete_message(club.channel.id, club.table_message().id)
    durable_writes.clear()
    await club.press(club.ben, club.dm(club.ben), "Red 2")
    assert {"Tables.save", "Outbox.store_sync"} <= set(durable_writes)


async def test_a_deleted_table_is_reposted_once(club):
    await club.start_from("chromawerks", GRIDS)
    club.env.backend.delete_message(club.channel.id, club.table_message().id)
    await rotate(club, club.ann)
    await rotate(club, club.ben)
    [table] = public_texts(club.channel)
    assert "Ben rotated card 1" in table


async def test_a_deleted_hand_is_sent_again(club):
    await club.start_from("chromeld", hands("R7 G1", "R2 G3"))
    club.env.backend.delete_message(club.dm(club.ben).channel.id, club.dm(club.ben).id)
    await club.press(club.ann, club.dm(club.ann), "Red 7")
    assert labels(club.dm(club.ben)) == ["Red 2", "Resign", "No DMs", "Pause"]


@pytest.mark.parametrize("told", [True, False])
async def test_without_its_channel_a_game_closes_unrated_and_frees_its_players(club, told):
    await club.start_from("chromeld", hands("R7 G1", "R2 G3"))
    if told:
        club.env.backend.delete_channel(club.channel.id)
        await club.env.settle()
    else:
        for path in ("/webhooks/*", f"/channels/{club.channel.id}/*"):
            club.env.inject_error("PATCH", path, status=404, code=10003, times=None)
        await club.press(club.ann, club.dm(club.ann), "Red 7")
    assert "channel was deleted" in club.dm(club.ben).content
    assert "no open games" in private_note(await club.ben.user.slash("games"))
    assert not await club.bot.db.rows("SELECT 1 FROM results")


async def test_tables_close_when_the_bot_is_removed_from_their_server(club):
    await club.start("chromeld")
    club.env.backend.remove_guild(club.guild.id)
    await club.env.settle()
    assert (await club.table()).closed_because == "bot-removed"


async def test_a_table_turns_to_text_then_pauses_and_closes_while_another_plays_on(club):
    other = club.guild.create_text_channel("other")
    await club.start_from("chromawerks", GRIDS)
    await club.cat.slash(other, "chromawerks solo")
    await deny_bot(club, club.channel, "attach_files")
    await rotate(club, club.ann)
    assert not club.table_message().attachments
    assert GRIDS["grids"][0][0][:4][::-1] in club.table_message().content

    await deny_bot(club, club.channel, "attach_files", "view_channel")
    assert "paused" in private_note(await rotate(club, club.ben))
    since = len(club.env.http_requests)
    await club.wait(1800)
    await rotate(club, club.cat, other)
    assert (await club.table()).move_count == 1
    await club.wait(1801)
    assert (await club.table()).closed_because == "no-access"
    assert not requests_to(club, club.channel, since)
    assert "Cat rotated" in club.table_message(other).content
    assert club.table_message(other).attachments


async def test_a_paused_table_goes_on_with_a_fresh_clock_once_access_returns(club):
    await club.start_from("chromawerks", GRIDS)
    await deny_bot(club, club.channel, "view_channel")
    await club.wait(600)
    await deny_bot(club, club.channel)
    assert "**Ann**'s turn" in club.table_message().content
    await club.wait(100)
    await rotate(club, club.ann)
    assert (await club.record()).moves == ((0, "rotate 1"),)


async def test_a_refused_picture_is_not_tried_again_every_turn(club):
    await club.start_from("chromawerks", GRIDS, pace="slow")
    await club.wait(16 * 60)
    club.env.inject_error("PATCH", f"/channels/{club.channel.id}/*", status=403, code=50013)
    await rotate(club, club.ann)
    since = len(club.env.http_requests)
    await rotate(club, club.ben)
    assert len(requests_to(club, club.channel, since)) == 1
    assert not club.table_message().attachments


async def test_a_table_does_not_open_where_the_bot_cannot_post(club):
    await deny_bot(club, club.channel, "send_messages", "attach_files")
    assert "Send Messages" in private_note(await club.ann.slash(club.channel, "chromeld new"))
    assert "Attach Files" in private_note(await add_moderator(club).slash(club.channel, "settings"))
    assert not await club.bot.db.rows("SELECT 1 FROM tables")


@pytest.mark.parametrize(("status", "code"), [(500, 0), (503, 0), (400, 40003), (429, 30046)])
async def test_what_passes_is_retried(club, status, code):
    await club.start_from("chromeld", hands("R7 G1", "R2 G3"))
    for path in ("/webhooks/*", "/channels/*"):
        club.env.inject_error("PATCH", path, status=status, code=code, times=3)
    await club.press(club.ann, club.dm(club.ann), "Red 7")
    assert "Ann played" not in club.table_message().content
    await club.wait(30)
    [table] = public_texts(club.channel)
    assert "Ann played Red 7" in table
    assert "Red 2" in labels(club.dm(club.ben))
    assert not [request for request in club.env.http_requests if request.method == "DELETE"]


async def test_a_move_stands_and_shows_though_its_interaction_expired(club):
    await club.start_from("chromeld", hands("R7 G1", "R2 G3"))
    club.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=2)
    await club.press(club.ann, club.dm(club.ann), "Red 7")
    assert "Ann played Red 7" in club.dm(club.ann).content


async def test_a_lobby_whose_answer_failed_is_posted_all_the_same(club):
    club.env.inject_error("POST", "/interactions/*", status=500)
    await club.ann.slash(club.channel, "chromeld new")
    assert "Join" in labels(club.table_message())


async def test_an_archived_thread_is_reopened_and_a_locked_one_pauses(club):
    await add_moderator(club).slash(club.channel, "settings", threads=True)
    await club.ann.slash(club.channel, "chromawerks solo")
    [thread] = club.channel.threads
    club.env.inject_error("PATCH", f"/channels/{thread.id}/messages/*", status=400, code=50083)
    await rotate(club, club.ann, thread)
    assert {"archived": False} in [request.json for request in requests_to(club, thread)]
    assert "Ann rotated" in club.table_message(thread).content
    club.env.inject_error("PATCH", f"/channels/{thread.id}/*", status=403, code=160005, times=None)
    await rotate(club, club.ann, thread)
    assert (await club.table()).paused


@pytest.mark.parametrize("by_command", [True, False])
async def test_a_slow_store_is_deferred_in_time(club, monkeypatch, by_command):
    await club.start_from("chromeld", hands("R7 G1", "R2 G3"))
    write, delays = club.bot.db.write, [10]

    async def slow_write(work, **options):
        await asyncio.sleep(delays.pop() if delays else 0)
        return await write(work, **options)

    monkeypatch.setattr(club.bot.db, "write", slow_write)
    if by_command:
        result = await club.ann.slash(club.channel, "chromeld play", card="R7")
    else:
        result = await club.press(club.ann, club.dm(club.ann), "Red 7")
    assert result.deferred
    assert "Ann played" not in club.dm(club.ann).content  # stored before it is shown
    await club.wait(10)
    assert "Ann played Red 7" in result.response.content


async def test_a_slow_opening_still_gives_one_public_table(club, monkeypatch):
    opening = club.bot.tables.open

    async def slow_open(table):
        await asyncio.sleep(10)
        return await opening(table)

    monkeypatch.setattr(club.bot.tables, "open", slow_open)
    result = await club.ann.slash(club.channel, "chromeld new")
    await club.wait(10)
    assert "Your table is in" in private_note(result)
    assert len(public_texts(club.channel)) == 1


async def test_a_locked_database_refuses_the_move_and_play_goes_on_afterwards(club):
    await club.start_from("chromeld", hands("R7", "R2 G3"))
    with closing(sqlite3.connect(club.settings.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        refused = await club.press(club.ann, club.dm(club.ann), "Red 7")
    assert "wasn't saved" in private_note(refused)
    await club.press(club.ann, club.dm(club.ann), "Red 7")
    assert (await club.table()).status is Status.FINISHED


async def test_an_unexpected_error_is_logged_and_the_player_is_told(club, monkeypatch, caplog):
    table = await club.start_from("chromeld", hands("R7 G1", "R2 G3"))
    monkeypatch.setattr("service.tables.play.move", lambda *arguments: 1 / 0)
    result = await club.press(club.ann, club.dm(club.ann), "Red 7")
    assert "went wrong" in private_note(result)
    [record] = [record for record in caplog.records if record.levelno == logging.ERROR]
    assert str(table.id) in record.message
    assert "R7" not in caplog.text
    caplog.clear()


async def test_a_failing_computer_plays_a_quick_move_instead(club, monkeypatch, caplog):
    monkeypatch.setattr("engine.computers.suggest", lambda *arguments: "play B9")
    position = hands("R7 G1", "R2 G3", turn=1)
    await club.start_from("chromeld", position, players=1, computers=1, level="easy")
    await club.wait(9)
    assert "Computer played Red 2" in text(club.table_message())
    assert "the computer failed" in caplog.text
    caplog.clear()


async def test_a_hand_that_came_after_a_deferral_never_lands_on_the_public_table(club, monkeypatch):
    await club.start_from("chromeld", hands("R7 G1", "R2 G3"))
    rows, delays = club.bot.db.rows, [10]

    async def slow_rows(*arguments):
        await asyncio.sleep(delays.pop() if delays else 0)
        return await rows(*arguments)

    monkeypatch.setattr(club.bot.db, "rows", slow_rows)
    result = await club.press(club.ben, club.table_message(), "My hand")
    await club.wait(10)
    await club.press(club.ann, club.dm(club.ann), "Red 7")
    assert "Red 2" in labels(result.followups[0].message)
    assert labels(club.table_message()) == ["My hand", "Pause", "Take a seat"]
    assert "Red 2" not in club.table_message().content


async def test_a_thread_that_may_not_be_reopened_gets_its_table_anew(club):
    await add_moderator(club).slash(club.channel, "settings", threads=True)
    await club.ann.slash(club.channel, "chromawerks solo")
    [thread] = club.channel.threads
    old = club.table_message(thread)
    club.env.inject_error("PATCH", f"/channels/{thread.id}/messages/*", status=400, code=50083)
    club.env.inject_error("PATCH", f"/channels/{thread.id}", status=403, code=50013)
    await rotate(club, club.ann, thread)
    [table] = public_texts(thread)
    assert "Ann rotated" in table
    assert club.table_message(thread).id != old.id
    assert club.table_message(thread).attachments


async def test_a_replaced_table_is_deleted_though_that_takes_a_restart(club):
    await club.start_from("chromawerks", GRIDS, pace="slow")
    for path in ("/webhooks/*", "/channels/*"):
        club.env.inject_error("DELETE", path, status=503, times=2)
    await club.ann.slash(club.channel, "table")
    assert len(public_texts(club.channel)) == 2
    await club.restart()
    await club.wait(60)
    assert len(public_texts(club.channel)) == 1
