"""Skill ratings, for each server and game."""

from dataclasses import dataclass

from openskill.models import PlackettLuce

from data.people.players import placeholders, scope
from data.rankings.finished_game import FinishedGame
from data.storage.database import Transaction

ESTABLISHED_AFTER = 10  # rated games
STARTING_RATING = 1000
_POINTS_PER_MU = 30

_MODEL = PlackettLuce()


@dataclass(frozen=True)
class RatingChange:
    before: int
    after: int
    provisional: bool


def _points(mu: float) -> int:
    """The mean alone, so that a win never costs points and a lost duel never earns any.

    Doubt about a newcomer shows as being provisional instead.
    """
    return round(STARTING_RATING + _POINTS_PER_MU * (mu - _MODEL.mu))


async def rate(tx: Transaction, game: FinishedGame) -> dict[int, RatingChange]:
    """Move the ratings of players who are already locked, and give the changes by seat."""
    where = (scope(game.guild_id), game.board)
    user_ids = [finisher.user_id for finisher in game.finishers]
    rows = await tx.rows(
        "SELECT user_id, mu, sigma, games FROM ratings"
        f" WHERE guild_id = ? AND board = ? AND user_id IN ({placeholders(user_ids)})",
        *where,
        *user_ids,
    )
    stored = {user_id: rating for user_id, *rating in rows}
    # Someone who erased their data counts as a newcomer.
    before = [stored.get(user_id, (_MODEL.mu, _MODEL.sigma, 0)) for user_id in user_ids]
    after = _MODEL.rate(
        [[_MODEL.rating(mu, sigma)] for mu, sigma, _ in before],
        ranks=[finisher.place for finisher in game.finishers],
    )
    changes, updated = {}, []
    for finisher, (mu, _, games), [new] in zip(game.finishers, before, after, strict=True):
        if finisher.user_id is not None:
            provisional = games + 1 < ESTABLISHED_AFTER
            changes[finisher.seat] = RatingChange(_points(mu), _points(new.mu), provisional)
            updated.append((finisher.user_id, *where, new.mu, new.sigma, games + 1))
    await tx.execute_many(
        "INSERT INTO ratings (user_id, guild_id, board, mu, sigma, games) VALUES (?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (user_id, guild_id, board)"
        " DO UPDATE SET mu = excluded.mu, sigma = excluded.sigma, games = excluded.games",
        updated,
    )
    return changes
