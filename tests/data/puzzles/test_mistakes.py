"""What is kept of a player's mistakes and lessons stays bounded."""

from functools import partial

from data.backups.writing import write_backup
from data.people import privacy
from data.puzzles import attempts, course_progress, mistakes, puzzle_ratings, stock
from data.puzzles.attempts import Attempt
from data.puzzles.mistakes import LATEST_GAMES, MOST_KEPT
from data.puzzles.puzzle_ratings import PuzzleRating
from data.storage import transfer
from data.storage.connect import open_as_it_is, open_source
from engine.puzzles.generating import generate
from engine.puzzles.model import Mistake
from tests.data.finishes import contents, play, solve_daily

ANN = 987_654_321_987_654_321
PUZZLE = generate("go-out", 1, actions=2)
FOUND = [Mistake(index, "draw", PUZZLE) for index in range(3)]


async def search(db, table_id, found=FOUND):
    await db.write(lambda tx: mistakes.add(tx, ANN, table_id, found, 100.0))


async def test_only_the_latest_games_in_any_server_are_searched_and_no_daily(db):
    games = [await play(db, ANN, 2, guild=5 + n % 3) for n in range(LATEST_GAMES + 2)]
    await solve_daily(db, ANN, 100)
    await play(db, 2, 3)
    latest = [game.table_id for game in reversed(games)][:LATEST_GAMES]
    assert await mistakes.unsearched_games(db, ANN) == latest
    await search(db, latest[0], found=[])
    assert await mistakes.unsearched_games(db, ANN) == latest[1:]


async def test_a_long_history_keeps_few_rows_and_never_drops_an_unsolved_mistake(db):
    games = []
    for _ in range(LATEST_GAMES + 3):
        games.append((await play(db, ANN, 2)).table_id)
        await search(db, games[-1])
    kept = await mistakes.of_player(db, ANN)
    assert len(kept) == MOST_KEPT and kept[0] == (games[0], 2, 100.0, PUZZLE)
    assert len(await db.rows("SELECT * FROM searched_games")) == LATEST_GAMES

    await db.write(lambda tx: mistakes.put_off(tx, ANN, games[0], 2, 200.0))
    await db.write(lambda tx: mistakes.remove(tx, ANN, games[0], 1))
    kept = await mistakes.of_player(db, ANN)
    assert (kept[0][:2], kept[-1][:3]) == ((games[0], 0), (games[0], 2, 200.0))


async def test_erasing_leaves_nothing_even_if_a_search_ends_after_it(db, location):
    first, second = [(await play(db, ANN, 2)).table_id for _ in range(2)]
    await search(db, first)
    for _ in range(2):
        await db.write(lambda tx: course_progress.add(tx, ANN, "chromeld", "attack"))
    assert await course_progress.lessons_done(db, ANN, "chromeld") == {"attack"}
    await db.write(partial(privacy.erase, user_id=ANN))
    await search(db, second)
    assert str(ANN) not in str(await contents(location))


async def test_a_backup_and_a_copy_hold_everything_about_puzzles(db, location, tmp_path):
    await search(db, (await play(db, ANN, 2)).table_id)

    async def fill(tx):
        await course_progress.add(tx, ANN, "chromeld", "attack")
        await attempts.save(tx, ANN, Attempt(PUZZLE, "rated"))
        await puzzle_ratings.save(tx, ANN, PuzzleRating().after(PUZZLE, solved=True))
        await stock.put(tx, PUZZLE, 900, 0)

    await db.write(fill)
    backup, copy = tmp_path / "backup.db", tmp_path / "copy.db"
    target = await open_as_it_is(str(copy))
    async with open_source(str(location)) as source:
        await write_backup(source, backup)
        await transfer.copy(source, target)
    await target.close()
    original, *others = [await contents(each) for each in (location, backup, copy)]
    for table in (
        *("mistakes", "searched_games", "lessons_done"),
        *("puzzle_attempts", "puzzle_ratings", "puzzle_stock"),
    ):
        assert original[table] and [each[table] for each in others] == [original[table]] * 2
