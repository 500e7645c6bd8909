"""A moderator's timeout costs a place only if it outlasts a turn."""

import pytest

from tests.cogs.matchmaking.test_presence import time_out


@pytest.mark.parametrize(
    ("pace", "minutes", "stays"), [("fast", 4, True), ("fast", 60, False), ("slow", 60, True)]
)
async def test_an_entrant_who_is_timed_out(club, hall, pace, minutes, stays):
    await hall.sign_up("chromawerks", "swiss", 4, pace=pace)
    time_out(club, club.ben, minutes)
    await hall.press(hall.host, "Start")
    tournament = await hall.tournament()
    seated = {
        tournament.by_number[who].user_id for match in tournament.matches for who in match.seats
    }
    assert (club.ben.id in seated) is stays
