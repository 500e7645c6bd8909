"""Messages that call a player to a table."""

from discord import ButtonStyle

from cogs.screen import Screen
from cogs.screens.games import SCREENS
from cogs.screens.viewing import Viewing, board_name, table_link, timestamp


def call_screen(viewing: Viewing, user_id: int, *, by_dm: bool) -> Screen:
    """The nudge in the channel, or a slow table's reminder by DM."""
    table, words = viewing.table, viewing.words
    assert table.deadline is not None
    text = words(
        "reminder" if by_dm else "nudge",
        mention=f"<@{user_id}>",
        game=board_name(table.board, words),
        link=table_link(table),
        time=timestamp(table.deadline),
    )
    key = "button-hand" if SCREENS[table.game].has_hands else "button-pad"
    button = viewing.table_button(key, "hand", ButtonStyle.primary)
    return Screen(text, [[button]], notify=None if by_dm else user_id)
