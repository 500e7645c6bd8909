"""The lobby's buttons and menus, and those that offer and answer a rematch."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from cogs.core import permissions
from cogs.core.buttons import read_number
from cogs.core.connection.requests import DISCORD_ERRORS, brief
from cogs.core.message import Screen
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.delivery.courier import Courier
from cogs.delivery.publisher import Publisher
from cogs.tables.joining import join_in_a_thread
from cogs.tables.new_table import check_venue_of, is_seat_conflict
from cogs.tables.presenter import TablePresenter
from cogs.tables.screens.lobby import COMPUTER
from cogs.tables.screens.viewing import escaped_names, table_link
from data.catalogue import catalogue
from data.people import names, preferences
from data.storage.database import Database
from data.tables.model import Status, Table
from engine.errors import Refusal
from service.tables import absentees, admission, hosting, lobby, party, rematches
from service.tables.pacing import PACES
from service.tables.table_changes import Tables

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Lobby(Feature):
    courier: Courier
    db: Database
    tables: Tables
    presenter: TablePresenter
    publisher: Publisher

    async def _change(
        self, reply: Reply, table_id: int, edit: Callable[..., Table], *args: Any
    ) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            _check_pressed_there(reply, table)
            await self.presenter.update(reply, await self.tables.change(table, edit, *args))

    async def _join(self, reply: Reply, table_id: int, join: Callable[..., Table]) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            _check_pressed_there(reply, table)
            try:
                await self._check_joining(reply, table)
                table = await self.tables.change(table, join, reply.player)
            except Refusal as refusal:
                if is_seat_conflict(refusal):
                    await join_in_a_thread(self.tables, self.publisher, reply, table, join)
                elif refusal.key == "table-full" and party.may_grow(table):
                    # Loaded again, since someone may just have taken the last seat.
                    await party.ask(self.tables, await self.tables.get(table_id), reply.player)
                    await reply.note(reply.words("party-you-asked"))
                else:
                    raise
            else:
                await self.presenter.update(reply, table)

    async def _check_joining(self, reply: Reply, table: Table) -> None:
        await admission.check_joining(self.db, table, reply.player, self.tables.now())
        if lobby.join(table, reply.player).status is Status.RUNNING:
            await absentees.check_seated(self.tables, table, reply.user_id)

    @pressed("join")
    async def join(self, reply: Reply, table_id: int) -> None:
        await self._join(reply, table_id, lobby.join)

    @pressed("join-casual")
    async def join_casually(self, reply: Reply, table_id: int) -> None:
        await self._join(reply, table_id, lobby.join_casually)

    @pressed("rated")
    async def rated(self, reply: Reply, table_id: int, rated: int) -> None:
        await self._change(reply, table_id, hosting.set_rated, reply.user_id, bool(rated))

    @pressed("leave")
    async def leave(self, reply: Reply, table_id: int) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            if not table.is_private:  # a private lobby is left from its panel, anywhere
                _check_pressed_there(reply, table)
            await self._check_before_declining(reply, table)
            left = await self.tables.change(table, lobby.leave, reply.user_id)
            await self.presenter.update(reply, left)
        await _tell_host_of_decline(self.db, self.courier, reply, table, left)

    async def _check_before_declining(self, reply: Reply, table: Table) -> None:
        """The last answer to a rematch deals to those who accepted, even if it is a no."""
        if lobby.leave(table, reply.user_id).status is Status.RUNNING:
            with suppress(Refusal):
                await absentees.check_seated(self.tables, table, reply.user_id)

    @pressed("start")
    async def start(self, reply: Reply, table_id: int) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            _check_pressed_there(reply, table)
            lobby.start_as_asked(table, reply.user_id)  # for its refusal, if any
            await absentees.check_seated(self.tables, table, reply.user_id)
            table = await self.tables.change(table, lobby.start_as_asked, reply.user_id)
            await self.presenter.update(reply, table)

    @pressed("close")
    async def close(self, reply: Reply, table_id: int) -> None:
        await self._change(reply, table_id, hosting.cancel, reply.user_id)

    @pressed("add-computer")
    async def add_computer(self, reply: Reply, table_id: int, seats_seen: int) -> None:
        await self._change(reply, table_id, lobby.add_computer, reply.user_id, seats_seen)

    @pressed("level")
    async def level(self, reply: Reply, table_id: int, level: str) -> None:
        await self._change(reply, table_id, hosting.set_level, reply.user_id, level)

    @pressed("remove")
    async def remove(self, reply: Reply, table_id: int, whom: str) -> None:
        removed_id = None if whom == COMPUTER else read_number(whom)
        if removed_id == reply.user_id:
            await self.leave(reply, table_id)
        elif permissions.moderates(reply.interaction, await self.tables.get(table_id)):
            await self._change(reply, table_id, hosting.remove_as_moderator, removed_id)
            log.info("A moderator freed a seat at table %d", table_id)
        else:
            await self._change(reply, table_id, hosting.remove, reply.user_id, removed_id)

    @pressed("rules")
    async def house_rules(self, reply: Reply, table_id: int, chosen: str) -> None:
        """Any game's menu of options that are on or off."""
        options = {rule: True for rule in chosen.split(",") if rule}
        await self._change(reply, table_id, hosting.set_options, reply.user_id, options)

    @pressed("setup")
    async def setup(self, reply: Reply, table_id: int, mode: str) -> None:
        """Any game's menu for an option called `mode`."""

        def set_mode(table: Table) -> Table:
            return hosting.set_options(table, reply.user_id, {**table.options, "mode": mode})

        await self._change(reply, table_id, set_mode)

    @pressed("rematch")
    async def rematch(self, reply: Reply, table_id: int) -> None:
        tables = self.tables
        old = await rematches.latest_game(tables, await self._own_or_here(reply, table_id))
        if old.is_private and not _can_meet_again(old):
            raise Refusal("no-rematch")
        await check_venue_of(self.db, reply, old)
        old = await names.with_latest(self.db, old)
        old = await rematches.without_absentees(tables, old, reply.user_id)
        table, is_new = await rematches.open_or_join(tables, old, _as_known_at(old, reply))
        if table.is_private:
            await self.presenter.open_panel(reply, table)
        elif is_new or table.token_only:  # where the lobby may be out of reach by now
            is_offer = is_new and lobby.awaits_answers(table)
            await self.presenter.post_table(
                reply, table, "rematch-offered" if is_offer else "table-is-at"
            )
        else:
            await self._confirm(reply, table, "rematch-accepted")

    @pressed("accept")
    async def accept(self, reply: Reply, table_id: int) -> None:
        table = await self._own_or_here(reply, table_id)
        if table.is_open and table.channel_id != reply.interaction.channel_id:
            await check_venue_of(self.db, reply, table)
        if table.seat_of(reply.user_id) is not None:
            lobby.accept(table, reply.player)  # for its refusal, if any
            await self._check_joining(reply, table)
        table = await self.tables.change(table, lobby.accept, _as_known_at(table, reply))
        if table.is_private:
            await self.presenter.open_panel(reply, table)
        else:
            await self._confirm(reply, table, "rematch-accepted")

    @pressed("decline")
    async def decline(self, reply: Reply, table_id: int) -> None:
        table = await self._own_or_here(reply, table_id)
        lobby.decline(table, reply.user_id)  # for its refusal, if any
        await self._check_before_declining(reply, table)
        left = await self.tables.change(table, lobby.decline, reply.user_id)
        await self._confirm(reply, left, "rematch-you-declined")
        await _tell_host_of_decline(self.db, self.courier, reply, table, left)

    @pressed("bring-table")
    async def bring_table(self, reply: Reply, table_id: int) -> None:
        table = await self.tables.get(table_id)
        if table.channel_id != reply.interaction.channel_id:
            raise Refusal("table-unknown")
        if not table.is_open:
            raise Refusal("game-over")
        await self.presenter.post_table(reply, table)

    async def _own_or_here(self, reply: Reply, table_id: int) -> Table:
        """Away from its channel, a table answers only its own players, in private."""
        table = await self.tables.get(table_id)
        is_own = reply.pressed_privately and table.seat_of(reply.user_id) is not None
        if not is_own and table.channel_id != reply.interaction.channel_id:
            raise Refusal("table-unknown")
        return table

    async def _confirm(self, reply: Reply, table: Table, key: str) -> None:
        """Answer before publishing, which deletes the offer that was pressed."""
        try:
            await reply.note(reply.words(key, link=table_link(table)))
        finally:
            self.publisher.show(table.id)


def _check_pressed_there(reply: Reply, table: Table) -> None:
    if table.channel_id != reply.interaction.channel_id:
        raise Refusal("table-unknown")


def _can_meet_again(old: Table) -> bool:
    """At a private table, nobody could take the seat of someone who erased their data."""
    return not old.solitaire and all(seat.level or seat.user_id for seat in old.seats)


def _as_known_at(table: Table, reply: Reply) -> lobby.Player:
    """The player under their name at this table, since a DM carries no server nickname."""
    seat = table.seat_of(reply.user_id)
    if seat is None or (reply.guild_id == table.guild_id and not table.pooled):
        return reply.player
    return reply.player._replace(name=table.seats[seat].name, username=table.seats[seat].username)


async def _tell_host_of_decline(
    db: Database, courier: Courier, reply: Reply, before: Table, after: Table
) -> None:
    """Tell the host that an invitation was declined. An edit of the lobby notifies nobody."""
    seat, host_id, channel_id = before.seat_of(reply.user_id), after.host_id, after.channel_id
    if seat is None or not before.seats[seat].invited or host_id is None or after.is_private:
        return
    assert channel_id is not None
    if (key := _decline_notice_key(after)) is None:
        return
    words, wishes = catalogue(after.locale), await preferences.load(db, host_id)
    text = words(key, mention=f"<@{host_id}>", player=escaped_names(before, words)[seat])
    notice = Screen(text, notify=[host_id] if wishes.notify else ())
    try:
        if channel_id == reply.interaction.channel_id:
            await reply.send_publicly(notice)
        elif after.in_server_channel and not permissions.is_lacking(
            reply.interaction.client, channel_id, "view_channel"
        ):
            await courier.send_once(channel_id, (after.id, "declined", after.version), notice)
    except DISCORD_ERRORS as error:
        log.warning("Table %d: its host was not told of a decline: %s", after.id, brief(error))


def _decline_notice_key(table: Table) -> str | None:
    if table.status is Status.LOBBY:
        return "declined-others-asked" if lobby.awaits_answers(table) else "declined-lobby-open"
    # At a live pace the host is looking at the closed challenge, which says it all.
    is_missed = table.status is Status.CLOSED and not PACES[table.pace].is_live
    return "declined-closed" if is_missed else None
