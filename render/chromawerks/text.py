"""ChromaWerks' grids in words."""

from functools import lru_cache

from more_itertools import sliced

from engine.chromawerks.cards import Card, back, face
from engine.chromawerks.grid import Grid, cells, complete_blocks, junctions, locked_cells, width
from engine.chromawerks.state import SOLO_1, View
from render.footnote import level_names
from render.scene import Scene
from render.words import Words

# Stands for a card from the pile in a preview. Broken all over, it completes no block.
UNKNOWN: Card = "XXXX/????"
PART_NAMES = {"R": "gears", "Y": "belts", "B": "pipes", "X": "broken"}
_LIMIT_THAT_MATTERS = 3  # in a puzzle


@lru_cache(maxsize=1024)
def side_text(side: str, words: Words) -> str:
    """The four quadrants in reading order: blue, red, yellow, broken."""
    return ", ".join(words(f"quadrant-{PART_NAMES[part]}") for part in side)


def as_shown(view: View, scene: Scene) -> View:
    """A stopped game has nobody to move and no card to place. A puzzle hides a far limit."""
    if scene.puzzle_actions and view.options.limit > _LIMIT_THAT_MATTERS:
        view = view._replace(options=view.options._replace(limit=0))
    return view._replace(over=True, drawn=None) if scene.stopped else view


def describe(view: View, scene: Scene, *, compact: bool = False) -> str:
    view, words = as_shown(view, scene), scene.words
    lines = [_standing(view, scene), _setup(view, scene)]
    if view.drawn:
        card = view.drawn if compact else card_text(view.drawn, words)
        lines.append(words("text-drawn-card", card=card))
    if view.options.mode == SOLO_1 and not (scene.daily or scene.puzzle_actions):
        lines.append(words("text-pile", count=view.pile))
    return "\n".join([*lines, grids_text(view, scene, compact)])


def scoring_text(view: View, scene: Scene) -> str:
    """How a solitaire scores. Empty in a duel or a puzzle."""
    if not view.options.solitaire or scene.puzzle_actions:
        return ""
    return scene.words(f"scoring-{'daily' if scene.daily else view.options.mode}", count=view.pile)


def grids_text(view: View, scene: Scene, compact: bool) -> str:
    lines = [scene.words("text-legend-letters" if compact else "text-legend-words")]
    for seat, grid in enumerate(view.grids):
        lines.append(_heading(view, seat, scene))
        lines += _rows(grid, scene.words) if compact else _cell_by_cell(grid, scene.words)
    return "\n".join(lines)


def _standing(view: View, scene: Scene) -> str:
    words = scene.words
    if scene.stopped:
        return words("text-stopped")
    if not view.over:
        return words("text-to-move", player=scene.names[view.turn])
    if view.options.solitaire:
        return words("text-stopped" if view.winner is None else "text-finished")
    if view.winner is None:
        return words("text-draw")
    resigned = [words("text-resigned", player=scene.names[seat]) for seat in view.resigned]
    return " ".join([*resigned, words("text-winner", player=scene.names[view.winner])])


def _setup(view: View, scene: Scene) -> str:
    words, options = scene.words, view.options
    if scene.puzzle_actions:
        return words("picture-puzzle")
    notes = [words("picture-daily" if scene.daily else f"mode-{options.mode}")]
    if not options.solitaire:
        notes += [words("table-limit", count=options.limit), *level_names(scene)]
    return " · ".join(notes)


def _heading(view: View, seat: int, scene: Scene) -> str:
    grid, words = view.grids[seat], scene.words
    blocks, total = len(complete_blocks(grid)), len(junctions(width(grid)))
    heading = words("text-grid", player=scene.names[seat], count=blocks, total=total)
    left = view.actions_left(seat)
    if left is None:
        return f"{heading} {words('text-actions-taken', count=view.actions[seat])}"
    return f"{heading} {words('text-actions-left', count=left)}"


def card_text(card: Card, words: Words) -> str:
    return words("text-sides", face=side_text(face(card), words), back=side_text(back(card), words))


def _cell_by_cell(grid: Grid, words: Words) -> list[str]:
    locked = locked_cells(grid)
    lines = [
        words(
            "text-cell-locked" if cell in locked else "text-cell",
            cell=cell,
            card=card_text(card, words) if card else words("text-empty"),
        )
        for cell, card in enumerate(grid, 1)
    ]
    return lines + [
        words(
            "text-block",
            color=words(f"quadrant-{PART_NAMES[block.color]}"),
            cells=", ".join(map(str, block.cells)),
        )
        for block in complete_blocks(grid)
    ]


def _rows(grid: Grid, words: Words) -> list[str]:
    entries = [
        f"{cell} {'?' if card == UNKNOWN else card or '–'}"
        for cell, card in zip(cells(grid), grid, strict=True)
    ]
    lines = [", ".join(row) for row in sliced(entries, width(grid))]
    if locked := locked_cells(grid):
        lines.append(words("text-locked", cells=", ".join(map(str, sorted(locked)))))
    return lines
