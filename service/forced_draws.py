"""When a draw may be made for a player who has no other move."""

from data.game_tables.model import Table
from engine.game import DrawsCards

AUTO_DRAWS_IN_A_ROW = 3


def forced_draw(table: Table) -> object | None:
    """The draw that may be made for the person to move, if they prefer that.

    Someone who may be absent is left to the clock, which alone finds that out.
    """
    rules, seat = table.rules, table.seats[table.turn]
    if seat.user_id is None or seat.draws_by_hand or not isinstance(rules, DrawsCards):
        return None
    if seat.misses or seat.auto_draws >= AUTO_DRAWS_IN_A_ROW:
        return None
    return rules.forced_draw(table.state)
