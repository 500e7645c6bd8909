"""Where each player stands on the `auto` computer's scale: one row for each game.

A level is a rating against an opponent of known strength, so the ratings' model moves it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from data.rankings.finished_game import FinishedGame, Finisher
from data.rankings.ratings import Skill, skills_after
from data.storage.database import Brief, Reader, Transaction
from engine.strength import STRONGEST

# With these, a first win is worth 14, and about ten in a row cross the scale.
_STRENGTH_PER_MU = 4
_SETTLING = 0.95  # of the uncertainty, for each game
_LEAST_SIGMA = 4.0  # a game is always worth 4 or 5, so that the level follows someone who improves


class AutoLevel(NamedTuple):
    exact: float = 0.0
    games: int = 0

    @property
    def strength(self) -> int:
        return round(self.exact)

    def after(self, finishers: Sequence[Finisher], seat: int, played_at: int) -> "AutoLevel":
        """Every other seat was a computer of the strength `played_at`."""
        # From the count, and not stored, so that a void takes this back too.
        sigma = max(_LEAST_SIGMA, Skill().sigma * _SETTLING**self.games)
        skills = {each.seat: Skill(played_at / _STRENGTH_PER_MU, 0.0) for each in finishers}
        skills[seat] = Skill(self.exact / _STRENGTH_PER_MU, sigma)
        moved = skills_after(finishers, skills, {})[seat].mu * _STRENGTH_PER_MU
        return AutoLevel(_on_scale(moved), self.games + 1)


class LevelChange(NamedTuple):
    before: int
    after: int


def _on_scale(strength: float) -> float:
    return min(max(strength, 0.0), float(STRONGEST))


async def of_player(reader: Reader, user_id: int) -> dict[str, AutoLevel]:
    """By game, for those in which a game has counted."""
    sql = Brief("SELECT game, strength, games FROM auto_levels WHERE user_id = ? AND games > 0")
    rows = await reader.rows(sql, user_id)
    return {game: AutoLevel(_on_scale(strength), games) for game, strength, games in rows}


async def load(reader: Reader, user_id: int, game: str) -> AutoLevel:
    return (await of_player(reader, user_id)).get(game, AutoLevel())


async def add_game(tx: Transaction, game: FinishedGame, played_at: int) -> None:
    """For one person among computers. Store its results first, which also locks the player."""
    [(seat, user_id)] = [(e.seat, e.user_id) for e in game.finishers if e.user_id is not None]
    before = await load(tx, user_id, game.board)
    after = before.after(game.finishers, seat, played_at)
    if await tx.execute(
        "UPDATE results SET auto_strength = ?, auto_before = ?, auto_after = ?"
        " WHERE table_id = ? AND seat = ? AND auto_after IS NULL",
        *(played_at, before.exact, after.exact, game.table_id, seat),
    ):
        await tx.execute(
            "INSERT INTO auto_levels (user_id, game, strength, games) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (user_id, game)"
            " DO UPDATE SET strength = excluded.strength, games = excluded.games",
            *(user_id, game.board, *after),
        )


async def on_void_changed(tx: Transaction, table_id: int, voided: bool) -> None:
    """Takes the game's step back, or makes it again. Later games keep theirs."""
    sign = -1 if voided else 1
    for user_id, game, before, after in await tx.rows(
        "SELECT user_id, board, auto_before, auto_after FROM results"
        " WHERE table_id = ? AND auto_after IS NOT NULL",
        table_id,
    ):
        await tx.execute(
            "UPDATE auto_levels SET strength = strength + ?, games = games + ?"
            " WHERE user_id = ? AND game = ?",
            *(sign * (after - before), sign, user_id, game),
        )


async def change_at(reader: Reader, table_id: int) -> LevelChange | None:
    """None if the game counted for nobody's level."""
    sql = (
        "SELECT auto_before, auto_after FROM results WHERE table_id = ? AND auto_after IS NOT NULL"
    )
    rows = await reader.rows(Brief(sql), table_id)
    return LevelChange(*map(round, rows[0])) if rows else None
