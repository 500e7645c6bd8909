"""What happened in a move, in words."""

from collections.abc import Sequence

from engine.chromeld.cards import COLOR_OF
from engine.game import Event
from render.scene import Scene
from render.words import card_name, color_name


def narrate(events: Sequence[Event], scene: Scene) -> str:
    """One move's events as one line. Names are inserted as they are."""
    return " ".join(_sentence(event, scene) for event in events)


def _sentence(event: Event, scene: Scene) -> str:
    key = f"event-{event.kind}"
    details: dict[str, object] = {"player": scene.names[event.seat], "count": event.amount}
    details.update(zip(("cell", "other"), event.cells, strict=False))
    if event.card in COLOR_OF:
        details["card"] = card_name(event.card, scene.words)
    if event.color:
        key += "-wild"
        details["color"] = color_name(event.color, scene.words)
    if event.target == event.seat:
        key += "-own"
    elif event.target is not None:
        details["target"] = scene.names[event.target]
    return scene.words(key, **details)
