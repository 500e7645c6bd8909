"""One table's stored body is cut short, and everything else goes on."""

import logging

import pytest

from data.tables import set_aside
from data.tables.bodies import write_body
from tests.data.stored_games import damage
from tests.support.messages import buttons, private_note
from tests.support.setups import add_moderator, ann_wins, hands

SET_ASIDE = "save is damaged, so it can't go on"


@pytest.fixture
async def broken(club):
    table = await club.start_from("chromeld", hands("R7 G1", "R2 G3"))
    await damage(club.bot.db, table.id)
    return table


def assert_named_once(caplog, table):
    [error] = [record for record in caplog.records if record.levelno >= logging.ERROR]
    assert f"Table {table.id} cannot be read" in error.getMessage()
    caplog.clear()


@pytest.mark.parametrize("command", ["games", "resign", "hand", "table", "end", "status"])
async def test_a_command_answers_as_if_the_table_were_closed(club, broken, caplog, command):
    person = add_moderator(club) if command in ("end", "status") else club.ann
    answer = private_note(await person.slash(club.channel, command))
    assert_named_once(caplog, broken)
    assert answer == private_note(await person.slash(club.channel, command))
    assert (await club.start("chromeld")).is_open


async def test_every_button_says_what_happened(club, broken, caplog):
    table, hand = club.table_message(), club.dm(club.ann)
    pressed = [(message, b.custom_id) for message in (table, hand) for b in buttons(message)]
    pressed += [(table, f"{action}:{broken.id}") for action in ("hint", "replay", "rematch")]
    for message, custom_id in pressed:
        if str(broken.id) in custom_id and not custom_id.startswith("no-dms"):
            assert SET_ASIDE in private_note(await club.press_raw(club.ann, message, custom_id))
    assert_named_once(caplog, broken)


async def test_the_clock_finds_it_and_no_message_is_left_looking_live(club, broken, caplog):
    await club.wait(60)
    for message in (club.table_message(), club.dm(club.ann), club.dm(club.ben)):
        assert SET_ASIDE in message.content
        assert not message.components and not message.attachments
    await club.restart()
    await club.wait(600)
    assert await club.bot.db.rows("SELECT due_at, show_at FROM tables") == [(None, None)]
    assert_named_once(caplog, broken)


async def test_deleting_a_channel_still_closes_its_other_tables(club, broken, caplog):
    await club.cat.slash(club.channel, "chromawerks new")
    club.env.backend.delete_channel(club.channel.id)
    await club.env.settle()
    assert (await club.table(club.cat)).closed_because == "channel-gone"
    assert await set_aside.holds(club.bot.db, broken.id)
    assert_named_once(caplog, broken)


async def test_a_damaged_finished_game_keeps_its_result_and_the_viewer_explains(club, caplog):
    table = await ann_wins(club)
    await damage(club.bot.db, table.id)
    listing = await club.ann.slash(club.channel, "history")
    assert "Won" in private_note(listing)
    chosen = await club.choose(club.ann, listing.response.message, "choose-game", str(table.id))
    assert SET_ASIDE in private_note(chosen)
    offer = (await club.ann.slash(club.channel, "privacy")).response.message
    assert (await club.press(club.ann, offer, "Export my data")).response.attachments
    assert_named_once(caplog, table)


async def test_a_mended_body_is_back_in_play_after_a_restart(club, broken, caplog):
    await club.wait(60)
    mended = write_body(broken)
    await club.bot.db.write(lambda tx: tx.execute("UPDATE set_aside SET body = ?", mended))
    await club.restart()
    await club.wait(25)
    assert SET_ASIDE not in club.table_message().content
    await club.ann.slash(club.channel, "chromeld play", card="R7")
    assert (await club.record()).moves == ((0, "play R7"),)
    assert_named_once(caplog, broken)
