"""What only a table without a channel shows. None of it holds a player's id."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.core.message import ROW_WIDTH, Row, Screen, lines
from cogs.tables.screens.invitations import host_name, invited_names
from cogs.tables.screens.viewing import Viewing, board_name, timestamp


def rematch_screen(viewing: Viewing) -> Screen:
    """Its lobby, which has a seat for nobody else."""
    table, words = viewing.table, viewing.words
    assert table.deadline is not None
    text = lines(
        f"**{board_name(table.board, words)}** · {words(f'pace-{table.pace}')}",
        words("rematch-waiting", player=host_name(viewing), players=invited_names(viewing)),
        "-# " + words("rematch-needs-dms"),
        "-# " + words("lobby-closes", time=timestamp(table.deadline)),
    )
    row = [viewing.table_button("button-leave", "leave")]
    if viewing.seat is not None and table.seats[viewing.seat].invited:
        row.insert(0, viewing.table_button("button-accept", "accept", ButtonStyle.success))
    return Screen(text, [row])


def with_block_button(viewing: Viewing, rows: Sequence[Row]) -> Sequence[Row]:
    """Last of all, beside Resign or a finished game's buttons."""
    if not viewing.table.pooled or viewing.seat is None:
        return rows
    block = viewing.table_button("button-block", "block-ask")
    if rows and len(rows[-1]) < ROW_WIDTH:
        return [*rows[:-1], [*rows[-1], block]]
    return [*rows, [block]]
