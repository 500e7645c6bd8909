"""The small print under a table: its house rules and computer levels."""

from collections.abc import Sequence
from typing import NamedTuple

from render.canvas import WIDTH, Canvas
from render.lettering import wrapped
from render.levels import level_name
from render.scene import Scene

_SIZE, _LINE_HEIGHT = 22, 27
_ROOM = WIDTH - 24


def level_names(scene: Scene) -> list[str]:
    names = (level_name(level, scene.strength, scene.words) for level in scene.levels)
    return [scene.words("table-level", level=name) for name in names]


class Footnote(NamedTuple):
    lines: tuple[str, ...]
    size: int

    @classmethod
    def of(cls, notes: Sequence[str]) -> "Footnote":
        if not notes:
            return cls((), _SIZE)
        # No-break spaces keep each note on one line.
        text = "\xa0· ".join(note.replace(" ", "\xa0") for note in notes)
        return cls(*wrapped(text, _SIZE, _ROOM, 3))

    @property
    def height(self) -> int:
        return len(self.lines) * _LINE_HEIGHT + 4 if self.lines else 0

    def draw(self, canvas: Canvas, top: int) -> None:
        for number, line in enumerate(self.lines):
            y, text = top + 12 + number * _LINE_HEIGHT, line.removesuffix("\xa0·")
            canvas.text(text, WIDTH // 2, y, self.size, _ROOM, "muted", align="m")
