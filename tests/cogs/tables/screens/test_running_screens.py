"""What a running table, a hand and /games say."""

from dataclasses import replace

import pytest

from cli.simulator.internals import as_the_bot
from cogs.core.message import MAX_LONG_TEXT
from cogs.tables.screens.game_list import game_list, hand_button
from data.catalogue import LANGUAGES, catalogue
from service.people import privacy
from tests.support.messages import buttons, labels, private_note, text
from tests.support.setups import GRIDS, hands


async def test_the_turn_comes_first_and_only_the_picture_repeats_the_set_up(club):
    await club.start_from("chromeld", hands("R7 G1", "G2"), players=1, computers=1, stacking=True)
    for message, start in ((club.table_message(), "**Ann**'s"), (club.dm(club.ann), "**Your")):
        assert message.content.startswith(start)
        for fact in ("Stacking", "Computer: Auto, 0 of 100"):
            assert fact not in message.content
            assert fact in message.attachments[0].description


async def test_no_dms_is_offered_only_by_dm_and_until_a_first_move(club):
    await club.start_from("chromeld", hands("R7 R1 G1", "R2 R3 G3"))
    assert "No DMs" not in labels(await club.hand(club.ben))
    await club.press(club.ann, club.dm(club.ann), "Red 7")
    assert "No DMs" not in labels(club.dm(club.ann))
    assert "No DMs" in labels(club.dm(club.ben))


async def test_the_question_before_resigning_names_the_game(club):
    await club.start_from("chromawerks", GRIDS)
    asked = await club.press(club.ben, club.table_message(), "Resign")
    assert f"Resign **ChromaWerks** with Ann (<#{club.channel.id}>)?" in text(asked.response)


@pytest.mark.parametrize("erases", [False, True])
async def test_a_waiting_player_who_leaves_does_not_wind_the_clock_back(club, erases):
    await club.start_from("chromeld", hands("R1", "R2", "R3"), players=3, pace="slow")
    await club.wait(200)
    before = await club.table()
    if erases:
        with as_the_bot(club.env):
            await privacy.erase(club.bot.tables, club.cat.id)
    else:
        asked = await club.press(club.cat, club.dm(club.cat), "Resign")
        await club.press(club.cat, asked.response.message, "Yes, resign")
    after = await club.table()
    assert after.state.resigned == (2,)
    assert (after.deadline, after.remind_at) == (before.deadline, before.remind_at)
    assert after.reminders == 1


async def test_games_names_the_opponents_and_has_a_button_for_each_running_table(club):
    other, third = (club.guild.create_text_channel(name) for name in ("other", "third"))
    duel = await club.start_from("chromawerks", {**GRIDS, "turn": 1}, channel=other)
    await club.start_from("chromeld", hands("R1", "R2", "R3"), players=3)
    cards = await club.table(club.cat)
    await club.lobby("chromeld", channel=third)
    listed = await club.ann.slash(club.channel, "games")
    assert "1. **Chromeld** with Ben, Cat" in private_note(listed)
    assert "2. **ChromaWerks** with Ben" in private_note(listed)
    assert [(each.label, each.custom_id) for each in buttons(listed.response.message)] == [
        ("1. Chromeld", f"hand:{cards.id}"),
        ("2. ChromaWerks", f"hand:{duel.id}"),
    ]
    pad = await club.press(club.ann, listed.response.message, "2. ChromaWerks")
    assert f"**ChromaWerks** · <#{other.id}>" in private_note(pad)


async def test_games_lists_the_most_tables_with_the_longest_names(club):
    table = await club.start_from("chromeld", hands("R1", "R2", "R3", "R4"), players=4)
    seats = tuple(seat._replace(name="_" * 31 + str(n)) for n, seat in enumerate(table.seats))
    mine = [replace(table, id=number, seats=seats) for number in range(25)]
    for language in LANGUAGES:
        screen = game_list("Games", mine, club.ann.id, catalogue(language), hand_button)
        assert len(screen.long_text) <= MAX_LONG_TEXT
        assert len(screen.for_sending()["view"].children) == 25
