"""Opening the daily puzzle, which says what is at stake before it is spent."""

from dataclasses import replace

from cogs.interactions.kit import Kit
from cogs.interactions.reply import Reply
from cogs.screens.message import Screen, lines
from service import admission
from service.games.chromawerks.coaching import Coach


async def open_daily(kit: Kit, reply: Reply) -> None:
    await admission.check_not_barred(kit.db, reply.guild_id, reply.user_id, kit.tables.now())
    table = await kit.service(Coach).daily(reply.venue, reply.player)
    assert table.par is not None
    terms = reply.words("daily-terms", par=table.par[0])

    def with_terms(screen: Screen) -> Screen:
        return replace(screen, text=lines(terms, screen.text))

    await kit.presenter.open_panel(reply, table, dress=None if table.move_count else with_terms)
