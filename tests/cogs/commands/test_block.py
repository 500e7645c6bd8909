"""A block keeps a player away, and they are not told."""

import json

from data.people import blocks
from service import privacy
from tests.support.calls import dms, pings
from tests.support.messages import private_note
from tests.support.setups import ann_wins, hands


async def block(club, person, other):
    return await person.slash(club.channel, "block", player=other)


async def test_a_blocked_player_cannot_join_until_unblocked_and_is_not_told_why(club):
    await block(club, club.ann, club.ben)
    lobby = await club.lobby("chromeld", players=1)
    note = private_note(await club.press(club.ben, lobby, "Join"))
    assert "No seat" in note and "block" not in note and "Ann" not in note
    listed = (await club.ann.slash(club.channel, "block")).response.message
    assert "1 of at most 100" in listed.content and f"<@{club.ben.id}>" in listed.content
    await club.choose(club.ann, listed, "unblock", str(club.ben.id))
    await club.press(club.ben, lobby, "Join")
    assert len((await club.table()).people()) == 2


async def test_a_blocked_challenge_posts_nothing(club):
    await block(club, club.ann, club.ben)
    note = private_note(await club.ben.slash(club.channel, "chromawerks new", opponent=club.ann))
    assert "cannot be challenged" in note and "block" not in note
    own = await club.ann.slash(club.channel, "chromawerks new", opponent=club.ben)
    assert "You have blocked" in private_note(own)
    assert not pings(club) and not await club.bot.db.rows("SELECT 1 FROM tables")


async def test_neither_side_of_a_block_is_offered_a_rematch(club):
    await ann_wins(club)
    await block(club, club.ann, club.ben)
    for person in (club.ben, club.ann):
        assert "no rematch" in private_note(
            await club.press(person, club.table_message(), "Rematch")
        )
    assert not (await club.table()).is_open and not dms(club.ann, "offered a rematch")


async def test_a_third_players_rematch_leaves_out_whoever_is_blocked(club):
    await club.start_from("chromeld", hands("R7", "G2", "G3"), players=3)
    await club.ann.slash(club.channel, "chromeld play", card="R7")
    await block(club, club.ann, club.ben)
    finished = club.table_message()
    await club.press(club.cat, finished, "Rematch")
    assert {seat.name for seat in (await club.table()).seats} == {"Ann", "Cat"}
    assert "No seat" in private_note(await club.press(club.ben, finished, "Rematch"))


async def test_a_block_after_the_offer_stops_its_acceptance(club):
    await ann_wins(club)
    await club.press(club.ann, club.table_message(), "Rematch")
    await block(club, club.ann, club.ben)
    [offer] = dms(club.ben, "offered a rematch")
    assert "No seat" in private_note(await club.press(club.ben, offer, "Accept"))


async def test_blocking_oneself_or_past_the_limit_is_refused(club, monkeypatch):
    monkeypatch.setattr(blocks, "BLOCKS_PER_PLAYER", 1)
    assert "cannot block yourself" in private_note(await block(club, club.ann, club.ann))
    for _ in range(2):
        assert "You have blocked" in private_note(await block(club, club.ann, club.ben))
    assert "at the limit" in private_note(await block(club, club.ann, club.cat))
    assert await blocks.of_player(club.bot.db, club.ann.id) == [club.ben.id]


async def test_an_export_shows_whom_i_blocked_and_never_who_blocked_me(club):
    await block(club, club.ann, club.ben)
    assert (await privacy.export(club.bot.db, club.ann.id))["blocked"] == [club.ben.id]
    assert str(club.ann.id) not in json.dumps(await privacy.export(club.bot.db, club.ben.id))
