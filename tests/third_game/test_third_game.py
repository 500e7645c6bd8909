"""A game that the product has never heard of gets everything that is shared."""

import discord
import pytest

from data.catalogue import catalogue
from data.tables.model import Status
from engine import computers
from engine.games import GAMES
from tests.support.calls import pings
from tests.support.club import COMPUTER_PAUSE, open_club
from tests.support.hall import Hall
from tests.support.messages import labels, private_note, text
from tests.support.searches import play, tables_of
from tests.support.setups import add_moderator
from tests.third_game.registering import tally_registered


@pytest.fixture
def tally():
    with tally_registered():
        yield


@pytest.fixture
def club(tally, translated_commands, club):
    """The game is registered before the bot is built."""
    return club


async def add(club, *cards):
    for card in cards:
        result = await club.press(await club.mover(), club.table_message(), card)
    return result


def offered(message):
    controls = [child for row in message.components for child in row.children]
    menus = [each for each in controls if isinstance(each, discord.SelectMenu)]
    return {menu.custom_id.split(":")[0]: [each.value for each in menu.options] for menu in menus}


def choices(club, command):
    return [choice.value for choice in club.bot.tree.get_command(command).parameters[0].choices]


async def test_a_game_outlasts_a_restart_and_reaches_ratings_stats_and_history(club):
    await club.start("tally")
    winner = await club.mover()
    await add(club, "oak", "oak")
    await club.restart()
    assert private_note(await add(club, "oak")) == "An oak would pass the goal."
    await add(club, "acorn")
    ended = club.table_message()
    assert f"{winner.user.name} wins" in ended.content and "→" in ended.content
    assert labels(ended) == ["Rematch", "Replay", "Leaderboard"]

    board = private_note(await winner.slash(club.channel, "leaderboard", game="tally"))
    assert "Tally" in board and "won 1 of 1" in board and "won 0 of 1" in board
    assert "**Tally** · 1 game" in private_note(await winner.slash(club.channel, "stats"))
    listed = (await winner.slash(club.channel, "history")).response.message
    assert "**Tally** · Won" in text(listed)
    viewer = await club.choose(winner, listed, "choose-game", *offered(listed)["choose-game"])
    last = (await club.press(winner, viewer.response.message, "Last")).response.message
    assert "move 3 of 3" in last.content and "added a brown acorn" in last.content
    assert last.attachments[0].description == "5 of 5"


async def test_a_slow_player_is_nudged_and_then_misses_the_turn(club):
    await club.start("tally")
    slow = await club.mover()
    await club.wait(41)
    [nudge] = pings(club)
    assert nudge.content.startswith(f"<@{slow.id}>, it's your turn in Tally")
    await club.wait(80)
    assert f"Out of time: {slow.user.name} added a brown acorn" in club.table_message().content


async def test_a_computer_plays_at_the_only_level_that_the_game_has(club):
    await club.press(club.ann, await club.lobby("tally", players=1), "Add computer")
    assert offered(club.table_message())["level"] == ["normal"]
    await club.press(club.ann, club.table_message(), "Start")
    before = 0
    if await club.mover() is club.ann:
        await add(club, "acorn")
        before = 1
    await club.wait(COMPUTER_PAUSE + 1)
    assert (await club.table()).state.total == before + 2


def test_a_game_without_an_expert_needs_no_warming_up_and_has_a_quick_move(tally):
    for other in set(GAMES) - {"tally"}:
        del GAMES[other]  # compiling theirs is slow; the fixture puts them back
    computers.warm_up()
    game = GAMES["tally"]
    view = game.view(game.deal(2, game.read_options({}), 0), 0)
    assert computers.quick_move("tally", view, 0) == "acorn"


async def test_a_solitaire_without_a_par_ends_on_its_own_board(club):
    await club.ann.slash(club.channel, "tally new", alone=True)
    await add(club, "oak", "oak", "acorn")
    await club.wait(31)
    table = await club.table()
    assert (table.status, table.par, table.due_at) == (Status.FINISHED, None, None)
    assert "You reached 5 in 3 moves." in club.table_message().content
    board = private_note(await club.ann.slash(club.channel, "leaderboard", game="tally-alone"))
    assert "**Ann** · 5 in 3 moves" in board


async def test_a_server_keeps_its_choice_for_the_game_among_its_other_settings(club):
    moderator = add_moderator(club)
    await moderator.slash(club.channel, "tally goal", goal=9)
    shown = private_note(await moderator.slash(club.channel, "settings", pace="fast"))
    assert "Tally goes to 9" in shown
    assert (await club.start("tally")).state.options.goal == 9


async def test_help_and_refusals_speak_of_the_game(club):
    topics = choices(club, "help")
    assert topics[topics.index("variants") + 1] == "tally"  # after the other games
    assert {"tally", "tally-alone"} < set(choices(club, "leaderboard"))
    page = (await club.ann.slash(club.channel, "help")).response.message
    turned = await club.press(club.ann, page, "How to play Tally")
    assert private_note(turned).startswith("Add an acorn or an oak.")
    await club.start("tally")
    refused = private_note(await club.ann.slash(club.channel, "chromeld draw"))
    assert refused == "You're playing Tally here, so use the `/tally` commands."


async def test_a_bot_built_after_the_game_is_taken_out_knows_nothing_of_it(tmp_path):
    with tally_registered():
        async with open_club(tmp_path / "with.db") as club:
            assert "tally" in choices(club, "help")
    async with open_club(tmp_path / "without.db") as club:
        assert "tally" not in choices(club, "help") + choices(club, "leaderboard")
        assert club.bot.tree.get_command("tally") is None
    assert not catalogue().has("board-tally")


async def test_two_who_search_for_it_are_matched(club):
    for person in (club.ann, club.ben):
        await play(club, person, game="tally")
    [table] = await tables_of(club, club.ann)
    assert (table.game, table.status) == ("tally", Status.RUNNING)
    assert set(table.people().values()) == {club.ann.id, club.ben.id}


async def test_it_has_tournaments(club):
    hall = Hall(club)
    await hall.start("tally", "knockout", players=2)
    await hall.play_round()
    assert hall.message.content.startswith("**Tally knockout**\n🏆 **Ann**")
