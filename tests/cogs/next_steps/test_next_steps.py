"""No dead ends: refusals, help, lessons and empty pages offer the next step as a button."""

import pytest

from cogs.help.commands import topics
from data.catalogue import catalogue
from data.tables.model import Status
from service.games.registry import LESSONS
from tests.support.messages import buttons, labels, private_note
from tests.support.setups import ann_wins, hands

words = catalogue()


def actions(message):
    return [button.custom_id.split(":")[0] for button in buttons(message) if button.custom_id]


def last(result):
    return [result.response, *result.followups][-1].message


async def press_through(club, person, message, *keys):
    for key in keys:
        message = last(await club.press(person, message, words(key)))
    return message


@pytest.mark.parametrize("command", ["hand", "games", "resign", "chromeld draw"])
async def test_no_game_leads_to_the_menu(club, command):
    refused = last(await club.ann.slash(club.channel, command))
    assert "menu-game" in actions(await press_through(club, club.ann, refused, "button-menu"))


async def test_a_refused_move_leads_to_the_hand_unless_it_was_made_there(club):
    table = await club.start_from("chromeld", hands("R7 G1", "G2 G3"))
    for person, card in ((club.ann, "G1"), (club.ben, "G2")):
        refused = last(await person.slash(club.channel, "chromeld play", card=card))
        hand = await press_through(club, person, refused, "button-hand")
        assert "Resign" in labels(hand)
    assert not buttons(last(await club.press_raw(club.ben, hand, f"move:{table.id}:0:play G2")))


async def test_a_bystander_is_offered_a_game_of_their_own(club):
    await club.start_from("chromeld", hands("R7 G1", "G2 G3"))
    refused = last(await club.press(club.cat, club.table_message(), "My hand"))
    await press_through(club, club.cat, refused, "button-new-game", "button-menu-computer")
    assert (await club.table(club.cat)).status is Status.RUNNING


async def test_a_game_that_is_over_leads_to_a_new_one(club):
    table = await ann_wins(club)
    refused = await club.press_raw(club.ben, club.table_message(), f"move:{table.id}:1:draw")
    assert private_note(refused) == words("game-over")
    assert buttons(last(refused))[0].custom_id == "menu-game:chromeld"


async def test_a_game_elsewhere_leads_to_my_games_and_a_lobby_to_itself(club):
    await club.lobby("chromeld")
    refused = last(await club.ann.slash(club.guild.create_text_channel("other"), "hand"))
    assert "menu-games" in actions(refused)
    refused = last(await club.ann.slash(club.channel, "chromeld draw"))
    assert "Start" in labels(await press_through(club, club.ann, refused, "button-show-lobby"))


async def test_a_closed_lobby_leads_to_a_new_game(club):
    await club.lobby("chromawerks", players=1)
    await club.ann.slash(club.channel, "resign")
    page = await press_through(club, club.ben, club.table_message(), "button-new-game")
    assert page.flags.ephemeral and "menu-computer" in actions(page)
    assert labels(club.table_message()) == [words("button-new-game"), words("button-menu")]


async def test_every_help_page_and_empty_page_leads_to_a_game(club):
    pages = [("help", {"topic": topic}) for topic in topics()]
    pages += [("leaderboard", {"game": board}) for board in ("chromeld", "solo1", "daily")]
    for command, options in (*pages, ("history", {}), ("stats", {})):
        page = last(await club.ann.slash(club.channel, command, **options))
        ways_to_play = {"menu-game", "menu-friends", "play-daily", "puzzles", "puzzle"}
        assert ways_to_play & set(actions(page)), (command, options)


@pytest.mark.parametrize("game", LESSONS)
async def test_the_end_of_a_lesson_deals_a_real_game(club, game):
    page, steps = last(await club.ann.slash(club.channel, "help")), LESSONS[game].steps
    end = await club.press_raw(club.ann, page, f"lesson:{game}:{len(steps) - 1}:{steps[-1].taught}")
    await press_through(club, club.ann, last(end), "button-menu-computer")
    table = await club.table()
    assert (table.game, table.status) == (game, Status.RUNNING)
