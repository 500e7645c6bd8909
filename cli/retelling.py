"""A record in words, and its last position as a picture."""

from pathlib import Path
from typing import Any

from cli.errors import Failure
from data.catalogue import catalogue
from engine.record import Record
from render.games import RENDERERS
from render.narration import narrate
from render.scene import Scene


def retell(record: Record) -> str:
    """Each move with its number, counted from 0 as in errors, and then the position."""
    scene, rules = _scene(record), record.rules
    steps = record.steps()
    step = next(steps)
    lines = [f"{scene.words(f'board-{record.game}')}, seed {record.seed}"]
    for index, ((_, move), step) in enumerate(zip(record.moves, steps, strict=True)):
        told = narrate(step.events, scene, record.game)
        lines.append(f"{index:4}  {rules.read_move(move)!s:11} {told}")
    view = rules.view(step.state, None)
    lines += ["", RENDERERS[record.game].describe(view, scene, compact=True)]
    # The table's description is a spectator's, but a record hides nothing.
    for name, hand in zip(scene.names, rules.summary(step.state).get("hands", ()), strict=False):
        if hand:
            lines.append(f"{name}'s hand: {' '.join(hand)}")
    return "\n".join(lines)


def save_picture(record: Record, state: Any, path: Path) -> None:
    picture = RENDERERS[record.game].table(record.rules.view(state, None), _scene(record))
    try:
        path.write_bytes(picture.png)
    except OSError as error:
        raise Failure(f"cannot write {path}: {error.strerror}") from None


def _scene(record: Record) -> Scene:
    return Scene(tuple(f"Seat {seat}" for seat in range(record.players)), catalogue())
