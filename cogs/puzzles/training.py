"""/puzzle, and the buttons of a puzzle from any source."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from weakref import WeakValueDictionary

from discord import app_commands

from cogs.core.message import Button, Screen
from cogs.core.reply import Reply
from cogs.core.routing import Feature, choices, pressed, slash
from cogs.games.registry import SCREENS
from cogs.puzzles.home import home_screen
from cogs.puzzles.puzzle_screens import PuzzleViewing, next_button, puzzle_screen
from cogs.tables.screens.double_tap import Tap, clear_of
from data.people.names import Naming
from data.puzzles import puzzle_ratings
from data.puzzles.attempts import Attempt
from engine.errors import Refusal
from engine.puzzles.kinds import GAME_OF_KIND, KINDS
from render.words import Words
from service.puzzles.rated import ANY, RATED, difficulty_for, kinds_of
from service.puzzles.supply import Supply
from service.puzzles.trainer import Solver, Trainer

Caption = Callable[[Attempt, Words], str]  # a source's own line above the task
Onward = Callable[[Attempt, Words], Button]  # what it offers in place of Next
_Change = Callable[[Solver, Attempt], Awaitable[Attempt]]


def solver_of(reply: Reply) -> Solver:
    player = reply.player
    return Solver(reply.user_id, reply.guild_id, Naming(player.name, player.username))


@dataclass(eq=False)
class Training(Feature):
    trainer: Trainer
    supply: Supply
    captions: Mapping[str, Caption]  # by source
    onward: Mapping[str, Onward] = field(default_factory=dict)  # likewise
    _turns: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    @slash("puzzle")
    @app_commands.choices(
        game=choices("board", tuple(dict.fromkeys(GAME_OF_KIND.values()))),
        kind=choices("kind", tuple(KINDS)),
    )
    async def puzzle(self, reply: Reply, game: str | None = None, kind: str | None = None) -> None:
        if game and kind in KINDS and kind not in kinds_of(game):
            words = reply.words
            raise Refusal("puzzle-other-game", kind=words(f"kind-{kind}"), game=GAME_OF_KIND[kind])
        await self.open(reply, RATED, kind or game or ANY)

    @pressed("puzzles")
    async def home(self, reply: Reply) -> None:
        rating = await puzzle_ratings.load(self.trainer.db, reply.user_id)
        self.supply.prepare(difficulty_for(rating))
        await reply.show(home_screen(reply.words, rating))

    @pressed("puzzle")
    async def open(self, reply: Reply, source: str, choice: str) -> None:
        with reply.thinking_if_slow():  # a first search for mistakes takes seconds
            attempt = await self.trainer.open(solver_of(reply), source, choice)
        await self.show(reply, attempt)

    @pressed("puzzle-below")
    async def open_below(self, reply: Reply, source: str, choice: str) -> None:
        """As a new message, for a button under something that should stay, such as a result."""
        await reply.send(
            self._screen(reply, await self.trainer.open(solver_of(reply), source, choice))
        )

    @pressed("puzzle-pick")
    async def pick(self, reply: Reply, attempt_id: int, pick: str) -> None:
        """A step towards a move. Nothing is stored."""
        attempt = await self.trainer.get(solver_of(reply), attempt_id)
        if SCREENS[attempt.puzzle.game].is_private_pick(pick):  # a preview
            raise Refusal("button-unknown")
        await self.show(reply, attempt, pick)

    @pressed("puzzle-move")
    async def move(self, reply: Reply, attempt_id: int, version: int, move: str) -> None:
        await self._change(reply, attempt_id, version, partial(self._move, move))

    async def _move(self, move: str, solver: Solver, attempt: Attempt) -> Attempt:
        puzzle = attempt.puzzle
        if str(puzzle.record.rules.read_move(move)) in SCREENS[puzzle.game].moves_outside_puzzles:
            raise Refusal("button-unknown")
        return await self.trainer.move(solver, attempt, move)

    @pressed("puzzle-hint")
    async def hint(self, reply: Reply, attempt_id: int, version: int) -> None:
        await self._change(reply, attempt_id, version, self.trainer.hint)

    @pressed("puzzle-solution")
    async def solution(self, reply: Reply, attempt_id: int, version: int) -> None:
        await self._change(reply, attempt_id, version, self.trainer.show_step)

    @pressed("puzzle-step")
    async def step(self, reply: Reply, attempt_id: int, version: int) -> None:
        """Unlike Solution, it is meant to be tapped again, so it stays under the finger."""
        await self.solution(reply, attempt_id, version)

    @pressed("puzzle-again")
    async def again(self, reply: Reply, attempt_id: int, version: int) -> None:
        await self._change(reply, attempt_id, version, self.trainer.try_again)

    @pressed("puzzle-full-grid")
    async def read_in_full(self, reply: Reply, attempt_id: int) -> None:
        viewing = _viewing(reply, await self.trainer.get(solver_of(reply), attempt_id))
        if (in_full := SCREENS[viewing.table.game].in_full) is None:
            raise Refusal("button-unknown")
        await reply.send(in_full(viewing))

    async def _change(self, reply: Reply, attempt_id: int, version: int, change: _Change) -> None:
        solver = solver_of(reply)
        # Of two quick taps the first must count, though a wrong move is quicker to judge.
        async with self._turns.setdefault(attempt_id, asyncio.Lock()):
            attempt = await self.trainer.get(solver, attempt_id)
            changed = await change(solver, attempt) if attempt.version == version else None
        if changed is None:
            with reply.before_refusing():
                await self.show(reply, attempt)  # the message may be an old one
            raise Refusal("puzzle-stale")
        await self.show(reply, changed)

    async def show(self, reply: Reply, attempt: Attempt, pick: str = "") -> None:
        screen = self._screen(reply, attempt, pick)
        tap = Tap.of(reply.interaction) if reply.pressed_privately else None
        await reply.show(replace(screen, rows=clear_of(tap, screen.rows)) if tap else screen)

    def _screen(self, reply: Reply, attempt: Attempt, pick: str = "") -> Screen:
        caption = self.captions[attempt.source](attempt, reply.words)
        onward = self.onward.get(attempt.source, next_button)(attempt, reply.words)
        return puzzle_screen(_viewing(reply, attempt, pick), caption, onward)


def _viewing(reply: Reply, attempt: Attempt, pick: str = "") -> PuzzleViewing:
    naming = solver_of(reply).naming
    return PuzzleViewing.of(attempt, naming, reply.words, reply.preferences, pick)
