"""Taps whatever a scene's screens offer, and sets the scene again for what a tap has spoilt."""

from collections.abc import Awaitable, Callable, Iterator
from typing import NamedTuple

from benchmarks.everything.clearing import clear
from benchmarks.everything.stage import Control, ScreenName, Stage

# Each goes through a whole career or board, so scenes of their own run them, once.
LONG_JOBS = ("privacy-export", "privacy-erase", "export-board", "export-day", "export-pool")
_MESSAGES_IN_SIGHT = 16


class Scene(NamedTuple):
    subject: str  # scenes with the same subject share their screens
    set_up: Callable[[Stage], Awaitable[object]]
    # The buttons to tap: those whose handler is in one of these packages or modules of `cogs`.
    within: tuple[str, ...] = ()


class Crawler:
    """It taps each screen once, and again only on the way to one that it has yet to reach."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._reached = set[ScreenName]()

    async def crawl(self, scene: Scene) -> None:
        for each in scene.within:
            if not any(module.startswith(f"cogs.{each}") for module in self._stage.routes.values()):
                raise AssertionError(f"A scene names cogs.{each}, which has no buttons.")
        self._stage.subject = scene.subject
        found: dict[ScreenName, ScreenName | None] = {}  # each with the tap that brought it up
        while True:
            reached = len(self._reached)
            await scene.set_up(self._stage)
            await self._walk(scene, found)
            await clear(self._stage)
            if len(self._reached) == reached or self._reached >= found.keys():
                return

    async def _walk(self, scene: Scene, found: dict[ScreenName, ScreenName | None]) -> None:
        stage, last = self._stage, None
        tapped, refused = set[ScreenName](), set[tuple[object, ...]]()
        while True:
            offered = list(self._offered(scene))
            for name, _ in offered:
                found.setdefault(name, last)
            wanted = self._wanted(found) - tapped
            steps = (
                (name, control, person)
                for name, control in sorted(offered, key=lambda each: each[0] in self._reached)
                if name in wanted
                for person in stage.people
                if (name, control.values, person.id) not in refused
                and stage.can_see(person, control.message)
            )
            if (step := next(steps, None)) is None:
                return
            last, control, person = step
            if (result := await stage.use(person, control)) is None:
                refused.add((last, control.values, person.id))
                continue
            tapped.add(last)
            self._reached.add(last)
            if result.modal:
                await stage.submit(person, result)

    def _wanted(self, found: dict[ScreenName, ScreenName | None]) -> set[ScreenName]:
        wanted = set[ScreenName]()
        for start in found.keys() - self._reached:
            name: ScreenName | None = start
            while name is not None and name not in wanted:
                wanted.add(name)
                name = found[name]
        return wanted

    def _offered(self, scene: Scene) -> Iterator[tuple[ScreenName, Control]]:
        """The freshest message first, and its red buttons last."""
        stage, within = self._stage, tuple(f"cogs.{each}" for each in scene.within)
        messages = sorted(
            stage.messages(),
            key=lambda each: (each.edited_timestamp or each.timestamp, each.id),
            reverse=True,
        )
        for message in messages[:_MESSAGES_IN_SIGHT]:
            for control in sorted(stage.controls(message), key=lambda each: each.is_dangerous):
                if control.action not in LONG_JOBS and stage.routes[control.action].startswith(
                    within
                ):
                    yield ScreenName(control.action, control.detail, scene.subject), control
