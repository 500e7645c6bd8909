"""Each game's renderer, by the game's name."""

from collections.abc import Callable
from typing import Any, Protocol

from render import chromawerks, chromeld
from render.canvas import Canvas
from render.chromawerks import emblem as chromawerks_emblem
from render.chromeld import emblem as chromeld_emblem
from render.scene import Picture, Scene
from render.words import Wording


class Renderer(Protocol):
    """All three show only what is public, even when given a seat's view.

    A renderer may also have a `WORDING`.
    """

    def table(self, view: Any, scene: Scene) -> Picture: ...

    def draw_table(self, view: Any, scene: Scene) -> Canvas:
        """The table before it is encoded, as a frame for an animation."""

    def describe(self, view: Any, scene: Scene, *, compact: bool = False) -> str:
        """The table in words. Names are inserted as they are, so the caller escapes them."""


RENDERERS: dict[str, Renderer] = {"chromeld": chromeld, "chromawerks": chromawerks}
# For the menu's picture. Each draws around a point, and its game has a `tagline-<game>`.
EMBLEMS: dict[str, Callable[[Canvas, int, int], None]] = {
    "chromeld": chromeld_emblem.draw_emblem,
    "chromawerks": chromawerks_emblem.draw_emblem,
}


def wording(game: str) -> Wording:
    return getattr(RENDERERS[game], "WORDING", Wording())
