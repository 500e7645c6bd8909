"""Why a request was turned down, in words."""

from collections.abc import Callable, Sequence

from engine.errors import Refusal
from render.games import RENDERERS, wording
from render.words import Wording, Words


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
