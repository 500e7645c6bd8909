"""Playing a puzzle: moves, hints and the solution. Where it came from is its `Source`'s matter."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple, Protocol, TypeVar

from msgspec.structs import replace

from data.people import players
from data.people.names import Naming
from data.puzzles import attempts
from data.puzzles.attempts import Attempt
from data.storage.database import Database, Transaction
from engine.errors import Refusal
from engine.puzzles import free_play, judging
from engine.puzzles.model import Hint, Status
from service.tables import admission
from service.workers.pool import Workers

T = TypeVar("T")


class Solver(NamedTuple):
    user_id: int
    guild_id: int | None  # where they are now
    naming: Naming


class Source(Protocol):
    """The two notes are stored in one transaction with the attempt, and the player is locked."""

    async def pose(self, solver: Solver, choice: str, latest: Sequence[Attempt], /) -> Attempt:
        """A new attempt, or one of their `latest` from this source to go on with.

        `choice` comes from a button's id, so it must be checked.
        """

    async def check(self, solver: Solver, attempt: Attempt, /) -> None:
        """Before every press on an attempt. It may refuse."""
        return

    async def note_first_try(self, tx: Transaction, solver: Solver, attempt: Attempt, /) -> Attempt:
        """Called once, when `attempt.clean` becomes known. Returns what to store."""
        return attempt

    async def note_end(self, tx: Transaction, solver: Solver, attempt: Attempt, /) -> None:
        """Called whenever the last move is made, with help or without."""
        return


@dataclass(frozen=True)
class Trainer:
    db: Database
    now: Callable[[], float]
    workers: Workers
    sources: dict[str, Source] = field(default_factory=dict)

    async def open(self, solver: Solver, source: str, choice: str) -> Attempt:
        if source not in self.sources:
            raise Refusal("button-unknown")
        await self._check_not_barred(solver)
        latest = await attempts.of_source(self.db, solver.user_id, source)
        posed = await self.sources[source].pose(solver, choice, latest)
        if posed in latest:
            return posed

        async def store(tx: Transaction) -> Attempt:
            await players.lock(tx, [solver.user_id])
            for other in await attempts.of_source(tx, solver.user_id, source):
                if other.puzzle.kind == posed.puzzle.kind and other not in latest:
                    return other  # another process was first
            await attempts.save(tx, solver.user_id, posed)
            return posed

        return await self.db.write(store)

    async def get(self, solver: Solver, attempt_id: int) -> Attempt:
        await self._check_not_barred(solver)
        if attempt := await attempts.load(self.db, solver.user_id, attempt_id):
            await self.sources[attempt.source].check(solver, attempt)
            return attempt
        raise Refusal("puzzle-gone")

    async def move(self, solver: Solver, attempt: Attempt, move: str) -> Attempt:
        """A move that the rules refuse is no try."""
        rules = attempt.puzzle.record.rules
        if rules.read_move(move) == rules.giving_up(attempt.puzzle.record.start()):
            raise Refusal("button-unknown")
        _check(attempt.status is Status.GO_ON)
        if attempt.is_free and len(attempt.line) >= free_play.MOST_ACTIONS:
            raise Refusal("daily-practice-long", limit=free_play.MOST_ACTIONS)
        moved = await self._after(attempt, move)
        if moved.status is Status.GO_ON:
            return await self._store(solver, attempt, moved)
        return await self._store(solver, attempt, moved, clean=moved.status is Status.SOLVED)

    async def hint(self, solver: Solver, attempt: Attempt) -> Attempt:
        """Points at the card of the next move."""
        _check(attempt.status is not Status.SOLVED)
        ready = _before_wrong_move(attempt)
        hinted = replace(ready, hint=await self._hint(ready), is_shown=False)
        return await self._store(solver, attempt, hinted, clean=False)

    async def show_step(self, solver: Solver, attempt: Attempt) -> Attempt:
        """Makes the solution's next move. It goes on from the right moves that they have found."""
        _check(attempt.status is not Status.SOLVED)
        ready = _before_wrong_move(attempt)
        shown = await self._after(ready, (ready.hint or await self._hint(ready)).move)
        return await self._store(solver, attempt, replace(shown, is_shown=True), clean=False)

    async def try_again(self, solver: Solver, attempt: Attempt) -> Attempt:
        """Takes back a wrong move, or else starts afresh."""
        _check(attempt.status is not Status.GO_ON or attempt.is_shown or attempt.is_free)
        line = _before_wrong_move(attempt).line if attempt.status is Status.WRONG else ()
        return await self._store(solver, attempt, _at(attempt, line))

    async def _check_not_barred(self, solver: Solver) -> None:
        await admission.check_not_barred(self.db, solver.guild_id, solver.user_id, self.now())

    async def _after(self, attempt: Attempt, move: str) -> Attempt:
        judge = free_play.judge if attempt.is_free else judging.judge
        verdict = await self._think(judge, attempt, [*attempt.moves, move])
        moved = _at(attempt, verdict.record.moves)
        return replace(moved, status=verdict.status, fault=verdict.fault)

    async def _hint(self, attempt: Attempt) -> Hint:
        find = free_play.hint if attempt.is_free else judging.hint
        hint = await self._think(find, attempt, attempt.moves)
        assert hint is not None
        return hint

    async def _think(self, work: Callable[..., T], attempt: Attempt, moves: list[str]) -> T:
        """It takes milliseconds even uncompiled, which is not worth a worker process."""
        return await self.workers.light(partial(work, compiled=False), attempt.puzzle, moves)

    async def _store(
        self, solver: Solver, old: Attempt, new: Attempt, clean: bool | None = None
    ) -> Attempt:
        """`clean` is what this change makes of the try, should it be the first."""
        source = self.sources[old.source]

        async def store(tx: Transaction) -> Attempt:
            await players.lock_existing(tx, [solver.user_id])
            _check(await attempts.load(tx, solver.user_id, old.id) == old)
            stored = replace(new, version=old.version + 1)
            if old.clean is None and clean is not None:
                stored = await source.note_first_try(tx, solver, replace(stored, clean=clean))
            if stored.status is Status.SOLVED:
                await source.note_end(tx, solver, stored)
            await attempts.save(tx, solver.user_id, stored)
            return stored

        return await self.db.write(store)


def _check(is_current: bool) -> None:
    if not is_current:
        raise Refusal("puzzle-stale")


def _at(attempt: Attempt, line: tuple[tuple[int, str], ...]) -> Attempt:
    return replace(attempt, line=line, status=Status.GO_ON, fault=None, hint=None, is_shown=False)


def _before_wrong_move(attempt: Attempt) -> Attempt:
    return _at(attempt, attempt.line[:-1]) if attempt.status is Status.WRONG else attempt
