"""A player's open tables, numbered, with a button for each."""

from collections.abc import Callable

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.formatting import board_name, timestamp
from cogs.core.message import MAX_LONG_TEXT, Button, Screen, clipped, in_rows, lines
from cogs.core.safe_text import escaped
from cogs.tables.screens.viewing import opponents, seat_names, table_link
from data.tables.model import Status, Table, TurnClock
from engine.errors import Refusal
from render.words import Words
from service.limits import TABLES_PER_PLAYER

ButtonFor = Callable[[Table], str | None]  # the id of a table's button, if it gets one

_NAME_LENGTHS = (40, 16, 8, 4, 2)  # the longest with which every table is listed


def while_running(action: str) -> ButtonFor:
    return lambda table: button_id(action, table.id) if table.status is Status.RUNNING else None


hand_button, hint_button = while_running("hand"), while_running("hint")


def move_button(table: Table, move: object) -> str | None:
    if table.status is not Status.RUNNING:
        return None
    return button_id("move", table.id, table.move_stamp, str(move))


def which_game(tables: list[Table], user_id: int, words: Words, button_for: ButtonFor) -> Screen:
    """A table that refuses the command gets no button. If all do, the first says why."""
    offered, refusals = {}, []
    for table in tables:
        try:
            offered[table.id] = button_for(table)
        except Refusal as refusal:
            refusals.append(refusal)
    if refusals and not any(offered.values()):
        raise refusals[0]
    return game_list(words("which-game"), tables, user_id, words, lambda t: offered.get(t.id))


def game_list(
    title: str, tables: list[Table], user_id: int, words: Words, button_for: ButtonFor
) -> Screen:
    ordered = sorted(tables, key=lambda table: (not table.waits_for(user_id), table.state is None))
    numbered = list(enumerate(ordered, 1))
    for most in _NAME_LENGTHS:
        listed = lines(*(f"{n}. {_game_line(each, user_id, words, most)}" for n, each in numbered))
        if len(listed) <= MAX_LONG_TEXT:
            break
    buttons = [
        Button(
            f"{number}. {board_name(table.board, words)}",
            custom_id,
            ButtonStyle.primary if table.waits_for(user_id) else ButtonStyle.secondary,
        )
        for number, table in numbered[:TABLES_PER_PLAYER]
        if (custom_id := button_for(table))
    ]
    return Screen(title, in_rows(buttons), long_text=listed)


def _game_line(table: Table, user_id: int, words: Words, name_length: int) -> str:
    assert table.deadline is not None
    names = [escaped(clipped(name, name_length)) for name in seat_names(table, words)]
    game = f"**{board_name(table.board, words)}**"
    if others := opponents(table, table.seat_of(user_id), names):
        game = words("game-with", game=game, players=", ".join(others))
    if table.status is Status.LOBBY:
        status = words("games-lobby")
    elif table.intermission is not None:
        status = words("games-intermission", time=timestamp(table.deadline))
    elif table.waits_for(user_id):
        key = "games-untimed" if table.turn_clock is TurnClock.NONE else "games-your-turn"
        status = words(key, time=timestamp(table.deadline))
    else:
        status = words("games-waiting", player=names[table.turn])
    return f"{game} · {table_link(table)} · {status}"
