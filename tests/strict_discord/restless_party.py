"""A party that also hands over seats, takes them, offers draws and takes moves back."""

from random import Random

from cli.simulator.internals import Interaction, Message
from data.tables.model import Status, Table
from service.tables import draws
from tests.strict_discord.buttons import enabled
from tests.strict_discord.party import Party, Plan, Stage

_OPENERS = ("hand-over", "seat", "let-in", "undo", "draw-offer", "draw-accept", "draw-decline")
_FOLLOW_UPS = ("hand-over-agreed", "take-over", "next-seat", "let-in-agreed", "undo-agreed")
_SIDE_TAPS, _MOST_SIDE_TAPS = 0.25, 16  # a share of their steps, and a limit so that games end


class RestlessParty(Party):
    """Whoever has no seat is a spectator. The side taps are as clumsy as any others."""

    def __init__(
        self, stage: Stage, guild_id: int, *, channel_id: int | None, clumsy: float, share: float
    ) -> None:
        """`share` of its games are restless."""
        super().__init__(stage, guild_id, channel_id=channel_id, clumsy=clumsy)
        self._share, self._whim = share, Random(share and stage.chance.random())
        self._taps_left = 0
        self._asked: Interaction | None = None

    def begin(self, plan: Plan) -> None:
        self._taps_left, self._asked = _MOST_SIDE_TAPS * (self._whim.random() < self._share), None
        if self._taps_left and plan.command == "chromeld new":
            plan = plan._replace(options={**plan.options, "rated": False})
        super().begin(plan)

    async def act(self, table: Table | None) -> bool:
        is_running = table is not None and table.status is Status.RUNNING
        if table and is_running and self._taps_left and await self._tap_aside(table):
            self.game.before = table
            return True
        return await super().act(table)

    async def _tap_aside(self, table: Table) -> bool:
        asked, self._asked = self._asked, None
        if asked and await self._tap_any(table, asked.user_id, self._answer(asked), _FOLLOW_UPS):
            return True
        present = [each for each in self.people if self.is_present(table, each)]
        if not present or self._whim.random() >= _SIDE_TAPS:
            return False
        offer = draws.open_offer(table)
        asked_to_draw = [table.people()[1 - offer.seat]] if offer else []
        user_id = self._whim.choice(
            [*present, *(each for each in asked_to_draw * 4 if each in present)]
        )
        has_hand = user_id in table.people().values() and self.hand(user_id)
        message = has_hand or self.table_message()
        self._taps_left -= 1
        return await self._tap_any(table, user_id, message, _OPENERS)

    async def _tap_any(
        self, table: Table, user_id: int, message: Message | None, actions: tuple[str, ...]
    ) -> bool:
        shown = enabled(message) if message else []
        offered = [each for each in shown if each.split(":")[0] in actions]
        if table.seat_of(user_id) is not None:
            offered = [each for each in offered if not each.startswith("seat:")]
        if not (message and offered):
            return False
        custom_id = self._whim.choice(offered)
        self.counts[f"taps on {custom_id.split(':')[0]}"] += 1
        self._asked = await self._tap(table, user_id, message, custom_id)
        return True
