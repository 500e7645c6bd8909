import json
from dataclasses import replace

import pytest

from data.people import preferences, privacy
from data.people.preferences import Preferences
from data.rankings import history, leaderboard_pages, listing, profiles
from tests.data.finishes import GUILD, contents, play, solve_daily

LEAVER = 987_654_321_987_654_321


@pytest.fixture
async def played(db):
    await preferences.save(db, LEAVER, Preferences(language="fr"))
    await play(db, LEAVER, 2)
    await play(db, LEAVER, board="solo1", score=3, actions=9, guild=None)
    await solve_daily(db, LEAVER, day=100)
    await db.write(lambda tx: listing.set_hidden(tx, GUILD + 1, LEAVER, True))


def erase(db):
    return db.write(lambda tx: privacy.erase(tx, LEAVER))


async def test_an_export_covers_every_table_that_names_the_player_and_nobody_else(
    db, location, played
):
    results = [row async for row in privacy.results(db, LEAVER)]
    exported = json.loads(json.dumps(await privacy.export(db, LEAVER) | {"results": results}))
    assert exported.pop("preferences")["language"] == "fr"
    naming = {
        table: sum(str(LEAVER) in row for row in rows)
        for table, rows in (await contents(location)).items()
        if table != "players" and str(LEAVER) in str(rows)
    }
    assert {table: len(rows) for table, rows in exported.items() if rows} == naming
    assert exported["results"][0]["rating_after"] == 1079
    assert "Player 2" not in str(exported)


async def test_erasing_leaves_no_id_or_name_in_any_table(db, location, played):
    await erase(db)
    assert str(LEAVER) not in str(await contents(location))


async def test_erasing_leaves_the_others_whole(db, played):
    profile, [past] = await profiles.load(db, GUILD, 2, 0), (await history.page(db, GUILD, 2)).games
    await erase(db)
    assert await profiles.load(db, GUILD, 2, 0) == profile
    assert (await history.page(db, GUILD, 2)).games == (replace(past, opponents=("",)),)
    own = (await leaderboard_pages.page(db, GUILD, "chromeld", 2)).own
    assert (own.place, own.rating) == (1, 921)
