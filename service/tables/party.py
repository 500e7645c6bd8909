"""Turning a lobby into a party table, and the people who ask its host for that.

Whoever presses Join at a full lobby waits in `party_guests`. While someone waits and no seat is
free, the host has a question to answer. A host is called to it once, and their No is final.
"""

from contextlib import suppress
from dataclasses import replace

from data.tables import table_queries
from data.tables.model import Status, Table
from engine.errors import Refusal
from service.limits import TABLES_PER_PLAYER
from service.tables import admission, hosting, line, lobby
from service.tables.table_changes import Tables


def is_possible(table: Table) -> bool:
    """At a private table, nobody could take the further seats."""
    has_option = table.rules.party_option is not None
    return has_option and table.status is Status.LOBBY and not table.is_private


def may_grow(table: Table) -> bool:
    """Join can still lead to a seat, even if none is free."""
    return is_possible(table) and not table.is_party


def is_full(table: Table) -> bool:
    return len(table.seats) >= table.seat_counts[-1]


def awaits_host(table: Table) -> bool:
    return bool(table.party_guests) and may_grow(table) and is_full(table)


def calls_host(table: Table) -> bool:
    """Only the first time, so that nobody can ping a host by leaving and asking again."""
    return table.party_asks == 1 and awaits_host(table)


def needs_asking(table: Table, user_id: int) -> bool:
    is_newcomer = table.seat_of(user_id) is None and user_id not in table.barred
    return is_newcomer and may_grow(table) and is_full(table)


async def ask(tables: Tables, table: Table, player: lobby.Player) -> Table:
    """The host is not troubled for someone who could not sit down anyway."""
    _with_guest(table, player)  # ordinary refusals come first, so that they hide a block
    await _check_guest(tables, _as_party(table), player)
    return await tables.change(table, _with_guest, player)


def _with_guest(table: Table, player: lobby.Player) -> Table:
    lobby.check_lobby(table)
    if not needs_asking(table, player.id):
        raise Refusal("lobby-changed")
    guests = table.party_guests
    if table.party_refused:
        raise Refusal("party-refused")
    if any(guest.user_id == player.id for guest in guests):
        raise Refusal("party-already-asked")
    if len(table.seats) + len(guests) >= table.rules.party_seats():
        raise Refusal("table-full")
    asks = table.party_asks + (not guests)
    return replace(table, party_guests=(*guests, player.seat()), party_asks=asks)


async def agree(tables: Tables, table: Table, user_id: int, *, was_asked: bool) -> Table:
    """Make it a party table and seat those who wait, in one change.

    If the host `was_asked`, the game turns casual only if someone gets a seat by it.
    """
    while True:
        hosting.check_host(table, user_id)
        if not is_possible(table):
            raise Refusal("lobby-changed")
        if table.is_party:
            return table
        if was_asked and not awaits_host(table):
            raise Refusal("party-nobody-waits")
        edited = await _with_guests_seated(tables, table)
        if in_vain := was_asked and edited.seats == table.seats:
            edited = replace(table, party_guests=())
        else:
            edited = line.invite(edited)
        if stored := await tables.save(table, edited):
            if in_vain:
                raise Refusal("party-nobody-waits")
            return stored
        table = await tables.get(table.id)


def refuse(table: Table, user_id: int) -> Table:
    hosting.check_host(table, user_id)
    if not awaits_host(table):
        raise Refusal("party-nobody-waits")
    return replace(table, party_guests=(), party_refused=True)


def switch_off(table: Table, user_id: int) -> Table:
    hosting.check_host(table, user_id)
    if not table.is_party:
        return table
    options = {name: on for name, on in table.options.items() if name != table.rules.party_option}
    usual = replace(table, options=options)
    if len(table.seats) > usual.seat_counts[-1]:
        raise Refusal("party-too-many-seated", most=usual.seat_counts[-1])
    return hosting.still_casual(table, usual)


def _as_party(table: Table) -> Table:
    assert table.rules.party_option is not None
    options = {**table.options, table.rules.party_option: True}
    # `reminders` too, so that the host is told again when the larger table is full.
    return replace(table, options=options, party_guests=(), party_refused=False, reminders=0)


async def _with_guests_seated(tables: Tables, table: Table) -> Table:
    """Since they asked, a guest may have been blocked or barred, or have sat down elsewhere."""
    party = _as_party(table)
    for guest in table.party_guests:
        assert guest.user_id is not None
        player = lobby.Player(guest.user_id, guest.name, guest.locale, guest.username)
        with suppress(Refusal):
            await _check_guest(tables, party, player)
            party = lobby.join(party, player)
    return party


async def _check_guest(tables: Tables, party: Table, player: lobby.Player) -> None:
    await admission.check_joining(tables.db, party, player, tables.now())
    theirs = await table_queries.of_player(tables.db, player.id)
    if any(each.channel_id == party.channel_id and not each.is_assigned for each in theirs):
        raise Refusal("seated-in-this-channel")
    if await table_queries.count_of_player(tables.db, player.id) >= TABLES_PER_PLAYER:
        raise Refusal("too-many-tables", limit=TABLES_PER_PLAYER)
