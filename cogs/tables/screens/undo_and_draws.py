"""The buttons and lines of Undo and of a draw by agreement."""

from dataclasses import replace

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.formatting import board_name
from cogs.core.message import Button, Screen
from cogs.tables.screens.question import asking
from cogs.tables.screens.viewing import Viewing
from data.tables.model import DRAW_COUNTS_FROM, Status
from service.tables import draws, undo


def undo_buttons(viewing: Viewing) -> list[Button]:
    """Disabled rather than left out, so that no other button moves into its place."""
    table = viewing.table
    if not undo.applies_to(table):
        return []
    target = undo.target(table, next(iter(table.people()), 0))
    custom_id = button_id("undo", table.id, *(target or (0, 0)))
    return [Button(viewing.words("button-take-back"), custom_id, disabled=target is None)]


def undo_question(viewing: Viewing, target: undo.Target) -> Screen:
    table, words = viewing.table, viewing.words
    key = "ask-take-back-daily" if table.is_daily else "ask-take-back"
    custom_id = button_id("undo-agreed", table.id, *target)
    agree = Button(words("button-take-back-now"), custom_id, ButtonStyle.danger)
    return asking(words(key, game=board_name(table.board, words)), agree, words)


def draw_buttons(viewing: Viewing) -> list[Button]:
    table, seat = viewing.table, viewing.seat
    if not draws.applies_to(table):
        return []
    offer = draws.open_offer(table)
    if offer and offer.seat != seat:
        aborts = table.is_too_early_to_draw
        label = viewing.words("button-accept-abort" if aborts else "button-accept-draw")
        accept = Button(label, button_id("draw-accept", table.id, int(aborts)), ButtonStyle.success)
        return [accept, viewing.table_button("button-decline", "draw-decline")]
    is_used = seat is not None and bool(offer or draws.has_used_offer(table, seat))
    return [viewing.table_button("button-offer-draw", "draw-offer")._replace(disabled=is_used)]


def draw_line(viewing: Viewing) -> str | None:
    table = viewing.table
    if not (table.draw_offers and table.is_open):
        return None
    words, names = viewing.words, viewing.text_scene.names
    if offer := draws.open_offer(table):
        key = "draw-offered-early" if table.is_too_early_to_draw else "draw-offered"
        return words(key, player=names[offer.seat], count=DRAW_COUNTS_FROM)
    declined = draws.just_declined(table)
    return "-# " + words("draw-declined", player=names[1 - declined.seat]) if declined else None


def agreed_verdict(viewing: Viewing) -> str:
    key = "result-draw-aborted" if viewing.table.is_aborted else "result-draw-agreed"
    return viewing.words(key, count=DRAW_COUNTS_FROM)


def as_stopped(viewing: Viewing) -> Viewing:
    """For drawing an agreed draw, whose game is still open by its rules but has nobody to move."""
    return replace(viewing, table=replace(viewing.table, status=Status.CLOSED))
