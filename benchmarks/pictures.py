"""Table pictures beside the same pictures made the plain way, and their sizes and times."""

import json
import random
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from io import BytesIO
from itertools import count, islice
from statistics import mean
from time import thread_time
from typing import Any
from unittest.mock import patch

from data.catalogue import catalogue
from engine.games import GAMES
from render import chromeld
from render.games import RENDERERS, Renderer
from render.scene import Scene

_TABLES: dict[str, tuple[int, Mapping[str, object]]] = {
    "chromeld": (4, {"stacking": True}),
    "chromawerks": (2, {}),
}
# Even plain code would load its font and build its palette once.
_ALWAYS_CACHED = ("render.fonts", "render.palette")
_WARM_UP = 400
_POSITIONS = 300  # a quick run takes a tenth

_Position = tuple[Any, Scene]


def _positions(name: str) -> Iterator[_Position]:
    """The view of the seat to move, through random games with new names at each table."""
    game, (players, given) = GAMES[name], _TABLES[name]
    for seed in count():
        chance = random.Random(seed)
        scene = Scene(tuple(f"Player {seed}-{seat}" for seat in range(players)), catalogue())
        state = game.deal(players, game.read_options(given), seed)
        while game.outcome(state) is None:
            seat = game.turn(state)
            yield game.view(state, seat), scene
            state, _ = game.apply(state, seat, chance.choice(game.legal_moves(state, seat)))


@contextmanager
def _without_caches() -> Iterator[None]:
    """Bypass the caches without emptying them, so that the two sides can take turns."""
    with ExitStack() as patches:
        for module in [
            module for name, module in sys.modules.items() if name.startswith("render.")
        ]:
            for name, value in list(vars(module).items()):
                if hasattr(value, "cache_clear") and value.__module__ not in _ALWAYS_CACHED:
                    patches.enter_context(patch.object(module, name, value.__wrapped__))
        yield


def _as_rgb(renderer: Renderer, view: Any, scene: Scene) -> None:
    renderer.draw_table(view, scene).image.convert("RGB").save(BytesIO(), "PNG")
    renderer.describe(view, scene.for_alt_text(), compact=True)


def _milliseconds(work: Callable[..., object], *arguments: object) -> float:
    start = thread_time()
    work(*arguments)
    return 1000 * (thread_time() - start)


def _measure_table(name: str, positions: Sequence[_Position]) -> dict[str, float]:
    renderer = RENDERERS[name]
    ours, rgb, plain = [], [], []
    for position in positions:
        ours.append(_milliseconds(renderer.table, *position))
        rgb.append(_milliseconds(_as_rgb, renderer, *position))
        with _without_caches():
            plain.append(_milliseconds(_as_rgb, renderer, *position))
    largest = max(len(renderer.table(*position).png) for position in positions)
    return {
        f"picture_vs_cached_rgb_{name}": sum(rgb) / sum(ours),
        f"picture_vs_plain_pillow_{name}": sum(plain) / sum(ours),
        f"picture_ms_{name}": mean(ours),
        f"picture_largest_kb_{name}": largest / 1000,
    }


def measure(quick: bool) -> dict[str, float]:
    """CPU time over positions not drawn before, with the caches warmed by other games."""
    figures: dict[str, float] = {}
    measured = {}
    hand = partial(chromeld.hand, order="color")
    for name, renderer in RENDERERS.items():
        positions = _positions(name)
        for position in islice(positions, _WARM_UP):
            renderer.draw_table(*position)
            if name == "chromeld":
                hand(*position)
        measured[name] = list(islice(positions, 0, 7 * (_POSITIONS // (10 if quick else 1)), 7))
        figures |= _measure_table(name, measured[name])
    hands = measured["chromeld"]
    return {
        **{
            ratio: min(figures[f"{ratio}_{name}"] for name in RENDERERS)
            for ratio in ("picture_vs_cached_rgb", "picture_vs_plain_pillow")
        },
        **figures,
        "picture_ms_hand": mean(_milliseconds(hand, *position) for position in hands),
        "picture_largest_kb_hand": max(len(hand(*position).png) for position in hands) / 1000,
    }


if __name__ == "__main__":
    print(json.dumps(measure(quick="--quick" in sys.argv), indent=2))
