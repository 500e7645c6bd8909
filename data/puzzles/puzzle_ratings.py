"""A player's puzzle rating, and its line on the board of each server where they solve puzzles."""

import zlib
from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from data.people.names import Naming
from data.people.players import scope
from data.rankings import listing, standings
from data.rankings.finished_game import PUZZLE_BOARD, Finisher
from data.rankings.leaderboard_order import ALL_TIME, BoardLine, Standing
from data.rankings.ratings import ESTABLISHED_AFTER, Skill, skills_after
from data.storage.database import Brief, Reader, Transaction
from engine.puzzles.model import Puzzle

REMEMBERED = 500  # puzzles. No seed is used twice, but two seeds can give one small position.
_PUZZLE_SIGMA = 2.0  # a difficulty is only an estimate
_LEAST_SIGMA = 2.5  # people get better at puzzles, so a rating must go on moving

_LOAD = Brief("SELECT mu, sigma, tried, solved, recent FROM puzzle_ratings WHERE user_id = ?")


class PuzzleRating(NamedTuple):
    skill: Skill = Skill()
    tried: int = 0
    solved: int = 0  # at the first try, unaided
    recent: tuple[str, ...] = ()

    @property
    def points(self) -> int:
        return self.skill.points

    @property
    def provisional(self) -> bool:
        return self.tried < ESTABLISHED_AFTER

    def has_met(self, puzzle: Puzzle) -> bool:
        return _checksum(puzzle) in self.recent

    def after(self, puzzle: Puzzle, solved: bool) -> "PuzzleRating":
        """A first try is rated as a duel against the puzzle."""
        sides = [
            Finisher(seat, None, "", 1 if won else 2, won)
            for seat, won in enumerate((solved, not solved))
        ]
        before = self.skill, Skill(sigma=_PUZZLE_SIGMA).with_points(puzzle.difficulty)
        mu, sigma = skills_after(sides, dict(enumerate(before)), {})[0]
        skill, recent = Skill(mu, max(sigma, _LEAST_SIGMA)), (*self.recent, _checksum(puzzle))
        return PuzzleRating(skill, self.tried + 1, self.solved + solved, recent[-REMEMBERED:])


def _checksum(puzzle: Puzzle) -> str:
    return f"{zlib.crc32(msgspec.json.encode(puzzle.record.position, order='sorted')):x}"


async def load(reader: Reader, user_id: int) -> PuzzleRating:
    """Someone who has tried none gets a newcomer's, with `tried` 0."""
    for mu, sigma, tried, solved, recent in await reader.rows(_LOAD, user_id):
        return PuzzleRating(Skill(mu, sigma), tried, solved, tuple(recent.split()))
    return PuzzleRating()


async def save(tx: Transaction, user_id: int, rating: PuzzleRating) -> None:
    """Lock the player first."""
    await tx.execute(
        "INSERT INTO puzzle_ratings (user_id, mu, sigma, tried, solved, recent)"
        " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (user_id) DO UPDATE SET mu = excluded.mu,"
        " sigma = excluded.sigma, tried = excluded.tried, solved = excluded.solved,"
        " recent = excluded.recent",
        *(user_id, *rating.skill, rating.tried, rating.solved, " ".join(rating.recent)),
    )


async def servers_of(reader: Reader, user_id: int) -> set[int]:
    """Those whose puzzle board has a line of theirs, shown or not."""
    sql = "SELECT guild_id FROM standings WHERE user_id = ? AND board = ? AND period = ?"
    return {guild_id for (guild_id,) in await reader.rows(sql, user_id, PUZZLE_BOARD, ALL_TIME)}


async def note_name(tx: Transaction, guild_id: int | None, user_id: int, naming: Naming) -> None:
    """A line needs one. `NameUpdater` keeps it current. Outside a server it has no username."""
    await tx.execute(
        "INSERT INTO names (user_id, guild_id, name, username) VALUES (?, ?, ?, ?)"
        " ON CONFLICT DO NOTHING",
        *(user_id, scope(guild_id), naming.name, naming.username if guild_id else ""),
    )


async def put_on_boards(
    tx: Transaction, user_id: int, guild_ids: Iterable[int], rating: PuzzleRating, now: float
) -> None:
    standing = Standing(rating.tried, rating.solved, rating.points, rating.provisional)
    line = {(user_id, PUZZLE_BOARD, ALL_TIME): BoardLine(standing, now)}
    for guild_id in sorted(guild_ids):  # one order avoids deadlocks
        listed = await listing.listed_among(tx, guild_id, [user_id])
        await standings.replace_lines(tx, guild_id, [user_id], [PUZZLE_BOARD], line, listed)
