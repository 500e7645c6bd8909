"""Reporting a stranger's name, and the list on which the bot's owner answers. It shows no id."""

from dataclasses import dataclass

from discord.ext import commands

from cogs.core.buttons import button_id, page_buttons, page_line, read_number
from cogs.core.message import Menu, Option, Screen, lines
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.core.safe_text import escaped, visible
from cogs.matchmaking import strangers
from data.moderation import moderation_log, reports
from data.moderation.moderation_log import MeasureKind
from data.paging import PAGE_SIZE, clamp_page
from data.people.players import POOL
from data.storage.database import Database
from engine.errors import Refusal
from service.moderation import reporting
from service.moderation.moderator_tools import ModeratorTools
from service.tables.table_changes import Tables


@dataclass(eq=False)
class Reports(Feature):
    client: commands.AutoShardedBot
    db: Database
    tables: Tables
    measures: ModeratorTools

    @pressed("report")
    async def report(self, reply: Reply, table_id: int) -> None:
        user_id, name = strangers.opponent(await self.tables.get(table_id), reply.user_id)
        await reporting.report(self.tables, reply.user_id, user_id, name)
        await reply.note(reply.words("report-done", player=escaped(name)))

    @pressed("reports")
    async def open_list(self, reply: Reply) -> None:
        await self._check_owner(reply)
        await reply.send(await self._list(reply, 0))

    @pressed("reports-page")
    async def turn_page(self, reply: Reply, number: int) -> None:
        await self._check_owner(reply)
        await reply.show(await self._list(reply, number))

    @pressed("reports-bar")
    async def bar(self, reply: Reply, chosen: str) -> None:
        await self._check_owner(reply)
        name = await reporting.bar(self.db, self.measures, read_number(chosen), reply.user_id)
        await self._show_done(reply, reply.words("reports-barred", player=escaped(name)))

    @pressed("reports-dismiss")
    async def dismiss(self, reply: Reply, chosen: str) -> None:
        await self._check_owner(reply)
        name = await reporting.dismiss(self.db, read_number(chosen))
        await self._show_done(reply, reply.words("reports-dismissed", player=escaped(name)))

    @pressed("reports-lift")
    async def lift(self, reply: Reply, chosen: str) -> None:
        await self._check_owner(reply)
        await self.measures.undo(POOL, read_number(chosen), reply.user_id)
        await self._show_done(reply, reply.words("reports-lifted"))

    async def _check_owner(self, reply: Reply) -> None:
        if not await self.client.is_owner(reply.interaction.user):
            raise Refusal("reports-owner-only")

    async def _show_done(self, reply: Reply, done: str) -> None:
        await reply.show(await self._list(reply, 0, done))

    async def _list(self, reply: Reply, number: int, above: str | None = None) -> Screen:
        db, words = self.db, reply.words
        count = await reports.count_open(db)
        bars = await moderation_log.in_force(db, POOL, MeasureKind.BAR, self.tables.now())
        number, pages = clamp_page(number, max(count, len(bars)), PAGE_SIZE)
        waiting = list(enumerate(await reports.open_ones(db, PAGE_SIZE, number * PAGE_SIZE), 1))
        offered = [Option(f"{n}. {visible(each.name)}", str(each.report_id)) for n, each in waiting]
        barred = [
            Option(
                visible(await reports.latest_name(db, bar.target) or words("former-player")),
                str(bar.id),
            )
            for bar in bars[number * PAGE_SIZE :][:PAGE_SIZE]
        ]
        text = lines(
            above,
            words("reports-title", count=count, barred=len(bars)),
            *(f"{n}. **{escaped(each.name)}** ×{each.times}" for n, each in waiting),
            page_line(words, number, pages),
        )
        menus = {"reports-bar": offered, "reports-dismiss": offered, "reports-lift": barred}
        rows = [
            [Menu(words(f"menu-{action}"), button_id(action), options)]
            for action, options in menus.items()
            if options
        ]
        return Screen(text, [*rows, page_buttons(words, number, pages, "reports-page")])
