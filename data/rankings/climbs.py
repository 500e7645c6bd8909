"""A win that takes its player up the all-time board. It is stored, as the board keeps no past."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from data.people.players import scope
from data.rankings.finished_game import FinishedGame, rated_boards
from data.rankings.leaderboard_order import ALL_TIME, tier_of
from data.rankings.standings import ONE_LINE
from data.storage.database import Reader, Transaction

LOWEST_PLACE = 10  # a climb that ends below this is no news
_FEWEST_PLAYERS = 3  # for a newcomer's place to be news


class _Place(NamedTuple):
    """Only the top of the board is read, so any number above `LOWEST_PLACE` may be too low."""

    number: int | None  # None if they are not on the board
    players: int


async def _place_of(reader: Reader, guild_id: int, board: str, user_id: int) -> _Place:
    top = await reader.rows(
        f"SELECT (SELECT sort_key FROM standings WHERE {ONE_LINE} AND listed = 1),"
        " first_key, players FROM tiers WHERE guild_id = ? AND board = ? AND period = ?"
        f" AND players > 0 ORDER BY first_key LIMIT {LOWEST_PLACE}",
        *(user_id, board, ALL_TIME, guild_id),
        *(guild_id, board, ALL_TIME),
    )
    everyone = sum(players for *_, players in top)
    if not top or top[0][0] is None:
        return _Place(None, everyone)
    return _Place(1 + sum(players for own, key, players in top if key < tier_of(own)), everyone)


@asynccontextmanager
async def noted(tx: Transaction, game: FinishedGame) -> AsyncIterator[None]:
    """Around the writing of a game's lines, once its results are stored."""
    winner = next((each for each in game.finishers if each.won), None)
    if winner is None or winner.user_id is None or game.board not in rated_boards():
        yield
        return
    line = scope(game.guild_id), game.board, winner.user_id
    before = await _place_of(tx, *line)
    yield
    after = await _place_of(tx, *line)
    if _is_news(before, after):
        await tx.execute(
            "UPDATE results SET new_place = ? WHERE table_id = ? AND seat = ?"
            # During a recount the board is about to change.
            " AND NOT EXISTS (SELECT 1 FROM recounts WHERE guild_id = ? AND pending = 1)",
            *(after.number, game.table_id, winner.seat, scope(game.guild_id)),
        )


def _is_news(before: _Place, after: _Place) -> bool:
    if after.number is None or after.number > LOWEST_PLACE:
        return False
    if before.number is None:
        return after.players >= _FEWEST_PLAYERS
    return after.number < before.number


async def forget_from(tx: Transaction, guild_id: int, table_id: int) -> None:
    """After a void or its undo, the places from that game on may no longer be true."""
    [(number, board)] = await tx.rows(
        "SELECT number, board FROM results WHERE table_id = ? LIMIT 1", table_id
    )
    await tx.execute(
        "UPDATE results SET new_place = NULL"
        " WHERE guild_id = ? AND number >= ? AND new_place IS NOT NULL AND board = ?",
        *(guild_id, number, board),
    )
