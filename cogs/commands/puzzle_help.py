"""Opening the daily puzzle, and hints."""

from typing import TYPE_CHECKING

from cogs.commands.coach import give_hint
from cogs.reply import Reply
from data.table import Table

if TYPE_CHECKING:
    from cogs.client import ChromatableBot


async def open_daily(bot: "ChromatableBot", reply: Reply) -> None:
    table = await bot.coach.daily(reply.venue, reply.player)
    await bot.presenter.open_panel(reply, table)


async def show_hint(bot: "ChromatableBot", reply: Reply, table: Table) -> None:
    await give_hint(bot.coach, reply, table)
