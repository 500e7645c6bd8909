"""Pruning, as players meet it."""

from data.delivery import posts
from data.tables import table_queries
from data.tables.pruning import KEPT_FOR
from tests.cogs.status.test_status import DAY, a_finished_game
from tests.support.hall import Hall
from tests.support.messages import find_button

HOUR = 3600


async def prune_after(club, seconds):
    await club.restart(after=seconds + HOUR)


async def test_a_pruned_lobbys_buttons_answer_as_before(club):
    lobby = await club.lobby("chromeld", players=1)
    join, table = find_button(lobby, "Join").custom_id, await club.table()
    await club.wait(HOUR)
    before = (await club.press_raw(club.ben, lobby, join)).response.message.content
    await prune_after(club, KEPT_FOR - DAY)
    assert await table_queries.load(club.bot.db, table.id)
    await prune_after(club, DAY)
    for name in ("tables", "seats", "posts"):
        assert not await club.bot.db.rows(f"SELECT 1 FROM {name}")
    assert (await club.press_raw(club.ben, lobby, join)).response.message.content == before


async def test_a_bot_that_never_runs_for_an_hour_prunes_once_a_day(club):
    await club.lobby("chromeld", players=1)
    table = await club.table()
    await club.wait(HOUR)
    await club.restart(after=KEPT_FOR - DAY / 2)
    await club.restart(after=DAY - HOUR)
    assert await table_queries.load(club.bot.db, table.id)  # old enough, but today's is done
    await club.restart(after=HOUR + 1)
    assert await table_queries.load(club.bot.db, table.id) is None


async def test_a_finished_game_outlives_its_posts_and_is_not_posted_again(club):
    await a_finished_game(club)
    table, record, message = await club.table(), await club.record(), club.table_message()
    await prune_after(club, DAY)
    kept = await posts.of_subject(club.bot.db, table.id)
    assert kept and not any(post.token for post in kept)
    await prune_after(club, KEPT_FOR)
    assert not await posts.of_subject(club.bot.db, table.id)
    assert await club.record() == record
    await club.press_raw(club.ann, message, f"hand:{table.id}")
    assert club.table_message().id == message.id
    await club.press(club.ann, message, "Rematch")
    assert (await club.table()).rematch


async def test_a_rematch_is_still_found_when_an_earlier_offer_has_been_pruned(club):
    await a_finished_game(club)
    message = club.table_message()
    await club.press(club.ann, message, "Rematch")
    lapsed = await club.table()
    await club.wait(HOUR)
    await club.restart(after=KEPT_FOR - DAY)
    await club.restart(after=DAY - 60)
    await club.press(club.ann, message, "Rematch")
    assert await table_queries.load(club.bot.db, lapsed.id)
    await club.wait(61)
    assert await table_queries.load(club.bot.db, lapsed.id) is None
    await club.press(club.ben, message, "Rematch")
    assert (await club.table()).state is not None


async def test_an_old_tournament_loses_its_threads_but_an_erasure_still_reaches_its_message(club):
    hall, sql = Hall(club), "SELECT 1 FROM event_threads"
    await hall.start(format="knockout", players=4)
    for _ in range(2):
        await hall.play_round()
        await club.wait(60)
    message = hall.message
    assert "Ann" in message.content and not (await hall.tournament()).is_open
    await prune_after(club, KEPT_FOR - DAY)
    assert await club.bot.db.rows(sql)
    await prune_after(club, DAY)
    assert not await club.bot.db.rows(sql)
    offer = (await club.ann.slash(club.channel, "privacy")).response.message
    for label in ("Erase my data…", "Yes, erase it"):
        offer = (await club.press(club.ann, offer, label)).response.message
    await club.wait(60)
    assert hall.message.id == message.id and "Ann" not in hall.message.content
