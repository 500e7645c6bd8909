"""The buttons beside a running game's own, which are the same in every game."""

from collections.abc import Sequence

from cogs.core.message import MAX_ROWS, PHONE_ROW, ROW_WIDTH, Button, Menu, Row, in_rows
from cogs.tables.screens.interruptions import clock_buttons
from cogs.tables.screens.seats import seat_buttons
from cogs.tables.screens.undo_and_draws import draw_buttons, undo_buttons
from cogs.tables.screens.viewing import Viewing


def side_buttons(viewing: Viewing) -> list[Button]:
    """The most needed first. `viewing.seat` is None on the public table."""
    return [
        *undo_buttons(viewing),
        *draw_buttons(viewing),
        *clock_buttons(viewing),
        *seat_buttons(viewing),
    ]


def block_buttons(viewing: Viewing) -> list[Button]:
    """A match across servers has Block, also once it is over."""
    if not viewing.table.pooled or viewing.seat is None:
        return []
    return [viewing.table_button("button-block", "block-ask")]


def with_side_buttons(rows: Sequence[Row], buttons: Sequence[Button]) -> Sequence[Row]:
    """They join the last row if a phone has room there, and else get rows above it.

    If the rows run out, greyed buttons give way, and the last two rows are filled up.
    """
    if not buttons:
        return rows
    *upper, last = [row for row in rows if row] or [[]]
    if len(last) + len(buttons) <= PHONE_ROW:
        return [*upper, [*last, *buttons]]
    free_rows = MAX_ROWS - len(upper) - 1
    if len(buttons) > free_rows * (PHONE_ROW - 1) + ROW_WIDTH - len(last):
        buttons = [each for each in buttons if not each.disabled]
    above = in_rows(buttons, PHONE_ROW - 1)[:free_rows]
    rest = buttons[sum(map(len, above)) :]
    rows, last = [*upper, *above], [*last, *rest]
    if last[ROW_WIDTH:] and not any(isinstance(each, Menu) for each in rows[-1]):
        rows[-1] = [*rows[-1], *last[ROW_WIDTH:]][:ROW_WIDTH]
    return [*rows, last[:ROW_WIDTH]]
