"""One recount of a server's ratings, in writes so short that play goes on between them.

It corrects the results in the order in which they were stored, and then the players' ratings and
lines. A game that ends meanwhile starts from a rating that may be stale, but it is stored behind
all others, so the recount reaches it too. Only the last write, which has caught up while holding
the server's lock, ends the recount. One that is cut short can start again from the first game.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import groupby, islice
from math import inf

from data.people.players import placeholders
from data.rankings import listing, month_points, ratings, recount_turns, standings
from data.rankings.finished_game import rated_boards
from data.rankings.ratings import Rating, Skill
from data.rankings.rerating import Rerating, Result
from data.storage.database import Database, Reader, Transaction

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


class _Erased(Exception):
    """What is in memory includes a player who has since erased their data."""


async def run(db: Database, guild_id: int, ticket: int) -> None:
    """Raises `Overtaken`."""
    while True:
        since = await month_points.first_month(db)
        rerating = Rerating(await _resets(db, guild_id), await _at_upgrade(db, guild_id), since)
        try:
            return await _Run(db, guild_id, ticket, rerating).to_the_end()
        except _Erased:
            continue


class _Run:
    """A write may be tried twice, so work is struck off only once its write has returned."""

    def __init__(self, db: Database, guild_id: int, ticket: int, rerating: Rerating) -> None:
        self._db = db
        self._guild_id = guild_id
        self._ticket = ticket
        self._rerating = rerating
        self._counted_up_to: tuple[int, float, int] = (-1, 0.0, 0)
        self._corrections: list[Result] = []
        self._players_due: set[int] = set()

    async def to_the_end(self) -> None:
        while True:
            caught_up = await self._count_more(self._db)
            await self._db.write(self._correct_results)
            self._corrections.clear()
            if not caught_up:
                continue
            while len(self._players_due) > PLAYERS_PER_WRITE:
                some = sorted(islice(self._players_due, PLAYERS_PER_WRITE))
                await self._db.write(partial(self._correct_players, user_ids=some))
                self._players_due.difference_update(some)
            if await self._db.write(self._close):
                return

    async def _close(self, tx: Transaction) -> bool:
        await recount_turns.hold(tx, self._guild_id, self._ticket)
        if not await self._count_more(tx) or len(self._players_due) > 4 * PLAYERS_PER_WRITE:
            return False
        if self._players_due:
            await self._correct_players(tx, sorted(self._players_due))
        await self._correct_results(tx)
        await recount_turns.close(tx, self._guild_id)
        return True

    async def _count_more(self, reader: Reader) -> bool:
        """Whether that reached the latest game."""
        rows = await reader.rows(
            f"SELECT {', '.join(Result._fields)} FROM results WHERE guild_id = ? AND ranked = 1"
            f" AND ({_ORDER}) > (?, ?, ?) ORDER BY {_ORDER}, seat LIMIT ?",
            *(self._guild_id, *self._counted_up_to, RESULTS_PER_WRITE),
        )
        results = (Result(*row) for row in rows)
        games = [list(game) for _, game in groupby(results, key=lambda row: row.table_id)]
        caught_up = len(rows) < RESULTS_PER_WRITE
        for game in games if caught_up else games[:-1]:  # the last may lack seats
            self._counted_up_to = game[0][:3]
            if game[0].board in rated_boards():
                counted = self._rerating.count(game)
                self._corrections += [row for row in counted if row not in game]
                self._players_due.update(row.user_id for row in game if row.user_id is not None)
        return caught_up

    async def _correct_results(self, tx: Transaction) -> None:
        await recount_turns.hold(tx, self._guild_id, self._ticket)
        await tx.execute_many(
            _CORRECTION,
            [
                (*row[_FIRST_CHANGEABLE:], row.table_id, row.seat, row.user_id)
                for row in self._corrections
            ],
        )

    async def _correct_players(self, tx: Transaction, user_ids: Sequence[int]) -> None:
        await recount_turns.hold(tx, self._guild_id, self._ticket)
        await lock_if_there(tx, user_ids)
        players = {user_id: self._rerating.players[user_id] for user_id in user_ids}
        seats = await tx.rows(
            "SELECT table_id, seat, user_id FROM results"
            f" WHERE table_id IN ({placeholders(user_ids)})",
            *(player.first_seat[0] for player in players.values()),
        )
        if {(*player.first_seat, user) for user, player in players.items()} - {*map(tuple, seats)}:
            raise _Erased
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


async def lock_if_there(tx: Transaction, user_ids: Sequence[int]) -> None:
    """Unlike `players.lock`, it does not bring back the id of someone who erased their data."""
    await tx.execute_many(
        "UPDATE players SET preferences = preferences WHERE user_id = ?",
        [(user_id,) for user_id in sorted(user_ids)],
    )


async def _resets(reader: Reader, guild_id: int) -> dict[int, list[float]]:
    resets = defaultdict[int, list[float]](list)
    sql = "SELECT user_id, last_game_at FROM rating_resets WHERE guild_id = ?"
    for user_id, time in await reader.rows(sql, guild_id):
        resets[user_id].append(time)
    return resets


async def _at_upgrade(reader: Reader, guild_id: int) -> dict[tuple[int, str], Rating]:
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
