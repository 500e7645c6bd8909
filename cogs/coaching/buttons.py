"""The Hint and Review buttons of any game."""

from dataclasses import dataclass

from cogs.coaching.coach import Coach
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.tables.presenter import TablePresenter


@dataclass(eq=False)
class HintsAndReviews(Feature):
    coach: Coach
    presenter: TablePresenter

    @pressed("hint")
    async def hint(self, reply: Reply, table_id: int) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            await self.coach.show_hint(reply, table)

    @pressed("hint-agreed")
    async def hint_agreed(self, reply: Reply, table_id: int) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            await self.coach.show_hint(reply, table, agreed=True)

    @pressed("hint-action")
    async def hint_action(self, reply: Reply, table_id: int) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            await self.coach.show_hint(reply, table, with_action=True)

    @pressed("hint-pick")
    async def hint_pick(self, reply: Reply, table_id: int, pick: str) -> None:
        """A step towards a move, on a hand that shows a hint."""
        async with self.presenter.pressed_table(reply, table_id) as table:
            await self.coach.show_hint(reply, table, pick=pick)

    @pressed("review")
    async def review(self, reply: Reply, table_id: int) -> None:
        await reply.send(await self.coach.review_at(reply, table_id, 0, ""))

    @pressed("review-page")
    async def turn_page(self, reply: Reply, table_id: int, page: int, pick: str) -> None:
        await reply.show(await self.coach.review_at(reply, table_id, page, pick))
