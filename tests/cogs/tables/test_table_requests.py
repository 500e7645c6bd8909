"""A `new` that deals at once, a host who asks again, and the controls that a lobby shows."""

import pytest

from data.catalogue import catalogue
from data.tables.model import Status
from tests.support.messages import private_note
from tests.support.setups import add_moderator, public_texts


def actions(message):
    """Of every control, greyed or not."""
    return {child.custom_id.split(":")[0] for row in message.components for child in row.children}


async def count_tables(club):
    return len(await club.bot.db.rows("SELECT 1 FROM tables"))


@pytest.mark.parametrize(
    ("game", "options", "status"),
    [
        ("chromeld", {"computers": 3}, Status.RUNNING),
        ("chromeld", {"computers": 1}, Status.LOBBY),
        ("chromawerks", {"level": "easy"}, Status.RUNNING),
        ("chromawerks", {}, Status.LOBBY),
    ],
)
async def test_a_new_table_deals_at_once_only_if_no_seat_is_free(club, game, options, status):
    await club.ann.slash(club.channel, f"{game} new", **options)
    assert (await club.table()).status is status
    assert ("close" in actions(club.table_message())) == (status is Status.LOBBY)


async def test_a_full_table_waits_for_whoever_is_invited(club):
    await club.ann.slash(club.channel, "chromeld new", computers=2, opponent=club.ben)
    assert (await club.table()).status is Status.LOBBY


async def test_a_lobby_shows_only_the_controls_that_can_act(club):
    seating = {"join", "add-computer", "start", "remove", "level"}
    lobby = await club.lobby("chromawerks", players=1)
    assert actions(lobby) & seating == {"join", "add-computer"}
    await club.press(club.ben, lobby, "Join")
    assert actions(club.table_message()) & seating == {"start", "remove"}
    await club.cat.slash(club.channel, "chromawerks new", opponent=club.dan)
    challenge = club.channel.last_message
    assert actions(challenge) & seating == {"join", "remove"}


@pytest.mark.parametrize("is_deleted", [False, True])
async def test_a_host_who_asks_again_gets_their_lobby_back_at_the_bottom(club, is_deleted):
    lobby = await club.lobby("chromeld")
    await club.choose(club.ann, lobby, "rules", "stacking")
    before = await club.table()
    if is_deleted:
        club.env.backend.delete_message(club.channel.id, lobby.id)
    await club.cat.send(club.channel, "chatter")
    again = await club.ann.slash(club.channel, "chromeld new")
    chatter, shown = public_texts(club.channel)
    assert chatter == "chatter" and "Ben" in shown and not again.followups
    after = await club.table()
    assert (after.id, after.options, after.seats) == (before.id, before.options, before.seats)
    assert await count_tables(club) == 1 and not club.channel.threads


async def test_a_lobby_in_its_own_thread_comes_back_there(club):
    await add_moderator(club).slash(club.channel, "settings", threads=True)
    for _ in range(2):
        asked = await club.ann.slash(club.channel, "chromeld new")
    [thread] = club.channel.threads
    assert f"<#{thread.id}>" in private_note(asked)
    assert len(public_texts(thread)) == await count_tables(club) == 1


async def test_a_lone_hosts_lobby_takes_the_new_options_and_deals_if_they_fill_it(club):
    await club.lobby("chromeld", players=1)
    await club.ann.slash(club.channel, "chromeld new", stacking=True, pace="fast")
    table = await club.table()
    assert (table.options, table.pace) == ({"stacking": True}, "fast")
    await club.ann.slash(club.channel, "chromeld new", computers=3)
    assert (await club.table()).status is Status.RUNNING
    assert len(public_texts(club.channel)) == await count_tables(club) == 1


async def test_a_lobby_with_guests_keeps_its_options_and_its_host_is_told(club):
    await club.lobby("chromeld")
    again = await club.ann.slash(club.channel, "chromeld new", stacking=True)
    assert private_note(again) == catalogue()("lobby-kept-as-it-was")
    assert (await club.table()).options == {} and await count_tables(club) == 1
