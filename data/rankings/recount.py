"""Recomputes a server's ratings after a correction, in short writes so that play goes on.

It corrects the results in the order in which they were stored, and then the players' ratings and
leaderboard lines. `rerating.py` does the arithmetic. A game that ends meanwhile may start from a
stale rating, but it is stored last, so the recount reaches it too. The recount ends with a write
that catches up while it holds the server's lock. After a crash it starts again from the first game.

Each recount takes a ticket, which is a fencing token: only the server's latest ticket may write.
"""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby, islice
from math import inf

from data.people.players import lock_existing, placeholders
from data.rankings import listing, month_points, ratings, standings, subtotals
from data.rankings.finished_game import rated_boards
from data.rankings.ratings import Rating, Skill
from data.rankings.rerating import Rerating, Result
from data.storage.database import Database, Reader, Transaction

POLL_SECONDS = 0.1
SILENT_POLLS = 100  # polls without a heartbeat, after which a recount counts as dead


class _Superseded(Exception):
    """A later recount has started, and does this one's work too."""


async def take_ticket(tx: Transaction, guild_id: int) -> int:
    """Marks a recount as pending, and stops any earlier one at its next write."""
    [(ticket,)] = await tx.rows(
        "UPDATE recounts SET pending = 1, ticket = ticket + 1, steps = steps + 1"
        " WHERE guild_id = ? RETURNING ticket",
        guild_id,
    )
    return int(ticket)


async def _heartbeat(tx: Transaction, guild_id: int, ticket: int) -> None:
    """Starts each write: locks the server's ratings, and shows that this recount is alive."""
    sql = "UPDATE recounts SET steps = steps + 1 WHERE guild_id = ? AND ticket = ?"
    if not await tx.execute(sql, guild_id, ticket):
        raise _Superseded


async def _mark_finished(tx: Transaction, guild_id: int) -> None:
    await tx.execute("UPDATE recounts SET pending = 0 WHERE guild_id = ?", guild_id)
    await subtotals.forget_server(tx, guild_id)  # they hold ratings


async def pending(reader: Reader) -> list[int]:
    """The servers that have an unfinished recount."""
    return [row[0] for row in await reader.rows("SELECT guild_id FROM recounts WHERE pending = 1")]


async def _wait_for_other_recount(reader: Reader, guild_id: int) -> bool:
    """True once no recount is pending. False if its heartbeat stops first."""
    sql = "SELECT steps FROM recounts WHERE guild_id = ? AND pending = 1"
    seen, silent = None, 0
    while rows := await reader.rows(sql, guild_id):
        seen, silent = rows, silent + 1 if rows == seen else 0
        if silent >= SILENT_POLLS:
            return False
        await asyncio.sleep(POLL_SECONDS)
    return True


RESULTS_PER_WRITE = 200
PLAYERS_PER_WRITE = 25
_RATINGS_PER_READ = 2000

_ORDER = "number, finished_at, table_id"
_FIRST_CHANGEABLE = Result._fields.index("ruling")
_CORRECTION = (
    f"UPDATE results SET {', '.join(f'{name} = ?' for name in Result._fields[_FIRST_CHANGEABLE:])}"
    # Someone may have erased their data since the row was read.
    " WHERE table_id = ? AND seat = ? AND user_id + 0 = ?"
)


class _PlayerErased(Exception):
    """A player erased their data after the recount read their games, so it starts again."""


async def resume(db: Database) -> None:
    """Finishes each recount that a crash or a stop interrupted."""
    for guild_id in await pending(db):
        await finish(db, guild_id, None)


async def finish(db: Database, guild_id: int, ticket: int | None) -> None:
    """Returns once the server's ratings are correct.

    With a ticket it runs the recount. Without one, or once superseded, it waits for the other
    recount, and takes over if that has died.
    """
    while True:
        if ticket is not None:
            with suppress(_Superseded):
                return await _run(db, guild_id, ticket)
        if await _wait_for_other_recount(db, guild_id):
            return None
        ticket = await db.write(lambda tx: take_ticket(tx, guild_id))


async def _run(db: Database, guild_id: int, ticket: int) -> None:
    """Raises `_Superseded`."""
    while True:
        since = await month_points.first_month(db)
        rerating = Rerating(
            await _resets(db, guild_id), await _ratings_at_upgrade(db, guild_id), since
        )
        try:
            return await _Recount(db, guild_id, ticket, rerating).run()
        except _PlayerErased:
            continue


class _Recount:
    """The database may retry a write, so work is marked as done only after the write returns."""

    def __init__(self, db: Database, guild_id: int, ticket: int, rerating: Rerating) -> None:
        self._db = db
        self._guild_id = guild_id
        self._ticket = ticket
        self._rerating = rerating
        self._counted_up_to: tuple[int, float, int] = (-1, 0.0, 0)
        self._corrections: list[Result] = []
        self._players_to_correct: set[int] = set()

    async def run(self) -> None:
        while True:
            caught_up = await self._count_more(self._db)
            await self._db.write(self._correct_results)
            self._corrections.clear()
            if not caught_up:
                continue
            while len(self._players_to_correct) > PLAYERS_PER_WRITE:
                some = sorted(islice(self._players_to_correct, PLAYERS_PER_WRITE))
                await self._db.write(partial(self._correct_players, user_ids=some))
                self._players_to_correct.difference_update(some)
            if await self._db.write(self._close):
                return

    async def _close(self, tx: Transaction) -> bool:
        await _heartbeat(tx, self._guild_id, self._ticket)
        if not await self._count_more(tx) or len(self._players_to_correct) > 4 * PLAYERS_PER_WRITE:
            return False
        if self._players_to_correct:
            await self._correct_players(tx, sorted(self._players_to_correct))
        await self._correct_results(tx)
        await _mark_finished(tx, self._guild_id)
        return True

    async def _count_more(self, reader: Reader) -> bool:
        """Rates the next batch of games in memory. Returns whether it reached the latest game."""
        rows = await reader.rows(
            f"SELECT {', '.join(Result._fields)} FROM results WHERE guild_id = ? AND ranked = 1"
            f" AND ({_ORDER}) > (?, ?, ?) ORDER BY {_ORDER}, seat LIMIT ?",
            *(self._guild_id, *self._counted_up_to, RESULTS_PER_WRITE),
        )
        results = (Result(*row) for row in rows)
        games = [list(game) for _, game in groupby(results, key=lambda row: row.table_id)]
        caught_up = len(rows) < RESULTS_PER_WRITE
        for game in games if caught_up else games[:-1]:  # the last may be cut off by the LIMIT
            self._counted_up_to = game[0][:3]
            if game[0].board in rated_boards():
                counted = self._rerating.count(game)
                self._corrections += [row for row in counted if row not in game]
                self._players_to_correct.update(
                    row.user_id for row in game if row.user_id is not None
                )
        return caught_up

    async def _correct_results(self, tx: Transaction) -> None:
        await _heartbeat(tx, self._guild_id, self._ticket)
        await tx.execute_many(
            _CORRECTION,
            [
                (*row[_FIRST_CHANGEABLE:], row.table_id, row.seat, row.user_id)
                for row in self._corrections
            ],
        )

    async def _correct_players(self, tx: Transaction, user_ids: Sequence[int]) -> None:
        await _heartbeat(tx, self._guild_id, self._ticket)
        await lock_existing(tx, user_ids)
        players = {user_id: self._rerating.players[user_id] for user_id in user_ids}
        seats = await tx.rows(
            "SELECT table_id, seat, user_id FROM results"
            f" WHERE table_id IN ({placeholders(user_ids)})",
            *(player.first_seat[0] for player in players.values()),
        )
        if {(*player.first_seat, user) for user, player in players.items()} - {*map(tuple, seats)}:
            raise _PlayerErased
        wanted, lines = {}, {}
        for user_id, player in players.items():
            player.reset_before(inf)  # every game from before a reset has been counted by now
            for board, career in player.careers.items():
                if career.rating.games:
                    wanted[user_id, board] = career.rating
            lines.update({(user_id, *where): line for where, line in player.lines.items()})
        stored = await ratings.load(tx, self._guild_id, user_ids)
        changed = [(whose, new) for whose, new in wanted.items() if stored.get(whose) != new]
        await ratings.save(tx, self._guild_id, changed)
        await tx.execute_many(
            "DELETE FROM ratings WHERE guild_id = ? AND user_id = ? AND board = ?",
            [(self._guild_id, *whose) for whose in stored if whose not in wanted],
        )
        listed = await listing.listed_among(tx, self._guild_id, user_ids)
        await standings.replace_lines(tx, self._guild_id, user_ids, rated_boards(), lines, listed)


async def _resets(reader: Reader, guild_id: int) -> dict[int, list[float]]:
    resets = defaultdict[int, list[float]](list)
    sql = "SELECT user_id, last_game_at FROM rating_resets WHERE guild_id = ?"
    for user_id, time in await reader.rows(sql, guild_id):
        resets[user_id].append(time)
    return resets


async def _ratings_at_upgrade(reader: Reader, guild_id: int) -> dict[tuple[int, str], Rating]:
    found: dict[tuple[int, str], Rating] = {}
    for board in rated_boards():
        user_id = -1
        while rows := await reader.rows(
            "SELECT user_id, mu_at_upgrade, sigma_at_upgrade, games_at_upgrade FROM ratings"
            " WHERE user_id > ? AND guild_id = ? AND board = ? AND games_at_upgrade IS NOT NULL"
            " ORDER BY user_id LIMIT ?",
            *(user_id, guild_id, board, _RATINGS_PER_READ),
        ):
            for user_id, mu, sigma, games in rows:
                found[user_id, board] = Rating(Skill(mu, sigma), games)
    return found
