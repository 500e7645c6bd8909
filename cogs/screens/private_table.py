"""What only a table without a channel shows. None of it holds a player's id."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.screens.message import ROW_WIDTH, Row, Screen, lines
from cogs.screens.viewing import Viewing, board_name, opponents, timestamp


def rematch_screen(viewing: Viewing) -> Screen:
    """Its lobby, which has a seat for nobody else."""
    table, words = viewing.table, viewing.words
    assert table.deadline is not None
    others = opponents(table, viewing.seat, viewing.text_scene.names)
    text = lines(
        f"**{board_name(table.board, words)}** · {words(f'pace-{table.pace}')}",
        words("rematch-waiting", players=", ".join(others)),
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
