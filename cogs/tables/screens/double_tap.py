"""Keeps moves away from the place of the last tap, so that a second tap plays nothing.

A chat holds its newest message by the bottom, and one higher up by the top. So the finger is over
one of two rows of the next screen. No move may be in either, and in the first nothing else that
acts, such as Undo. A clock cannot tell a second tap from a quick player, so none is used.
"""

from collections.abc import Iterator, Sequence
from enum import Enum
from functools import lru_cache
from itertools import pairwise, permutations
from typing import NamedTuple

import discord

from cogs.core.buttons import button_id
from cogs.core.message import ROW_WIDTH, Button, Row
from cogs.tables.screens.viewing import GIVE_UP, MAX_ROWS, PHONE_ROW


class Tap(NamedTuple):
    button: Button
    column: int
    row: int
    rows: int  # that the tapped message had

    @classmethod
    def of(cls, interaction: discord.Interaction) -> "Tap | None":
        """None for a command, or a choice from a menu."""
        pressed_id = dict(interaction.data or {}).get("custom_id")
        rows = interaction.message.components if interaction.message else []
        for number, row in enumerate(rows):
            for column, each in enumerate(getattr(row, "children", ())):
                if each.custom_id == pressed_id and isinstance(each, discord.Button):
                    emoji = each.emoji.name if each.emoji else None
                    button = Button(each.label or "", each.custom_id, emoji=emoji)
                    return cls(button, column, number, len(rows))
        return None

    def echo(self, number: int) -> Button:
        """The tapped button, greyed out. Ids in a message must differ."""
        return self.button._replace(id=button_id("tapped", number), disabled=True)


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
    order, is_clear = _best_order(kinds, tap.row, tap.rows)
    widest = PHONE_ROW if is_clear else ROW_WIDTH
    if (None in order or not is_clear) and (gapped := _with_gaps(tap, rows, kinds, widest)):
        return gapped
    return [[tap.echo(place)] if n is None else rows[n] for place, n in enumerate(order)]


def _kind(row: Row, tap: Tap) -> _Holds:
    live = [each for each in row if isinstance(each, Button) and not each.disabled]
    if any(map(_is_move, live)):
        return _Holds.MOVES
    if not all(map(_is_step, live)):
        # Hint leads on from its own place, and Undo is meant to be tapped again.
        is_same_row = (tap.button.id or "").startswith("hint:") or any(
            each.label == tap.button.label for each in live
        )
        return _Holds.PICKS if is_same_row else _Holds.CONTROLS
    return _Holds.ONE_STEP if len(row) == 1 and not getattr(row[0], "disabled", 0) else _Holds.PICKS


def _is_move(button: Button) -> bool:
    return (button.id or "").startswith("move:")


def _is_step(button: Button) -> bool:
    custom_id = button.id or ""
    return custom_id.startswith(("pick:", "hint-pick:")) and not custom_id.endswith(GIVE_UP)


def _with_gaps(
    tap: Tap, rows: Sequence[Row], kinds: Sequence[_Holds], widest: int
) -> list[Row] | None:
    """For a short row of cards, as after a Skip: the echo keeps the tapped card's place."""
    from_bottom = tap.row + len(rows) - tap.rows
    gapped = list(rows)
    for place in {tap.row, from_bottom}:
        kind = kinds[place] if 0 <= place < len(rows) else None
        if kind is _Holds.CONTROLS and place == from_bottom and widest == PHONE_ROW:
            return None
        if kind is _Holds.MOVES:
            if len(row := rows[place]) >= widest:
                return None
            gapped[place] = [*row[: tap.column], tap.echo(place), *row[tap.column :]]
    return gapped


@lru_cache(maxsize=512)
def _best_order(kinds: tuple[_Holds, ...], tapped: int, had: int) -> tuple[_Order, bool]:
    """Also whether it leaves the finger clear. Five full rows may not allow that."""

    def kind_at(order: _Order, place: int) -> _Holds | None:
        number = order[place] if 0 <= place < len(order) else None
        return None if number is None else kinds[number]

    def dangers(order: _Order) -> tuple[bool, ...]:
        from_top, from_bottom = kind_at(order, tapped), kind_at(order, tapped + len(order) - had)
        return from_bottom is _Holds.MOVES, from_top is _Holds.MOVES, from_bottom is _Holds.CONTROLS

    def upset(order: _Order) -> tuple[int, ...]:
        parted = sum(
            kinds[first] is kinds[second] and order.index(second) - order.index(first) != 1
            for first, second in pairwise(range(len(kinds)))
        )
        moved = sum(abs(order.index(number) - number) for number in range(len(kinds)))
        return *dangers(order), order.count(None), parted, moved

    order: _Order = tuple(range(len(kinds)))
    if any(dangers(order)):
        order = min(_orders(kinds), key=upset)
    return order, not any(dangers(order))


def _orders(kinds: Sequence[_Holds]) -> Iterator[_Order]:
    fixed = [number for number, kind in enumerate(kinds) if kind is not _Holds.ONE_STEP]
    for echoes in range(min(2, MAX_ROWS - len(kinds)) + 1):
        for order in permutations([*range(len(kinds)), *[None] * echoes]):
            if [number for number in order if number in fixed] == fixed:
                yield order
