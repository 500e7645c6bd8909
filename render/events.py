"""What happened in a move, in words."""

from collections.abc import Sequence

from engine.game import Event
from render.games import wording
from render.scene import Scene
from render.words import Wording


def narrate(events: Sequence[Event], scene: Scene, game: str) -> str:
    """One move's events as one line. Names go in as they are."""
    terms = wording(game)
    return " ".join(_sentence(event, scene, terms) for event in events)


def _sentence(event: Event, scene: Scene, terms: Wording) -> str:
    key = f"event-{event.kind}"
    details: dict[str, object] = {"player": scene.names[event.seat], "count": event.amount}
    details.update(zip(("cell", "other"), event.cells, strict=False))
    if event.card:
        details["card"] = event.card
    if event.color:
        details["color"] = event.color
    if event.target == event.seat:
        key += "-own"
    elif event.target is not None:
        details["target"] = scene.names[event.target]
    return terms.event(key, details, scene.words)
