"""The computer's levels in words."""

from engine.computers import AUTO
from engine.strength import levels_around
from render.words import Words


def level_name(level: str, strength: int, words: Words) -> str:
    """At a table that has been dealt."""
    return words("auto-at", strength=strength) if level == AUTO else words(f"level-{level}")


def standing(strength: int, words: Words) -> str:
    """A place on `auto`'s scale, with the levels that it lies between."""
    weaker, stronger = (words(f"level-{level}") for level in levels_around(strength))
    if weaker == stronger:
        return f"{strength} ({weaker})"
    return f"{strength} ({words('auto-between', weaker=weaker, stronger=stronger)})"
