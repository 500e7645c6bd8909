"""Keeps moves away from the place of the last tap, so that a second tap plays nothing.

A chat holds its newest message by the bottom, and one higher up by the top, and a phone wraps a
long row. So the finger is over one of three rows of the next screen, and no move may be in any.
Where there is room, Undo and its like keep away too. A clock cannot tell a second tap from a quick
player, so none is used.

The *echo* is a greyed-out copy of the tapped button. It fills a row, or a gap in one, to push moves
out from under the finger.
"""

from collections.abc import Iterator, Sequence
from enum import Enum
from functools import lru_cache
from itertools import pairwise, permutations
from typing import NamedTuple

import discord

from cogs.core.buttons import button_id
from cogs.core.message import MAX_ROWS, PHONE_ROW, ROW_WIDTH, Button, Control, Menu, Row
from cogs.tables.screens.viewing import GIVE_UP

# In pixels, as measured on a screen 390 wide.
_PHONE_LINE, _GAP, _LEAST_BUTTON, _PADDING, _LETTER, _EMOJI = 302, 8, 60, 24, 8, 26

# Discord tells us only a tapped button's id, so buttons are known by the action that starts it.
# A puzzle's Hint and Solution cost rating, as a wrong move does.
MOVE_ACTIONS = ("move", "puzzle-move", "puzzle-hint", "puzzle-solution")
STEP_ACTIONS = ("pick", "hint-pick", "puzzle-pick")  # they lead towards a move, and store nothing
HINT_ACTION = "hint"


class Place(NamedTuple):
    row: int
    rows_below: int
    lines_below: int  # on a phone


class Tap(NamedTuple):
    button: Button
    column: int
    place: Place

    @classmethod
    def of(cls, interaction: discord.Interaction) -> "Tap | None":
        """None for a command, or a choice from a menu."""
        shown = interaction.message.components if interaction.message else []
        rows = [list(map(_as_control, getattr(row, "children", ()))) for row in shown]
        return cls.on(rows, dict(interaction.data or {}).get("custom_id"))

    @classmethod
    def on(cls, rows: Sequence[Row], pressed_id: object) -> "Tap | None":
        for number, row in enumerate(rows):
            for column, each in enumerate(row):
                if each.id == pressed_id and isinstance(each, Button):
                    lines = phone_lines(rows[number:])
                    below = len(lines) - 1 - next(n for n, on in enumerate(lines) if each in on)
                    return cls(each, column, Place(number, len(rows) - 1 - number, below))
        return None

    def echo(self, number: int) -> Button:
        """The tapped button, greyed out. Ids in a message must differ."""
        return self.button._replace(id=button_id("tapped", number), disabled=True)


def _as_control(shown: discord.Component) -> Control:
    if not isinstance(shown, discord.Button):
        return Menu("", "", ())
    emoji = shown.emoji.name if shown.emoji else None
    return Button(shown.label or "", shown.custom_id, emoji=emoji)


def phone_lines(rows: Sequence[Row]) -> list[list[Control]]:
    """How a phone is likely to wrap these rows."""
    lines: list[list[Control]] = []
    for row in rows:
        room = 0
        for each in row:
            width = _PHONE_LINE
            if isinstance(each, Button):
                drawn = _PADDING + _LETTER * len(each.label) + _EMOJI * bool(each.emoji)
                width = max(_LEAST_BUTTON, drawn)
            if width > room:
                lines.append([])
                room = _PHONE_LINE
            lines[-1].append(each)
            room -= width + _GAP
    return lines


class _Holds(Enum):
    MOVES = "moves"
    CONTROLS = "other buttons that act"
    PICKS = "steps towards a move, or nothing that can be pressed"
    ONE_STEP = "Back or a menu, which may stand anywhere"


_Order = tuple[int | None, ...]  # rows by their numbers; None is a row with the echo


def clear_of(tap: Tap, rows: Sequence[Row]) -> Sequence[Row]:
    """The same controls, changed as little as will do."""
    rows = [row for row in rows if row]
    kinds = tuple(_kind(row, tap) for row in rows)
    heights = tuple(len(phone_lines([row])) for row in rows)
    order, is_clear = _best_order(kinds, heights, tap.place)
    # A gap is in the finger's place only among buttons as wide as those that were there.
    leads_to_a_step = _is_step(tap.button) and not _is_back(tap.button)
    wants_a_gap = (None in order or not is_clear) and not leads_to_a_step
    if wants_a_gap and (gapped := _with_gaps(tap, rows, kinds, is_last_resort=not is_clear)):
        return gapped
    return [[tap.echo(place)] if n is None else rows[n] for place, n in enumerate(order)]


def _kind(row: Row, tap: Tap) -> _Holds:
    live = [each for each in row if isinstance(each, Button) and not each.disabled]
    if any(map(_is_move, live)):
        return _Holds.MOVES
    if not all(map(_is_step, live)):
        # Hint leads on from its own place, and Undo is meant to be tapped again.
        is_same_row = _action(tap.button) == HINT_ACTION or any(
            each.label == tap.button.label for each in live
        )
        return _Holds.PICKS if is_same_row else _Holds.CONTROLS
    return _Holds.ONE_STEP if len(row) == 1 and not getattr(row[0], "disabled", 0) else _Holds.PICKS


def _action(button: Button) -> str:
    return (button.id or "").partition(":")[0]


def _is_move(button: Button) -> bool:
    return _action(button) in MOVE_ACTIONS


def _is_step(button: Button) -> bool:
    return _action(button) in STEP_ACTIONS and not (button.id or "").endswith(GIVE_UP)


def _is_back(step: Button) -> bool:
    """Back is the step that picks nothing."""
    return (step.id or "").endswith(":")


def _with_gaps(
    tap: Tap, rows: Sequence[Row], kinds: Sequence[_Holds], *, is_last_resort: bool
) -> list[Row] | None:
    """For a short row of cards, as after a Skip: the echo keeps the tapped card's place.

    It is the last resort when no order of the rows is safe. A gap may then make a row wrap on a
    phone, and need not be safe there.
    """
    widest = ROW_WIDTH if is_last_resort else PHONE_ROW
    from_bottom = len(rows) - 1 - tap.place.rows_below
    gapped = list(rows)
    for place in {tap.place.row, from_bottom}:
        kind = kinds[place] if 0 <= place < len(rows) else None
        if kind is _Holds.CONTROLS and place == from_bottom and not is_last_resort:
            return None
        if kind is _Holds.MOVES:
            if len(row := rows[place]) >= widest:
                return None
            gapped[place] = [*row[: tap.column], tap.echo(place), *row[tap.column :]]
    on_a_phone = phone_lines(gapped)[::-1][tap.place.lines_below :][:1]
    under = [each for line in on_a_phone for each in line if isinstance(each, Button)]
    is_safe = any(each.disabled for each in under) or not any(map(_is_move, under))
    return gapped if is_safe or is_last_resort else None


@lru_cache(maxsize=512)
def _best_order(
    kinds: tuple[_Holds, ...], heights: tuple[int, ...], tapped: Place
) -> tuple[_Order, bool]:
    """Also whether it leaves no move under the finger. Five full rows may not allow that."""

    def kind_at(numbers: Sequence[int | None], index: int) -> _Holds | None:
        number = numbers[index] if index < len(numbers) else None
        return None if number is None else kinds[number]

    def dangers(order: _Order) -> tuple[bool, ...]:
        lines = [n for n in order for _ in range(1 if n is None else heights[n])]
        from_bottom = kind_at(order[::-1], tapped.rows_below)
        under = from_bottom, kind_at(order, tapped.row), kind_at(lines[::-1], tapped.lines_below)
        return *(kind is _Holds.MOVES for kind in under), from_bottom is _Holds.CONTROLS

    def cost(order: _Order) -> tuple[int, ...]:
        """Its faults, the worst first."""
        parted = sum(
            kinds[first] is kinds[second] and order.index(second) - order.index(first) != 1
            for first, second in pairwise(range(len(kinds)))
        )
        moved = sum(abs(order.index(number) - number) for number in range(len(kinds)))
        *moves, controls = dangers(order)
        is_shuffled = not _keeps_order(order, kinds, _Holds.MOVES, _Holds.CONTROLS, _Holds.PICKS)
        return *moves, is_shuffled, controls, order.count(None), parted, moved

    order: _Order = tuple(range(len(kinds)))
    if any(dangers(order)):
        order = min(_orders(kinds), key=cost)
    return order, not any(dangers(order)[:-1])


def _orders(kinds: Sequence[_Holds]) -> Iterator[_Order]:
    for echoes in range(min(3, MAX_ROWS - len(kinds)) + 1):
        for order in permutations([*range(len(kinds)), *[None] * echoes]):
            if _keeps_order(order, kinds, _Holds.MOVES, _Holds.PICKS):
                yield order


def _keeps_order(order: _Order, kinds: Sequence[_Holds], *of_kinds: _Holds) -> bool:
    numbers = [number for number in order if number is not None and kinds[number] in of_kinds]
    return numbers == sorted(numbers)
