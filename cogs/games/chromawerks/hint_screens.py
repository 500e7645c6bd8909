"""A hint on the player's pad."""

from dataclasses import replace

from discord import ButtonStyle

from cogs.games.chromawerks.screens import action_text
from cogs.interactions.button_ids import button_id
from cogs.screens.message import Button, Control, Screen, lines
from cogs.screens.viewing import Viewing
from engine.chromawerks.coach import Hint
from engine.chromawerks.notation import read_move


def hinted_pad(viewing: Viewing, hint: Hint | None, pad: Screen, with_action: bool) -> Screen:
    """First how far the finish is. The next action takes one more press."""
    return (_with_action if hint and with_action else _with_distance)(viewing, hint, pad)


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
