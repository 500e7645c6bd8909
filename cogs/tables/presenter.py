"""Finds the table that a press or command means, and answers with it.

A panel is a player's private message: their hand of cards, or their pad of buttons.
"""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial

from cogs.core import whereabouts
from cogs.core.connection.requests import DISCORD_ERRORS
from cogs.core.message import Screen
from cogs.core.reply import Answered, Reply, Sent
from cogs.delivery.presenter import Presenter
from cogs.delivery.publisher import Publisher
from cogs.tables.plan import is_played_by_dm
from cogs.tables.screens.double_tap import Tap, clear_of
from cogs.tables.screens.drawing import draw
from cogs.tables.screens.game_list import ButtonFor, hand_button, which_game
from cogs.tables.screens.viewing import escaped_names, table_link
from cogs.tables.tokens import needs_new_message, renew_token
from data.delivery import posts
from data.delivery.panels import TOKEN_LIFE
from data.delivery.posts import Post, PostKind
from data.storage.database import StoreUnavailable
from data.tables.model import Status, Table
from engine.errors import Refusal
from service.tables import short_turns, unseen_turns, which_table
from service.tables.table_changes import Tables

Decorate = Callable[[Screen], Screen]  # adds something, such as a hint, to this answer only

JUST_ENDED = 15 * 60.0
# For this long, a command is taken for the game that ended here rather than one elsewhere.
STILL_MEANT = 60.0
_STALE_REFUSALS = ("stale-move", "game-over", "not-your-turn", "undo-stale", "draw-now-counts")


class TablePresenter:
    def __init__(self, tables: Tables, publisher: Publisher, presenter: Presenter) -> None:
        self._tables = tables
        self._publisher = publisher
        self._presenter = presenter

    @asynccontextmanager
    async def pressed_table(self, reply: Reply, table_id: int) -> AsyncIterator[Table]:
        """Load a button's table, and publish it afterwards. A stale panel is redrawn."""
        table = await self._tables.get(table_id)
        self.renew_token_before_answering(reply, table)
        async with self._publishing(reply, table) as table:
            try:
                yield table
            except Refusal as refusal:
                if refusal.key in _STALE_REFUSALS and reply.pressed_privately:
                    with reply.before_refusing():
                        await self.update(reply, await self._tables.get(table_id))
                raise

    def renew_token_before_answering(self, reply: Reply, table: Table) -> None:
        """A press on the table's message brings a fresh token for editing that message."""
        if _pressed_kind(reply, table) is PostKind.TABLE:
            reply.before_new_message(
                partial(renew_token, self._tables, self._publisher, reply, table)
            )

    @asynccontextmanager
    async def players_table(
        self,
        reply: Reply,
        game: str | None = None,
        button_for: ButtonFor = hand_button,
        *,
        to_act: bool = True,
    ) -> AsyncIterator[Table]:
        """The table that a command means. In doubt it asks, with buttons that do the same."""
        try:
            table = await which_table.players_table(
                self._tables.db, reply.user_id, reply.venue, game, to_act=to_act
            )
        except which_table.SeveralTables as doubt:
            await reply.send(which_game(doubt.tables, reply.user_id, reply.words, button_for))
            raise Answered from None
        except Refusal as refusal:
            if refusal.key in ("no-table", "tables-elsewhere"):
                await self.answer_if_just_ended(reply, game)
            raise
        if table.channel_id != reply.interaction.channel_id:
            # A stray action would spoil the one try at the daily puzzle.
            lately = JUST_ENDED if table.is_daily else STILL_MEANT
            since = max(table.changed_at, self._tables.now() - lately)
            await self.answer_if_just_ended(reply, game, since, only_once=True)
        async with self._publishing(reply, table) as table:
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
        """Whether we have already answered this player with the finished table."""
        return any(
            post.user_id == reply.user_id
            and post.token_until - TOKEN_LIFE >= table.changed_at - 0.001
            for post in await posts.of_subject(self._tables.db, table.id)
        )

    @asynccontextmanager
    async def _publishing(self, reply: Reply, table: Table) -> AsyncIterator[Table]:
        reply.table, reply.names = table, escaped_names(table, reply.words)
        try:
            present = await self._tables.change(table, short_turns.come_back, reply.user_id)
            yield await unseen_turns.wake(self._tables, present)
            await self._repost_if_token_expires(reply, table)
        finally:
            self._publisher.show(table.id)

    async def _repost_if_token_expires(self, reply: Reply, table: Table) -> None:
        """Post a token-only table again. A panel's token cannot edit it, but can follow up.

        Only after a change, so that no new message comes between the taps of one move.
        """
        is_here = table.token_only and table.channel_id == reply.interaction.channel_id
        if is_here and not table.solitaire and whereabouts.may_answer_publicly(reply.interaction):
            with suppress(*DISCORD_ERRORS, StoreUnavailable):  # the press has had its answer
                latest = await self._tables.get(table.id)
                if _is_news(reply, table, latest) and await needs_new_message(self._tables, latest):
                    await self._send_table(reply, latest)

    async def update(
        self, reply: Reply, table: Table, pick: str = "", *, decorate: Decorate | None = None
    ) -> None:
        """Redraw the pressed message, be it the table or a hand."""
        kind = _pressed_kind(reply, table)
        screen = await self._draw(reply, table, kind, pick, decorate)
        # On a table that several share, the next move is someone else's.
        if kind is not PostKind.TABLE or table.solitaire or table.in_own_dm:
            screen = _safe_from_a_second_tap(reply, table, screen)
        await self._presenter.update(reply, _post(reply, table, kind), screen)

    async def open_panel(
        self,
        reply: Reply,
        table: Table,
        pick: str = "",
        *,
        tidy: bool = True,
        decorate: Decorate | None = None,
    ) -> None:
        """A new private message with the player's hand or pad, in place of their last one."""
        if reply.in_own_dm and table.channel_id == reply.interaction.channel_id:
            await self._send_table(reply, table, pick, decorate=decorate)  # it is the hand too
            return
        kind = PostKind.DM if reply.in_own_dm and _comes_by_dm(reply, table) else PostKind.PRIVATE
        screen = await self._draw(reply, table, kind, pick, decorate)
        if pick:
            screen = _safe_from_a_second_tap(reply, table, screen)
        sent = None
        if kind is PostKind.DM:
            with self._presenter.posting(reply, _post(reply, table, kind)):
                sent = await _send_to_stay(reply, screen)
        if sent is None:
            kind, sent = PostKind.PRIVATE, await reply.send(screen)
        post = _post(reply, table, kind)
        await self._presenter.adopt(reply, post, sent, tidy=tidy or kind is PostKind.DM)
        self._publisher.show(table.id)  # it may have changed while this was on its way

    async def post_table(self, reply: Reply, table: Table, pointer: str = "table-is-at") -> None:
        """Put the table at the bottom of its channel. From elsewhere, `pointer` says where."""
        try:
            if table.channel_id == reply.interaction.channel_id:
                table = await unseen_turns.wake(self._tables, table)
                if not whereabouts.may_answer_publicly(reply.interaction):
                    await self.open_panel(reply, table)
                    return
                if await self._send_table(reply, table):
                    return
            if not table.is_private and not table.token_only:
                blank = Post(table.id, PostKind.TABLE, 0, table.channel_id)
                await self._publisher.adopt(blank, tidy=True)
        finally:
            self._publisher.show(table.id)
        await reply.note(reply.words(pointer, link=table_link(table)))

    async def _send_table(
        self, reply: Reply, table: Table, pick: str = "", *, decorate: Decorate | None = None
    ) -> bool:
        """Answer with the table's message. False if the answer can no longer be public."""
        is_first = await posts.stored(self._tables.db, Post(table.id, PostKind.TABLE)) is None
        may_ping = is_first and not (table.token_only and table.version > 1)
        screen = await self._draw(reply, table, PostKind.TABLE, pick, decorate, may_ping=may_ping)
        with self._presenter.posting(reply, _post(reply, table, PostKind.TABLE)):
            if table.token_only or table.in_own_dm:
                sent = await _send_to_stay(reply, screen)
            else:
                sent = await reply.send_publicly(screen)
        if sent is None:
            return False
        post = _post(reply, table, PostKind.PRIVATE if sent.hidden else PostKind.TABLE)
        await self._presenter.adopt(reply, post._replace(version=0) if sent.hidden else post, sent)
        if sent.hidden and table.status is Status.LOBBY and not table.has_computer:
            await reply.note(reply.words("answers-are-hidden"))
        return True

    async def _draw(
        self,
        reply: Reply,
        table: Table,
        kind: PostKind,
        pick: str,
        decorate: Decorate | None,
        *,
        may_ping: bool = False,
    ) -> Screen:
        needs_token = kind is PostKind.TABLE and table.token_only
        screen = await draw(
            self._tables.db,
            table,
            kind,
            reply.user_id,
            {reply.user_id: reply.preferences},
            pictures=reply.may_attach or kind is not PostKind.TABLE,
            pick=pick,
            locale=reply.player.locale,
            is_answer=True,
            live_until=self._tables.now() + TOKEN_LIFE if needs_token else None,
        )
        screen = screen if may_ping else screen.without_pings()
        return decorate(screen) if decorate else screen


async def _send_to_stay(reply: Reply, screen: Screen) -> Sent | None:
    """A deferred answer is ephemeral, but what follows it need not be."""
    if sent := await reply.send_publicly(screen):
        return sent
    await reply.note(reply.words("table-follows"))
    return await reply.send_publicly(screen)


def _safe_from_a_second_tap(reply: Reply, table: Table, screen: Screen) -> Screen:
    tap = Tap.of(reply.interaction) if table.status is Status.RUNNING else None
    return screen if tap is None else replace(screen, rows=clear_of(tap, screen.rows))


def _post(reply: Reply, table: Table, kind: PostKind) -> Post:
    if kind is PostKind.TABLE and table.token_only:
        return Post(table.id, kind, version=table.version, text_only=not reply.may_attach)
    user_id = 0 if kind is PostKind.TABLE else reply.user_id
    return Post(table.id, kind, user_id, reply.interaction.channel_id, version=table.version)


def _pressed_kind(reply: Reply, table: Table) -> PostKind:
    """A message is drawn as a hand only if it is known to have one reader."""
    message = reply.interaction.message
    assert message is not None
    if message.flags.ephemeral:
        return PostKind.PRIVATE
    is_elsewhere = reply.interaction.channel_id != table.channel_id
    if is_elsewhere and not reply.in_own_dm:
        raise Refusal("table-unknown")
    return PostKind.DM if is_elsewhere else PostKind.TABLE


def _is_news(reply: Reply, before: Table, after: Table) -> bool:
    """Whether to repost. A command must have made its move, or its options would expose a card."""
    if any(reply.interaction.namespace):
        return after.move_count > before.move_count
    return after.version > before.version


def _comes_by_dm(reply: Reply, table: Table) -> bool:
    """Whether the publisher sends their hand by DM, so that a panel there would double it."""
    return is_played_by_dm(table) and table.state is not None and reply.preferences.hand_by_dm
