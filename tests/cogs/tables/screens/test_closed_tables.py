"""A table that closes in mid-game claims no turn: not in its picture, its alt text or its words."""

import io
from dataclasses import replace

import pytest
from PIL import Image

from cogs.tables.screens.running_table import table_screen
from cogs.tables.screens.viewing import Viewing
from data.catalogue import catalogue
from data.people.preferences import Preferences
from service.tables import lobby
from tests.service.tables.setups import ANN, lobby_of
from tests.support.setups import hands

REASONS = (
    *("abandoned", "moderator", "no-access", "channel-gone", "bot-removed", "too-long", "unseen"),
    *("round-over", "awarded", "replayed", "called-off", "not-shown"),
)
SET_UPS = {
    "chromeld": ("chromeld", {}, 3),
    "duel": ("chromawerks", {"mode": "duel", "limit": 12}, 2),
    "draft": ("chromawerks", {"mode": "draft"}, 2),
}
STOPPED = "The game was stopped."
CLAIMS = ("'s turn", "to move", "to place", "may play", "Your turn")


def dealt(game, options, players):
    return replace(lobby.start(lobby_of(players, options, game), ANN.id), deadline=1.0)


def screen_of(table, seat, *, pictures=True):
    wishes = Preferences(pictures=pictures)
    return table_screen(Viewing(table, catalogue(), wishes, seat, public=seat is None))


def pixels(screen):
    return screen.file and Image.open(io.BytesIO(screen.file.content)).tobytes()


def words_of(screen):
    return f"{screen.text} {screen.long_text} {screen.file and screen.file.alt}"


@pytest.mark.parametrize("set_up", SET_UPS.values(), ids=SET_UPS)
@pytest.mark.parametrize("pictures", [True, False])
@pytest.mark.parametrize("seat", [None, 0, 1])
def test_a_closed_table_looks_the_same_whoever_was_to_move(set_up, pictures, seat):
    table = dealt(*set_up)
    turns = [replace(table, state=table.state._replace(turn=turn)) for turn in (0, 1)]
    assert "'s turn" in words_of(screen_of(table, None, pictures=pictures))
    for reason in REASONS:
        first, second = (screen_of(lobby.close(t, reason), seat, pictures=pictures) for t in turns)
        assert (words_of(first), pixels(first)) == (words_of(second), pixels(second))
        assert STOPPED in words_of(first)
        assert not [claim for claim in CLAIMS if claim in words_of(first)]


@pytest.mark.parametrize("mode", ["solo1", "solo2"])
def test_a_closed_solitaire_is_drawn_as_stopped(mode):
    table = dealt("chromawerks", {"mode": mode}, 1)
    closed = screen_of(lobby.close(table, "moderator"), 0)
    assert closed.file.alt.startswith(STOPPED)
    assert pixels(closed) != pixels(screen_of(table, 0))


async def test_an_abandoned_table_and_its_hands_say_that_the_game_was_stopped(club):
    await club.start_from("chromeld", hands("G1 G2 G3", "B1 B2 B3"), pace="fast")
    await club.wait(300)
    assert (await club.table()).closed_because == "abandoned"
    for message in (club.table_message(), club.dm(club.ann), club.dm(club.ben)):
        assert STOPPED in message.attachments[0].description
