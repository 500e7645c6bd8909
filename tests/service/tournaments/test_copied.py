"""`copy-db` with tournaments in the database."""

from dataclasses import replace

from data.storage.connect import open_database
from data.tournaments import recurrences
from engine.tournaments.standings import standings
from service.tables import lobby
from service.tournaments import setting_up
from service.tournaments.recurring import GameNights
from tests.data.finishes import contents
from tests.service.tournaments.test_long_arenas import play, whole
from tests.service.tournaments.test_seasons import night_won_by, shown
from tests.service.tournaments.venue import BOSS, CHANNEL, GUILD, Venue
from tests.support.commands import command  # noqa: F401


async def test_a_game_night_a_season_and_a_long_arena_go_on_in_the_other_database(
    either,
    location,
    cluster,
    command,  # noqa: F811
):
    now, where = either.time, lobby.Venue(GUILD, CHANNEL)
    night = setting_up.new_tournament("chromawerks", "swiss", where, BOSS.user_id, {}, now)
    night = replace(night, timed=True, deadline=now + 7200)
    night = await GameNights(either.tournaments).open(night, "weekly", "Europe/Berlin")
    await night_won_by(either, 0)
    await either.start("arena", 4)
    await play(either, 3)
    target = "copy.db" if location.startswith("postgres") else cluster.fresh_database()
    assert (await command("copy-db", location, target))[0] == 0
    before = await contents(location)
    assert before["recurrences"] and before["event_matches"] and before["seasons"]

    async with await open_database(target) as db:
        copy = Venue(db)
        copy.id, copy.time = either.id, either.time
        try:
            assert await whole(copy) == await whole(either)
            await play(copy, 1)
            arena = await whole(copy)
            assert len(arena.matches) > len((await whole(either)).matches)
            assert standings((await copy.tournament()).crosstable) == standings(arena.crosstable)
            await night_won_by(copy, 0)
            assert await shown(copy) == ([(1, "P0", 20, 2), (2, "P1", 14, 2)], True)
            await copy.tournaments.cancel(night.id, BOSS)
            recurrence = await recurrences.load(db, night.recurrence_id)
            [following] = await GameNights(copy.tournaments).look(recurrence, None)
            assert (await copy.tournaments.get(following)).deadline == night.deadline + 7 * 86_400
        finally:
            copy.workers.close()
