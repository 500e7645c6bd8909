"""When a draw may be made for a player who has no other move."""

from typing import cast

from data.tables.model import Table
from engine.game import AnyGame, DrawsCards

AUTO_DRAWS_IN_A_ROW = 3


def drawing_rules(rules: AnyGame) -> DrawsCards | None:
    # Before Python 3.12, `isinstance` with a protocol costs as much as a move.
    return cast(DrawsCards, rules) if issubclass(type(rules), DrawsCards) else None


def forced_draw(table: Table) -> object | None:
    """The draw that may be made for the person to move, if they prefer that.

    Someone who may be absent is left to the clock, which alone finds that out.
    """
    rules, seat = drawing_rules(table.rules), table.seats[table.turn]
    if seat.user_id is None or seat.draws_by_hand or rules is None:
        return None
    if seat.misses or seat.auto_draws >= AUTO_DRAWS_IN_A_ROW:
        return None
    return rules.forced_draw(table.state)
