"""Where a typed command could mean two games, it asks first."""

import pytest

from data.tables import table_queries
from tests.support.messages import labels, private_note, text
from tests.support.setups import GRIDS, ann_wins, hands


async def moves_made(club):
    mine = await table_queries.of_player(club.bot.db, club.ann.id)
    return {table.board: table.move_count for table in mine}


async def choose(club, asked, name):
    assert "Which game" in private_note(asked)
    offered = labels(asked.response.message)
    [label] = [each for each in offered if name in (each[:2], each.split()[-1].lower())]
    return await club.press(club.ann, asked.response.message, label)


async def puzzle_under_a_duel(club):
    await club.start_from("chromawerks", GRIDS, pace="slow")
    await club.ann.slash(club.channel, "chromawerks daily")


async def rotate(club, channel=None):
    return await club.ann.slash(channel or club.channel, "chromawerks rotate", cell=1)


async def test_a_move_typed_under_the_puzzle_is_made_only_in_the_game_that_is_chosen(club):
    await puzzle_under_a_duel(club)
    [puzzle] = [t for t in await table_queries.of_player(club.bot.db, club.ann.id) if t.solitaire]
    cell = next(m.cell for m in puzzle.rules.legal_moves(puzzle.state, 0) if m.kind == "rotate")
    asked = await club.ann.slash(club.channel, "chromawerks rotate", cell=cell)
    assert await moves_made(club) == {"chromawerks": 0, "daily": 0}
    await choose(club, asked, "daily")
    assert (await club.bot.tables.get(puzzle.id)).move_count == 1
    assert (await moves_made(club))["chromawerks"] == 0


async def test_a_puzzle_that_has_stopped_updating_is_asked_about_until_the_duel_is_chosen(club):
    await puzzle_under_a_duel(club)
    await club.wait(1200)
    await choose(club, await rotate(club), "chromawerks")
    assert await moves_made(club) == {"chromawerks": 1, "daily": 0}
    assert "Which game" not in private_note(await rotate(club))


async def test_a_puzzle_that_is_open_in_another_channel_raises_no_question(club):
    await club.start_from("chromawerks", GRIDS)
    await club.ann.slash(club.guild.create_text_channel("other"), "chromawerks daily")
    await rotate(club)
    assert await moves_made(club) == {"chromawerks": 1, "daily": 0}


async def test_resigning_stopping_and_hints_ask_too(club):
    await puzzle_under_a_duel(club)
    for command, name, then in [
        ("resign", "daily", "Give up"),
        ("resign", "chromawerks", "Resign"),
        ("chromawerks stop", "daily", "Give up"),
        ("chromawerks hint", "daily", "Want a hint in **ChromaWerks daily**"),
    ]:
        asked = await club.ann.slash(club.channel, command)
        assert then in private_note(await choose(club, asked, name))
    assert await moves_made(club) == {"chromawerks": 0, "daily": 0}


async def test_resigning_under_the_puzzle_does_not_leave_a_lobby_unasked(club):
    await club.lobby("chromeld")
    await club.ann.slash(club.channel, "chromawerks daily")
    asked = await club.ann.slash(club.channel, "resign")
    assert len(await moves_made(club)) == 2
    await choose(club, asked, "chromeld")
    assert await moves_made(club) == {"daily": 0}


@pytest.mark.parametrize(("card", "then"), [("R7", "Ben**'s turn"), ("W", "colour")])
async def test_a_card_typed_in_the_dm_is_played_at_the_table_that_is_chosen(club, card, then):
    for channel in (club.channel, club.guild.create_text_channel("other")):
        await club.start_from("chromeld", hands("R7 W G1", "G2 G3"), channel=channel)
    asked = await club.ann.user.slash("chromeld play", card=card)
    assert then in text((await choose(club, asked, "2.")).response.message)
    mine = await table_queries.of_player(club.bot.db, club.ann.id)
    assert sorted(table.move_count for table in mine) == [0, card == "R7"]


async def test_table_in_the_dm_never_shows_a_finished_game_in_place_of_running_ones(club):
    await ann_wins(club)
    await club.start_from("chromawerks", GRIDS)
    assert "Resign" in labels((await club.ann.user.slash("table")).response.message)
    await club.start_from("chromawerks", GRIDS, channel=club.guild.create_text_channel("other"))
    chosen = await choose(club, await club.ann.user.slash("table"), "1.")
    assert "Resign" in labels(chosen.response.message)


async def test_cells_are_suggested_for_the_puzzle_while_the_duel_waits_for_the_other(club):
    await puzzle_under_a_duel(club)
    await choose(club, await rotate(club), "chromawerks")
    [puzzle] = [t for t in await table_queries.of_player(club.bot.db, club.ann.id) if t.solitaire]
    cells = {m.cell for m in puzzle.rules.legal_moves(puzzle.state, 0) if m.kind == "rotate"}
    found = await club.ann.autocomplete(club.channel, "chromawerks rotate", "cell", "")
    assert cells and {each["value"] for each in found} == cells


async def test_cards_are_suggested_from_each_hand_that_could_be_meant(club):
    for card, channel in (("R7", club.channel), ("R8", club.guild.create_text_channel("other"))):
        await club.start_from("chromeld", hands(f"{card} G1", "G2 G3"), channel=channel)
    found = await club.ann.user.autocomplete("chromeld play", "card", "")
    assert [each["value"] for each in found] == ["R7", "R8"]
