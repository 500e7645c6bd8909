"""The question that comes before resigning or stopping."""

from discord import ButtonStyle

from cogs.core.message import Button, lines
from cogs.tables.screens.viewing import Viewing, board_name, opponents
from engine.tournaments.contest import KNOCKOUT


def game_with_opponents(viewing: Viewing) -> str:
    table, words = viewing.table, viewing.words
    game = f"**{board_name(table.board, words)}**"
    others = opponents(table, viewing.seat, viewing.text_scene.names)
    return words("game-with", game=game, players=", ".join(others)) if others else game


def leaving_question(viewing: Viewing, game: str) -> tuple[str, Button]:
    """What it would cost, and the button that says yes."""
    table = viewing.table
    verb = "stop" if table.solitaire else "resign"
    cost = "daily" if table.is_daily else "rated" if table.rated else verb
    if not table.solitaire and _has_yet_to_move(viewing):
        cost = "unmoved" if table.rated else "unmoved-casual"
    leave = viewing.table_button(f"button-{verb}-now", "resign", ButtonStyle.danger)
    return lines(viewing.words(f"ask-leave-{cost}", game=game), _cost_in_event(viewing)), leave


def _cost_in_event(viewing: Viewing) -> str | None:
    table, words = viewing.table, viewing.words
    if table.fixture is None or not table.in_tournament or viewing.is_past_its_arena:
        return None
    is_final = table.fixture.format == KNOCKOUT
    return words("tournament-resigning-knockout" if is_final else "tournament-resigning")


def _has_yet_to_move(viewing: Viewing) -> bool:
    moves = viewing.table.own_moves
    if moves is None or viewing.seat is None:  # a game from before moves were counted
        return False
    return not moves or moves[viewing.seat] == 0
