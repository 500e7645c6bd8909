"""The menu and its pages."""

import pytest

from data.catalogue import catalogue
from data.tables.model import Status
from engine.games import GAMES
from tests.support.messages import buttons, labels, private_note


async def posted(club):
    return (await club.ann.slash(club.channel, "menu")).response.message


async def page(club, person, message, *path):
    for label in path:
        message = (await club.press(person, message, label)).response.message
    return message


async def test_the_menu_is_public_and_has_its_five_buttons(club):
    menu = await posted(club)
    assert not menu.flags.ephemeral
    assert labels(menu) == ["Chromeld", "ChromaWerks", "Today's puzzle", "Learn", "More"]


@pytest.mark.parametrize("game", GAMES)
async def test_play_the_computer_deals_at_once(club, game):
    name = catalogue()(f"board-{game}")
    await page(club, club.ben, await posted(club), name, "Play the computer")
    table = await club.table(club.ben)
    assert (table.game, table.status, table.has_computer) == (game, Status.RUNNING, True)


async def test_every_button_of_learn_and_more_has_its_own_private_answer(club):
    menu, answers = await posted(club), []
    for name in ("Learn", "More"):
        for button in buttons(await page(club, club.ben, menu, name)):
            shown = await page(club, club.ben, menu, name)
            answers.append(private_note(await club.press(club.ben, shown, button.label)))
    assert len(set(answers)) == len(answers) - 1  # both lead back to the menu
    assert not {catalogue()("button-unknown"), catalogue()("unexpected-error")} & {*answers}
