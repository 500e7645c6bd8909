"""The daily puzzle's buttons. Opening it says what is at stake before the try is spent."""

from dataclasses import replace

from cogs.core.kit import Kit
from cogs.core.message import Screen, lines
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.puzzles.sharing import share
from service.games.chromawerks.solitaires import DailyPuzzles
from service.tables import admission


class Daily(Feature):
    @pressed("play-daily")
    async def play_daily(self, reply: Reply) -> None:
        await open_daily(self.kit, reply)

    @pressed("share-daily")
    async def share_daily(self, reply: Reply, table_id: int) -> None:
        await share(self.kit, reply, await self.kit.tables.get(table_id))


async def open_daily(kit: Kit, reply: Reply) -> None:
    await admission.check_not_barred(kit.db, reply.guild_id, reply.user_id, kit.tables.now())
    table = await kit.service(DailyPuzzles).todays(reply.venue, reply.player)
    assert table.par is not None
    terms = reply.words("daily-terms", par=table.par[0])

    def with_terms(screen: Screen) -> Screen:
        return replace(screen, text=lines(terms, screen.text))

    await kit.presenter.open_panel(reply, table, dress=None if table.move_count else with_terms)
