"""The menu and its pages."""

import pytest

from data.catalogue import catalogue
from data.durations import DAY
from tests.support.menu import tap
from tests.support.messages import buttons, labels, private_note, text
from tests.support.setups import deny_bot

LABELS = ["Chromeld", "ChromaWerks", "Today's puzzle", "Puzzles", "Learn", "More"]


async def test_the_menu_is_public_with_six_buttons_and_a_described_picture(menu):
    assert not menu.flags.ephemeral and labels(menu) == LABELS
    assert catalogue()("tagline-chromeld") in menu.attachments[0].description


async def test_where_the_bot_may_not_attach_the_menu_says_it_in_words(club):
    await deny_bot(club, club.channel, "attach_files")
    menu = (await club.ann.slash(club.channel, "menu")).response.message
    assert not menu.attachments and labels(menu) == LABELS
    assert catalogue()("tagline-chromawerks") in text(menu)


async def test_it_works_months_and_a_restart_later_and_no_press_alters_it(club, menu):
    await club.restart(after=100 * DAY)
    for label in LABELS:
        answer = (await club.press(club.ben, menu, label)).response
        assert answer.ephemeral and buttons(answer.message)
    [after] = [each for each in club.channel.history() if not each.flags.ephemeral]
    assert (after.id, after.edited_at, labels(after)) == (menu.id, None, LABELS)


async def test_every_button_of_learn_and_more_has_its_own_private_answer(club, menu):
    answers = []
    for name in ("Learn", "More"):
        for label in labels((await tap(club, club.ben, menu, name)).response.message):
            answers.append(private_note(await tap(club, club.ben, menu, name, label)))
    assert len(set(answers)) == len(answers) - 1  # both lead back to the menu
    assert not {catalogue()("button-unknown"), catalogue()("unexpected-error")} & {*answers}


@pytest.mark.parametrize(
    "forged",
    ["menu-game:go", "menu-computer:go", "menu-friends:", "menu-solo:chromawerks:duel"],
)
async def test_a_button_for_no_game_of_ours_is_refused(club, menu, forged):
    answer = await club.press_raw(club.ann, menu, forged)
    assert private_note(answer) == catalogue()("button-unknown")
    assert not await club.bot.db.rows("SELECT 1 FROM tables")


async def test_an_open_game_is_resumed_by_its_player_and_nobody_else(club, menu):
    table = await club.start("chromeld")
    resumed = await tap(club, club.ann, menu, "Chromeld", "Resume Chromeld")
    assert resumed.response.ephemeral
    assert "You hold" in resumed.response.message.attachments[0].description
    stranger = await club.press_raw(club.cat, menu, f"menu-resume:{table.id}")
    assert private_note(stranger) == catalogue()("table-unknown")


async def test_the_button_for_a_lobby_that_has_closed_says_so(club, menu):
    lobby = await club.lobby("chromeld", players=1)
    page = (await tap(club, club.ann, menu, "Chromeld")).response.message
    await club.press(club.ann, lobby, "Close lobby")
    late = await club.press(club.ann, page, "My Chromeld lobby")
    assert catalogue()("closed-cancelled") in private_note(late)


async def test_a_puzzle_is_two_taps_away(club, menu):
    answer = (await tap(club, club.ben, menu, "Puzzles", "Solve a puzzle")).response
    assert answer.message.flags.ephemeral and "Solution" in labels(answer.message)
