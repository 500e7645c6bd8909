"""The buttons, lines and questions of seats that change hands, and of the next game's line."""

from dataclasses import replace

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.message import Button, Screen, in_rows, lines
from cogs.core.safe_text import escaped, visible
from cogs.tables.screens.question import asking
from cogs.tables.screens.viewing import Viewing
from data.tables.model import Seat, SeatRequest, Table
from engine.errors import Refusal
from render.narration import explain
from render.words import Words
from service.tables import draws, line, seat_requests, stand_ins
from service.tables.play import RECENT_TURNS

_MOST_NAMED = 3


def seat_buttons(viewing: Viewing) -> list[Button]:
    table, buttons = viewing.table, []
    if line.unanswered(table):
        buttons.append(viewing.table_button("button-let-in", "let-in", ButtonStyle.success))
    # A phone has no room for it beside the answers to a draw offer.
    if viewing.public and seat_requests.applies_to(table) and not draws.open_offer(table):
        buttons.append(viewing.table_button("button-take-a-seat", "seat"))
    if viewing.seat is not None and stand_ins.applies_to(table) and len(table.people()) > 1:
        buttons.append(viewing.table_button("button-hand-over", "hand-over"))
    return buttons


def seat_lines(viewing: Viewing) -> str | None:
    """Who asks to join, whose seat has just changed hands, and who waits for the next game."""
    table, words = viewing.table, viewing.words
    if not (table.handovers or table.seat_requests):
        return None
    asking = line.unanswered(table) if table.is_open else ()
    told = [words("seat-asks-to-join", player=name_of(each.person, words)) for each in asking[:1]]
    change = table.handovers[-1] if table.handovers and table.is_open else None
    if change and table.move_count < change.move_count + RECENT_TURNS:
        if change.former.level:
            news = words("seat-taken-over", player=viewing.text_scene.names[change.seat])
        else:
            news = words("seat-left-to-computer", player=name_of(change.former, words))
        told.append(f"-# {news}")
    if (waiting := line.waiting(table)) and (viewing.public or not table.is_open):
        names = [name_of(each.person, words) for each in waiting[:_MOST_NAMED]]
        names += [f"+{len(waiting) - _MOST_NAMED}"] if len(waiting) > _MOST_NAMED else []
        told.append("-# " + words("seat-line", players=", ".join(names)))
    return lines(*told)


def name_of(person: Seat, words: Words) -> str:
    return escaped(visible(person.name or words("former-player")))


def hand_over_question(viewing: Viewing, game: str) -> Screen:
    table, words = viewing.table, viewing.words
    stops_series = table.best_of > 1 and not table.sequel
    text = lines(words("ask-hand-over", game=game), words("ask-hand-over-series") * stops_series)
    agree = viewing.table_button("button-hand-over-now", "hand-over-agreed", ButtonStyle.danger)
    return asking(text, agree, words)


def seat_choice(viewing: Viewing, user_id: int) -> Screen:
    """The computers' seats that this spectator may have, or why there is none; and the line."""
    table, words = viewing.table, viewing.words
    buttons, text = [], words("ask-which-seat")
    refusals = []
    for seat in stand_ins.computer_seats(table):
        try:
            stand_ins.check_take_over(table, user_id, seat)
        except Refusal as refusal:
            refusals.append(refusal)
            continue
        label = words("button-take-over", player=viewing.scene.names[seat])
        buttons.append(Button(label, button_id("take-over", table.id, seat), ButtonStyle.primary))
    if refusals and not buttons:
        text = explain(refusals[0], words)
    if line.request_of(table, user_id):
        last = _withdraw_button(viewing)
    else:
        last = viewing.table_button("button-next-seat", "next-seat")
    return Screen(text, [*in_rows(buttons, 2), [last]])


def request_note(viewing: Viewing, request: SeatRequest) -> Screen:
    table, words = viewing.table, viewing.words
    if not request.agreed:
        host = viewing.text_scene.names[next(iter(table.people()))]
        text = words("seat-asked", player=host)
    else:
        place = line.waiting(table).index(request) + 1
        key = "seat-in-line" if place <= line.room(table) else "seat-in-line-full"
        text = lines(words(key, number=place), words("seat-after-series") * _is_in_a_series(table))
    return asking(text, _withdraw_button(viewing), words)


def let_in_question(viewing: Viewing, request: SeatRequest) -> Screen:
    words, asker_id = viewing.words, request.person.user_id
    assert asker_id is not None
    key = "ask-let-in-next" if request.seat is None else "ask-let-in-now"
    no, yes = (
        Button(words(label), button_id(action, viewing.table.id, asker_id), style)
        for label, action, style in (
            ("button-decline", "turn-away", ButtonStyle.secondary),
            ("button-let-in-now", "let-in-agreed", ButtonStyle.success),
        )
    )
    question = asking(words(key, player=name_of(request.person, words)), yes, words)
    return replace(question, rows=[[yes, no], question.rows[-1]])


def _is_in_a_series(table: Table) -> bool:
    return table.earlier_games + 1 < table.best_of and not table.sequel


def _withdraw_button(viewing: Viewing) -> Button:
    return viewing.table_button("button-withdraw-request", "withdraw-request")
