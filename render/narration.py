"""What happened in a move, and why a request was refused, in a player's language."""

from collections.abc import Callable, Sequence

from engine.errors import Refusal
from engine.game import GameEvent
from render.games import RENDERERS, wording
from render.scene import Scene
from render.words import Wording, Words


def narrate(events: Sequence[GameEvent], scene: Scene, game: str) -> str:
    """One move's events as one line. Names go in as they are."""
    terms = wording(game)
    return " ".join(_sentence(event, scene, terms) for event in events)


def _sentence(event: GameEvent, scene: Scene, terms: Wording) -> str:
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


def for_a_player(refusal: Refusal) -> Refusal:
    return _wording_of(refusal).for_a_player(refusal)


def explain(
    refusal: Refusal, words: Words, names: Sequence[str] = (), quote: Callable[[str], str] = str
) -> str:
    """A refusal in words. `quote` makes what a person typed safe to show."""
    details = dict(refusal.details)
    for key, value in refusal.details.items():
        if key == "typed":
            details[key] = quote(str(value))
        elif key == "seat":
            seat = int(value)
            details["player"] = names[seat] if names else words("seat-number", number=seat)
        elif key == "game" and value in RENDERERS:
            details["title"] = words(f"board-{value}")
    return _wording_of(refusal).refusal(refusal.key, details, words)


def _wording_of(refusal: Refusal) -> Wording:
    owners = (game for game in RENDERERS if refusal.key.startswith(f"{game}-"))
    return next(map(wording, owners), Wording())
