"""The menu's buttons that seat a player."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from cogs.core import whereabouts
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.delivery.publisher import Publisher
from cogs.games.registry import SCREENS
from cogs.menu import screens
from cogs.menu.pages import check_game
from cogs.menu.places import venue_for
from cogs.tables.access import is_open_to
from cogs.tables.joining import join_in_a_thread
from cogs.tables.new_table import check_venue_of, is_seat_conflict, open_table
from cogs.tables.presenter import TablePresenter
from data.servers import server_settings
from data.servers.server_settings import ServerSettings
from data.tables.model import Status, Table
from engine.errors import Refusal
from engine.games import GAMES
from service.games.registry import SOLITAIRE_DEALERS
from service.menu import finding_tables
from service.tables import absentees, admission, lobby, unseen_turns
from service.tables.lobby import Venue
from service.tables.table_changes import Tables

_NO_THREAD = ("no-thread-here", "no-thread-lacking", "no-thread-came")


@dataclass(eq=False)
class MenuStarts(Feature):
    tables: Tables
    presenter: TablePresenter
    publisher: Publisher
    # A press looks for a table before it opens one, so presses that could share one take turns.
    _turns: WeakValueDictionary[tuple[object, ...], asyncio.Lock] = field(
        default_factory=WeakValueDictionary
    )

    @pressed("menu-computer")
    async def play_computer(self, reply: Reply, game: str) -> None:
        check_game(game)

        def deal(venue: Venue, settings: ServerSettings) -> Table:
            table = _new_lobby(reply, game, venue, settings)
            while len(table.seats) not in table.seat_counts:
                table = lobby.add_computer(table, reply.user_id, len(table.seats))
            return lobby.start(table, reply.user_id)

        await self._play_alone(reply, deal)

    @pressed("menu-solo")
    async def play_solitaire(self, reply: Reply, game: str, board: str) -> None:
        if game not in SOLITAIRE_DEALERS or board not in GAMES[game].solitaires:
            raise Refusal("button-unknown")
        deal = SOLITAIRE_DEALERS[game]
        await self._play_alone(reply, lambda venue, _: deal(venue, reply.player, board))

    @pressed("menu-friends")
    async def play_friends(self, reply: Reply, game: str) -> None:
        check_game(game)
        if reply.in_own_dm:
            await reply.show(screens.friends_elsewhere(reply, game))
            return
        db, settings = self.tables.db, await server_settings.load(self.tables.db, reply.guild_id)
        if (venue := venue_for(reply, settings)) is None:
            raise Refusal("main-menu-read-only")
        wanted = _new_lobby(reply, game, venue, settings)
        await admission.check_opening(db, wanted, reply.user_id, self.tables.now())
        async with self._turn(venue.guild_id or venue.channel_id, game):
            if own := await finding_tables.own_lobby(db, wanted, reply.user_id):
                await self._show(reply, own)
            elif not await self._join_a_lobby(reply, wanted):
                await open_table(self.tables, self.presenter, reply, wanted, settings)

    @pressed("menu-resume")
    async def resume(self, reply: Reply, table_id: int) -> None:
        table = await self.tables.get(table_id)
        if table.seat_of(reply.user_id) is None:
            raise Refusal("table-unknown")
        await self._show(reply, table)

    def _turn(self, *key: object) -> asyncio.Lock:
        return self._turns.setdefault(key, asyncio.Lock())

    async def _play_alone(
        self, reply: Reply, deal: Callable[[Venue, ServerSettings], Table]
    ) -> None:
        """Where the channel has no room for the table, it is a private one."""
        settings = await server_settings.load(self.tables.db, reply.guild_id)
        private = Venue(reply.guild_id, None, reply.venue.locale)
        table = deal(venue_for(reply, settings) or private, settings)
        async with self._turn(reply.user_id):
            if dealt := await finding_tables.just_dealt(self.tables.db, table, reply.user_id):
                await self._show(reply, dealt)
                return
            try:
                table = await open_table(self.tables, self.presenter, reply, table, settings)
            except Refusal as refusal:
                if refusal.key not in _NO_THREAD and not is_seat_conflict(refusal):
                    raise
                table = deal(private, settings)
                table = await open_table(self.tables, self.presenter, reply, table, settings)
        if _needs_a_hand_too(reply, table):
            await self.presenter.open_panel(reply, await self.tables.get(table.id))

    async def _join_a_lobby(self, reply: Reply, wanted: Table) -> bool:
        tables = self.tables
        for table in await finding_tables.lobbies_to_join(tables.db, wanted, reply.user_id):
            if not is_open_to(reply.interaction, table.channel_id):
                continue
            try:
                await check_venue_of(tables.db, reply, table)
                await absentees.check_seated(tables, table, reply.user_id)
                await self._join(reply, table)
                return True
            except Refusal:  # it has just changed, or games are not allowed there
                if reply.user_id in (await tables.get(table.id)).people().values():
                    raise  # they have their seat, and only the answer failed
        return False

    async def _join(self, reply: Reply, table: Table) -> None:
        join = lobby.join if table.rated else lobby.join_casually
        try:
            table = await self.tables.change(table, join, reply.player)
        except Refusal as refusal:
            if not is_seat_conflict(refusal) or table.channel_id != reply.interaction.channel_id:
                raise
            await join_in_a_thread(self.tables, self.publisher, reply, table, join)
        else:
            await self.presenter.post_table(reply, table, "search-joined")

    async def _show(self, reply: Reply, table: Table) -> None:
        if table.status is Status.LOBBY and not table.is_private:
            await self.presenter.post_table(reply, table)
        else:
            await self.presenter.open_panel(reply, await unseen_turns.wake(self.tables, table))


def _new_lobby(reply: Reply, game: str, venue: Venue, settings: ServerSettings) -> Table:
    options = settings.options_for(GAMES[game])
    return lobby.new_table(game, venue, reply.player, options, pace=settings.pace)


def _needs_a_hand_too(reply: Reply, table: Table) -> bool:
    """The answer was a public table, which shows nobody's cards."""
    is_here = table.channel_id == reply.interaction.channel_id
    is_public = not reply.in_own_dm and whereabouts.may_answer_publicly(reply.interaction)
    return SCREENS[table.game].has_hands and is_here and is_public
