"""A win that takes its player up the all-time board. It is stored, as the board keeps no past."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from data.people.players import scope
from data.rankings.finished_game import FinishedGame, rated_boards
from data.rankings.leaderboard_order import ALL_TIME, tier_of
from data.storage.database import Reader, Transaction

LOWEST_PLACE = 10  # a climb that ends below this is no news
_FEWEST_PLAYERS = 3  # for a newcomer's place to be news
_ON_BOARD = f"guild_id = ? AND board = ? AND period = {ALL_TIME}"


class _Place(NamedTuple):
    number: int | None  # None if they are not on the board
    players: int


async def _place_of(reader: Reader, guild_id: int, board: str, user_id: int) -> _Place:
    own = await reader.rows(
        f"SELECT sort_key FROM standings WHERE user_id = ? AND {_ON_BOARD} AND listed = 1",
        *(user_id, guild_id, board),
    )
    [(ahead, players)] = await reader.rows(
        "SELECT COALESCE(SUM(players) FILTER (WHERE first_key < ?), 0), COALESCE(SUM(players), 0)"
        f" FROM tiers WHERE {_ON_BOARD}",
        *(tier_of(own[0][0]) if own else 0, guild_id, board),
    )
    return _Place(1 + ahead if own else None, players)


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
