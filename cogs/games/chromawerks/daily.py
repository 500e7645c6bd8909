"""The daily puzzle's buttons. Opening it says what is at stake before the try is spent."""

from dataclasses import replace

from cogs.games.chromawerks.sharing import share
from cogs.interactions.kit import Kit
from cogs.interactions.reply import Reply
from cogs.interactions.routing import Feature, pressed
from cogs.screens.message import Screen, lines
from service import admission
from service.games.chromawerks.solitaires import DailyPuzzles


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
