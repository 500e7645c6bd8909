import pytest

from data.events import event_queries
from data.events.model import Stage
from tests.service.events.venue import GUILD, person


@pytest.mark.parametrize("format", ["swiss", "knockout"])
@pytest.mark.parametrize("game", ["chromeld", "chromawerks"])
async def test_whoever_wins_every_game_has_the_title(either, format, game):
    event = await either.start(format, 7, game)
    while event.is_open:
        event = await either.play_round()
    assert event.stage is Stage.FINISHED and event.deadline is None
    assert [event.by_number[n].name for n, place in event.podium if place == 1] == ["P0"]
    assert await event_queries.honours(either.db, GUILD, person(0).id) == (1, 1)
    assert await event_queries.honours(either.db, GUILD + 1, person(0).id) == (0, 0)
    assert await either.db.rows("SELECT 1 FROM events WHERE due_at IS NOT NULL") == []
