"""The one piece of news that a game's result tells. Later games never change it."""

from typing import NamedTuple

from data.rankings import badges, listing, profiles
from data.rankings.badges import Badge
from data.rankings.counting import COUNTED
from data.rankings.finished_game import rated_boards
from data.storage.database import Brief, Reader

SHORTEST_STREAK = 3
RIVALS_FROM = 2  # games


class NewBadge(NamedTuple):
    seat: int
    badge: Badge  # the hardest, if the game earned several
    others: int = 0


class NewPlace(NamedTuple):
    seat: int
    place: int


class Streak(NamedTuple):
    seat: int
    wins: int
    rated_only: bool = False


class Rivalry(NamedTuple):
    """Of seats 0 and 1."""

    wins: tuple[int, int]
    played: int


News = NewBadge | NewPlace | Streak | Rivalry


class _Result(NamedTuple):
    seat: int
    user_id: int
    guild_id: int
    board: str
    finished_at: float
    won: int
    ranked: int
    pooled: int
    outplayed: int
    new_place: int | None
    score: int | None
    day: int | None


async def of_game(reader: Reader, table_id: int, reader_id: int | None = None) -> News | None:
    """The best there is. `reader_id` is the one person who sees the message, if it is private.

    Nobody else is told about someone who is off the boards, or who has erased their data.
    """
    sql = f"SELECT {', '.join(_Result._fields)} FROM results WHERE table_id = ? AND {COUNTED}"
    seats = sorted(_Result._make(row) for row in await reader.rows(Brief(sql), table_id))
    people = [each for each in seats if each.user_id is not None]
    if not any(each.won or len(seats) <= 2 for each in people):
        return None
    listed = await listing.listed_among(reader, people[0].guild_id, [e.user_id for e in people])
    people = [each for each in people if each.user_id in listed or each.user_id == reader_id]
    if seats[0].board not in rated_boards():
        return await _of_solitaire(reader, people[0]) if people else None
    winner = next((each for each in people if each.won), None)
    if winner and (news := await _of_winner(reader, winner, winner.user_id in listed)):
        return news
    if len(seats) == 2 and [each.seat for each in people] == [0, 1]:
        return await _rivalry(reader, *people)
    return None


def _best_of(seat: int, earned: list[Badge]) -> NewBadge | None:
    return NewBadge(seat, earned[-1], len(earned) - 1) if earned else None


async def _of_solitaire(reader: Reader, own: _Result) -> NewBadge | None:
    if not own.ranked or own.score is None:
        return None
    if own.day is not None:
        return _best_of(own.seat, await badges.earned_by_daily(reader, own.user_id, own.day))
    earned = await badges.earned_by_solitaire(reader, own.user_id, own.finished_at)
    return _best_of(own.seat, earned)


async def _of_winner(reader: Reader, own: _Result, is_listed: bool) -> News | None:
    if own.outplayed:
        whose = own.guild_id, own.user_id, own.finished_at
        if earned := await badges.earned_by_win(reader, *whose, bool(own.ranked)):
            return _best_of(own.seat, earned)
    if own.new_place is not None and is_listed:
        return NewPlace(own.seat, own.new_place)
    if own.pooled and not own.ranked:
        return None
    wins = await _streak(reader, own)
    return Streak(own.seat, wins, bool(own.pooled)) if wins >= SHORTEST_STREAK else None


async def _streak(reader: Reader, own: _Result) -> int:
    """As /stats counts it. A stranger hears only of rated games, and so of none in private."""
    games = (
        f"FROM results WHERE user_id = ? AND guild_id = ? AND board = ? AND {COUNTED}"
        f" AND finished_at <= ?{' AND ranked > 0' if own.pooled else ''}"
    )
    [(wins,)] = await reader.rows(
        f"SELECT COUNT(*) {games} AND finished_at > COALESCE("
        f"(SELECT finished_at {games} AND won = 0 ORDER BY finished_at DESC LIMIT 1), 0)",
        *(own.user_id, own.guild_id, own.board, own.finished_at) * 2,
    )
    return int(wins)


async def _rivalry(reader: Reader, first: _Result, second: _Result) -> Rivalry | None:
    """Never across servers, where it would tell a stranger that they have met before."""
    if first.pooled:
        return None
    record = await profiles.record_against(
        reader, first.guild_id, first.user_id, second.user_id, first.finished_at
    )
    tally = record[first.board]
    return Rivalry((tally.won, tally.lost), tally.played) if tally.played >= RIVALS_FROM else None
