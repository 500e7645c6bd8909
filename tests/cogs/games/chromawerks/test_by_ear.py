"""The pad in text mode, which someone may listen to on every turn."""

import re
from dataclasses import replace
from random import Random

import pytest

from cogs.core.message import MAX_TEXT, Button
from cogs.games.chromawerks.pad_in_words import full_grid
from cogs.tables.screens.running_table import table_screen
from cogs.tables.screens.viewing import Viewing
from data.catalogue import LANGUAGES, catalogue
from data.people import preferences
from data.people.preferences import Preferences
from data.tables.model import TableKind
from engine.chromawerks.grid import complete_blocks
from render.chromawerks.blocks_in_words import block_lines
from service.tables import lobby, play
from tests.support.messages import labels, private_note, text
from tests.support.positions import ONE_ROTATION_SHORT, blockless

IN_TEXT = Preferences(pictures=False)
ANN, BEN = lobby.Player(1, "Ann"), lobby.Player(2, "Ben")
MODES = ("duel", "draft", "solo1", "solo2", "daily")


def tables(mode, seed):
    """Each position of a random game. The duel's short limit brings its last turns too."""
    options = {"mode": "solo1" if mode == "daily" else mode}
    options |= {"limit": 10} if mode in ("duel", "draft") else {}
    computers = seed % 2 if "limit" in options else 0
    table = lobby.new_table("chromawerks", lobby.Venue(5, 6), ANN, options, computers=computers)
    if "limit" in options and not computers:
        table = lobby.join(table, BEN)
    table = lobby.deal(table, seed)
    if mode == "daily":
        table = replace(table, kind=TableKind.DAILY, day=1, par=(6, True))
    chance = Random(seed)
    while table.outcome is None and table.move_count < 40:
        yield replace(table, deadline=1.0)
        moves = table.rules.legal_moves(table.state, table.turn)
        move = chance.choice([each for each in moves if each.kind not in ("stop", "resign")])
        table = play.computer_move(table, table.turn, str(move))


def word_count(screen):
    """The time is heard as "in 2 minutes". Markdown and dots are not heard."""
    heard = re.sub("<t:.*?>", "in 2 minutes", f"{screen.text} {screen.long_text or ''}")
    return sum(any(map(str.isalnum, word)) for word in heard.split())


def offers_full_grid(screen):
    controls = (control for row in screen.rows for control in row)
    return any(isinstance(each, Button) and each.id.startswith("full-grid:") for each in controls)


@pytest.mark.parametrize("mode", MODES)
def test_a_pad_and_its_steps_tell_the_blocks_in_under_100_words(mode):
    for seed in range(8):
        for table in tables(mode, seed):
            for seat in table.people():
                grid = table.state.grids[seat]
                pad = table_screen(Viewing(table, catalogue(), IN_TEXT, seat))
                assert word_count(pad) < 100, pad.text
                assert offers_full_grid(pad)
                if not table.rules.view(table.state, None).drawn:
                    assert "\n".join(block_lines(grid, catalogue())) in pad.text
            if table.turn not in table.people():
                continue
            cell = table.move_count % 9 + 1
            for pick in (f"{cell}", f"swap {cell}", f"preview rotate {cell}"):
                step = table_screen(Viewing(table, catalogue(), IN_TEXT, table.turn, pick))
                assert word_count(step) < 100, step.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_pad_and_the_full_grid_fit_a_message(language):
    for mode in MODES:
        for table in list(tables(mode, 1))[::9]:
            viewing = Viewing(table, catalogue(language), IN_TEXT, min(table.people()))
            for screen in (table_screen(viewing), full_grid(viewing)):
                assert len(screen.text) < MAX_TEXT and "{" not in screen.text


def test_a_block_is_its_commonest_colour_and_the_cards_that_lack_it():
    faces = ["XXXR", "XXRB", "XXYX", "XRXY", "RRXY", "XXBX", "XBXX", "RYXX", "YXXX"]
    grid = tuple(f"{face}/XXXX" for face in faces)
    assert block_lines(grid, catalogue()) == [
        "Top left: red, complete.",
        "Top right: no match.",
        "Bottom left: no match.",
        "Bottom right: yellow, except card 6.",
    ]
    assert block_lines((grid[0], *[None] * 8), catalogue())[:2] == [
        "Top left: red, except cards 2, 4, 5.",
        "Top right: no cards yet.",
    ]
    assert block_lines(grid, catalogue(), touching=9) == ["Bottom right: yellow, except card 6."]


def test_the_blocks_called_complete_are_those_of_the_rules():
    grids = [table.state.grids[0] for seed in range(20) for table in tables("solo2", seed)]
    told = [sum("complete" in line for line in block_lines(grid, catalogue())) for grid in grids]
    assert told == [len(complete_blocks(grid)) for grid in grids] and any(told)


@pytest.mark.parametrize("mode", ["solo1", "solo2", "daily"])
def test_a_solitaire_says_how_it_scores(mode):
    table, rule = next(tables(mode, 1)), catalogue()(f"scoring-{mode}", count=9)
    assert rule in table_screen(Viewing(table, catalogue(), IN_TEXT, 0)).text
    assert rule in table_screen(Viewing(table, catalogue(), Preferences(), 0)).file.alt


def test_a_chosen_card_tells_which_turn_gains_a_block():
    table = next(tables("solo1", 1))
    table = replace(table, state=table.state._replace(grids=(tuple(ONE_ROTATION_SHORT),)))
    steps = [Viewing(table, catalogue(), IN_TEXT, 0, str(cell)) for cell in range(1, 10)]
    assert any(re.search("^Rotate: .* You gain", table_screen(s).text, re.M) for s in steps)


async def test_the_full_grid_is_one_tap_away_on_anyones_turn_and_leaves_the_pad(club):
    await club.start_from("chromawerks", {"grids": [blockless(), blockless()]})
    await preferences.save(club.bot.db, club.ben.id, IN_TEXT)
    await club.ann.slash(club.channel, "chromawerks rotate", cell=1)
    await club.ben.slash(club.channel, "chromawerks rotate", cell=1)
    pad = await club.hand(club.ben)
    assert text(pad).index("Ben rotated card 1") < text(pad).index("Top left") and not pad.embeds
    answer = await club.press(club.ben, pad, "Full grid")
    assert private_note(answer).count("Top left") == 2
    whole = answer.response.message
    assert whole.id != pad.id and whole.embeds[0].description.count("; other side") == 18


async def test_only_its_players_can_have_a_grid_read(club):
    table = await club.start("chromawerks")
    answer = await club.press_raw(club.cat, club.table_message(), f"full-grid:{table.id}")
    assert "Top left" not in private_note(answer) and not answer.response.message.embeds


async def test_a_slide_button_says_that_it_slides(club):
    await club.start_from("chromawerks", {"grids": [blockless(), blockless()]})
    card = (await club.press(club.ann, club.table_message(), "5")).response.message
    assert {f"Slide to {cell}" for cell in (2, 4, 6, 8)} < set(labels(card))


async def test_on_the_large_grid_a_menu_slides_the_card(club):
    solo = (await club.ann.slash(club.channel, "chromawerks solo", mode="solo2")).response.message
    before = (await club.table()).state.grids[0]
    card = (await club.press(club.ann, solo, "6")).response.message
    await club.choose(club.ann, card, "move", "slide 6 14")
    assert (await club.table()).state.grids[0][13] == before[5]
