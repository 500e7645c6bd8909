"""Film the README's two games by playing in `try` on a phone: python -m scripts.animations

Each is a fixed deal against the default computer. If a change to the deal or to that computer
leaves a tap with no button, choose another seed and its taps.
"""

import re
import sys
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw
from playwright.sync_api import Locator

from scripts.browsing import Visitor, find_chromium, trying
from scripts.screenshots import CHAT_COLOR, FOLDER, still

WINDOW = (390, 1000)  # a phone's width, and tall enough that no message is cut off
RING_COLOR, RING_WIDTH = "#fdf8ec", 4
LOOK_MS, TAP_MS, END_MS = 900, 450, 3500


class Game(NamedTuple):
    name: str
    seed: int
    taps: str


GAMES = (
    Game(
        "Chromeld",
        158,
        "Blue 9, Blue Reverse, Red Reverse, Wild, Yellow, Yellow Draw 2, Yellow 4, Yellow 7",
    ),
    Game("ChromaWerks", 106, "4, Rotate, 9, Flip ↕, 4, Slide to 6, 4, Slide to 7"),
)


class Frame(NamedTuple):
    picture: Image.Image
    milliseconds: int


def highlighted(picture: Image.Image, message: Locator, button: Locator) -> Image.Image:
    """With a ring around the button that is about to be tapped."""
    outer, inner = message.bounding_box(), button.bounding_box()
    assert outer and inner
    left, top = round(inner["x"] - outer["x"]), round(inner["y"] - outer["y"])
    right, bottom = left + round(inner["width"]), top + round(inner["height"])
    ring = (left - RING_WIDTH, top - RING_WIDTH, right + RING_WIDTH, bottom + RING_WIDTH)
    marked = picture.copy()
    ImageDraw.Draw(marked).rounded_rectangle(ring, 11, outline=RING_COLOR, width=RING_WIDTH)
    return marked


def film(visitor: Visitor, game: Game) -> list[Frame]:
    visitor.sit_down(game.name)
    panel = visitor.command("hand")
    frames = []
    for label in game.taps.split(", "):
        name = re.compile(rf"^\W*{re.escape(label)}$")
        button = panel.get_by_role("button", name=name, disabled=False)
        button.wait_for()  # the computer moves meanwhile
        picture = still(visitor, panel)
        frames += [Frame(picture, LOOK_MS), Frame(highlighted(picture, panel, button), TAP_MS)]
        visitor.click(button)
    panel.get_by_role("button", name="Rematch").wait_for()
    return [*frames, Frame(still(visitor, panel), END_MS)]


def padded(picture: Image.Image, height: int) -> Image.Image:
    canvas = Image.new("RGB", (picture.width, height), CHAT_COLOR)
    canvas.paste(picture)
    return canvas


def save(frames: list[Frame], height: int, path: Path) -> None:
    """With one palette, so that a frame stores only what has changed."""
    pictures = [padded(frame.picture, height) for frame in frames]
    strip = Image.new("RGB", (pictures[0].width, height * len(pictures)))
    for number, picture in enumerate(pictures):
        strip.paste(picture, (0, number * height))
    palette = strip.quantize(127, Image.Quantize.FASTOCTREE)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in pictures)
    durations = [frame.milliseconds for frame in frames]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


def main() -> None:
    if not find_chromium():
        sys.exit("This needs Chromium on the PATH.")
    films = {}
    for game in GAMES:
        with trying(game.seed, WINDOW) as visitor:
            menu = still(visitor, visitor.menu)
            films[game.name.lower()] = film(visitor, game)
    # The README shows all three side by side.
    height = max(menu.height, *(frame.picture.height for each in films.values() for frame in each))
    save([Frame(menu, 0)], height, FOLDER / "menu-on-a-phone.png")
    for name, frames in films.items():
        save(frames, height, FOLDER / f"{name}.gif")
    print(f"Wrote the animations in {FOLDER}")


if __name__ == "__main__":
    main()
