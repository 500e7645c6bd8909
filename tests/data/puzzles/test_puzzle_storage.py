"""Puzzles, their ratings and their boards, on both databases."""

import asyncio
import json
from collections import Counter
from itertools import count

import pytest
from msgspec.structs import replace

from data.people import preferences, privacy
from data.people.names import Naming
from data.people.preferences import Preferences
from data.puzzles import attempts, puzzle_ratings, stock
from data.puzzles.puzzle_ratings import PuzzleRating
from data.rankings import leaderboard_pages, listing
from data.rankings.finished_game import PUZZLE_BOARD
from engine.errors import Refusal
from engine.puzzles import judging
from engine.puzzles.generating import generate
from engine.puzzles.kinds import KINDS
from service.puzzles import supply
from service.puzzles.rated import ANY, RATED, RatedPuzzles, difficulty_for, kinds_of, suiting
from service.puzzles.supply import Supply
from service.puzzles.trainer import Solver, Trainer
from service.scheduler.tasks import Tasks
from service.workers.pool import Workers

HOME, AWAY = 10, 20
ANN, BEN = Solver(1, HOME, Naming("Ann")), Solver(2, HOME, Naming("Ben"))


@pytest.fixture
async def tasks():
    tasks = Tasks()
    yield tasks
    await tasks.close(10)


@pytest.fixture
async def trainer(db, tasks, monkeypatch):
    """Every kind's shelf gets a puzzle that is quick to make."""
    seeds, workers = count(), Workers(1)

    def quick(kind, seed, band, compiled):
        return generate("go-out", next(seeds), actions=3) if kind == "go-out" else other(kind)

    def other(kind):
        return replace(generate("go-out", 0, actions=2), kind=kind)

    monkeypatch.setattr(supply, "generate", quick)
    monkeypatch.setattr(workers, "plain", workers.chore)
    source = RatedPuzzles(db, lambda: 100.0, Supply(db, workers, tasks))
    yield Trainer(db, lambda: 100.0, workers, {RATED: source})
    await tasks.close(10)
    workers.close()


async def solve(trainer, solver):
    attempt = await trainer.open(solver, RATED, "go-out")
    for _, move in judging.solution(attempt.puzzle):
        attempt = await trainer.move(solver, attempt, move)
    return attempt


async def miss(trainer, solver):
    return await trainer.hint(solver, await trainer.open(solver, RATED, "go-out"))


async def board(db, guild_id):
    page = await leaderboard_pages.page(db, guild_id, PUZZLE_BOARD, 0)
    assert page.total == len(page.entries)
    return [(each.name, each.rating, each.won, each.played) for each in page.entries]


async def test_one_rating_stands_on_the_board_of_each_server_where_they_played(db, trainer):
    bens = (await miss(trainer, BEN)).ratings[1]
    await solve(trainer, ANN)
    anns = (await solve(trainer, ANN._replace(guild_id=AWAY))).ratings[1]
    assert await board(db, HOME) == [("Ann", anns, 2, 2), ("Ben", bens, 0, 1)]
    assert await board(db, AWAY) == [("Ann", anns, 2, 2)]


async def test_whoever_is_hidden_or_opted_out_stays_off_the_board(db, trainer):
    await db.write(lambda tx: listing.set_hidden(tx, HOME, ANN.user_id, True))
    await preferences.save(db, BEN.user_id, Preferences(on_boards=False))
    for solver in (ANN, BEN, ANN, BEN):
        await solve(trainer, solver)
    assert await board(db, HOME) == []
    await preferences.save(db, BEN.user_id, Preferences())
    assert [name for name, *_ in await board(db, HOME)] == ["Ben"]


async def test_an_export_gives_no_answer_away_and_erasing_leaves_nothing(db, trainer):
    await solve(trainer, ANN)
    waiting = await trainer.open(ANN, RATED, "go-out")
    exported = await privacy.export(db, ANN.user_id)
    assert exported["puzzle_ratings"][0]["solved"] == 1
    assert [each["moves"] for each in exported["puzzle_attempts"]] == [[]]
    assert waiting.puzzle.first_moves[0].split()[1] not in json.dumps(exported)
    await db.write(lambda tx: privacy.erase(tx, ANN.user_id))
    with pytest.raises(Refusal):  # a press that the erasure overtook
        await trainer.hint(ANN, waiting)
    assert not await privacy.holds_anything(db, ANN.user_id) and await board(db, HOME) == []


async def test_racing_requests_give_one_puzzle_and_one_rated_try(db, trainer):
    first, second = await asyncio.gather(*(trainer.open(ANN, RATED, "go-out") for _ in range(2)))
    assert first == second
    tries = (change(ANN, first) for change in (trainer.hint, trainer.show_step))
    outcomes = await asyncio.gather(*tries, return_exceptions=True)
    assert sum(isinstance(each, Refusal) for each in outcomes) == 1
    assert (await puzzle_ratings.load(db, ANN.user_id)).tried == 1


async def test_a_band_that_lends_a_puzzle_to_another_is_filled_again(db, trainer, tasks):
    shelves = trainer.sources[RATED].supply
    shelves.prepare(1000)
    await tasks.finish(60)
    await shelves.take(["go-out"], 1200)
    await tasks.finish(60)
    bands = await db.rows("SELECT band FROM puzzle_stock WHERE kind = 'go-out'")
    assert Counter(band for (band,) in bands) == {1000: stock.DEPTH, 1200: stock.DEPTH}


async def test_storage_stays_bounded(db, trainer, tasks, monkeypatch):
    monkeypatch.setattr(puzzle_ratings, "REMEMBERED", 3)
    for _ in range(6):
        await miss(trainer, ANN)
    await tasks.finish(60)
    rating = await puzzle_ratings.load(db, ANN.user_id)
    assert (rating.tried, len(rating.recent)) == (6, 3)
    assert len(await attempts.of_source(db, ANN.user_id, RATED)) == 1
    shelves = Counter(map(tuple, await db.rows("SELECT kind, band FROM puzzle_stock")))
    assert set(shelves.values()) == {stock.DEPTH} and {kind for kind, _ in shelves} == set(KINDS)


async def test_a_new_process_hands_out_each_stored_puzzle_once_without_making_it(db, tasks):
    await tasks.close(60)  # so that nothing is refilled
    made = [generate("go-out", seed, actions=4) for seed in range(stock.DEPTH)]
    for place, puzzle in enumerate(made):
        await db.write(lambda tx, at=place, one=puzzle: stock.put(tx, one, 900, at))
    restarted = Supply(db, None, tasks)
    taken = await asyncio.gather(*(restarted.take(["go-out"], 1000) for _ in made))
    assert sorted(taken, key=made.index) == made


async def test_a_damaged_attempt_is_replaced(db, trainer):
    lost = await trainer.open(ANN, RATED, "go-out")
    await db.write(lambda tx: tx.execute("UPDATE puzzle_attempts SET body = '{\"puzzle\": 1'"))
    with pytest.raises(Refusal):
        await trainer.get(ANN, lost.id)
    assert (await solve(trainer, ANN)).clean


def test_the_start_is_gentle_and_only_kinds_that_reach_a_rating_are_offered():
    assert difficulty_for(PuzzleRating()) <= 600
    assert set(suiting(kinds_of(ANY), 500)) == {"finish", "go-out"}
    assert suiting(kinds_of(ANY), 1400) == list(KINDS)
    assert suiting(kinds_of(ANY), 3500) == ["finish"]
    assert suiting(kinds_of("defend"), 500) == ["defend"]
