"""A hint on the player's pad: first how things stand, and after one more press the action."""

from dataclasses import replace

from discord import ButtonStyle

from cogs.games.chromawerks.screens import action_text, card_prompt, distance_text
from cogs.interactions.button_ids import button_id
from cogs.screens.message import Button, Control, Screen, lines
from cogs.screens.viewing import Viewing
from engine.chromawerks.coach import Hint
from engine.chromawerks.duel_hints import Advice
from engine.chromawerks.notation import read_move
from render.words import Words


def hinted_pad(viewing: Viewing, hint: Advice | Hint | None, pad: Screen, action: bool) -> Screen:
    """The hint takes the prompt's place: a phone has no room for both."""
    words, prompt = viewing.words, card_prompt(viewing, viewing.view)
    text = lines(
        pad.text.replace(f"\n{prompt}", "") if prompt else pad.text, _standing(hint, words)
    )
    if hint is None:
        return replace(pad, text=text)
    if not action:
        rows = [[_leading_on(viewing, control) for control in row] for row in pad.rows]
        return replace(pad, text=text, rows=rows)
    move = read_move(str(hint.move))
    make = viewing.move_button(words("button-make-move"), move, ButtonStyle.success)
    reason = _reason(hint, words) if isinstance(hint, Advice) else None
    text = lines(text, words("hint-action", action=action_text(move, words)), reason)
    return replace(pad, text=text, rows=[[make, viewing.back_button()]])


def _leading_on(viewing: Viewing, control: Control) -> Control:
    """The pad stays, so the player can try for themselves. Its Hint button leads on."""
    if isinstance(control, Button) and control.id == button_id("hint", viewing.table.id):
        return viewing.table_button("button-hint-action", "hint-action", ButtonStyle.primary)
    return control


def _standing(hint: Advice | Hint | None, words: Words) -> str:
    """In a duel, whatever is most urgent."""
    if hint is None:
        return words("hint-no-finish")
    if isinstance(hint, Hint):
        return words("hint-distance" if hint.proven else "hint-best-found", count=hint.distance)
    if hint.wins:
        return words("hint-can-win")
    if hint.threat:
        cell, other = hint.threat.cell, hint.threat.other
        if hint.threat.kind == "swap":
            return words("hint-threat-swap", theirs=cell, mine=other)
        return words("hint-threat", action=action_text(hint.threat, words))
    if hint.is_last_action:
        return words("hint-last-action")
    mine, theirs = hint.race
    own = words("hint-no-finish") if mine is None else words("hint-distance", count=mine)
    return own if theirs is None else f"{own} {words('hint-their-distance', count=theirs)}"


def _reason(hint: Advice, words: Words) -> str | None:
    if hint.wins:
        return None
    if hint.loses:
        return words("hint-nothing-helps")
    if hint.is_last_action:
        return words("hint-draws")
    mine, theirs = map(distance_text, hint.race_after)
    race = words("hint-race-after", mine=mine, theirs=theirs)
    return f"{words('hint-stops-threat')} {race}" if hint.threat else race
