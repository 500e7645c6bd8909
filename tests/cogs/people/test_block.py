"""A block keeps a player away, and they are not told."""

import json

import pytest

from data.catalogue import catalogue
from data.people import blocks
from tests.support.calls import dms, pings
from tests.support.exports import export_of
from tests.support.messages import private_note
from tests.support.setups import ann_wins, hands, id_of


async def block(club, person, other):
    return await person.slash(club.channel, "block", player=other)


async def test_a_blocked_player_cannot_join_until_unblocked_and_is_not_told_why(club):
    await block(club, club.ann, club.ben)
    lobby = await club.lobby("chromeld", players=1)
    note = private_note(await club.press(club.ben, lobby, "Join"))
    assert "can't join" in note and "block" not in note and "Ann" not in note
    listed = (await club.ann.slash(club.channel, "block")).response.message
    assert "1 of at most 100" in listed.content and f"<@{club.ben.id}>" in listed.content
    await club.choose(club.ann, listed, "unblock", str(club.ben.id))
    await club.press(club.ben, lobby, "Join")
    assert len((await club.table()).people()) == 2


async def test_a_blocked_challenge_posts_nothing(club):
    await block(club, club.ann, club.ben)
    note = private_note(await club.ben.slash(club.channel, "chromawerks new", opponent=club.ann))
    assert "can't challenge" in note and "block" not in note
    own = await club.ann.slash(club.channel, "chromawerks new", opponent=club.ben)
    assert "You've blocked" in private_note(own)
    assert not pings(club) and not await club.bot.db.rows("SELECT 1 FROM tables")


async def test_neither_side_of_a_block_is_offered_a_rematch(club):
    await ann_wins(club)
    await block(club, club.ann, club.ben)
    for person in (club.ben, club.ann):
        assert "no rematch" in private_note(
            await club.press(person, club.table_message(), "Rematch")
        )
    assert not (await club.table()).is_open and not dms(club.ann, "wants a rematch in")


async def test_a_third_players_rematch_leaves_out_whoever_is_blocked(club):
    await club.start_from("chromeld", hands("R7", "G2", "G3"), players=3)
    await club.ann.slash(club.channel, "chromeld play", card="R7")
    await block(club, club.ann, club.ben)
    finished = club.table_message()
    await club.press(club.cat, finished, "Rematch")
    assert {seat.name for seat in (await club.table()).seats} == {"Ann", "Cat"}
    assert "can't join" in private_note(await club.press(club.ben, finished, "Rematch"))


async def test_a_block_after_the_offer_stops_its_acceptance(club):
    await ann_wins(club)
    await club.press(club.ann, club.table_message(), "Rematch")
    [offer] = dms(club.ben, "wants a rematch in")
    accept = id_of(offer, "Accept")
    await block(club, club.ann, club.ben)
    refused = await club.press_raw(club.ben, club.table_message(), accept)
    assert "for someone else" in private_note(refused)


async def test_blocking_oneself_or_past_the_limit_is_refused(club, monkeypatch):
    monkeypatch.setattr(blocks, "BLOCKS_PER_PLAYER", 1)
    assert "cannot block yourself" in private_note(await block(club, club.ann, club.ann))
    for _ in range(2):
        assert "You have blocked" in private_note(await block(club, club.ann, club.ben))
    assert "at the limit" in private_note(await block(club, club.ann, club.cat))
    assert await blocks.of_player(club.bot.db, club.ann.id) == [club.ben.id]


async def test_an_export_shows_whom_i_blocked_and_never_who_blocked_me(club):
    await block(club, club.ann, club.ben)
    assert (await export_of(club.bot.db, club.ann.id))["blocked"] == [club.ben.id]
    assert str(club.ann.id) not in json.dumps(await export_of(club.bot.db, club.ben.id))


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "pt-BR", "ru"])
def test_a_block_and_a_removal_are_refused_in_the_same_words(language):
    words = catalogue(language)
    assert words("removed-from-lobby") == words("lobby-unavailable")


async def test_a_host_who_blocks_unseats_the_player_until_the_block_is_lifted(club):
    lobby = await club.lobby("chromeld", players=2)
    done = (await block(club, club.ann, club.ben)).response.message
    assert "no longer share a lobby" in done.content and "Ben" not in club.table_message().content
    await club.press_raw(club.ben, lobby, f"start:{(await club.table()).id}")
    assert (await club.table()).state is None
    await club.press(club.ann, done, "Unblock")
    await club.press(club.ben, lobby, "Join")
    assert "Ben" in club.table_message().content


async def test_a_guest_who_blocks_leaves_the_lobby(club):
    await club.lobby("chromeld", players=3)
    await block(club, club.ben, club.cat)
    assert [seat.name for seat in (await club.table()).seats] == ["Ann", "Cat"]
    assert "Ben" not in club.table_message().content


async def test_blocking_a_challenger_declines_the_challenge(club):
    await club.ann.slash(club.channel, "chromawerks new", opponent=club.ben)
    await block(club, club.ben, club.ann)
    assert "**Ben** declined the challenge" in club.table_message().content


async def test_a_block_leaves_a_game_under_way_alone(club):
    table = await club.start("chromeld")
    await block(club, club.ann, club.ben)
    assert (await club.table()).seats == table.seats


async def test_the_menu_to_unblock_names_someone_who_has_never_played(club):
    await club.ann.slash(club.channel, "block", player=club.ben)

    async def offered():
        listed = (await club.ann.slash(club.channel, "block")).response.message
        return [option.label for option in listed.components[0].children[0].options]

    assert await offered() == ["1. Ben"]
    club.env.inject_error("GET", "/users/*", status=404, code=10013)
    assert await offered() == ["1. The player with this number above"]
