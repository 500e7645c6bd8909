"""The daily puzzle's buttons, and the coach's released entry points."""

from typing import TYPE_CHECKING, cast

from cogs.commands.coaching import HintsAndReviews, show_hint
from cogs.games.chromawerks.daily import open_daily
from cogs.games.chromawerks.sharing import share
from cogs.interactions.reply import Reply
from cogs.interactions.routing import Feature, pressed
from data.game_tables.model import Table
from service.games.chromawerks.coaching import Coach

if TYPE_CHECKING:
    from cogs.client import ChromatableBot


async def give_hint(coach: Coach, reply: Reply, table: Table, *, with_action: bool = False) -> None:
    """As it was released: without asking what it costs. Our own code calls `show_hint`."""
    kit = cast("ChromatableBot", reply.interaction.client).kit
    await show_hint(kit, reply, table, with_action=with_action, agreed=True)


class Coaching(Feature):
    async def cog_load(self) -> None:
        vars(self.kit.client)["coach"] = self.kit.service(Coach)  # `bot.coach` is released

    @pressed("play-daily")
    async def play_daily(self, reply: Reply) -> None:
        await open_daily(self.kit, reply)

    @pressed("share-daily")
    async def share_daily(self, reply: Reply, table_id: int) -> None:
        await share(self.kit, reply, await self.kit.tables.get(table_id))

    # Released as methods. The presses themselves go to `HintsAndReviews`.

    async def hint(self, reply: Reply, table_id: int) -> None:
        await HintsAndReviews(self.bot).hint(reply, table_id)

    async def hint_agreed(self, reply: Reply, table_id: int) -> None:
        await HintsAndReviews(self.bot).hint_agreed(reply, table_id)

    async def hint_action(self, reply: Reply, table_id: int) -> None:
        await HintsAndReviews(self.bot).hint_action(reply, table_id)

    async def review(self, reply: Reply, table_id: int) -> None:
        await HintsAndReviews(self.bot).review(reply, table_id)
