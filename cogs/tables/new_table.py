"""Opens a table if the server allows one there, in a thread if its settings ask for that."""

from dataclasses import replace

from cogs.core import permissions, whereabouts
from cogs.core.reply import Reply
from cogs.servers import allowed_channels
from cogs.tables import access
from cogs.tables.presenter import TablePresenter
from cogs.tables.table_threads import in_thread, moved_to_a_thread, thread_for
from data.servers import server_settings
from data.servers.server_settings import ServerSettings
from data.storage.database import Database
from data.tables import table_queries
from data.tables.model import Status, Table
from engine.errors import Refusal
from service.matchmaking import open_lobbies, seating
from service.tables import absentees, admission, lobby, table_requests
from service.tables.table_changes import Tables


def check_channel(reply: Reply, settings: ServerSettings) -> None:
    """The checks that need no request to Discord."""
    interaction = reply.interaction
    if reply.guild_id is None:
        return
    access.check_installed(interaction)
    if not allowed_channels.allows(settings, interaction):
        raise _wrong_channel(settings)
    needed = permissions.to_host_a_table(interaction.channel)
    if lacking := permissions.missing(interaction.app_permissions, *needed):
        raise Refusal("bot-lacks", permissions=permissions.named(lacking, reply.words))


async def check_venue(db: Database, reply: Reply, settings: ServerSettings) -> None:
    """Refuse unless a table may open here, and the bot can keep it going."""
    interaction = reply.interaction
    if reply.guild_id is not None and not allowed_channels.allows(settings, interaction):
        settings = await allowed_channels.without_deleted(
            interaction.client, db, reply.guild_id, settings
        )
    check_channel(reply, settings)
    if reply.guild_id is not None:
        await access.check_thread(interaction)


async def check_venue_of(db: Database, reply: Reply, table: Table) -> None:
    """The same for the channel of a table, whether the press came from there or not."""
    settings = await server_settings.load(db, table.guild_id)
    if table.channel_id == reply.interaction.channel_id:
        await check_venue(db, reply, settings)
        return
    if table.pooled:  # the server that they play from has a say
        await seating.check_anywhere(db, reply.guild_id)
        now = reply.interaction.created_at.timestamp()
        await admission.check_not_barred(db, reply.guild_id, reply.user_id, now)
    if not table.in_server_channel:
        return
    assert table.guild_id is not None
    channel = await access.fetch_table_channel(reply, table)
    if not allowed_channels.allows_channel(settings, channel.id, channel):
        client = reply.interaction.client
        settings = await allowed_channels.without_deleted(client, db, table.guild_id, settings)
        if not allowed_channels.allows_channel(settings, channel.id, channel):
            raise _wrong_channel(settings)
    await access.check_bot_access(reply, channel)


def _wrong_channel(settings: ServerSettings) -> Refusal:
    return Refusal("wrong-channel", channels=" ".join(f"<#{id}>" for id in settings.channels))


async def open_table(
    tables: Tables, presenter: TablePresenter, reply: Reply, table: Table, settings: ServerSettings
) -> Table:
    """Opens it and shows it, or else the lobby that its host already has there."""
    asked, table = table, _with_possible_opponents(reply, table)
    await admission.check_opening(tables.db, table, reply.user_id, tables.now())
    if table.channel_id == reply.interaction.channel_id:
        await check_venue(tables.db, reply, settings)
    else:
        await check_venue_of(tables.db, reply, table)
    await absentees.check_guests(tables, table)
    if old := await table_requests.lobby_meant(tables.db, table):
        is_changed = table_requests.asks_for_changes(old, asked, settings)
        return await _bring_back(tables, presenter, reply, old, table if is_changed else None)
    table = replace(table, locale=settings.language or table.locale)
    table = table_requests.dealt_if_filled(table)
    try:
        table = await tables.open(table)
    except Refusal as refusal:
        if not is_seat_conflict(refusal):
            raise
        if old := await table_requests.lobby_meant(tables.db, table):  # another process opened it
            return await _bring_back(tables, presenter, reply, old, None)
        async with thread_for(tables, reply, table) as thread:
            table = await tables.open(in_thread(table, thread))
    else:
        if not table.is_private and (settings.threads or await _has_busy_guest(tables.db, table)):
            table = await moved_to_a_thread(tables, reply, table)
    if table.is_private:
        await presenter.open_panel(reply, table)
        return table
    await presenter.post_table(reply, table)
    await open_lobbies.offer(tables, table)
    await open_lobbies.plan_alerts(tables, table)
    return table


async def _bring_back(
    tables: Tables, presenter: TablePresenter, reply: Reply, old: Table, wanted: Table | None
) -> Table:
    """Puts the lobby at the bottom of its channel, with the `wanted` changes if it can."""
    table = await tables.change(old, table_requests.with_terms_of, wanted) if wanted else old
    await presenter.post_table(reply, table)
    if table is not old:
        await open_lobbies.offer(tables, table)
    elif wanted:
        await reply.note(reply.words("lobby-kept-as-it-was"))
    return table


def _with_possible_opponents(reply: Reply, table: Table) -> Table:
    """Where nobody else would see a lobby, only computers can be played."""
    if table.status is not Status.LOBBY:
        return table
    is_challenge = any(seat.invited for seat in table.seats)
    if reply.in_own_dm and is_challenge:
        raise Refusal("no-guests-in-own-dm")
    if reply.in_own_dm and not table.has_computer:
        return lobby.add_computer(table, reply.user_id, len(table.seats))
    needs_people = is_challenge or not table.has_computer
    if needs_people and not whereabouts.may_answer_publicly(reply.interaction):
        raise Refusal("answers-are-hidden")
    return table


def is_seat_conflict(refusal: Refusal) -> bool:
    """A player has one seat in a channel, so that a typed move is never in doubt."""
    return refusal.key == "seated-in-this-channel"


async def _has_busy_guest(db: Database, table: Table) -> bool:
    invited = {seat.user_id for seat in table.seats if seat.invited}
    if not invited:
        return False
    here = await table_queries.open_in_channel(db, table.channel_id or 0)
    return any(invited.intersection(other.people().values()) for other in here)
