"""A table that has not started."""

from dataclasses import replace

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.formatting import board_name, timestamp
from cogs.core.message import Button, Menu, Option, Row, Screen, lines
from cogs.games.registry import SCREENS
from cogs.tables.screens.party import party_answers, party_line, party_switch
from cogs.tables.screens.viewing import Viewing, host_name, invited_names
from engine.strength import levels_with_auto
from service.tables import party
from service.tables.lobby import is_declined

COMPUTER = "computer"


def heading(viewing: Viewing) -> str:
    return " · ".join([_title(viewing), *_details(viewing)])


def _title(viewing: Viewing) -> str:
    return f"**{board_name(viewing.table.board, viewing.words)}**"


def _details(viewing: Viewing) -> list[str]:
    table, words = viewing.table, viewing.words
    details = SCREENS[table.game].options(viewing)
    if table.best_of > 1:
        details = [words("lobby-best-of", games=table.best_of), *details]
    if not table.solitaire:
        seated = dict.fromkeys(seat.level for seat in table.seats if seat.level)
        details += [words("table-level", level=words(f"level-{level}")) for level in seated]
    return details


def lobby_screen(viewing: Viewing) -> Screen:
    table, words = viewing.table, viewing.words
    assert table.deadline is not None
    seats = []
    for seat, name in zip(table.seats, viewing.text_scene.names, strict=True):
        is_host = seat.user_id is not None and seat.user_id == table.host_id
        key = "lobby-invited" if seat.invited else "lobby-host" if is_host else "lobby-seat"
        seats.append(f"{'🤖' if seat.level else '👤'}\N{NO-BREAK SPACE}{words(key, player=name)}")
    free = table.seat_counts[-1] - len(table.seats)
    details = " · ".join(
        [words("lobby-rated" if table.rated else "lobby-casual"), *_details(viewing)]
    )
    text = lines(
        f"{_title(viewing)} · {words(f'pace-{table.pace}')}",
        f"-# {details}",
        erasure_note(viewing),
        " · ".join(seats),
        words("lobby-declined") if is_declined(table) else None,
        party_line(viewing),
        None if party.awaits_host(table) else _next_step(viewing, free),
        _where_hands_come(viewing),
        "-# " + words("lobby-closes", time=timestamp(table.deadline)),
        (note := token_note(viewing)) and f"-# {note}",
    )
    # Whoever posts this keeps the ping for the table's first message.
    invited = [seat.user_id for seat in table.seats if seat.invited and seat.user_id]
    if invited and not table.rematch:
        mentions = " ".join(f"<@{user_id}>" for user_id in invited)
        text = lines(words("lobby-challenge", mention=mentions), text)
        return Screen(text, _controls(viewing, free), notify=invited)
    return Screen(text, _controls(viewing, free))


def erasure_note(viewing: Viewing) -> str | None:
    """For a table that is still open. It does not say who."""
    table = viewing.table
    return "-# " + viewing.words("table-after-erasure") if table.after_erasure else None


def token_note(viewing: Viewing) -> str | None:
    """A token-only message says when it will stop updating."""
    if viewing.live_until is None or not viewing.table.is_open:
        return None
    return viewing.words("live-until", time=timestamp(viewing.live_until))


def _where_hands_come(viewing: Viewing) -> str | None:
    table = viewing.table
    if not SCREENS[table.game].has_hands or table.in_own_dm:
        return None
    return "-# " + viewing.words("lobby-hands-here" if table.token_only else "lobby-hands")


def _next_step(viewing: Viewing, free: int) -> str:
    table, words = viewing.table, viewing.words
    if table.in_own_dm:
        return words("lobby-alone")
    if not any(seat.invited for seat in table.seats):
        return words("lobby-free", count=free)
    if not table.rematch:
        return words("lobby-once-accepted")
    return words("lobby-rematch", player=host_name(viewing), players=invited_names(viewing))


def _rated_switch(viewing: Viewing) -> list[Button]:
    """Shown only if nothing else makes the table casual."""
    table, words = viewing.table, viewing.words
    if not replace(table, casual=False).rated:
        return []
    label = words("switch-off" if table.casual else "switch-on", setting=words("lobby-rated"))
    return [Button(label, button_id("rated", table.id, int(table.casual)))]


def _seating_buttons(viewing: Viewing, free: int) -> list[Button]:
    """Only those that can act now."""
    table, row = viewing.table, []
    invited = sum(seat.invited for seat in table.seats)
    if (free or invited or party.may_grow(table)) and not table.in_own_dm:
        join = "join" if table.rated else "join-casual"
        row.append(viewing.table_button("button-join", join, ButtonStyle.primary))
    if free:  # before Start, which would otherwise appear under a finger that is adding computers
        add_id = button_id("add-computer", table.id, len(table.seats))
        row.append(Button(viewing.words("button-add-computer"), add_id))
    if len(table.seats) - invited in table.seat_counts:
        row.append(viewing.table_button("button-start", "start", ButtonStyle.success))
    return row


def _controls(viewing: Viewing, free: int) -> list[Row]:
    table, words = viewing.table, viewing.words
    seating, close = _seating_buttons(viewing, free), viewing.table_button("button-close", "close")
    switches = [*_rated_switch(viewing), *party_switch(viewing)]
    rows: list[Row] = [
        [*seating, *party_answers(viewing)],
        [viewing.table_button("button-leave", "leave"), close, *switches],
    ]
    if table.in_own_dm:  # nobody else can come
        rows = [[*seating, close, *party_switch(viewing)]]
    if options_menu := SCREENS[table.game].options_menu:
        rows.append([options_menu(viewing)])
    if table.has_computer:
        offered = [
            Option(
                words("table-level", level=words(f"level-{level}")),
                level,
                None,
                level == table.level,
            )
            for level in levels_with_auto(table.game)
        ]
        rows.append([Menu(words("menu-level"), button_id("level", table.id), offered)])
    removable = {  # the host too, for moderators
        str(seat.user_id or COMPUTER): name
        for seat, name in zip(table.seats, viewing.scene.names, strict=True)
        if seat.level or not table.in_own_dm
    }
    names = [Option(name, value) for value, name in removable.items()]
    if names and len(table.seats) > 1:
        rows.append([Menu(words("menu-remove"), button_id("remove", table.id), names)])
    return rows


def private_lobby_screen(viewing: Viewing) -> Screen:
    """A private table's rematch: only the same players can join, and it shows nobody's id."""
    table, words = viewing.table, viewing.words
    assert table.deadline is not None
    text = lines(
        f"**{board_name(table.board, words)}** · {words(f'pace-{table.pace}')}",
        words("rematch-waiting", player=host_name(viewing), players=invited_names(viewing)),
        "-# " + words("rematch-needs-dms"),
        "-# " + words("lobby-closes", time=timestamp(table.deadline)),
    )
    row = [viewing.table_button("button-leave", "leave")]
    if viewing.seat is not None and table.seats[viewing.seat].invited:
        row.insert(0, viewing.table_button("button-accept", "accept", ButtonStyle.success))
    return Screen(text, [row])
