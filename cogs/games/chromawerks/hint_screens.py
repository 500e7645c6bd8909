"""A hint on the player's pad: first how things stand, and after one more press the action."""

from dataclasses import replace

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.message import Button, Control, Screen, lines
from cogs.games.chromawerks.screens import action_text, card_prompt, distance_text
from cogs.tables.screens.viewing import Viewing
from engine.chromawerks import tactics
from engine.chromawerks.coach import ChromaWerksHint
from engine.chromawerks.duel_hints import Advice
from engine.chromawerks.notation import read_move
from engine.chromawerks.state import Move
from render.words import Words


def hinted_pad(
    viewing: Viewing, hint: Advice | ChromaWerksHint | None, pad: Screen, action: bool
) -> Screen:
    """The hint takes the prompt's place: a phone has no room for both."""
    words, prompt = viewing.words, card_prompt(viewing, viewing.view)
    near_limit = tactics.is_near_limit(viewing.view)
    text = lines(
        pad.text.replace(f"\n{prompt}", "") if prompt else pad.text,
        _standing(hint, words, near_limit),
    )
    if hint is None:
        return replace(pad, text=text)
    if not action:
        rows = [[_leading_on(viewing, control) for control in row] for row in pad.rows]
        return replace(pad, text=text, rows=rows)
    move = read_move(str(hint.move))
    make = viewing.move_button(words("button-make-move"), move, ButtonStyle.success)
    reason = _reason(hint, words, near_limit) if isinstance(hint, Advice) else None
    text = lines(text, words("hint-action", action=action_text(move, words)), reason)
    return replace(pad, text=text, rows=[[make], [viewing.back_button()]])


def _leading_on(viewing: Viewing, control: Control) -> Control:
    """The pad stays, so the player can try for themselves. Its Hint button leads on."""
    if isinstance(control, Button) and control.id == button_id("hint", viewing.table.id):
        return viewing.table_button("button-hint-action", "hint-action", ButtonStyle.primary)
    return control


def _standing(hint: Advice | ChromaWerksHint | None, words: Words, near_limit: bool) -> str:
    """In a duel, whatever is most urgent."""
    if hint is None:
        return words("hint-no-finish")
    if isinstance(hint, ChromaWerksHint):
        return words("hint-distance" if hint.proven else "hint-best-found", count=hint.distance)
    if hint.wins:
        return words("hint-can-win-by-blocks" if hint.after.race[0] != 0 else "hint-can-win")
    if hint.threat:
        return (
            words("hint-threat-blocks")
            if hint.threat_is_by_blocks
            else _warning(hint.threat, words)
        )
    if hint.is_last_action:
        return words("hint-last-action")
    if near_limit:
        return words("hint-limit-near", mine=hint.now.blocks[0], theirs=hint.now.blocks[1])
    mine, theirs = hint.now.race
    own = words("hint-no-finish") if mine is None else words("hint-distance", count=mine)
    return own if theirs is None else f"{own} {words('hint-their-distance', count=theirs)}"


def _warning(threat: Move, words: Words) -> str:
    if threat.kind == "swap":
        return words("hint-threat-swap", theirs=threat.cell, mine=threat.other)
    return words("hint-threat", action=action_text(threat, words))


def _reason(hint: Advice, words: Words, near_limit: bool) -> str | None:
    if hint.wins:
        return None
    if hint.loses:
        return words("hint-nothing-helps")
    if hint.is_last_action:
        return words("hint-draws")
    if near_limit and not hint.after.can_finish:
        gain = words("hint-blocks-after", mine=hint.after.blocks[0], theirs=hint.after.blocks[1])
    else:
        mine, theirs = map(distance_text, hint.after.race)
        gain = words("hint-race-after", mine=mine, theirs=theirs)
    return f"{words('hint-stops-threat')} {gain}" if hint.threat else gain
