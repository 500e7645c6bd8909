"""Opening the daily puzzle, and hints. Both say what is at stake before it is spent."""

from dataclasses import replace
from functools import partial

from discord import ButtonStyle

from cogs.games.chromawerks.screens import action_text
from cogs.interactions.button_ids import button_id
from cogs.interactions.kit import Kit
from cogs.interactions.reply import Reply
from cogs.screens.message import Button, Control, Screen, lines
from cogs.screens.viewing import Viewing, board_name
from data.game_tables.model import Table
from engine.chromawerks.coach import Hint
from engine.chromawerks.notation import read_move
from service import admission, play
from service.games.chromawerks.coaching import Coach


async def open_daily(kit: Kit, reply: Reply) -> None:
    await admission.check_not_barred(kit.db, reply.guild_id, reply.user_id, kit.tables.now())
    table = await kit.service(Coach).daily(reply.venue, reply.player)
    assert table.par is not None
    terms = reply.words("daily-terms", par=table.par[0])

    def with_terms(screen: Screen) -> Screen:
        return replace(screen, text=lines(terms, screen.text))

    await kit.presenter.open_panel(reply, table, dress=None if table.move_count else with_terms)


async def show_hint(
    kit: Kit,
    reply: Reply,
    table: Table,
    *,
    with_action: bool = False,
    agreed: bool = False,
) -> None:
    """First how far the finish is. The next action takes one more press."""
    if table.solitaire and not (table.hinted or agreed):
        play.seat_to_act(table, reply.user_id)
        await reply.send(_question(Viewing(table, reply.words, reply.preferences)))
        return
    table, hint = await kit.service(Coach).hint(table, reply.user_id)
    viewing = Viewing(table, reply.words, reply.preferences)
    dress = partial(_with_action if hint and with_action else _with_distance, viewing, hint)
    await kit.presenter.show_panel(reply, table, dress=dress)


def _question(viewing: Viewing) -> Screen:
    table, words = viewing.table, viewing.words
    key = "ask-hint" if table.day is None else "ask-hint-daily"
    agree = viewing.table_button("button-hint-now", "hint-agreed", ButtonStyle.danger)
    return Screen(words(key, game=board_name(table.board, words)), [[viewing.back_button(), agree]])


def _distance(viewing: Viewing, hint: Hint | None) -> str:
    if hint is None:
        return viewing.words("hint-no-finish")
    return viewing.words("hint-distance" if hint.proven else "hint-best-found", count=hint.distance)


def _with_distance(viewing: Viewing, hint: Hint | None, pad: Screen) -> Screen:
    """The pad stays, so the player can try for themselves. Its Hint button leads on."""

    def leading_on(control: Control) -> Control:
        if (
            hint
            and isinstance(control, Button)
            and control.id == button_id("hint", viewing.table.id)
        ):
            return viewing.table_button("button-hint-action", "hint-action", ButtonStyle.primary)
        return control

    rows = [[leading_on(control) for control in row] for row in pad.rows]
    return replace(pad, text=lines(pad.text, _distance(viewing, hint)), rows=rows)


def _with_action(viewing: Viewing, hint: Hint | None, pad: Screen) -> Screen:
    assert hint is not None
    words = viewing.words
    action = words("hint-action", action=action_text(read_move(hint.move), words))
    make = viewing.move_button(words("button-make-move"), hint.move, ButtonStyle.success)
    text = lines(pad.text, _distance(viewing, hint), action)
    return replace(pad, text=text, rows=[[make, viewing.back_button()]])
