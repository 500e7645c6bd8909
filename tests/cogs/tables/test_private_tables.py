"""A table of several people that has no public message."""

import pytest

from cli.simulator.internals import as_the_bot
from service.tables import lobby
from tests.support.messages import labels, text

GAMES = ("chromeld", "chromawerks")


async def open_private(club, game):
    """Gives the player to move, and the other."""
    ann, ben = (lobby.Player(each.id, each.name) for each in (club.ann, club.ben))
    table = lobby.join(lobby.new_table(game, lobby.Venue(None, None), ann, {}), ben)
    with as_the_bot(club.env):
        table = await club.bot.tables.open(lobby.start(table, ann.id))
        club.bot.publisher.show(table.id)
    await club.env.settle()
    mover = await club.mover()
    return mover, club.ben if mover is club.ann else club.ann


async def finish_turn(club, mover, message):
    while await club.mover() is mover:
        message = await club.move_by_buttons(mover, message, lambda offered: offered[0])


@pytest.mark.parametrize("game", GAMES)
async def test_each_player_has_a_dm_of_their_own_that_is_kept_current(club, game):
    mover, other = await open_private(club, game)
    assert "Your turn!" in text(club.dm(mover)) and "**'s turn" in text(club.dm(other))
    await club.restart()
    await finish_turn(club, mover, club.dm(mover))
    assert "Your turn!" in text(club.dm(other)) and "**'s turn" in text(club.dm(mover))
    assert len(other.user.dm_channel.history()) == 1 and not club.channel.history()


async def test_the_nudge_comes_by_dm_and_goes_with_the_turn(club):
    mover, _ = await open_private(club, "chromawerks")
    pad = club.dm(mover)
    await club.wait(45)
    assert text(club.dm(mover)).startswith("It's your turn in ChromaWerks. Time runs out")
    assert labels(club.dm(mover)) == ["My pad"]
    await finish_turn(club, mover, pad)
    assert [each.id for each in mover.user.dm_channel.history()] == [pad.id]


@pytest.mark.parametrize("game", GAMES)
async def test_with_dms_closed_hand_gives_a_live_panel_in_any_channel(club, game):
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50007, times=None)
    mover, other = await open_private(club, game)
    waiting = await club.hand(other)
    await finish_turn(club, mover, await club.hand(mover))
    [redrawn] = [each for each in club.channel.history(viewer=other) if each.id == waiting.id]
    assert redrawn.flags.ephemeral and "Your turn!" in text(redrawn)
