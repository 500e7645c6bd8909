"""The outbox of tournament notices. Each is stored in the transaction of its cause."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from more_itertools import sliced

from data.ids import derived_id
from data.scheduler.due_rows import DueRows, earliest, keys
from data.scheduler.scope import EVERYWHERE, Scope
from data.storage.database import Reader, Transaction
from data.tournaments.model import Tournament

NOBODY = 0  # in place of a user id, for the role of a call, or all who want a reminder

_MOST_MENTIONED = 50  # in one message
_DM_GAP = 2.0  # seconds. Opening DMs is rate-limited, and players' hands need that limit too.
_QUEUE = DueRows("event_notices", "batch")


class News(StrEnum):
    """The catalogue has `tournament-news-<this>`."""

    BYE = "bye"
    KNOCKED_OUT = "knocked-out"
    NO_SHOW = "no-show"
    CANCELLED = "cancelled"
    PODIUM = "podium"  # a void, or its undoing, changed their place
    REMOVED = "removed"
    BARRED = "barred"
    UNABLE = "unable"
    READMITTED = "readmitted"
    MOVED = "moved"  # the start, or the next round's
    ROUND_SOON = "round-soon"  # after a long break
    CORRECTED = "corrected"  # their table's result
    PODIUM_CORRECTED = "podium-corrected"
    CALL = "call"
    REMINDER = "reminder"  # of a game night
    TEAM_GONE = "team-gone"  # from a game night, with its role
    # The catalogue has these under `call-`.
    ROLE_GONE = "role-gone"
    ROLE_IN_THREAD = "role-in-thread"
    ROLE_NOT_YOURS = "role-not-yours"  # the organiser may not ping it
    ROLE_LOCKED = "role-locked"  # the bot may not

    @property
    def is_about_the_role(self) -> bool:
        return self.startswith("role-")

    @property
    def is_personal(self) -> bool:
        """Sent by DM, since the reason is private."""
        return self.is_about_the_role or self in (
            News.REMINDER,
            News.TEAM_GONE,
            News.REMOVED,
            News.READMITTED,
            News.BARRED,
            News.UNABLE,
        )


Audiences = Mapping[News, Sequence[int]]  # the user ids of those who are to hear each


class Notice(NamedTuple):
    """One message."""

    batch: int
    tournament_id: int
    news: News
    by_dm: bool
    made_at: float
    user_ids: tuple[int, ...]
    tried_at: float | None = None  # when a call may have been posted


async def add(tx: Transaction, tournament: Tournament, audiences: Audiences, now: float) -> None:
    for news, user_ids in audiences.items():
        size = 1 if news.is_personal else _MOST_MENTIONED
        for number, some in enumerate(sliced(user_ids, size)):
            first = number * size
            batch = derived_id(tournament.id, f"notice {tournament.version} {news} {first}")
            due_at = now + _DM_GAP * first * news.is_personal
            await tx.execute_many(
                "INSERT INTO event_notices (batch, user_id, event_id, news, by_dm, made_at, due_at)"
                " VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                [
                    (batch, user_id, tournament.id, news.value, int(news.is_personal), now, due_at)
                    for user_id in some
                ],
            )


def _within(scope: Scope) -> str:
    """Only the process that has a server knows its roles. Any may send other notices."""
    if scope.condition == EVERYWHERE.condition:
        return scope.condition
    elsewhere = f"SELECT 1 FROM events WHERE id = event_id AND NOT ({scope.condition})"
    return f"(news NOT IN ('{News.CALL}', '{News.REMINDER}') OR NOT EXISTS ({elsewhere}))"


async def next_due(reader: Reader, scope: Scope) -> float | None:
    return await earliest(reader, scope, _QUEUE.first_time(_within(scope)))


async def claim(tx: Transaction, now: float, until: float, most: int, scope: Scope) -> list[int]:
    """Takes a lease on the batches that are due."""
    which = f"{_within(scope)} GROUP BY batch ORDER BY MIN(due_at)"
    return sorted(set(keys(await _QUEUE.claim_among(tx, now, until, most, which))))


async def load(reader: Reader, batch: int) -> Notice | None:
    rows = await reader.rows(
        "SELECT event_id, news, by_dm, made_at, tried_at, user_id FROM event_notices"
        " WHERE batch = ? ORDER BY user_id",
        batch,
    )
    if not rows:
        return None
    tournament_id, news, by_dm, made_at, tried_at, _ = rows[0]
    user_ids = tuple(row[-1] for row in rows)
    return Notice(batch, tournament_id, News(news), bool(by_dm), made_at, user_ids, tried_at)


async def note_try(tx: Transaction, batch: int, now: float) -> None:
    await tx.execute("UPDATE event_notices SET tried_at = ? WHERE batch = ?", now, batch)


async def turn_into_dms(tx: Transaction, notice: Notice, now: float) -> None:
    """Splits it into one DM for each recipient, for when the channel cannot be reached."""
    await tx.execute_many(
        "UPDATE event_notices SET batch = ?, by_dm = 1, due_at = ?, tried_at = NULL"
        " WHERE batch = ? AND user_id = ?",
        [
            (derived_id(notice.batch, f"dm {turn}"), now + _DM_GAP * turn, notice.batch, user_id)
            for turn, user_id in enumerate(notice.user_ids)
        ],
    )


async def delete(tx: Transaction, batch: int) -> None:
    await tx.execute("DELETE FROM event_notices WHERE batch = ?", batch)


async def waiting_for(reader: Reader, user_id: int) -> list[tuple[int, str]]:
    """A person's unsent notices, as tournament id and kind."""
    sql = "SELECT event_id, news FROM event_notices WHERE user_id = ? ORDER BY made_at, news"
    return [(tournament_id, news) for tournament_id, news in await reader.rows(sql, user_id)]


async def erase(tx: Transaction, user_id: int) -> None:
    await tx.execute("DELETE FROM event_notices WHERE user_id = ?", user_id)


def users_among(tournament: Tournament, numbers: Iterable[int]) -> list[int]:
    entrants = tournament.by_number
    return sorted({user for number in numbers if (user := entrants[number].user_id) is not None})
