"""On a phone of 390 by 700, the turn, the picture and the buttons fit, in wordy languages too."""

from dataclasses import replace

import pytest

from data.catalogue import catalogue
from engine.chromeld.state import HOUSE_RULES
from engine.record import Record
from scripts.browsing import trying
from service.tables import lobby, play
from tests.cli.test_try_out import chromium  # noqa: F401
from tests.support.positions import ONE_ROTATION_SHORT, blockless
from tests.support.setups import PILE, hands

# Ann ends up with 18 cards, of which 7 can be played.
BIG_HAND = "RS R1 R3 R7 R8 RR G5 W G1 G2 G8 GS B1 B3 BR Y2 Y4 Y6 YS"
ROUND = ((0, "play RS"), (2, "play RR"), (1, "play W red"), (0, "play R1"), (3, "play R2"))
ROUND += ((2, "draw"), (2, "pass"), (1, "play R5"))
# To the last control from whose turn it is, which is the first text in bold after any long recap.
SPARE_HEIGHT = """it => {
    const text = it.querySelector('.message-content'), bold = text.querySelector('strong');
    const recap = text.querySelector('.markdown-subtext');
    const below = recap && bold && !recap.contains(bold)
        && recap.getBoundingClientRect().bottom <= bold.getBoundingClientRect().top;
    return it.closest('#channel-timeline').clientHeight - it.getBoundingClientRect().bottom
        + (below ? recap.getBoundingClientRect().bottom : text.getBoundingClientRect().top);
}"""


@pytest.fixture
def staged(monkeypatch):
    """Chromeld starts after a crowded round."""
    start = lobby.start

    def staged_start(table, user_id):
        started = start(table, user_id)
        if table.game != "chromeld":
            return started
        held = (f"{BIG_HAND} W4", "W R5 G3 G4", "RR B4 B6", "R2 Y7 Y8")
        position = hands(*held, top="R9", draw=["Y1", "R4", *PILE])
        state = Record("chromeld", 4, started.seed, table.options, position).start()
        started = replace(started, seats=table.seats, position=position, state=state)
        for seat, move in ROUND:
            started = play.computer_move(started, seat, move)
        return started

    monkeypatch.setattr(lobby, "start", staged_start)


@pytest.mark.usefixtures("chromium", "staged")
@pytest.mark.parametrize("language", ["de", "ru"])
def test_every_screen_of_a_game_fits_a_phone(language, tmp_path):
    words, spare = catalogue(language), {}
    with trying(seed=13) as ann:

        def measure(name, message, *presses):
            for label in presses:
                ann.press(message, label)
            message.locator("img.attachment-image").wait_for()
            spare[name] = ann.measure(message, SPARE_HEIGHT)
            message.evaluate("it => it.scrollIntoView({block: 'nearest'})")
            ann.screenshot(tmp_path / f"{name}.png")

        back = words("button-back")
        ann.choose(ann.command("preferences"), 1, words("language-name"))
        table = ann.command("chromeld new", computers="3", **dict.fromkeys(HOUSE_RULES, "True"))
        measure("table", table)
        ann.press(table, words("button-hand"))
        hand = ann.latest("Only you")
        measure("hand", hand)
        measure("colours", hand, words("rank-wild"))
        measure("hand swap", hand, back, "7")
        ann.press(hand, back)
        ann.press(hand, words("button-resign"))
        spare["resign"] = ann.spare_height(ann.latest(words("button-resign-now")))
        ann.go("DMs")
        measure("hand by DM", ann.newest)

        solo = ann.command("chromawerks solo", mode="Solo 2 (Big Grid)")
        measure("solo 2", solo)
        measure("solo 2 card", solo, "6")
        measure("solo 2 moved", solo, words("picture-rotate"))

        ann.go("games")
        ann.press(ann.latest(words("button-resign-now")), words("button-resign-now"))
        pad = ann.command("chromawerks new", level="Easy")
        pad.get_by_role("button", name="5", exact=True, disabled=False).wait_for()
        measure("duel", pad)
        ann.press(pad, "5")
        pad = ann.latest(words("prompt-action", cell=5))
        measure("duel card", pad)
        measure("duel swap", pad, words("button-swap"))
        ann.press(pad, back)
        pad.get_by_text(words("menu-preview")).wait_for()
        menus = [
            words("menu-preview") in each for each in pad.get_by_role("combobox").all_inner_texts()
        ]
        ann.choose(pad, menus.index(True), words("action-rotate", cell=5))
        measure("duel preview", pad)
        measure("pad", pad, words("button-make-move"))
        ann.press(ann.command("resign"), words("button-resign-now"))

        draft = ann.command("chromawerks new", level="Easy", setup="Draft")
        draft.get_by_role("button", name=words("button-other-grid", player="").strip()).wait_for()
        measure("draft", draft)
        ann.press(draft, words("button-pad"))
        measure("draft pad", ann.latest("Only you"))
    assert min(spare.values()) >= 0, spare


@pytest.mark.usefixtures("chromium")
def test_a_duels_hint_and_review_fit_a_phone(monkeypatch, tmp_path):
    """A Swap is the only safe action here, so the answer has its taller picture."""
    start, words, spare = lobby.start, catalogue("de"), {}
    position = {"grids": [blockless(), ONE_ROTATION_SHORT]}

    def threatened_start(table, user_id):
        state = Record(table.game, 2, 1, table.options, position).start()
        return replace(start(table, user_id), seats=table.seats, position=position, state=state)

    monkeypatch.setattr(lobby, "start", threatened_start)
    with trying(seed=13) as ann:

        def measure(name, message, *presses):
            for label in presses:
                ann.press(message, label)
            message.locator("img.attachment-image").wait_for()
            spare[name] = ann.measure(message, SPARE_HEIGHT)
            ann.screenshot(tmp_path / f"{name}.png")

        ann.choose(ann.command("preferences"), 1, words("language-name"))
        table = ann.command("chromawerks new", level="Hard")
        ann.command("chromawerks hint")
        hint = ann.latest(words("button-hint-action"))
        measure("hint", hint)
        measure("hinted action", hint, words("button-hint-action"))
        ann.command("chromawerks rotate", cell="2")
        ann.press(table, words("button-review"))
        first = words("button-review-finding", number=1, count=1)
        review = ann.latest(first)
        measure("overview", review)
        measure("position", review, first)
        for name, action in (
            ("wrong try", words("action-rotate", cell=3)),
            ("right try", words("action-swap", cell=3, other=1)),
        ):
            ann.choose(review, 0, words("button-card", cell=3))
            ann.choose(review, 0, action)
            measure(name, review)
        measure("answer", review, words("button-review-position"), words("button-review-answer"))
    assert min(spare.values()) >= 0, spare
