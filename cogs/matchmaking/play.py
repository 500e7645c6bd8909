"""/play, and the buttons of a search."""

from dataclasses import dataclass
from functools import partial

from discord import app_commands

from cogs.core.reply import Reply
from cogs.core.routing import Feature, choices, pressed, slash
from cogs.delivery.courier import Courier
from cogs.delivery.publisher import Publisher
from cogs.matchmaking import open_seat, screens
from cogs.matchmaking.alerts import set_alerts
from cogs.matchmaking.presenter import SearchPresenter
from cogs.tables.access import is_open_to
from cogs.tables.new_table import check_venue
from cogs.tables.presenter import TablePresenter
from cogs.tables.screens.viewing import table_link
from cogs.tables.table_threads import moved_to_a_thread
from data.ids import new_id
from data.matchmaking import alerts, searches
from data.matchmaking.searches import Search
from data.people import names
from data.servers import server_settings
from data.storage.database import Database
from data.tables import table_queries
from data.tables.model import Table
from engine.errors import Refusal
from engine.games import GAMES
from service.matchmaking import open_lobbies, seating
from service.matchmaking.queue import AlreadyQueued, QueueStep, SearchQueue
from service.tables.pacing import PACES
from service.tables.table_changes import Tables


@dataclass(eq=False)
class Play(Feature):
    search_presenter: SearchPresenter
    db: Database
    tables: Tables
    presenter: TablePresenter
    publisher: Publisher
    courier: Courier
    queue: SearchQueue

    async def cog_load(self) -> None:
        app_commands.choices(game=choices("board", tuple(GAMES)))(self.play)

    @slash("play")
    @app_commands.choices(pace=choices("pace", tuple(PACES)))
    async def play(
        self, reply: Reply, game: str, anywhere: bool | None = None, pace: str | None = None
    ) -> None:
        await self._start_search(
            reply, game, pace, reply.guild_id is None if anywhere is None else anywhere
        )

    @pressed("seek")
    async def search_again(self, reply: Reply, game: str, pace: str, anywhere: int) -> None:
        await self._start_search(reply, game, pace, bool(anywhere) or reply.guild_id is None)

    @pressed("seek-stay")
    async def stay(self, reply: Reply, ticket: int) -> None:
        await self._show(reply, await self.queue.stay(reply.user_id, ticket))

    @pressed("seek-leave")
    async def leave(self, reply: Reply, ticket: int) -> None:
        await self._show(reply, await self.queue.leave(reply.user_id, ticket))

    @pressed("seek-computer")
    async def play_computer(self, reply: Reply, ticket: int) -> None:
        await self._show(reply, await self.queue.play_computer(reply.user_id, ticket))

    @pressed("seek-alerts")
    async def switch_alerts(self, reply: Reply, ticket: int, on: int) -> None:
        await set_alerts(self.db, self.courier, reply, bool(on))
        await self.stay(reply, ticket)

    @pressed("seek-lobby")
    async def take_a_seat(self, reply: Reply, ticket: int) -> None:
        search = await self.queue.queued(reply.user_id, ticket)
        if not await self._leave_for_a_lobby(reply, search):
            raise Refusal("lobby-unavailable")

    @pressed("seek-pace")
    async def change_pace(self, reply: Reply, ticket: int, pace: str) -> None:
        """Joins a lobby or a search of the same server at another pace."""
        if pace not in PACES:
            raise Refusal("button-unknown")
        own = await self.queue.queued(reply.user_id, ticket)
        wanted = own._replace(pace=pace, anywhere=False)
        if not await self._leave_for_a_lobby(reply, wanted):
            await self._show(reply, await self.queue.switch(ticket, wanted))

    @pressed("seek-join")
    async def join_search(self, reply: Reply, ticket: int) -> None:
        """The button of a search's public message."""
        other = await searches.with_ticket(self.db, ticket)
        if other is None:
            await open_seat.delete_if_pressed(self.courier, reply, ticket)
        where = reply.guild_id, reply.interaction.channel_id
        if other is None or not other.is_queued or where != (other.guild_id, other.channel_id):
            raise Refusal("search-gone")
        if other.user_id == reply.user_id:
            await self.stay(reply, ticket)
            return
        await check_venue(self.db, reply, await server_settings.load(self.db, reply.guild_id))
        wanted = _new_search(reply, other.game, other.pace, anywhere=False)
        own = await searches.of_player(self.db, reply.user_id)
        if own and own.is_queued and own.game == other.game:
            await self._show(reply, await self.queue.switch(own.ticket, wanted, ticket))
        else:
            await self._enter(reply, wanted, only_with=ticket)

    @pressed("seek-table")
    async def open_panel(self, reply: Reply, table_id: int) -> None:
        """The button of the "opponent found" message, which may be outside the table's channel."""
        table = await self.tables.get(table_id)
        if table.seat_of(reply.user_id) is None:
            raise Refusal("search-not-yours")
        await self.presenter.open_panel(reply, table)

    @pressed("seek-with")
    async def answer_alert(self, reply: Reply, ticket: int) -> None:
        other = await searches.with_ticket(self.db, ticket)
        if other is None or not other.is_queued:
            raise Refusal("search-gone")
        search = _new_search(reply, other.game, other.pace, anywhere=False)
        if not search.shares_server_with(other):  # in the alert's DM
            search = await self._as_member_of(other.guild_id, search)
        await self._enter(reply, search, only_with=ticket)

    async def _as_member_of(self, guild_id: int | None, search: Search) -> Search:
        """The search as if made in the alert's server. Refuses whoever has left that server."""
        db, user_id = self.db, search.user_id
        asked = await alerts.is_wished(db, guild_id, user_id)
        if not asked or await self.courier.has_left(guild_id, user_id):
            raise Refusal("search-gone")
        if known := (await names.latest_namings(db, guild_id, [user_id])).get(user_id):
            search = search._replace(name=known.name, username=known.username)
        return search._replace(guild_id=guild_id)

    async def _start_search(
        self, reply: Reply, game: str, pace: str | None, anywhere: bool
    ) -> None:
        db, settings = self.db, await server_settings.load(self.db, reply.guild_id)
        if game not in GAMES or pace not in (None, *PACES):
            raise Refusal("button-unknown")
        if reply.guild_id is None and not anywhere:
            raise Refusal("search-needs-anywhere")
        # Servers whose defaults differ would never meet.
        usual = server_settings.DEFAULTS if anywhere else settings
        search = _new_search(reply, game, pace or usual.pace, anywhere=anywhere)
        earlier = await searches.of_player(db, reply.user_id)
        if not (earlier and earlier.is_queued):
            await check_venue(db, reply, settings)
            await seating.check_may_search(db, search, self.tables.now())
            await self._check_in_no_lobby(search)
            if table := await self._join_a_lobby(reply, search):
                await self._show_lobby(reply, table)
                return
        await self._enter(reply, search)

    async def _enter(self, reply: Reply, search: Search, only_with: int | None = None) -> None:
        try:
            step = await self.queue.enter(search, only_with=only_with)
        except AlreadyQueued as refusal:
            text = reply.words(refusal.key)
            await reply.send(screens.reminder_screen(refusal.search, reply.words, text))
        else:
            await self._show(reply, step)

    async def _check_in_no_lobby(self, search: Search) -> None:
        for table in await table_queries.of_player(self.db, search.user_id):
            if open_lobbies.is_alike(table, search):
                raise Refusal("search-in-lobby", link=table_link(table))

    async def _leave_for_a_lobby(self, reply: Reply, search: Search) -> bool:
        """False if no lobby takes them, and they are still in the queue."""
        if (table := await self._join_a_lobby(reply, search)) is None:
            return False
        try:
            await self.leave(reply, search.ticket)
        finally:
            await self._show_lobby(reply, table)
        return True

    async def _join_a_lobby(self, reply: Reply, search: Search) -> Table | None:
        in_sight = partial(is_open_to, reply.interaction)
        return await seating.join_a_lobby(self.tables, search, in_sight)

    async def _show_lobby(self, reply: Reply, table: Table) -> None:
        """In this channel it comes to the bottom, where its host sees the newcomer."""
        if table.channel_id == reply.interaction.channel_id:
            await self.presenter.post_table(reply, table)
        else:
            self.publisher.show(table.id)
            await reply.note(reply.words("search-joined", link=table_link(table)))

    async def _show(self, reply: Reply, step: QueueStep) -> None:
        if step.table is None:
            await self.search_presenter.answer(reply, step.search)
            return
        try:
            await self._show_table(reply, step, await self._placed(reply, step, step.table))
        finally:
            self.publisher.show(step.table.id)
            if step.partner is not None:
                self.publisher.show(step.partner.ticket)

    async def _placed(self, reply: Reply, step: QueueStep, table: Table) -> Table:
        """In a thread, if the server likes them or the channel had no room for the table."""
        here = {each.channel_id for each in (step.search, step.partner) if each is not None}
        if table.guild_id is None or here != {reply.interaction.channel_id}:
            return table
        settings = await server_settings.load(self.db, table.guild_id)
        if settings.threads or table.is_private:
            return await moved_to_a_thread(self.tables, reply, table)
        return table

    async def _show_table(self, reply: Reply, step: QueueStep, table: Table) -> None:
        pressed_one, kept = reply.interaction.message, None
        if pressed_one is not None and pressed_one.flags.ephemeral and not reply.in_own_dm:
            await self.presenter.update(reply, table)
            kept = pressed_one.id
        elif table.is_private:
            await self.presenter.open_panel(reply, table)
        else:
            await self.presenter.post_table(reply, table)
        await self.search_presenter.answered_with_table(step.search, kept)
        if not reply.in_own_dm and (caveat := screens.dm_caveat(table, reply.words)):
            await reply.note(caveat)


def _new_search(reply: Reply, game: str, pace: str, *, anywhere: bool) -> Search:
    player, venue = reply.player, reply.venue
    return Search(
        user_id=player.id,
        ticket=new_id(),
        game=game,
        pace=pace,
        guild_id=venue.guild_id,
        channel_id=None if reply.in_own_dm else venue.channel_id,
        name=player.name,
        username=player.username,
        locale=player.locale,
        table_locale=venue.locale,
        anywhere=anywhere,
    )
