"""A profile or a record reads the same from a subtotal as from every game."""

from random import Random

import pytest

from data.people import privacy
from data.rankings import corrections, profiles, subtotals
from tests.data.finishes import GUILD, play

PEOPLE = (1, 2, 3)


@pytest.fixture(autouse=True)
def every_third_game(monkeypatch):
    monkeypatch.setattr(subtotals, "GAMES_APART", 3)


async def play_some(db, chance, count):
    games = []
    for _ in range(count):
        seats = chance.sample((*PEOPLE, None), chance.choice((2, 2, 2, 3)))
        places = chance.choice((None, None, [1] * len(seats)))
        board, ranked = chance.choice(("chromeld", "chromawerks")), None not in seats
        games.append(await play(db, *seats, places=places, board=board, ranked=ranked))
    return games


async def shown(db, until):
    return [
        (
            await profiles.load(db, GUILD, one, 0),
            await profiles.servers_of(db, one, 5),
            [
                await profiles.record_against(db, GUILD, one, other, time)
                for other in PEOPLE
                for time in (until, 1e18)
            ],
        )
        for one in PEOPLE
    ]


async def stored(db):
    return {tuple(row) for row in await db.rows("SELECT user_id, other_id FROM subtotals")}


async def void_one(db, games, ranked):
    game = next(each for each in games if each.ranked == ranked)
    assert await corrections.set_voided(db, GUILD, game.table_id, True)


CHANGES = {
    "nothing": lambda db, games: play_some(db, Random(2), 1),
    "a rated game is voided": lambda db, games: void_one(db, games, True),
    "an unrated game is voided": lambda db, games: void_one(db, games, False),
    "a rating is reset": lambda db, games: corrections.reset_rating(db, GUILD, 1, 5.0),
    "someone is erased": lambda db, games: db.write(lambda tx: privacy.erase(tx, 2)),
}


@pytest.mark.parametrize("change", CHANGES)
async def test_subtotals_change_no_figure(db, change):
    games = await play_some(db, Random(1), 30)
    assert {(1, 0), (1, 2), (2, 1)} <= await stored(db)
    await CHANGES[change](db, games)
    with_subtotals = await shown(db, games[10].finished_at)
    await db.write(lambda tx: tx.execute("DELETE FROM subtotals"))
    assert with_subtotals == await shown(db, games[10].finished_at)


async def test_the_games_in_a_subtotal_are_not_read_again(db):
    for _ in range(4):
        await play(db, 1, 2)
    await db.write(lambda tx: tx.execute("UPDATE results SET won = 0, place = 3 - place"))
    assert (await profiles.load(db, GUILD, 1, 0)).games["chromeld"].rated.won == 3
    assert (await profiles.record_against(db, GUILD, 1, 2))["chromeld"].won == 3


async def test_none_is_written_while_ratings_are_counted_again(db):
    await play(db, 1, 2)
    await db.write(lambda tx: tx.execute("UPDATE recounts SET pending = 1"))
    for _ in range(4):
        await play(db, 1, 2)
    assert not await stored(db)


async def test_an_erased_players_id_is_in_nobodys_subtotal(db):
    for _ in range(3):
        await play(db, 1, 2)
    await db.write(lambda tx: privacy.erase(tx, 2))
    assert await stored(db) == {(1, 0)}
