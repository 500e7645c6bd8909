"""Tournaments under the real scheduler, and what happens to their server."""

import pytest

from cli.simulator.internals import as_the_bot
from service.tables import lobby
from service.tournaments import editing, setting_up
from service.tournaments.tournament_changes import Tournaments


async def arena(club):
    """It starts in a minute, and lasts ten."""
    tournaments, venue = Tournaments(club.bot.tables), lobby.Venue(club.guild.id, club.channel.id)
    with as_the_bot(club.env):
        now = tournaments.now()
        new = setting_up.new_tournament(
            "chromeld", "arena", venue, 1, {}, now, minutes=10, pace="slow"
        )
        tournament = await tournaments.open(editing.with_start(new, now + 60, now))
        for person in club.people[:3]:
            await tournaments.join(tournament.id, lobby.Player(person.id, "Someone"))
    await club.wait(61)
    return await latest(club, tournament)


async def latest(club, tournament):
    return await Tournaments(club.bot.tables).get(tournament.id)


async def test_an_arena_starts_by_itself_and_gets_back_the_time_that_the_bot_was_down(club):
    tournament = await arena(club)
    assert len(tournament.live) == 1
    await club.restart(after=3600)
    assert (await latest(club, tournament)).deadline == pytest.approx(
        tournament.deadline + 3600, abs=15
    )
    await club.wait(620)
    assert not (await latest(club, tournament)).is_open


@pytest.mark.parametrize("reason", ["bot-removed", "channel-gone"])
async def test_a_tournament_is_called_off_with_its_server_or_channel(club, reason):
    tournament = await arena(club)
    if reason == "bot-removed":
        club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    else:
        club.env.backend.delete_channel(club.channel.id)
    await club.env.settle()
    await club.wait(60)
    assert (await latest(club, tournament)).cancelled_because == reason
    assert await club.bot.db.rows("SELECT 1 FROM tables WHERE is_open = 1") == []
    assert await club.bot.db.rows("SELECT due_at FROM events") == [(None,)]
