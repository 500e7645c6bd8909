"""A puzzle's task is in view together with its buttons, at every step."""

from unittest.mock import patch

import pytest

from data.catalogue import catalogue
from engine.puzzles.generating import generate
from scripts.browsing import trying
from tests.cli.test_try_out import chromium  # noqa: F401
from tests.support.puzzles import wrong_move

LENGTHS = {"finish": 3, "win": 2, "go-out": 8}


@pytest.mark.usefixtures("chromium")
def test_no_step_of_a_puzzle_needs_scrolling(tmp_path):
    words, spare = catalogue("de"), {}  # whose texts are long
    puzzles = {
        kind: generate(kind, 1, actions=actions, compiled=False)
        for kind, actions in LENGTHS.items()
    }

    async def take(self, kinds, difficulty):
        return puzzles[kinds[0]]

    def look(step):
        spare[kind, step] = ann.spare_height(message)
        ann.screenshot(tmp_path / f"{kind}-{step}.png")

    with patch("service.puzzles.supply.Supply.take", take), trying() as ann:
        ann.choose(ann.command("preferences"), 1, words("language-name"))
        for kind in LENGTHS:
            message = ann.command("puzzle", kind=catalogue()(f"kind-{kind}"))
            look("first")
            ann.press(message, words("button-hint"))
            look("hint")
            if kind != "go-out":
                ann.press(message, wrong_move(puzzles[kind]).split()[1])
                look("card")
                ann.click(message.get_by_role("button", name=words("picture-flip-h")))
                look("tried")
            ann.press(message, words("button-puzzle-solution"))
            look("solution")
        kind, message = "past-day", ann.command("help", topic=catalogue()("topic-practice"))
        ann.press(message, words("button-past-days"))
        ann.click(message.get_by_role("button").first)
        look("first")
        ann.press(message, "1")
        ann.click(message.get_by_role("button", name=words("picture-flip-h")))
        look("moved")
        ann.press(message, words("button-hint"))
        look("hint")
    assert min(spare.values()) >= 0, spare
