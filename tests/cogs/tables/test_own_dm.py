"""Games against the computer in the bot's DM."""

from random import Random

import pytest

from data.tables.model import Status
from engine.computers import LEVELS
from tests.support.club import COMPUTER_PAUSE
from tests.support.messages import labels, text


def messages(club):
    return club.ann.user.dm_channel.history()


async def deal(club, game, **options):
    await club.ann.user.slash(f"{game} new", **options)
    if (await club.table()).status is Status.LOBBY:
        await club.press(club.ann, club.dm(club.ann), "Start")
    while await club.mover() is None:
        await club.wait(COMPUTER_PAUSE * 3)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("chromeld", {"level": "easy", "seven_zero": True, "stacking": True}),
        ("chromawerks", {"level": "easy", "setup": "draft", "limit": 2}),
    ],
)
async def test_a_whole_game_is_one_message_that_is_also_the_hand(club, game, options):
    await deal(club, game, **options)
    [first], chance = messages(club), Random(1)
    while (table := await club.table()).is_open and table.move_count < 30:
        if await club.mover() is None:
            await club.wait(COMPUTER_PAUSE)
        else:
            assert "Your turn!" in text(club.dm(club.ann))
            await club.move_by_buttons(club.ann, club.dm(club.ann), chance.choice)
        assert [each.id for each in messages(club)] == [first.id]
    if table.is_open:
        asked = await club.press(club.ann, club.dm(club.ann), "Resign")
        await club.press(club.ann, asked.response.message, "Yes, resign")
    assert (await club.table()).status is Status.FINISHED
    await club.press(club.ann, club.dm(club.ann), "Rematch")
    assert (await club.table()).status is Status.RUNNING and len(messages(club)) == 2


async def test_its_lobby_seats_a_computer_and_offers_every_level_but_no_seat_to_others(club):
    await club.ann.user.slash("chromeld new")
    assert labels(club.dm(club.ann)) == ["Add computer", "Start", "Close lobby", "Party: off"]
    await club.press(club.ann, club.dm(club.ann), "Add computer")
    for level in LEVELS:
        await club.choose(club.ann, club.dm(club.ann), "level", level)
        assert [seat.level for seat in (await club.table()).seats] == [None, level, level]


async def test_a_command_brings_the_one_message_down_even_after_a_restart(club):
    await deal(club, "chromeld", level="easy")
    await club.restart(after=20 * 60)
    answer = await club.ann.user.slash("hand")
    [only] = messages(club)
    assert only.id == answer.response.message.id and "Resign" in labels(only)


async def test_with_dms_closed_no_turn_is_lost_unseen_and_the_next_press_plays_on(club):
    await deal(club, "chromawerks", level="easy", pace="relaxed")
    channel_id = club.ann.user.dm_channel.id
    club.env.inject_error("*", f"/channels/{channel_id}/*", status=403, code=50007, times=None)
    await club.wait(3 * 3600)
    table = await club.table()
    assert (max(seat.misses for seat in table.seats), table.paused) == (0, False)
    await club.move_by_buttons(club.ann, club.dm(club.ann), lambda offered: offered[0])
    assert (await club.table()).move_count == table.move_count + 1


async def test_it_is_in_its_players_language(club):
    await club.ann.user.slash("chromeld new")
    shown = (await club.ann.user.slash("preferences")).response.message
    await club.choose(club.ann, shown, "prefer-language", "de")
    [lobby] = [each for each in messages(club) if not each.flags.ephemeral]
    assert "gegen den Computer" in text(lobby)
