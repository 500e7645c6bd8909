"""A server's activity is what a plain count of its results gives."""

from random import Random

import pytest

from data.durations import DAY
from data.people import privacy
from data.rankings import activity, corrections
from data.rankings.counting import COUNTED
from data.rankings.finished_game import Departure
from data.storage.schema import MIGRATIONS, _statements
from tests.data.finishes import GUILD, MARCH, play

FIRST = int(MARCH // DAY)
SPANS = [range(FIRST + start, FIRST + stop) for stop in range(1, 7) for start in range(stop)]


async def plain_count(db, span):
    [counts] = await db.rows(
        "SELECT COUNT(DISTINCT table_id), COUNT(DISTINCT user_id) FROM results"
        f" WHERE guild_id = ? AND finished_at >= ? AND finished_at < ? AND {COUNTED}",
        *(GUILD, span.start * DAY, span.stop * DAY),
    )
    return counts


async def upgrade(tx):
    [script] = MIGRATIONS.glob("*_activity_and_search.sql")
    [backfill] = [each for each in _statements(script.read_text()) if "SET previous_at" in each]
    await tx.execute("UPDATE results SET previous_at = NULL")
    await tx.execute(backfill)


@pytest.mark.parametrize("is_upgraded", [False, True])
async def test_after_no_shows_voids_and_an_erasure(db, is_upgraded):
    chance, games = Random(1), []
    for number in range(30):
        seats = chance.sample((*range(1, 9), None), chance.choice((2, 3)))
        left = {seats[-1]: Departure.NO_SHOW} if seats[-1] and chance.random() < 0.3 else {}
        where = {"guild": chance.choice((GUILD, GUILD, 5)), "at": MARCH + number * DAY / 5}
        games.append(await play(db, *seats, ranked=None not in seats, left=left, **where))
        if number == 20:
            await db.write(lambda tx: privacy.erase(tx, 3))
    for game in games[::4]:
        await corrections.set_voided(db, game.guild_id, game.table_id, True)
    await play(db, 1, 2, guild=5, at=MARCH + 400 * DAY)  # the host's clock was wrong once
    if is_upgraded:
        await db.write(upgrade)
    expected = {span: await plain_count(db, span) for span in SPANS}
    assert await activity.during(db, GUILD, SPANS) == expected
