"""A duel's hints and review, as a player meets them."""

from dataclasses import replace

import pytest

from cogs.coaching.screens import review_page
from cogs.core.message import MAX_LONG_TEXT, MAX_TEXT, Button
from cogs.games.registry import SCREENS
from cogs.tables.screens.viewing import Viewing
from data.catalogue import LANGUAGES, catalogue
from data.people.preferences import Preferences
from engine.chromawerks import coach
from engine.chromawerks.duel_review import DuelFault
from engine.chromawerks.duel_tries import judge_try
from engine.chromawerks.game import CHROMAWERKS
from service.tables.pacing import PACES
from service.workers.pool import Workers
from service.workers.processes import WorkersBusy
from tests.data.stored_games import dealt
from tests.support.computer import played
from tests.support.messages import labels, private_note
from tests.support.positions import FINISHED, ONE_ROTATION_SHORT, blockless
from tests.support.setups import GRIDS, give_up

ONE_CARD_SHORT = ["XXXX/XXXX", *FINISHED[1:]]
THREATENED = {"grids": [blockless(), ONE_ROTATION_SHORT]}


@pytest.fixture(autouse=True)
def uncompiled(monkeypatch):
    """The coach works without Numba, as it does during the first compile."""

    async def compiling(workers):
        raise WorkersBusy

    monkeypatch.setattr(Workers, "awake", compiling)
    monkeypatch.setattr(Workers, "solve_apart", Workers.solve)  # no process to start for each test


async def ann_overlooks_a_threat(club):
    await club.start_from("chromawerks", THREATENED)
    await club.ann.slash(club.channel, "chromawerks rotate", cell=2)
    await club.ben.slash(club.channel, "chromawerks rotate", cell=1)


async def test_a_hint_warns_first_and_then_gives_the_swap_that_stops_the_threat(club):
    await club.start_from("chromawerks", THREATENED, rated=False)
    hint = await club.ann.slash(club.channel, "chromawerks hint")
    assert "can win next turn (Rotate card 1)" in private_note(hint)
    assert "Next:" not in private_note(hint)
    action = await club.press(club.ann, hint.response.message, "Show the next action")
    assert "Next: **Swap card" in private_note(action)
    assert "It stops the threat." in private_note(action)
    assert catalogue()("prompt-card") not in private_note(action)  # its cards' buttons are gone
    await club.press(club.ann, action.response.message, "Make this move")
    assert "win with one" not in private_note(
        await club.ben.slash(club.channel, "chromawerks hint")
    )


async def test_a_review_lets_the_player_try_before_it_shows_the_answer(club, monkeypatch):
    await ann_overlooks_a_threat(club)
    overview = await club.press(club.ann, club.table_message(), "Review")
    assert "1. Action 1, Ann: Rotate card 2. After that, Ben could win" in private_note(overview)
    assert "aren't chances to win" in private_note(overview)
    monkeypatch.delattr(Workers, "solve_apart")  # its pages work nothing out again
    page = await club.press(club.ann, overview.response.message, "Decision 1 of 1")
    assert "Can you find a safe action?" in private_note(page)
    assert page.response.attachments[0].filename == "position.png"

    async def attempt(page, move):
        page = await club.choose(club.ann, page.response.message, "review-page", "3")
        return await club.choose(club.ann, page.response.message, "review-page", f"try {move}")

    wrong = await attempt(page, "flip 3 h")
    assert "lets the opponent win. The winning reply: Rotate card 1." in private_note(wrong)
    assert "The reply: Rotate card 1." in wrong.response.attachments[0].description
    assert all("Better" not in private_note(each) for each in (overview, page, wrong))
    right = await attempt(wrong, "swap 3 1")
    own = catalogue()("action-swap", cell=3, other=1)
    assert private_note(right).strip() == f"✅ **You found one:** {own}."
    drawn = right.response.attachments[0].description
    assert f"Your find: {own}." in drawn and "Better" not in drawn
    again = await club.press(club.ann, right.response.message, "Back to the position")
    answer = await club.press(club.ann, again.response.message, "Show the answer")
    assert "The winning reply: Rotate card 1.\nBetter: **Swap card" in private_note(answer)
    assert own not in private_note(answer)  # so the try was not merely the coach's own move
    assert "You found" not in private_note(answer)
    assert answer.response.id == overview.response.id


async def test_the_last_turns_and_the_review_of_a_game_at_its_limit_speak_of_blocks(club):
    await club.start_from(
        "chromawerks", {"grids": [blockless(), ONE_CARD_SHORT]}, rated=False, limit=4
    )
    for turn in range(4):
        assert ("most blocks wins (Ann 0, Ben 3)" in club.table_message().content) == (turn > 0)
        if turn == 2:
            hint = await club.ann.slash(club.channel, "chromawerks hint")
            assert "most blocks wins (you 0, them 3)." in private_note(hint)
            assert "from finishing" not in private_note(hint)
            action = await club.press(club.ann, hint.response.message, "Show the next action")
            assert "Complete blocks after it: 0 for you, 3 for them." in private_note(action)
        if turn == 3:
            hint = await club.ann.slash(club.channel, "chromawerks hint")
            assert "can win on blocks with the last action" in private_note(hint)
        for person in club.ann, club.ben:
            await person.slash(club.channel, "chromawerks rotate", cell=1)
    assert "so complete blocks decide" in club.table_message().content
    overview = await club.press(club.ann, club.table_message(), "Review")
    assert "complete blocks decided it: Ann 0, Ben 3." in private_note(overview)
    assert overview.response.attachments[0].description.startswith("Complete blocks")


async def test_a_reviews_buttons_need_no_earlier_page_and_bear_odd_arguments(club):
    await ann_overlooks_a_threat(club)
    message, table = club.table_message(), await club.table()
    for arguments, shown in (("9:try swap 0 0", "Can you find"), ("-1:answer", "**Review**")):
        page = await club.press_raw(club.cat, message, f"review-page:{table.id}:{arguments}")
        assert shown in private_note(page)


async def test_an_action_that_the_clock_played_is_not_blamed_on_the_player(club):
    await club.start_from("chromawerks", THREATENED)
    await club.wait(PACES["normal"].turn + 1)
    await club.ben.slash(club.channel, "chromawerks rotate", cell=1)
    overview = await club.press(club.ann, club.table_message(), "Review")
    assert "(played automatically when time ran out). After that, Ben could win" in private_note(
        overview
    )


async def test_a_running_game_has_no_review(club):
    table = await club.start_from("chromawerks", THREATENED)
    peek = await club.press_raw(club.ann, club.table_message(), f"review-page:{table.id}:1:answer")
    assert private_note(peek) == catalogue()("game-not-finished")


async def test_a_game_too_short_or_too_long_says_so(club, monkeypatch):
    await club.start_from("chromawerks", GRIDS)
    await give_up(club, club.ann)
    assert "too short" in private_note(await club.press(club.ann, club.table_message(), "Review"))
    await ann_overlooks_a_threat(club)
    monkeypatch.setattr(CHROMAWERKS, "coach", CHROMAWERKS.coach._replace(longest_review=1))
    refused = await club.press(club.ann, club.table_message(), "Review")
    assert "it has 2 moves, and the limit is 1" in private_note(refused)


async def test_hard_can_be_played_and_shows_in_the_stats(club):
    await club.start_from("chromawerks", {**GRIDS, "turn": 1}, players=1, level="hard")
    await club.wait(9)
    assert (await club.table()).move_count == 1
    await club.ann.slash(club.channel, "chromawerks rotate", cell=1)  # or the game is aborted
    await give_up(club, club.ann)
    assert "Review" in labels(club.table_message())
    assert "\n  - Hard: 0 won" in private_note(await club.ann.slash(club.channel, "stats"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_fits_discord_in_words_and_in_pictures(language, caplog):
    record = played("chromawerks", ["normal", "easy"], 1, mode="draft")
    review = coach.review(record)
    first = review.findings[0]
    tries = {
        f"try {move}": judge_try(first, str(move)) for move in (first.better, first.decision.played)
    }
    pages = [(0, "", True), (0, "", False), (1, "", False), (1, "1", False)]
    pages += [(1, pick, False) for pick in tries]
    pages += [(page, "answer", True) for page in range(1, len(DuelFault) + 1)] + [
        (2, "answer", False)
    ]
    table = dealt("chromawerks", mode="draft")
    seats = tuple(seat._replace(name="*" * 31 + str(n)) for n, seat in enumerate(table.seats))
    table = replace(table, seats=seats, state=record.replay().state)
    for pictures in (True, False):
        for page, pick, by_blocks in pages:
            viewing = Viewing(table, catalogue(language), Preferences(pictures=pictures), 0, pick)
            found = first._replace(fault=list(DuelFault)[page - 1], by_blocks=by_blocks)
            shown = review._replace(findings=(found,) * 7, by_blocks=by_blocks)
            screen = review_page(
                SCREENS["chromawerks"].coach, viewing, shown, page, tries.get(pick)
            )
            assert len(screen.text) <= MAX_TEXT
            assert 0 < len(screen.file.alt if pictures else screen.long_text) <= MAX_LONG_TEXT
            assert (screen.file is not None) == pictures
            controls = [each for row in screen.rows for each in row]
            assert len({each.id for each in controls}) == len(controls)
            assert all(isinstance(each, Button) or len(each.options) <= 25 for each in controls)
    assert not caplog.records
