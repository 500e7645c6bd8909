"""Skill ratings, for each server and game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from openskill.models import PlackettLuce

from data.people.players import scope, some_in_server
from data.rankings.counting import LOSSES, Ruling
from data.rankings.finished_game import FinishedGame, Finisher
from data.storage.database import Reader, Transaction

ESTABLISHED_AFTER = 10  # rated games
ESTABLISHED_AGAINST = 3  # different people
STARTING_RATING = 1000
_POINTS_PER_MU = 30

_MODEL = PlackettLuce()


@dataclass(frozen=True)
class RatingChange:
    before: int
    after: int
    provisional: bool
    ruling: str | None = None  # set for a loss from which nobody gained rating
    scoreless: bool = False  # a win that earned no point on the month's board


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def points(self) -> int:
        """The rating that players see. It is the mean alone, so a win never lowers it.

        A lost duel never raises it either. Uncertainty about a newcomer shows as "provisional".
        """
        return round(STARTING_RATING + _POINTS_PER_MU * (self.mu - _MODEL.mu))

    def with_points(self, points: int) -> "Skill":
        if points == self.points:
            return self
        return Skill(_MODEL.mu + (points - STARTING_RATING) / _POINTS_PER_MU, self.sigma)


class Rating(NamedTuple):
    skill: Skill = Skill()
    games: int = 0
    established: bool = False


class RatingStep(NamedTuple):
    """How one game changed one player's skill."""

    before: Skill
    after: Skill
    established: bool

    @property
    def change(self) -> RatingChange:
        return RatingChange(self.before.points, self.after.points, not self.established)


def skills_after(
    finishers: Sequence[Finisher], before: Mapping[int, Skill], rulings: Mapping[int, str]
) -> dict[int, Skill]:
    """By seat, for the seats that are rated."""

    def rated(places: Mapping[int, int]) -> dict[int, Skill]:
        teams = [[_MODEL.rating(*before[seat])] for seat in places]
        after = _MODEL.rate(teams, ranks=list(places.values()))
        return {seat: Skill(new.mu, new.sigma) for seat, [new] in zip(places, after, strict=True)}

    places = {each.seat: each.place for each in finishers}
    usual = {seat: place for seat, place in places.items() if seat not in rulings}
    after = rated(usual) if usual else {}
    for seat, ruling in rulings.items():
        if ruling in LOSSES:
            after[seat] = rated(places | {seat: len(places) + 1})[seat]
    return after


def rivals_at(
    finishers: Sequence[Finisher], seat: int, rulings: Mapping[int, str]
) -> set[int | None]:
    """The opponents that a seat was rated against. Seats with a ruling are left out."""
    if seat in rulings:
        return set()
    return {each.user_id for each in finishers if each.seat != seat and each.seat not in rulings}


async def lock_server(tx: Transaction, guild_id: int) -> None:
    """Lets one writer at a time change a server's ratings. Call it before locking any player."""
    await tx.execute(
        "INSERT INTO recounts (guild_id) VALUES (?)"
        " ON CONFLICT (guild_id) DO UPDATE SET steps = recounts.steps",
        guild_id,
    )


async def rate(
    tx: Transaction, game: FinishedGame, rulings: Mapping[int, Ruling]
) -> dict[int, RatingStep]:
    """Updates the players' ratings, and returns each seat's step. Lock the players first."""
    guild_id = scope(game.guild_id)
    stored = await load(tx, guild_id, [each.user_id for each in game.finishers])
    # Someone who erased their data counts as a newcomer.
    old = {each.seat: stored.get((each.user_id, game.board), Rating()) for each in game.finishers}
    after = skills_after(game.finishers, {seat: old[seat].skill for seat in old}, rulings)
    steps, updated = {}, {}
    for each in game.finishers:
        if each.user_id is None or each.seat not in after:
            continue
        skill, games, established = old[each.seat]
        if not established and games + 1 >= ESTABLISHED_AFTER:
            rivals = rivals_at(game.finishers, each.seat, rulings)
            rivals |= await _earlier_rivals(tx, guild_id, game.board, each.user_id)
            established = len(rivals - {None}) >= ESTABLISHED_AGAINST
        steps[each.seat] = RatingStep(skill, after[each.seat], established)
        updated[each.user_id, game.board] = Rating(after[each.seat], games + 1, established)
    await save(tx, guild_id, updated.items())
    return steps


async def load(
    reader: Reader, guild_id: int, user_ids: Sequence[int | None]
) -> dict[tuple[int | None, str], Rating]:
    """By player and game."""
    rows = await reader.rows(
        "SELECT user_id, board, mu, sigma, games, established FROM ratings"
        f" WHERE {some_in_server(user_ids)}",
        guild_id,
        *user_ids,
    )
    return {
        (user_id, board): Rating(Skill(mu, sigma), games, bool(established))
        for user_id, board, mu, sigma, games, established in rows
    }


async def save(
    tx: Transaction, guild_id: int, ratings: Iterable[tuple[tuple[int, str], Rating]]
) -> None:
    await tx.execute_many(
        "INSERT INTO ratings (guild_id, user_id, board, mu, sigma, games, established)"
        " VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (user_id, guild_id, board)"
        " DO UPDATE SET mu = excluded.mu, sigma = excluded.sigma, games = excluded.games,"
        " established = excluded.established",
        [(guild_id, *whose, *new.skill, new.games, new.established) for whose, new in ratings],
    )


async def reset_after(reader: Reader, guild_id: int, user_id: int) -> float:
    """The player's latest reset: games that finished up to this time no longer count."""
    [(time,)] = await reader.rows(
        "SELECT MAX(last_game_at) FROM rating_resets WHERE user_id = ? AND guild_id = ?",
        user_id,
        guild_id,
    )
    return float("-inf") if time is None else float(time)


async def _earlier_rivals(reader: Reader, guild_id: int, board: str, user_id: int) -> set[int]:
    rows = await reader.rows(
        "SELECT DISTINCT theirs.user_id FROM results mine"
        " JOIN results theirs ON theirs.table_id = mine.table_id AND theirs.seat <> mine.seat"
        " WHERE mine.user_id = ? AND mine.guild_id = ? AND mine.finished_at > ? AND mine.board = ?"
        " AND mine.rating_after IS NOT NULL AND mine.ruling IS NULL AND theirs.ruling IS NULL"
        " AND theirs.user_id + 0 IS NOT NULL LIMIT ?",
        *(user_id, guild_id, await reset_after(reader, guild_id, user_id), board),
        ESTABLISHED_AGAINST,
    )
    return {rival for (rival,) in rows}
