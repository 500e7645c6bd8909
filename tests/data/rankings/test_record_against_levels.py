"""A player's record against each computer level, on both databases."""

from dataclasses import replace

import pytest

from data.people import privacy
from data.rankings import profiles
from data.rankings.profiles import Tally
from data.storage import schema
from data.tables.model import Seat
from service.tables import lobby, play
from tests.data.stored_games import ANN, finished, service_of

LOOKS_LIKE_A_SEAT = '[null,"","","expert",'


async def against(db, game, *levels, wins=False):
    service, host = service_of(db), lobby.Player(ANN, LOOKS_LIKE_A_SEAT)
    table = lobby.new_table(game, lobby.Venue(5, 1), host, {}, level="normal")
    seats = (*table.seats, *(Seat(None, level=level) for level in levels))
    table = await service.open(lobby.start(replace(table, seats=seats), ANN))
    table = await service.change(table, replace, own_moves=(1,) * len(seats))
    if wins:
        return await service.change(table, play.computer_move, 1 - table.seat_of(ANN), "resign")
    return await service.change(table, play.give_up, ANN)


async def record(db):
    games = (await profiles.load(db, 5, ANN, 0)).games
    return {game: list(stats.by_level.items()) for game, stats in games.items()}


EXPECTED = {
    "chromeld": [("normal", Tally(1))],
    "chromawerks": [("easy", Tally(2, 1)), ("hard", Tally(1, 1))],
}


@pytest.fixture
async def games(db):
    await against(db, "chromawerks", "hard", wins=True)
    await against(db, "chromawerks", "easy", wins=True)
    await against(db, "chromawerks", "easy")
    await finished(service_of(db))
    return await against(db, "chromeld", "easy", "normal", "easy")


@pytest.mark.usefixtures("games")
async def test_a_game_counts_once_for_the_strongest_computer_at_its_table(db):
    assert await record(db) == EXPECTED


async def test_the_upgrade_finds_the_levels_of_earlier_games_whose_tables_are_kept(db, games):
    [script] = schema.MIGRATIONS.glob("*_computer_levels.sql")

    async def upgrade(tx):
        for index in ("results_by_player", "results_outplayed"):
            await tx.execute(f"DROP INDEX IF EXISTS {index}")
        await tx.execute("ALTER TABLE results DROP COLUMN computer_level")
        for statement in schema._statements(script.read_text(encoding="utf-8")):
            await tx.execute(statement)

    await db.write(upgrade)
    assert await record(db) == EXPECTED
    await db.write(lambda tx: tx.execute("DELETE FROM tables WHERE id = ?", games.id))
    await db.write(upgrade)
    assert await record(db) == {**EXPECTED, "chromeld": []}
    assert (await profiles.load(db, 5, ANN, 0)).games["chromeld"].unrated == Tally(1)


@pytest.mark.usefixtures("games")
async def test_the_levels_are_exported_and_the_record_is_erased(db):
    exported = [row["computer_level"] async for row in privacy.results(db, ANN)]
    assert exported == ["hard", "easy", "easy", None, "normal"]
    await db.write(lambda tx: privacy.erase(tx, ANN))
    assert await record(db) == {"chromeld": [], "chromawerks": []}
