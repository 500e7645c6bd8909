"""The question that comes before resigning or stopping."""

from discord import ButtonStyle

from cogs.screens.message import Button
from cogs.screens.viewing import Viewing, board_name, opponents


def game_with_opponents(viewing: Viewing) -> str:
    table, words = viewing.table, viewing.words
    game = f"**{board_name(table.board, words)}**"
    others = opponents(table, viewing.seat, viewing.text_scene.names)
    return words("game-with", game=game, players=", ".join(others)) if others else game


def leaving_question(viewing: Viewing, game: str) -> tuple[str, Button]:
    """What it would cost, and the button that says yes."""
    table = viewing.table
    verb = "stop" if table.solitaire else "resign"
    cost = "daily" if table.day is not None else "rated" if table.rated else verb
    leave = viewing.table_button(f"button-{verb}-now", "resign", ButtonStyle.danger)
    return viewing.words(f"ask-leave-{cost}", game=game), leave
