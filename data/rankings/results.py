"""Everything that is written when a game ends."""

from collections.abc import Iterable
from dataclasses import astuple, replace

from data.people import players, preferences
from data.rankings import ratings, standings, streaks
from data.rankings.finished_game import FinishedGame, rated_boards
from data.rankings.ratings import RatingChange
from data.storage.database import Reader, Transaction

__all__ = ["RatingChange", "rating_changes", "record"]


async def record(tx: Transaction, game: FinishedGame) -> None:
    """Store results, ratings, boards and streaks. A game already recorded changes nothing."""
    people = {each.user_id: each for each in game.finishers if each.user_id is not None}
    await players.lock(tx, people)
    if await tx.rows("SELECT 1 FROM results WHERE table_id = ?", game.table_id):
        return
    game = replace(game, finished_at=await _after_earlier_games(tx, game, people))
    rated = game.ranked and game.board in rated_boards()
    changes = await ratings.rate(tx, game) if rated else {}
    await _insert_results(tx, game, changes)
    await tx.execute_many(
        "INSERT INTO names (user_id, guild_id, name) VALUES (?, ?, ?)"
        " ON CONFLICT (user_id, guild_id) DO UPDATE SET name = excluded.name",
        [(user_id, players.scope(game.guild_id), each.name) for user_id, each in people.items()],
    )
    if not (rated or (game.ranked and game.score is not None)):
        return
    chosen = await preferences.load_many(tx, people)
    await standings.enter(tx, game, changes, {user for user in people if chosen[user].on_boards})
    if game.day is not None:
        for user_id in people:
            await streaks.add_solve(tx, user_id, game.day)


async def _after_earlier_games(
    tx: Transaction, game: FinishedGame, user_ids: Iterable[int]
) -> float:
    """Histories and streaks go by this time, so it must rise even if a clock does not."""
    time = game.finished_at
    for user_id in user_ids:
        [(latest,)] = await tx.rows(
            "SELECT MAX(finished_at) FROM results WHERE user_id = ? AND guild_id = ?",
            user_id,
            players.scope(game.guild_id),
        )
        if latest is not None and latest >= time:
            time = latest + 0.001
    return time


async def _insert_results(
    tx: Transaction, game: FinishedGame, changes: dict[int, RatingChange]
) -> None:
    await tx.execute_many(
        "INSERT INTO results (table_id, guild_id, board, drawn, ranked, finished_at,"
        " score, actions, day, seat, user_id, name, place, won,"
        " rating_before, rating_after, provisional)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (
                *(game.table_id, players.scope(game.guild_id), game.board, game.drawn),
                *(game.ranked, game.finished_at, game.score, game.actions, game.day),
                *(each.seat, each.user_id, each.name, each.place, each.won),
                *(astuple(changes[each.seat]) if each.seat in changes else (None, None, None)),
            )
            for each in game.finishers
        ],
    )


async def rating_changes(reader: Reader, table_id: int) -> dict[int, RatingChange]:
    """By seat; empty for a game that was not rated."""
    rows = await reader.rows(
        "SELECT seat, rating_before, rating_after, provisional FROM results"
        " WHERE table_id = ? AND rating_after IS NOT NULL",
        table_id,
    )
    return {
        seat: RatingChange(before, after, bool(provisional))
        for seat, before, after, provisional in rows
    }
