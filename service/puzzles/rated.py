"""The source of rated puzzles: which one comes next, and what its first try does to a rating."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from data.people.players import DM, scope
from data.puzzles import puzzle_ratings
from data.puzzles.attempts import Attempt
from data.puzzles.puzzle_ratings import PuzzleRating
from data.storage.database import Database, Transaction
from engine.errors import Refusal
from engine.puzzles.kinds import GAME_OF_KIND
from service.puzzles.supply import BAND, Supply, band_of
from service.puzzles.trainer import Solver, Source
from service.tables import admission

RATED = "rated"  # this source's name
ANY = "any"  # as a choice; the others are a game or a kind

_EASIER_BY = 100  # rating points, at which about two in three are solved
_WARM_UP = (400, 320, 240, 160, 80)  # a newcomer's first puzzles are easier still
_DRAWS = 3  # to find one that they have not met


def kinds_of(choice: str) -> list[str]:
    return [kind for kind, game in GAME_OF_KIND.items() if choice in (ANY, game, kind)]


def difficulty_for(rating: PuzzleRating) -> int:
    return rating.points - _EASIER_BY - sum(_WARM_UP[rating.tried : rating.tried + 1])


def suiting(kinds: Sequence[str], difficulty: int) -> list[str]:
    """Those that reach this difficulty, or else come nearest."""
    gaps = {kind: max(abs(band_of(kind, difficulty) - difficulty), BAND // 2) for kind in kinds}
    return [kind for kind in kinds if gaps[kind] == min(gaps.values())]


@dataclass(frozen=True)
class RatedPuzzles(Source):
    db: Database
    now: Callable[[], float]
    supply: Supply

    async def pose(self, solver: Solver, choice: str, latest: Sequence[Attempt]) -> Attempt:
        """A puzzle comes back until it has been tried, so a hard one cannot be skipped."""
        if not (kinds := kinds_of(choice)):
            raise Refusal("button-unknown")
        for attempt in latest:
            if attempt.clean is None and attempt.puzzle.kind in kinds:
                return replace(attempt, choice=choice)
        rating = await puzzle_ratings.load(self.db, solver.user_id)
        difficulty = difficulty_for(rating)
        kinds = suiting(kinds, difficulty)
        for _ in range(_DRAWS):
            puzzle = await self.supply.take(random.sample(kinds, len(kinds)), difficulty)
            if not rating.has_met(puzzle):
                break
        return Attempt(puzzle, RATED, choice)

    async def note_first_try(self, tx: Transaction, solver: Solver, attempt: Attempt) -> Attempt:
        user_id, now = solver.user_id, self.now()
        before = await puzzle_ratings.load(tx, user_id)
        if before.has_met(attempt.puzzle):
            return attempt
        after = before.after(attempt.puzzle, bool(attempt.clean))
        await puzzle_ratings.save(tx, user_id, after)
        await puzzle_ratings.note_name(tx, solver.guild_id, user_id, solver.naming)
        servers = {scope(solver.guild_id)} | await puzzle_ratings.servers_of(tx, user_id)
        # Where they are barred, their line stands still.
        open_to_them = [
            each
            for each in servers
            if each == DM or not await admission.is_barred(tx, each, user_id, now)
        ]
        await puzzle_ratings.put_on_boards(tx, user_id, open_to_them, after, now)
        return replace(attempt, ratings=(before.points, after.points))
