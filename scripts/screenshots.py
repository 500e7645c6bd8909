"""Make docs/images/ by playing in `try` with fixed deals: python -m scripts.screenshots"""

import sys
from contextlib import AbstractContextManager
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import Locator

from data.catalogue import catalogue
from render.chromawerks.lesson import chromawerks_basics
from render.chromeld.lesson import chromeld_cards
from scripts.browsing import Visitor, find_chromium, trying

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "images"
WINDOW, SCALE = (630, 1300), 1.5
CHROMELD_SEED, CHROMAWERKS_SEED = 13, 46
CHAT_COLOR = "#313338"


def playing(seed: int) -> AbstractContextManager[Visitor]:
    return trying(seed, WINDOW, SCALE)


def still(visitor: Visitor, message: Locator) -> Image.Image:
    visitor.page.mouse.move(0, 0)  # or the message would be lit
    visitor.page.evaluate("document.activeElement.blur()")
    visitor.spare_height(message)  # waits for its picture
    return Image.open(BytesIO(message.screenshot())).convert("RGB")


def shot(visitor: Visitor, message: Locator) -> Image.Image:
    picture = still(visitor, message)
    picture = picture.crop((20, 2, picture.width - 20, picture.height - 14))
    return ImageOps.expand(picture, 20, fill=CHAT_COLOR)


def chromeld() -> dict[str, Image.Image]:
    with playing(CHROMELD_SEED) as visitor:
        shots = {"menu": shot(visitor, visitor.menu)}
        table = visitor.command("chromeld new")
        for _ in range(3):
            visitor.press(table, "Add computer")
        shots["lobby"] = shot(visitor, table)
        visitor.press(table, "Start")
        hand = visitor.command("hand")
        visitor.await_turn(hand)
        shots["chromeld-table"] = shot(visitor, table)
        shots["chromeld-hand"] = shot(visitor, hand)
        return shots


def chromawerks() -> dict[str, Image.Image]:
    with playing(CHROMAWERKS_SEED) as visitor:
        visitor.command("chromawerks new", level="Easy")
        pad = visitor.command("hand")
        shots = {}
        while visitor.await_turn(pad):
            if pad.locator(".button-style-3").count() >= 6 and "card" not in shots:  # locked cards
                visitor.press(pad, "3")
                shots["card"] = shot(visitor, pad)
                visitor.press(pad, "Back")
            pad = visitor.follow_hint(pad)
        visitor.press(pad, "Review")
        shots["review"] = shot(visitor, visitor.newest)
        draft = visitor.command("chromawerks new")
        visitor.choose(draft, 0, "Draft")
        visitor.press(draft, "Add computer")
        visitor.press(draft, "Start")
        pad = visitor.command("hand")
        for _ in range(3):
            visitor.await_turn(pad)
            visitor.click(pad.locator(".component-button:enabled").first)
        visitor.await_turn(pad)
        shots["draft"] = shot(visitor, draft)
        return {f"chromawerks-{name}": picture for name, picture in shots.items()}


def tournament() -> dict[str, Image.Image]:
    """Its second round. The first is awarded, table by table."""
    with playing(CHROMAWERKS_SEED) as visitor:
        words = catalogue("en")
        visitor.command(
            "tournament new",
            game="ChromaWerks",
            format=words("tournament-choice-swiss"),
            pace=words("pace-normal"),
            name="Friday night",
            computers="4",
        )
        event = visitor.latest("Organised by")
        for name in ("Ben", "Ann"):
            visitor.become(name)
            visitor.press(event, "Join")
        visitor.press(event, "Start")
        for number in (1, 2, 3):
            visitor.press(event, "Manage")
            tools = visitor.latest("")
            visitor.choose(tools, 1, f"Table {number}")
            visitor.click(tools.get_by_role("button", name="the win").first)
        event.get_by_text("Round 2").first.wait_for()
        event.get_by_text("Table 3").wait_for()
        return {"tournament": shot(visitor, event)}


def main() -> None:
    if not find_chromium():
        sys.exit("This needs Chromium on the PATH.")
    pictures = chromeld() | chromawerks() | tournament()
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, picture in pictures.items():
        small = picture.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
        small.save(FOLDER / f"{name}.png", optimize=True)
    words = catalogue("en")
    (FOLDER / "chromeld-rules.png").write_bytes(chromeld_cards(words).png)
    (FOLDER / "chromawerks-rules.png").write_bytes(chromawerks_basics(words).png)
    print(f"Wrote the pictures in {FOLDER}")


if __name__ == "__main__":
    main()
