"""Messages that call a player to a table: nudges, reminders, warnings and rematch offers."""

from dataclasses import replace

from discord import ButtonStyle

from cogs.core.formatting import board_name, timestamp
from cogs.core.message import Button, Control, Screen, lines
from cogs.games.registry import SCREENS
from cogs.tables.screens.interruptions import miss_warning
from cogs.tables.screens.party import party_answers
from cogs.tables.screens.viewing import Viewing, channel_url, host_name, table_link
from data.tables.model import Status
from service.tables.pacing import is_away

_REMINDED_BY_DM = 2  # a turn's second reminder


def call_screen(viewing: Viewing, user_id: int, *, by_dm: bool, is_nudge: bool = False) -> Screen:
    """What the table has to tell this player now, in its channel or by DM."""
    table, words = viewing.table, viewing.words
    number = table.seat_of(user_id)
    assert table.deadline is not None and number is not None
    seat = table.seats[number]
    details = {
        "mention": f"<@{user_id}>",
        "game": board_name(table.board, words),
        "link": table_link(table),
        "time": timestamp(table.deadline),
    }
    private = "-private" if table.is_private else ""  # there is no place to name
    if seat.invited:
        key = f"offer-from{private or '-by-dm'}" if by_dm else "offer-from"
        text = words(key, player=host_name(viewing), **details)
        row = [
            viewing.table_button("button-accept", "accept", ButtonStyle.success),
            viewing.table_button("button-decline", "decline"),
        ]
    elif answers := party_answers(viewing):
        text, row = words("party-call", most=table.rules.party_seats(), **details), answers
    elif table.status is Status.LOBBY:
        text = words("lobby-filled", **details)
        row = [viewing.table_button("button-show-lobby", "bring-table", ButtonStyle.primary)]
    else:
        is_reminder = table.waits_for(user_id) and table.reminders >= _REMINDED_BY_DM
        if by_dm and not (is_nudge or is_reminder):
            text = words(f"missed-turn{private}", **details)
        elif not (by_dm or (table.waits_for(user_id) and table.reminders)) and seat.misses:
            text = words("missed-turn-here", **details)
        else:
            text = words(f"reminder{private}" if by_dm else "nudge", **details)
        text = lines(text, miss_warning(viewing, number))
        key = "button-hand" if SCREENS[table.game].has_hands else "button-pad"
        if is_away(table, number):  # any press at the table brings them back
            key = "button-im-back"
        hand = viewing.table_button(key, "hand", ButtonStyle.primary)
        # A move from a DM could not be shown where only tokens reach.
        row = [] if table.token_only else [hand]
        if not table.is_private:
            row.append(_way_to_the_table(viewing, by_dm))
    return Screen(text, [row], notify=() if by_dm else [user_id])


def _way_to_the_table(viewing: Viewing, by_dm: bool) -> Button:
    """In the channel, the button reposts the table at the bottom. In a DM, it is a link."""
    table = viewing.table
    if not by_dm:
        return viewing.table_button("button-show-table", "bring-table")
    return Button(
        viewing.words("button-go-to-table"), None, ButtonStyle.link, url=channel_url(table)
    )


def linked_to(call: Screen, message_id: int | None) -> Screen:
    """The call, with its link leading past the channel to the table's message there."""

    def linked(control: Control) -> Control:
        if isinstance(control, Button) and control.url and message_id:
            return control._replace(url=f"{control.url}/{message_id}")
        return control

    return replace(call, rows=[list(map(linked, row)) for row in call.rows])
