"""The Share button of a solved daily puzzle."""

import discord
import pytest

from data.durations import DAY
from engine.chromawerks import coach
from tests.support.messages import labels, private_note


async def panel(person, channel):
    return (await person.slash(channel, "chromawerks daily")).response.message


@pytest.fixture
async def solved(club):
    pad = await panel(club.ann, club.channel)
    while (table := await club.table()).is_open:
        move = coach.hint(table.rules.view(table.state, 0), compiled=False).move
        await club.press_raw(club.ann, pad, f"move:{table.id}:{table.move_count}:{move}")
    return table


def public(channel):
    return [message for message in channel.history() if not message.flags.ephemeral]


async def test_share_posts_its_players_line_once_and_lets_others_play(club, solved):
    pad = await panel(club.ann, club.channel)
    theirs = await panel(club.ben, club.channel)
    stolen = await club.press_raw(club.ben, theirs, f"share-daily:{solved.id}")
    assert "solved yourself" in private_note(stolen)
    presses = [club.send_press(club.ann, pad, f"share-daily:{solved.id}") for _ in range(2)]
    await club.env.settle()
    assert sum("already shared" in press.response.content for press in presses) == 1
    await club.restart()
    elsewhere = await panel(club.ann, club.guild.create_text_channel("other"))
    assert "already shared" in private_note(await club.press(club.ann, elsewhere, "Share"))
    [shared] = public(club.channel)
    assert shared.content == f"**Ann** · {pad.content.split('`')[1]}"
    assert "One try" in private_note(await club.press(club.cat, shared, "Play"))


async def test_a_share_that_cannot_be_posted_here_or_now_says_why(club, solved):
    muted = {club.ann: discord.PermissionOverwrite(send_messages=False)}
    rules = club.guild.create_text_channel("rules", overwrites=muted)
    await club.env.settle()
    refused = await club.press(club.ann, await panel(club.ann, rules), "Share")
    assert "cannot write" in private_note(refused)
    pad = await panel(club.ann, club.channel)
    await club.restart(after=2 * DAY)
    late = await club.press_raw(club.ann, pad, f"share-daily:{solved.id}")
    assert "yesterday's" in private_note(late)
    assert not public(rules) + public(club.channel)


async def test_a_puzzle_that_was_given_up_cannot_be_shared(club):
    pad, table = await panel(club.ann, club.channel), await club.table()
    ended = await club.press_raw(club.ann, pad, f"resign:{table.id}")
    assert "Share" not in labels(ended.response.message)
    forced = await club.press_raw(club.ann, pad, f"share-daily:{table.id}")
    assert "solved yourself" in private_note(forced)
