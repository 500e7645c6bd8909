"""A table that has started: its public message, a player's panel, and the question on leaving."""

from discord import ButtonStyle

from cogs.core.formatting import board_name, timestamp
from cogs.core.message import MAX_TEXT, Button, Screen, attached, lines
from cogs.games.registry import SCREENS
from cogs.puzzles.screens import practice_row, puzzle_terms
from cogs.tables.screens.interruptions import miss_warning, pause_request, unusual_clock_text
from cogs.tables.screens.lobby import (
    erasure_note,
    heading,
    lobby_screen,
    private_lobby_screen,
    token_note,
)
from cogs.tables.screens.recap import recap
from cogs.tables.screens.result import buttons_afterwards, closed_text, result_text
from cogs.tables.screens.seats import seat_lines
from cogs.tables.screens.series import score_text, series_rows
from cogs.tables.screens.side_buttons import block_buttons, side_buttons, with_side_buttons
from cogs.tables.screens.tournament_table import tournament_heading
from cogs.tables.screens.undo_and_draws import as_stopped, draw_line
from cogs.tables.screens.viewing import Body, Viewing, opponents, table_link
from data.tables.model import Status
from engine.tournaments.crosstable import KNOCKOUT
from render.games import RENDERERS
from service.tables import admission

SHORT_RECAP = 100  # characters, or two lines on a phone
_RECAP_BY_EAR = 180  # characters, which hold a turn of each player


def table_screen(viewing: Viewing) -> Screen:
    table, public = viewing.table, viewing.public
    if table.status is Status.LOBBY:
        return private_lobby_screen(viewing) if table.is_private else lobby_screen(viewing)
    if table.state is None:
        return Screen(lines(heading(viewing), status_text(viewing)), [buttons_afterwards(viewing)])
    shown = as_stopped(viewing) if table.agreed_draw else viewing
    body = SCREENS[table.game].body(shown)
    if not table.is_open:
        first = [practice_row(viewing)] if table.is_daily else series_rows(viewing)
        last = [*buttons_afterwards(viewing), *block_buttons(viewing)]
        body = Body(body.picture, rows=[*first, last])
    elif viewing.seat is not None and viewing.seat not in table.people():
        body = Body(body.picture, viewing.words("you-resigned"), series_rows(viewing))
    rows = body.rows
    if table.is_open and not _is_mid_move(viewing, body):
        block = [] if body.is_step else block_buttons(viewing)
        rows = with_side_buttons(rows, [*block, *side_buttons(viewing)])
    if body.picture is not None:
        return Screen(_text(viewing, body), rows, attached(body.picture, table.game))
    if body.is_described:
        return Screen(_text(viewing, body), rows)
    # An embed holds more, but in a channel it would need one more permission.
    compact = public and (table.guild_id or table.guest_of) is not None
    described = RENDERERS[table.game].describe(viewing.view, shown.text_scene, compact=compact)
    if compact:
        return Screen(_text(viewing, body, described), rows)
    return Screen(_text(viewing, body), rows, long_text=described)


def _is_mid_move(viewing: Viewing, body: Body) -> bool:
    """A game may also draw its first screen as a step, to save the recap's room."""
    return body.is_step and bool(viewing.pick)


def _text(viewing: Viewing, body: Body, described: str = "") -> str:
    """The recap gets the room that the rest leaves."""
    head, below = _head(viewing, body), lines(body.text, described)
    room = MAX_TEXT - len(head) - len(below) - 2 * len("\n")
    room = min(room, _RECAP_BY_EAR) if body.is_described else room
    told = "" if body.is_step else recap(viewing, room)
    # A phone shows the end of a message, so a long recap would push whose turn it is out of sight.
    return lines(told, head, below) if len(told) > SHORT_RECAP else lines(head, told, below)


def _head(viewing: Viewing, body: Body) -> str:
    """A solitaire's grid and buttons leave the least room, and its turn is never in doubt."""
    table, words = viewing.table, viewing.words
    terms = puzzle_terms(viewing, is_step=body.is_step)
    if not (table.solitaire and body.picture and table.is_open and not table.paused):
        status, score = status_text(viewing), None if body.is_step else score_text(viewing)
        casual = erasure_note(viewing) if table.is_open and not body.is_step else None
        advice = lines(pause_request(viewing), _own_warning(viewing), _way_to_the_hand(viewing))
        news = lines(draw_line(viewing), None if body.is_step else seat_lines(viewing))
        return lines(terms, status, news, advice, score, _title(viewing, body), casual)
    assert table.deadline is not None
    title = f"**{viewing.text_scene.names[0]}** · {board_name(table.board, words)}"
    idle = "-# " + words("status-idle", time=timestamp(table.deadline))
    is_full = body.is_step or (table.is_daily and table.move_count)  # the goal takes that line
    return lines(terms or title, None if is_full else idle)


def _own_warning(viewing: Viewing) -> str | None:
    """On the hand too, for whoever takes no notifications."""
    table, seat = viewing.table, viewing.seat
    if seat is None or not table.seats[seat].misses:
        return None
    if not table.is_open or seat not in table.people():
        return None
    return miss_warning(viewing, seat)


def _way_to_the_hand(viewing: Viewing) -> str | None:
    """Points to My hand until the player's first move, as their DM may not have come yet."""
    table = viewing.table
    if not (viewing.public and table.in_server_channel and SCREENS[table.game].has_hands):
        return None
    if table.status is not Status.RUNNING or table.seats[table.turn].level:
        return None
    has_moved = table.own_moves is None or any(table.own_moves[table.turn : table.turn + 1])
    return None if has_moved else "-# " + viewing.words("lobby-hands-here")


def _title(viewing: Viewing, body: Body) -> str | None:
    """Without the set-up, which the picture or its description gives.

    A draft's table has five rows of buttons, so a phone has no line for the game's name alone.
    """
    table = viewing.table
    title = name = f"-# **{board_name(table.board, viewing.words)}**"
    if table.in_tournament:
        title = tournament_heading(viewing)
    elif not viewing.public and table.in_server_channel:
        title += f" · {table_link(table)}"
    if viewing.scene.levels and admission.computers_are_weakened(table):
        title += f" · {viewing.words('level-weakened')}"
    if note := token_note(viewing):
        title += f" · {note}"
    is_full = viewing.public and body.is_step and not viewing.pick
    return None if is_full and title == name else title


def status_text(viewing: Viewing) -> str:
    table, words = viewing.table, viewing.words
    if table.closed_by is not None:
        return words("ended-by-moderator", moderator=_moderator(viewing, table.closed_by))
    if table.status is Status.CLOSED:
        return closed_text(viewing)
    if table.status is Status.FINISHED:
        return result_text(viewing)
    assert table.deadline is not None
    turn = table.turn
    time, player = timestamp(table.deadline), viewing.text_scene.names[turn]
    if table.paused:
        return words("status-paused", time=time)
    if table.held:
        return words("status-held", player=player)
    if not table.unseen and (unusual := unusual_clock_text(viewing)):
        return unusual
    if table.solitaire:
        return words("status-solitaire", player=player, time=time)
    if table.seats[turn].level:
        return words("status-thinking", player=player)
    if table.unseen:
        return words("status-unseen", player=player, time=time)
    key = "status-your-turn" if viewing.seat == turn else "status-turn"
    return words(key, player=player, time=time)


def _moderator(viewing: Viewing, user_id: int) -> str:
    seat = viewing.table.seat_of(user_id)
    return f"<@{user_id}>" if seat is None else viewing.text_scene.names[seat]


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
    if viewing.seat in table.changed_seats:
        cost = "stand-in"
    leave = viewing.table_button(f"button-{verb}-now", "resign", ButtonStyle.danger)
    return lines(viewing.words(f"ask-leave-{cost}", game=game), _cost_in_tournament(viewing)), leave


def _cost_in_tournament(viewing: Viewing) -> str | None:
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
