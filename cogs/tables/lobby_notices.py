"""Telling a host that an invitation was declined. An edit of the lobby notifies nobody."""

import logging

from cogs.core import permissions
from cogs.core.connection.errors import DISCORD_ERRORS, brief
from cogs.core.message import Screen
from cogs.core.reply import Reply
from cogs.delivery.courier import Courier
from cogs.tables.screens.names import escaped_names
from data.catalogue import catalogue
from data.people import preferences
from data.storage.database import Database
from data.tables.model import Status, Table
from service.tables import lobby
from service.tables.pacing import PACES

log = logging.getLogger(__name__)


async def tell_of_decline(
    db: Database, courier: Courier, reply: Reply, before: Table, after: Table
) -> None:
    """After the answer to someone who has left a lobby, if they were only invited."""
    seat, host_id, channel_id = before.seat_of(reply.user_id), after.host_id, after.channel_id
    if seat is None or not before.seats[seat].invited or host_id is None or channel_id is None:
        return
    if (key := _news(after)) is None:
        return
    words, wishes = catalogue(after.locale), await preferences.load(db, host_id)
    text = words(key, mention=f"<@{host_id}>", player=escaped_names(before, words)[seat])
    notice = Screen(text, notify=host_id if wishes.notify else None)
    try:
        if channel_id == reply.interaction.channel_id:
            await reply.send_publicly(notice)
        elif after.in_server_channel and not permissions.is_lacking(
            reply.interaction.client, channel_id, "view_channel"
        ):
            await courier.send_once(channel_id, (after.id, "declined", after.version), notice)
    except DISCORD_ERRORS as error:
        log.warning("Table %d: its host was not told of a decline: %s", after.id, brief(error))


def _news(table: Table) -> str | None:
    if table.status is Status.LOBBY:
        return "declined-others-asked" if lobby.awaits_answers(table) else "declined-lobby-open"
    # At a live pace the host is looking at the closed challenge, which says it all.
    is_missed = table.status is Status.CLOSED and not PACES[table.pace].is_live
    return "declined-closed" if is_missed else None
