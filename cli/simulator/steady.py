"""The simulated Discord for tests: the same at any speed of the machine, and with no waiting."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import Context
from typing import Any

import discord
from simcord._runtime import _CallbackRecord
from simcord._settlement import _run_due_virtual_callbacks

from cli.simulator.env import PATIENCE
from cli.simulator.internals import PromptEnv, is_the_bots

_LOOK_AGAIN = 0.05
_NEVER = 1e9


class SteadyEnv(PromptEnv):
    """An action ends when the bot is idle, and no timer is due within `settle_timeout`.

    simcord waits for such timers in real time, so on a slow machine it also meets later ones.
    Here the clock leaps to each of them, and the later ones wait for `advance_time`.
    """

    def __init__(self, bot: discord.Client, **options: Any) -> None:
        super().__init__(bot, **options)
        self._waited = 0.0  # what those leaps add up to; `advance_time` does not count
        self._timers: list[tuple[float, _CallbackRecord]] = []  # each is due at that `_waited`

    def _capture_errors(self) -> None:
        """simcord calls this for each bot, once it has hooked the event loop."""
        super()._capture_errors()
        assert self._runtime is not None and self._loop is not None
        # Its record of each callback costs more than most callbacks, so we watch the loop's queue.
        self._loop.call_soon = self._runtime.call_soon  # type: ignore[method-assign]
        self._loop.set_exception_handler(self._note_failed_callback)

    def _note_failed_callback(self, loop: asyncio.AbstractEventLoop, fault: dict[str, Any]) -> None:
        if "handle" in fault and is_the_bots(fault["handle"]._context):
            self._record_error(fault["exception"])
        loop.default_exception_handler(fault)

    async def _settle_internal(self, **limits: Any) -> None:
        if (deadline := limits.get("_deadline")) is not None:  # a step of `_advance_to`
            _run_due_virtual_callbacks(self._settlement_state(), deadline)
            while True:
                await self._run_what_is_ready(deadline)
                await super()._settle_internal(**limits)
                if not self._is_ready_to_run():
                    return
        began = self._waited
        await self._advance_to(self._virtual_time)
        while (timer := self._next_timer()) and timer[0] < began + self.settle_timeout:
            due, record = timer
            assert record.when is not None
            self._waited = max(self._waited, due)
            await self._advance_to(record.when)

    async def _run_what_is_ready(self, deadline: float) -> None:
        """simcord would look at every task each time that one of them ends."""
        while self._is_ready_to_run():
            await asyncio.sleep(0)
            if asyncio.get_running_loop().time() >= deadline:
                raise TimeoutError("the bot did not settle: it always has something to run")

    def _is_ready_to_run(self) -> bool:
        ready = self._loop._ready.copy()  # type: ignore[union-attr]  # threads add to it
        return any(is_the_bots(handle._context) for handle in ready)

    def _next_timer(self) -> tuple[float, _CallbackRecord] | None:
        self._drop_spent_timers()
        return min(self._timers, key=lambda timer: timer[0], default=None)

    def _drop_spent_timers(self) -> None:
        """simcord reads all of the event loop's timers each time that it looks at a task."""
        for _, record in self._timers:
            if record.real_handle and not _is_waited_for(record):
                record.real_handle.cancel()
        self._timers = [timer for timer in self._timers if _is_waited_for(timer[1])]

    def _schedule_timer(self, record: _CallbackRecord, *details: Any) -> None:
        self._drop_spent_timers()
        super()._schedule_timer(record, *details)
        if (real := record.real_handle) is None:
            return
        assert record.when is not None
        delay = record.when - self._virtual_time
        self._timers.append((self._waited + round(delay, 6), record))
        fire = real._callback  # type: ignore[attr-defined]
        real.cancel()

        # A test may wait for the bot without settling, so a short timer also fires in real time.
        def fire_unless_settling() -> None:
            if self._advancing and _is_waited_for(record):
                arm(_LOOK_AGAIN)
            else:
                fire()

        def arm(seconds: float) -> None:
            assert self._runtime is not None and self._loop is not None
            ours = Context()  # in the bot's context, the loop tells the simulated time
            at = ours.run(self._loop.time) + seconds
            record.real_handle = self._runtime.call_at(at, fire_unless_settling, context=ours)

        arm(delay if delay < self.settle_timeout else _NEVER)

    async def _advance_to(self, target: float, deadline: float = 0.0) -> None:
        """Each try has a deadline of its own."""
        # simcord starts an advance for a timer. If ours began first, each would wait for the other.
        while (begun := self._real_advance_task) and not begun.done():
            if begun is asyncio.current_task():
                break
            await asyncio.wait([begun])
        advance, now = super()._advance_to, asyncio.get_running_loop().time
        await self._patiently(lambda: advance(target, now() + self.settle_timeout))

    async def _patiently(self, attempt: Callable[[], Awaitable[None]]) -> None:
        for _ in range(int(PATIENCE / self.settle_timeout)):
            with suppress(TimeoutError):
                return await attempt()
        return await attempt()


def _is_waited_for(timer: _CallbackRecord) -> bool:
    """simcord cancels the real handle once a timer has fired, or if only time should fire it."""
    return all(handle and not handle.cancelled() for handle in (timer.handle, timer.real_handle))
