"""A month's points: only a player's first three wins against the same opponent score."""

import secrets
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import groupby

from data.storage import named_values
from data.storage.database import Reader, Transaction
from data.storage.reading import value_for_each

SCORING_WINS = 3
SINCE = "points-since"  # a named value, stored only in databases that are older than points
_NO_MONTH_YET = 999_912
_IN_MONTH = (
    "mine.user_id = ? AND mine.guild_id = ? AND mine.finished_at >= ? AND mine.finished_at < ?"
    " AND mine.ranked = 1"
)

Opponent = tuple[int | None, int | None]


def opponent(user_id: int | None, alias: int | None) -> Opponent:
    """Identifies an opponent. Erased people without an alias all count as one."""
    return user_id, alias if user_id is None else None


@dataclass
class Score:
    points: int = 0
    wins_against: Counter[Opponent] = field(default_factory=Counter)

    @property
    def beaten(self) -> int:
        return len(self.wins_against)

    def add_win(self, opponents: Iterable[Opponent]) -> bool:
        """Returns whether the win scores: it must be among the first three over any opponent."""
        beaten = set(opponents)
        scores = any(self.wins_against[each] < SCORING_WINS for each in beaten)
        self.wins_against.update(beaten)
        self.points += scores
        return scores


def month_of(time: float) -> int:
    """The period of a month's board, as YYYYMM in UTC."""
    moment = datetime.fromtimestamp(time, UTC)
    return moment.year * 100 + moment.month


def _span(month: int) -> tuple[float, float]:
    year, number = divmod(month, 100)
    following = datetime(year + number // 12, number % 12 + 1, 1, tzinfo=UTC)
    return datetime(year, number, 1, tzinfo=UTC).timestamp(), following.timestamp()


async def first_month(reader: Reader) -> int:
    """The first month ranked by points. Earlier ones go by most wins, then fewest games."""
    since = await named_values.load(reader, SINCE) or "0"
    return int(since) if since.isdigit() else _NO_MONTH_YET


async def tally(
    reader: Reader, guild_id: int, board: str, user_id: int, month: int
) -> tuple[Score, set[int]]:
    """A player's score from their stored results, and the tables whose wins scored no point."""
    rows = await reader.rows(
        "SELECT mine.table_id, theirs.user_id, theirs.alias FROM results mine"
        " JOIN results theirs ON theirs.table_id = mine.table_id AND theirs.seat <> mine.seat"
        f" WHERE {_IN_MONTH} AND mine.board = ? AND mine.won = 1 AND mine.voided = 0"
        " AND mine.ruling IS NULL AND theirs.ruling IS NULL"
        " ORDER BY mine.finished_at, mine.table_id",
        *(user_id, guild_id, *_span(month), board),
    )
    score, scoreless = Score(), set()
    for table_id, beaten in groupby(rows, key=lambda row: row[0]):
        if not score.add_win(opponent(*row[1:]) for row in beaten):
            scoreless.add(table_id)
    return score, scoreless


async def aliases_of(
    reader: Reader, guild_id: int, user_ids: Collection[int], month: int
) -> dict[int, int]:
    """For each player, a random number that stands for them in one server for one month.

    It stays when they erase their data, so their opponents' points can still be counted.
    """
    stored = await value_for_each(
        reader,
        f"SELECT alias FROM results mine WHERE {_IN_MONTH} AND alias IS NOT NULL"
        " ORDER BY finished_at DESC LIMIT 1",
        [(user_id, guild_id, *_span(month)) for user_id in user_ids],
    )
    return {
        user_id: secrets.randbits(63) if alias is None else alias
        for user_id, alias in zip(user_ids, stored, strict=True)
    }


async def give_alias(tx: Transaction, guild_id: int, user_id: int, month: int) -> None:
    """Adds the alias to their games from before the upgrade."""
    await tx.execute(
        f"UPDATE results AS mine SET alias = ? WHERE {_IN_MONTH} AND alias IS NULL",
        (await aliases_of(tx, guild_id, [user_id], month))[user_id],
        *(user_id, guild_id, *_span(month)),
    )


async def mark_scoreless(tx: Transaction, table_ids: Iterable[int]) -> None:
    sql = "UPDATE results SET scoreless = 1 WHERE table_id = ? AND won = 1"
    await tx.execute_many(sql, [(table_id,) for table_id in table_ids])
