"""Answering a player with a table or a hand.

The interaction's own answer carries the update wherever it can, since that is the fastest way
and costs nothing of the rate limit. The publisher then sees to the table's other messages.
"""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from cogs.connection.errors import DISCORD_ERRORS
from cogs.interactions.reply import Answered, Reply, Sent
from cogs.publishing.publisher import Publisher
from cogs.screens.drawing import draw
from cogs.screens.message import Screen
from cogs.screens.names import escaped_names
from cogs.screens.viewing import table_link
from data.game_tables import posts
from data.game_tables.model import Table
from data.game_tables.panels import TOKEN_LIFE
from data.game_tables.posts import Kind, Post
from engine.errors import Refusal
from service import which_table
from service.table_changes import Tables

Dress = Callable[[Screen], Screen]  # adds to one drawing what the next one will not have

JUST_ENDED = 15 * 60.0
# For this long, a command is taken for the game that ended here rather than one elsewhere.
STILL_MEANT = 60.0
_SIGNS_OF_AN_OLD_MESSAGE = ("stale-move", "game-over", "not-your-turn")


class Presenter:
    def __init__(self, tables: Tables, publisher: Publisher) -> None:
        self._tables = tables
        self._publisher = publisher

    @asynccontextmanager
    async def pressed_table(self, reply: Reply, table_id: int) -> AsyncIterator[Table]:
        """The table that a button names. A refused press redraws its current state."""
        table = await self._tables.get(table_id)
        if not reply.pressed_privately and table.channel_id != reply.interaction.channel_id:
            raise Refusal("table-unknown")
        async with self._acting(reply, table):
            try:
                yield table
            except Refusal as refusal:
                if refusal.key in _SIGNS_OF_AN_OLD_MESSAGE and reply.pressed_privately:
                    with suppress(*DISCORD_ERRORS):
                        await self.update(reply, await self._tables.get(table_id))
                raise

    @asynccontextmanager
    async def players_table(self, reply: Reply, game: str | None = None) -> AsyncIterator[Table]:
        """The table that a command means."""
        try:
            table = await which_table.players_table(
                self._tables.db, reply.user_id, reply.venue, game
            )
        except Refusal as refusal:
            if refusal.key in ("no-table", "tables-elsewhere"):
                await self.answer_if_just_ended(reply, game)
            raise
        if table.channel_id != reply.interaction.channel_id:
            # A stray action would spoil the one try at the daily puzzle.
            lately = STILL_MEANT if table.day is None else JUST_ENDED
            since = max(table.changed_at, self._tables.now() - lately)
            await self.answer_if_just_ended(reply, game, since, only_once=True)
        async with self._acting(reply, table):
            yield table

    async def answer_if_just_ended(
        self,
        reply: Reply,
        game: str | None = None,
        since: float | None = None,
        *,
        only_once: bool = False,
    ) -> None:
        """Show how the player's game here ended, and raise `Answered`, if one just did."""
        since = self._tables.now() - JUST_ENDED if since is None else since
        table = await which_table.just_ended(
            self._tables.db, reply.user_id, reply.venue, game, since
        )
        if table is not None and not (only_once and await self._has_seen_end(reply, table)):
            await self.open_panel(reply, table)
            raise Answered

    async def _has_seen_end(self, reply: Reply, table: Table) -> bool:
        """One of their own presses or commands was answered with it."""
        return any(
            post.user_id == reply.user_id
            and post.token_until - TOKEN_LIFE >= table.changed_at - 0.001
            for post in await posts.of_table(self._tables.db, table.id)
        )

    @asynccontextmanager
    async def _acting(self, reply: Reply, table: Table) -> AsyncIterator[None]:
        reply.names = escaped_names(table, reply.words)
        try:
            yield
        finally:
            self._publisher.show(table.id)

    async def update(
        self, reply: Reply, table: Table, pick: str = "", *, dress: Dress | None = None
    ) -> None:
        """Redraw the pressed message, be it the table or a hand."""
        message = reply.interaction.message
        assert message is not None
        if message.flags.ephemeral:
            kind = Kind.PRIVATE
        elif reply.guild_id is None and message.channel.id != table.channel_id:
            kind = Kind.DM
        else:
            kind = Kind.TABLE
        screen = await self._draw(reply, table, kind, pick)
        post = self._post(reply, table, kind, Sent(message.id))
        async with self._publisher.editing(post, tidy=True):
            await reply.update(dress(screen) if dress else screen)

    async def open_panel(
        self,
        reply: Reply,
        table: Table,
        pick: str = "",
        *,
        tidy: bool = True,
        dress: Dress | None = None,
    ) -> None:
        """A new private message with the player's hand or pad, in place of their last one."""
        screen = await self._draw(reply, table, Kind.PRIVATE, pick)
        sent = await reply.send(dress(screen) if dress else screen)
        await self._publisher.adopt(self._post(reply, table, Kind.PRIVATE, sent), tidy=tidy)
        self._publisher.show(table.id)  # it may have changed while this was on its way

    async def show_panel(self, reply: Reply, table: Table, *, dress: Dress | None = None) -> None:
        """In the pressed message if nobody else sees that, or else in a new one."""
        if reply.pressed_privately:
            await self.update(reply, table, dress=dress)
        else:
            await self.open_panel(reply, table, dress=dress)

    async def post_table(self, reply: Reply, table: Table) -> None:
        """Put the table at the bottom of its channel."""
        try:
            if table.channel_id == reply.interaction.channel_id:
                is_first = await posts.stored(self._tables.db, Post(table.id, Kind.TABLE)) is None
                screen = await self._draw(reply, table, Kind.TABLE, may_ping=is_first)
                sent = await reply.send_publicly(screen)
                if sent is not None:
                    await self._publisher.adopt(
                        self._post(reply, table, Kind.TABLE, sent), tidy=True
                    )
                    return
            await self._publisher.adopt(Post(table.id, Kind.TABLE, 0, table.channel_id), tidy=True)
        finally:
            self._publisher.show(table.id)
        await reply.note(reply.words("table-is-at", link=table_link(table)))

    async def _draw(
        self, reply: Reply, table: Table, kind: Kind, pick: str = "", *, may_ping: bool = False
    ) -> Screen:
        may_attach = reply.guild_id is None or reply.interaction.app_permissions.attach_files
        screen = await draw(
            self._tables.db,
            table,
            kind,
            reply.user_id,
            {reply.user_id: reply.preferences},
            pictures=may_attach or kind is not Kind.TABLE,
            pick=pick,
            locale=reply.player.locale,
            is_answer=True,
        )
        return screen if may_ping else replace(screen, notify=None)

    def _post(self, reply: Reply, table: Table, kind: Kind, sent: Sent) -> Post:
        return Post(
            table.id,
            kind,
            0 if kind is Kind.TABLE else reply.user_id,
            reply.interaction.channel_id,
            sent.message_id,
            table.version,
            reply.interaction.token,
            self._tables.now() + TOKEN_LIFE,
            sent.followup,
        )
