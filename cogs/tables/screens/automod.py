"""What a table shows where AutoMod blocks its text: first no names, and then no text of its own."""

from dataclasses import replace

from cogs.core.message import MAX_TEXT, Screen, clipped, lines
from cogs.tables.screens.running_table import table_screen
from cogs.tables.screens.viewing import Viewing


def without_names(viewing: Viewing) -> Screen:
    """A mention holds no name, and Discord shows it as one."""
    table, words, key = viewing.table, viewing.words, []
    for number, seat in enumerate(table.seats):
        if seat.user_id is not None:
            name = words("automod-player", number=number + 1)
            table = table.with_seat(number, name=name)
            key.append(f"{name} <@{seat.user_id}>")
    screen = table_screen(replace(viewing, table=table))
    note = "-# " + " · ".join([words("automod-no-names"), *key])
    text = lines(clipped(screen.text, MAX_TEXT - len(note) - 1), note)
    return replace(screen, text=text, notify=None, plainer=lambda: _without_text(viewing, screen))


def _without_text(viewing: Viewing, screen: Screen) -> Screen:
    picture = screen.file and screen.file._replace(alt=None)
    return Screen(viewing.words("automod-no-text"), screen.rows, picture)
