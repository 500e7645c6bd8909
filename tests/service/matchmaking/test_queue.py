"""On both databases."""

import asyncio
import itertools
from collections import Counter
from types import SimpleNamespace

import pytest

from data.delivery import posts
from data.ids import new_id
from data.matchmaking import alerts, searches
from data.matchmaking.searches import Search, SearchState
from data.moderation.moderation_log import MeasureKind
from data.people import blocks
from data.people.players import POOL
from data.rankings import ratings
from data.scheduler.scope import EVERYWHERE
from data.servers import server_settings
from data.storage.connect import open_database
from data.tables import table_queries
from service.matchmaking.queue import AlreadyQueued, SearchQueue
from service.moderation.moderator_tools import Measure, ModeratorTools
from service.people import privacy
from service.tables import play
from service.tables.table_changes import Tables
from tests.data.costs import note_statements
from tests.service.tables.setups import refused
from tests.support.exports import export_of
from tests.support.postgres import cluster, location  # noqa: F401


@pytest.fixture
async def bot(location, migrated):  # noqa: F811
    db = await open_database(location)
    made = SimpleNamespace(db=db, now=2e9, location=location)
    made.tables = Tables.without_bot(db, lambda: made.now, 1)
    made.queue = SearchQueue(made.tables)
    yield made
    await db.close()


def search(user_id, server=None, anywhere=True):
    where = server or 100 + user_id, 200 + user_id
    return Search(user_id, new_id(), "chromeld", "normal", *where, "Someone", anywhere=anywhere)


async def rate(bot, user_id, points):
    rating = ratings.Rating(ratings.Skill().with_points(points))
    await bot.db.write(lambda tx: ratings.save(tx, POOL, [((user_id, "chromeld"), rating)]))


async def bar(bot, server, user_id):
    measures = ModeratorTools(bot.tables, lambda table_id: None)
    await measures.take(Measure(server, MeasureKind.BAR, user_id, days=1), 0, 999)


async def test_a_crowd_that_arrives_at_once_and_twice_is_seated_once_each(bot):
    second = await open_database(bot.location) if bot.db.shared else bot.db
    queues = bot.queue, SearchQueue(Tables.without_bot(second, lambda: bot.now, 1))
    people = range(1, 21)
    await asyncio.gather(*(queues[n % 2].enter(search(n)) for n in people))
    seats = Counter(row[0] for row in await bot.db.rows("SELECT user_id FROM seats"))
    assert seats == dict.fromkeys(people, 1)
    twice = await asyncio.gather(*(q.enter(search(50)) for q in queues), return_exceptions=True)
    assert sum(isinstance(each, AlreadyQueued) for each in twice) == 1
    if second is not bot.db:
        await second.close()


async def test_a_match_in_one_server_checks_no_bar_twice_and_stores_both_searches_at_once(
    bot, monkeypatch
):
    await bot.queue.enter(search(1, server=5, anywhere=False))
    attempts, write = [], bot.db.write

    def noting(work):
        def noted(tx):
            attempts.append(note_statements(monkeypatch, tx))
            return work(tx)

        return write(noted)

    monkeypatch.setattr(bot.db, "write", noting)
    assert (await bot.queue.enter(search(2, server=5, anywhere=False))).table
    counts = {"FROM moderation_log": 2, "INTO seekers": 1, " facts ": 1}
    assert {part: sum(part in sql for sql, *_ in attempts[-1]) for part in counts} == counts


async def test_a_match_with_a_chosen_opponent_takes_one_transaction(bot, monkeypatch):
    first = (await bot.queue.enter(search(1, server=5, anywhere=False))).search
    attempts, write = [], bot.db.write
    monkeypatch.setattr(bot.db, "write", lambda work: attempts.append(work) or write(work))
    step = await bot.queue.enter(search(2, server=5, anywhere=False), only_with=first.ticket)
    assert step.table and len(attempts) == 1


async def test_distant_ratings_meet_after_a_wait_and_a_near_one_at_once(bot):
    for user_id, points in ((1, 1400), (3, 1380), (4, 1400)):
        await rate(bot, user_id, points)
    strong, average = [(await bot.queue.enter(search(n))).search for n in (1, 2)]
    assert (await bot.queue.enter(search(3))).partner.user_id == strong.user_id
    with refused("search-just-matched"):
        await bot.queue.enter(search(3))
    assert (await bot.queue.enter(search(4))).table is None
    bot.now += 59
    assert (await bot.queue.look(average.ticket)).table is None
    bot.now += 1
    due = await bot.db.write(lambda tx: searches.claim(tx, bot.now, bot.now + 30, 9, EVERYWHERE))
    assert average.ticket in due
    table = (await bot.queue.look(average.ticket)).table
    assert (table.pooled, table.rated, table.guild_id, table.channel_id) == (True, True, None, None)


async def test_no_number_of_blocked_people_hides_the_one_who_fits(bot):
    crowd = [search(n)._replace(rating=1000, good_until=3e9, since=1e9) for n in range(2, 40)]
    await bot.db.write(lambda tx: searches.save(tx, *crowd))
    for n in range(2, 39):
        await bot.db.write(lambda tx, n=n: blocks.add(tx, *((1, n) if n % 2 else (n, 1))))
    assert (await bot.queue.enter(search(1))).partner.user_id == 39


async def test_a_bar_holds_in_its_server_against_its_people_and_for_someone_who_waits(bot):
    await bar(bot, 101, 2)
    with refused("barred-here"):
        await bot.queue.enter(search(2, server=101))
    await bot.queue.enter(search(1))
    assert (await bot.queue.enter(search(2))).table is None
    await bar(bot, 101, 1)
    assert (await bot.queue.enter(search(3, server=101, anywhere=False))).table is None
    assert (await searches.of_player(bot.db, 1)).state is SearchState.STOPPED


async def test_a_server_that_switches_it_off_keeps_even_those_who_wait_to_itself(bot):
    await bot.queue.enter(search(1))
    await server_settings.save(bot.db, 101, server_settings.ServerSettings(anywhere=False))
    assert (await bot.queue.enter(search(2))).table is None
    with refused("anywhere-is-off"):
        await bot.queue.enter(search(3, server=101))
    assert (await bot.queue.enter(search(3, server=101, anywhere=False))).partner.user_id == 1


async def test_the_pool_follows_the_rule_on_no_shows(bot):
    for _ in range(3):
        await bot.queue.enter(search(1))
        table = (await bot.queue.enter(search(2))).table
        await bot.tables.change(table, play.give_up, 1)
        bot.now += 1
    sql = "SELECT ruling FROM results WHERE user_id = 1 AND guild_id = ? ORDER BY finished_at"
    assert [row[0] for row in await bot.db.rows(sql, POOL)] == ["aborted"] * 2 + ["no-show-loss"]
    assert list(await ratings.load(bot.db, POOL, [1, 2])) == [(1, "chromeld")]


async def test_a_search_and_alerts_are_exported_and_erased(bot):
    await bot.db.write(lambda tx: alerts.wish(tx, 101, 1, "de"))
    await bot.db.write(lambda tx: blocks.add(tx, 2, 1, "Someone"))
    ticket = (await bot.queue.enter(search(1))).search.ticket
    shown = posts.Post(ticket, posts.PostKind.SEARCH, message_id=5, token="s3cret")
    await bot.db.write(lambda tx: posts.replace(tx, shown))
    exported = await export_of(bot.db, 1)
    assert exported["seekers"][0]["game"] == "chromeld" and "s3cret" not in str(exported)
    assert exported["alert_wishes"][0]["guild_id"] == 101
    await privacy.erase(bot.tables, 1)
    exported = await export_of(bot.db, 1)
    assert exported["seekers"] == exported["alert_wishes"] == []
    assert await posts.of_subject(bot.db, ticket) == []
    [blocked] = await blocks.listed(bot.db, 2)
    assert blocked.stranger == ""
    await bot.db.write(lambda tx: blocks.remove(tx, 2, blocked.number))
    assert await blocks.of_player(bot.db, 2) == []


async def test_a_round_of_alerts_is_taken_once_and_tells_a_limited_number(bot):
    for user_id in range(2, 30):
        await bot.db.write(lambda tx, n=user_id: alerts.wish(tx, 101, n, "en"))
    waiting = (await bot.queue.enter(search(1))).search
    assert await alerts.next_due(bot.db, EVERYWHERE) == bot.now
    taken = [
        await bot.db.write(lambda tx: alerts.take_due(tx, bot.now, 5, EVERYWHERE)) for _ in "ab"
    ]
    assert taken == [[(101, waiting.ticket)], []]
    first = await alerts.next_to_tell(bot.db, 101, 1, bot.now)
    for user_id in first:
        assert await bot.db.write(lambda tx, n=user_id: alerts.take_turn(tx, n, bot.now))
    rest = await alerts.next_to_tell(bot.db, 101, 1, bot.now)
    assert (len(first), len(rest)) == (alerts.MOST_PER_ROUND, 8)
    assert await searches.count_anywhere(bot.db, search(2), bot.now) == 1
    assert await table_queries.lobbies_in_guild(bot.db, 101) == []


async def test_a_crowd_asks_once_about_whoever_waited_and_is_not_seated_with_them(bot):
    asked, clock = [], itertools.count(2e9, 0.001)

    async def unable_to_play(guild_id, channel_id, user_ids):
        asked.extend(user_ids)
        await asyncio.sleep(0.01)
        return {1} & set(user_ids)

    tables = Tables.without_bot(bot.db, lambda: next(clock), 1)
    tables.unable_to_play = unable_to_play
    queue, people = SearchQueue(tables), range(2, 22)
    await queue.enter(search(1))
    await asyncio.gather(*(queue.enter(search(n)) for n in people))
    assert sorted(row[0] for row in await bot.db.rows("SELECT user_id FROM seats")) == [*people]
    assert asked == [1] and (await searches.of_player(bot.db, 1)).state is SearchState.STOPPED
