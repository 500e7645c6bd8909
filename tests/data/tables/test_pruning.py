"""Pruning, daily backups and the figures of /status, on both databases."""

import asyncio
from dataclasses import replace
from functools import partial

from data.delivery import posts
from data.delivery.posts import Post, PostKind
from data.matchmaking import searches
from data.matchmaking.searches import Search
from data.rankings import activity
from data.scheduler.scope import EVERYWHERE
from data.storage import transfer
from data.storage.connect import open_as_it_is, open_source
from data.storage.location import size_in_bytes
from data.tables import pruning, table_queries
from service.backups.daily_backups import DailyBackups
from service.people import privacy
from service.scheduler.tasks import Tasks
from service.settings import Settings
from service.tables import lobby, play
from service.tables.deadlines import Deadlines
from service.tables.pruner import Pruner
from service.tables.table_changes import Tables
from service.workers.pool import Workers

DAY = 86400
START = 20_000 * DAY + 0.1
ANN, BEN = lobby.Player(1, "Ann"), lobby.Player(2, "Ben")


def a_lobby(channel_id):
    return lobby.new_table("chromeld", lobby.Venue(9, channel_id), ANN, {})


async def store(db, table, *, shown=True):
    async def insert(tx):
        await table_queries.insert(tx, replace(table, changed_at=START), None if shown else START)
        await posts.replace(tx, Post(table.id, PostKind.TABLE, 0, 5, 6, 1, "token", START))

    await db.write(insert)
    return table.id


async def test_only_spent_lobbies_go_however_many_ended_in_the_same_moment(db):
    for number in range(250):
        await store(db, lobby.close(a_lobby(number), "expired"))
    dealt = lobby.start(lobby.join(a_lobby(1), BEN), ANN.id)
    over = {
        await store(db, lobby.close(dealt, "abandoned")),
        await store(db, lobby.close(a_lobby(2), "moderator")),
    }
    needed = {
        await store(db, a_lobby(3)),
        await store(db, lobby.close(a_lobby(4), "expired"), shown=False),
    }
    await Pruner(db, lambda: START, Tasks()).handle(START + pruning.KEPT_FOR + 1)
    assert {row[0] for row in await db.rows("SELECT id FROM tables")} == over | needed
    left = await db.rows("SELECT table_id, token FROM posts")
    assert {tuple(row) for row in left} == {(table_id, None) for table_id in needed}


async def test_the_nonce_of_a_message_in_doubt_is_no_spent_token(db):
    lost = Post(
        await store(db, a_lobby(1)),
        PostKind.NUDGE,
        ANN.id,
        5,
        occasion=1,
        nonce="nonce",
        sent_at=START,
    )
    await db.write(lambda tx: posts.replace(tx, lost))
    await Pruner(db, lambda: START, Tasks()).handle(START + 2 * DAY)
    assert (await posts.stored(db, lost)).is_lost


async def test_the_message_of_a_search_is_forgotten_once_the_search_is_gone(db):
    waiting = Search(ANN.id, 11, "chromeld", "normal", 9, 5, "Ann")
    await db.write(lambda tx: searches.save(tx, waiting))
    for ticket in (11, 12):
        shown = Post(ticket, PostKind.SEARCH, message_id=6, token="token", token_until=START)
        await db.write(partial(posts.replace, post=shown))
        await db.write(partial(posts.discard, post=shown._replace(message_id=7)))
    await Pruner(db, lambda: START, Tasks()).handle(START)
    assert [row[0] for row in await db.rows("SELECT table_id FROM posts")] == [11, 11]


async def test_an_erasure_passes_over_a_lobby_that_is_pruned_meanwhile(db, monkeypatch):
    await store(db, lobby.close(a_lobby(1), "expired"))
    kept = await store(db, lobby.close(a_lobby(2), "moderator"))
    read = table_queries.some_of_player

    async def read_and_prune(*arguments):
        batch = await read(*arguments)
        await Pruner(db, lambda: START, Tasks()).handle(START + pruning.KEPT_FOR + 1)
        return batch

    monkeypatch.setattr(table_queries, "some_of_player", read_and_prune)
    async with asyncio.timeout(20):
        await privacy.erase(Tables.without_bot(db, lambda: START, 0), ANN.id)
    assert (await table_queries.load(db, kept)).seat_of(ANN.id) is None


async def test_a_pruning_that_a_stop_cut_short_is_due_again_in_an_hour(db):
    tasks = Tasks()

    async def start(now):
        pruner = Pruner(db, lambda: now, tasks)
        return pruner, await db.write(lambda tx: pruner.claim(tx, now, now, 1, EVERYWHERE))

    pruner, [job] = await start(START)
    await tasks.close(0)
    await pruner.handle(job)
    assert (await start(START + 3599))[1] == []
    assert (await start(START + 3601))[1] == [START + 3601]


async def test_a_game_counts_on_the_day_it_ended_and_a_player_once(db, location):
    for time in (START + DAY - 1, START + DAY, START + DAY + 1):
        tables = Tables.without_bot(db, lambda time=time: time, 0)
        table = await tables.open(
            replace(lobby.start(lobby.join(a_lobby(1), BEN), ANN.id), own_moves=(5, 5))
        )
        await tables.change(table, play.give_up, ANN.id)
    spans = [*(range(day, day + 1) for day in range(20_000, 20_003)), range(20_000, 20_003)]
    assert [*(await activity.during(db, 9, spans)).values()] == [(1, 2), (2, 2), (0, 0), (3, 2)]
    assert await size_in_bytes(db, location) > 50_000


async def test_only_a_deadline_seen_to_over_five_seconds_late_counts_as_late(db):
    now = START
    tables = Tables.without_bot(db, lambda: now, 0)
    deadlines, counted = Deadlines(tables, Workers(1)), []
    for delay in (4, 6):
        table = await tables.open(a_lobby(delay))
        now = table.due_at + delay
        await deadlines.handle(table.id)
        counted.append(tables.vitals.late_deadlines)
    assert counted == [0, 1]


async def test_of_two_processes_one_makes_the_backup_and_it_restores(db, location, tmp_path):
    table_id, folder = await store(db, a_lobby(1)), tmp_path / "backups"
    settings = Settings(database=location, backup_folder=str(folder))
    both = [DailyBackups(db, lambda: START, settings) for _ in range(2)]
    claims = await asyncio.gather(
        *(db.write(lambda tx, it=it: it.claim(tx, START, START, 1, EVERYWHERE)) for it in both)
    )
    assert sorted(claims) == [[], [START]]
    await both[0].handle(START)
    assert await both[1].latest() == (START, None, "")
    [backup] = folder.iterdir()
    restored = await open_as_it_is(str(tmp_path / "restored.db"))
    async with restored, open_source(str(backup)) as source:
        await transfer.copy(source, restored)
        assert await table_queries.load(restored, table_id) == await table_queries.load(
            db, table_id
        )
