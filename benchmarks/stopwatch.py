"""Timing a bot's answers at the loopback Discord."""

import asyncio
import time
from typing import Any

from cli.simulator.internals import Interaction
from tests.strict_discord.server import StrictDiscord
from tests.strict_discord.transport import Call

PATIENCE = 20
DEFERRALS = (5, 6)  # kinds of response that promise the answer for later


class Stopwatch:
    def __init__(self, discord: StrictDiscord) -> None:
        self._gateway = discord.gateway
        self._awaited: dict[str | None, asyncio.Future[float]] = {}
        discord.on_request = self._stop

    async def seconds_to_answer(self, interaction: Interaction, payload: dict[str, Any]) -> float:
        """From sending an interaction to having read all of its answer."""
        answered = self._awaited[interaction.token] = asyncio.Future[float]()
        self._gateway.dispatch("INTERACTION_CREATE", payload)
        sent_at = time.perf_counter()
        try:
            return await asyncio.wait_for(answered, PATIENCE) - sent_at
        finally:
            self._awaited.pop(interaction.token, None)

    def _stop(self, call: Call) -> None:
        defers = call.path.endswith("/callback") and call.body["type"] in DEFERRALS
        if not defers and (answered := self._awaited.pop(call.token, None)) and not answered.done():
            answered.set_result(time.perf_counter())
