"""A rematch is offered from any finished screen, reaches the others, and never waits in vain."""

import pytest

from cli.simulator.internals import Overwrite
from data.people import preferences
from data.people.preferences import Preferences
from data.tables.model import Status
from tests.support.calls import close_dms, dms, pings, times_sent
from tests.support.messages import labels, private_note
from tests.support.setups import GRIDS, add_moderator, ann_wins, deny_bot, hands, id_of
from tests.support.venues import new_thread, set_thread

OFFER = "wants a rematch in"
VIEW_CHANNEL = 1 << 10


async def ann_wins_of_three(club):
    await club.start_from("chromeld", hands("R7", "G2", "G3"), players=3)
    await club.press(club.ann, club.dm(club.ann), "Red 7")


async def ann_wins_by_dm(club, channel=None):
    await club.start_from("chromeld", hands("R7", "G2 G3"), channel=channel)
    await club.press(club.ann, club.dm(club.ann), "Red 7")
    return club.dm(club.ann)


async def ben_loses_a_duel(club):
    table = await club.start_from("chromawerks", GRIDS)
    pad = await club.hand(club.ben)
    return (await club.press_raw(club.ben, pad, f"resign:{table.id}")).response.message


async def erase(club, person):
    screen = (await person.slash(club.channel, "privacy")).response.message
    await club.press_raw(person, screen, "privacy-erase")


async def test_a_rematch_is_offered_and_accepted_by_dm_with_one_tap_each(club):
    offered = await club.press(club.ann, await ann_wins_by_dm(club), "Rematch")
    assert f"<#{club.channel.id}>" in private_note(offered)
    assert "Ben (invited)" in club.table_message().content
    assert "Waiting for an answer" in private_note(offered)
    assert "**Ann** wants a rematch! Waiting for Ben" in club.table_message().content
    again = await club.press(club.ann, dms(club.ann, "wins")[0], "Rematch")
    assert "Waiting for the others" in private_note(again)
    [offer] = dms(club.ben, OFFER)
    assert "**Ann** wants" in offer.content
    assert not pings(club)
    assert "You are in the rematch" in private_note(await club.press(club.ben, offer, "Accept"))
    assert "**'s turn" in club.table_message().content
    assert not dms(club.ben, OFFER)
    assert times_sent(club, OFFER) == 1


async def test_a_finished_pad_offers_a_rematch_with_a_ping_that_only_its_player_can_accept(club):
    await club.press(club.ben, await ben_loses_a_duel(club), "Rematch")
    [offer] = pings(club)
    assert [user.id for user in offer.mentions] == [club.ann.id]
    for label in ("Accept", "Decline"):
        assert "someone else" in private_note(await club.press(club.cat, offer, label))
        assert "already in" in private_note(await club.press(club.ben, offer, label))
    await club.press(club.ann, offer, "Accept")
    assert (await club.table()).status is Status.RUNNING
    assert not pings(club)


async def test_each_player_is_told_once_while_the_lobby_changes_and_not_after_it_lapsed(club):
    await ann_wins_of_three(club)
    await club.press(club.ann, club.dm(club.ann), "Rematch")
    await club.press(club.ben, club.table_message(), "Join")
    await club.restart()
    assert (len(dms(club.ben, OFFER)), len(dms(club.cat, OFFER))) == (0, 1)
    await club.wait(16 * 60)
    assert not dms(club.cat, OFFER)
    assert times_sent(club, OFFER) == 2


async def test_an_offer_follows_each_players_preferences(club):
    await ann_wins_of_three(club)
    await preferences.save(club.bot.db, club.ben.id, Preferences(notify=False))
    await preferences.save(club.bot.db, club.cat.id, Preferences(hand_by_dm=False))
    await club.press(club.ann, club.dm(club.ann), "Rematch")
    assert [[user.id for user in ping.mentions] for ping in pings(club)] == [[club.cat.id]]
    assert times_sent(club, OFFER) == 1


async def test_whoever_takes_no_dms_is_asked_in_the_channel(club):
    close_dms(club, club.ben)
    await club.press(club.ann, await ann_wins_by_dm(club), "Rematch")
    [offer] = pings(club)
    assert [user.id for user in offer.mentions] == [club.ben.id]
    await club.press(club.ben, offer, "Accept")
    assert not pings(club)


async def test_a_declined_rematch_says_so_and_goes_on_as_an_ordinary_lobby(club):
    await club.press(club.ann, await ann_wins_by_dm(club), "Rematch")
    await club.press(club.ben, club.dm(club.ben), "Decline")
    lobby = club.table_message()
    assert "was declined" in lobby.content
    [notice] = pings(club)
    assert "**Ben** declined" in notice.content and notice.mentions[0].id == club.ann.id
    assert "wants a rematch" not in lobby.content
    assert not dms(club.ben, OFFER)
    await club.press(club.cat, lobby, "Join")
    assert "rematch" not in club.table_message().content
    await club.press(club.cat, club.table_message(), "Start")
    assert (await club.table()).status is Status.RUNNING


async def test_a_rematch_whose_invitee_is_removed_promises_nothing(club):
    await club.press(club.ann, await ann_wins_by_dm(club), "Rematch")
    await club.choose(club.ann, club.table_message(), "remove", str(club.ben.id))
    assert "rematch" not in club.table_message().content
    assert not dms(club.ben, OFFER)


@pytest.mark.parametrize("before_the_offer", [True, False])
async def test_a_rematch_of_two_does_not_wait_for_an_erased_player(club, before_the_offer):
    await ann_wins(club)
    finished = club.table_message()
    if before_the_offer:
        await erase(club, club.ben)
    await club.press(club.ann, finished, "Rematch")
    if not before_the_offer:
        await erase(club, club.ben)
    assert "wants a rematch" not in club.table_message().content
    assert "seats are free" in club.table_message().content
    assert not dms(club.ben, OFFER)


async def test_a_rematch_begins_when_the_last_player_awaited_erases_their_data(club):
    await ann_wins_of_three(club)
    for person in (club.ann, club.ben):
        await club.press(person, dms(person, "wins")[0], "Rematch")
    await erase(club, club.cat)
    assert (await club.table()).status is Status.RUNNING


async def keep_games_elsewhere(club):
    moderator = add_moderator(club)
    panel = (await moderator.slash(club.channel, "settings")).response.message
    await club.choose(moderator, panel, "set-channels", club.guild.create_text_channel("other"))


async def silence_the_bot(club):
    await deny_bot(club, club.channel, "send_messages")


async def shut_ann_out(club):
    club.env.backend.set_overwrite(club.channel.id, Overwrite(club.ann.id, 1, 0, VIEW_CHANNEL))


async def remove_ann(club):
    club.guild.remove_member(club.ann)


async def delete_the_channel(club):
    club.env.backend.delete_channel(club.channel.id)


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        (keep_games_elsewhere, "games are played in"),
        (silence_the_bot, "Send Messages"),
        (shut_ann_out, "can't use it"),
        (remove_ann, "can't use it"),
        (delete_the_channel, "is gone"),
    ],
)
async def test_a_rematch_by_dm_opens_only_where_one_could_open_in_person(club, change, refusal):
    hand = await ann_wins_by_dm(club)
    await change(club)
    await club.env.settle()
    assert refusal in private_note(await club.press(club.ann, hand, "Rematch"))
    assert not (await club.table()).is_open


async def test_a_rematch_by_dm_goes_to_its_thread_unless_that_is_locked(club):
    thread = await new_thread(club, club.channel)
    hand = await ann_wins_by_dm(club, thread)
    await set_thread(club, thread, locked=True)
    assert "is locked" in private_note(await club.press(club.ann, hand, "Rematch"))
    await set_thread(club, thread, locked=False)
    await club.press(club.ann, hand, "Rematch")
    assert "Ben (invited)" in club.table_message(thread).content


async def test_someone_who_has_left_the_server_cannot_accept(club):
    await club.press(club.ann, await ann_wins_by_dm(club), "Rematch")
    club.guild.remove_member(club.ben)
    assert "can't use it" in private_note(await club.press(club.ben, club.dm(club.ben), "Accept"))
    assert (await club.table()).status is Status.LOBBY


async def test_from_a_dm_only_a_tables_own_players_get_its_rematch(club):
    hand = await ann_wins_by_dm(club)
    other = (await club.cat.user.slash("help")).response.message
    pressed = await club.press_raw(club.cat, other, id_of(hand, "Rematch"))
    assert "does not exist here" in private_note(pressed)


async def test_the_daily_puzzle_has_no_rematch(club):
    pad = (await club.ann.slash(club.channel, "chromawerks daily")).response.message
    table = await club.table()
    ended = (await club.press_raw(club.ann, pad, f"resign:{table.id}")).response.message
    practice = ["Show solution", "Try again", "Past days"]
    assert labels(ended) == [*practice, "Leaderboard", "Remind me", "Menu"]
    assert "no rematch" in private_note(await club.press_raw(club.ann, pad, f"rematch:{table.id}"))
