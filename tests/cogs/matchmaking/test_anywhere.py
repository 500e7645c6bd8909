"""Tables across servers."""

import json
from random import Random

import pytest

from data.tables.model import Status
from tests.support.calls import close_dms, dms
from tests.support.exports import export_of
from tests.support.messages import labels, private_note, text
from tests.support.searches import is_queued, now, play, tables_of
from tests.support.setups import add_moderator, well_under_way


async def meet(club, far, game="chromeld"):
    """Ann's and Zed's private messages."""
    zed, _, distant = far
    anns = await play(club, club.ann, game=game, anywhere=True)
    zeds = await play(club, zed, distant, game=game, anywhere=True)
    return now(club, anns), zeds


async def zed_resigns(club, far):
    zed, _, distant = far
    await well_under_way(club)
    asked = (await zed.slash(distant, "resign")).response.message
    return (await club.press(zed, asked, "Yes, resign")).response.message


def all_shown_to(club, person):
    """Every message that they can see, whole."""
    places = club.channel.history(viewer=person), person.user.dm_channel.history(viewer=person.user)
    stored = club.env.backend.get_message
    return [repr(stored(each.channel.id, each.id)) for place in places for each in place]


@pytest.mark.parametrize("game", ["chromeld", "chromawerks"])
async def test_a_game_is_played_with_dms_closed_and_nothing_in_a_channel(club, far, game):
    zed, _, distant = far
    for person in (club.ann, zed):
        close_dms(club, person)
    panels = dict(zip((club.ann.id, zed.id), await meet(club, far, game), strict=True))
    chance = Random(1)
    for number in range(6):
        if number == 3:
            await club.restart(after=20)
        mover = await club.mover()
        await club.move_by_buttons(mover, now(club, panels[mover.id]), chance.choice)
    assert (await club.table()).move_count == 6
    assert club.channel.history() == distant.history() == []


async def test_strangers_learn_each_others_display_name_and_nothing_else(club, far):
    zed, _, distant = far
    anns, _ = await meet(club, far)
    seen = all_shown_to(club, club.ann)
    await zed_resigns(club, far)
    for label in ("Replay", "Leaderboard", "Block", "Rematch"):
        answer = await club.press(club.ann, now(club, anns), label)
        seen += all_shown_to(club, club.ann)
        if label == "Replay":
            await club.press(club.ann, answer.response.message, "Export record")
    for command in ("games", "history", "stats", "leaderboard"):
        await club.ann.user.slash(command)
    offer = (await club.ann.slash(club.channel, "block")).response.message
    await club.press(club.ann, offer, "Block Zed")
    assert "1. **Zed**" in private_note(await club.ann.slash(club.channel, "block"))
    seen += [
        *all_shown_to(club, club.ann),
        json.dumps(await export_of(club.bot.db, club.ann.id)),
    ]
    everything = "\n".join(seen)
    assert "Zed" in everything and str(club.ann.id) in everything
    for secret in (zed.id, distant.id, distant.guild.id, "Faraway", "distant"):
        assert str(secret) not in everything


async def test_the_pools_board_is_in_a_dm_and_no_servers_board_changes(club, far):
    anns, _ = await meet(club, far)
    await zed_resigns(club, far)
    assert "1000 →" in now(club, anns).content
    board = text((await club.ben.user.slash("leaderboard")).response.message)
    assert 0 < board.index("Ann") < board.index("Zed")
    assert "Zed" in private_note(await club.press(club.ann, now(club, anns), "Leaderboard"))
    assert "Nobody" in private_note(await club.ann.slash(club.channel, "leaderboard"))


async def test_a_block_from_the_table_keeps_them_apart_until_it_is_lifted(club, far):
    zed, _, _ = far
    anns, _ = await meet(club, far)
    asked = (await club.press(club.ann, anns, "Block")).response.message
    await club.press(club.ann, asked, "Yes, block")
    over = await zed_resigns(club, far)
    assert "no rematch" in private_note(await club.press(zed, over, "Rematch"))
    await meet(club, far)
    await club.wait(200)
    assert await is_queued(club, club.ann) and await is_queued(club, zed)
    listed = (await club.ann.slash(club.channel, "block")).response.message
    [option] = listed.components[0].children[0].options
    assert "**Zed**" in private_note(await club.choose(club.ann, listed, "unblock", option.value))
    await club.wait(61)
    assert len(await tables_of(club, zed)) == 1


async def test_a_rematch_stays_private_and_rated_and_can_be_declined(club, far):
    zed, _, _ = far
    anns, _ = await meet(club, far)
    over = await zed_resigns(club, far)
    waiting = (await club.press(zed, over, "Rematch")).response.message
    assert labels(waiting) == ["Leave"]
    await club.press(club.ann, now(club, anns), "Rematch")
    table = await club.table()
    assert (table.status, table.pooled, table.rated) == (Status.RUNNING, True, True)
    assert "Resign" in labels(now(club, waiting))
    waiting = (await club.press(zed, await zed_resigns(club, far), "Rematch")).response.message
    await club.press(club.ann, club.dm(club.ann), "Decline")
    assert "declined" in now(club, waiting).content and not await tables_of(club, zed)


async def test_in_the_bots_dm_play_looks_anywhere(club, far):
    zed, _, distant = far
    refused = await club.ann.user.slash("play", game="chromeld", anywhere=False)
    assert "has to search all servers" in private_note(refused)
    await club.ann.user.slash("play", game="chromeld")
    await play(club, zed, distant, anywhere=True)
    assert (await club.table()).pooled


async def test_servers_with_different_default_paces_still_meet(club, far):
    await add_moderator(club).slash(club.channel, "settings", pace="slow")
    await meet(club, far)
    assert (await club.table()).pace == "normal"


async def test_a_server_can_switch_it_off(club):
    mod = add_moderator(club)
    assert "keeps to" in private_note(await mod.slash(club.channel, "settings", anywhere=False))
    assert "switched off" in (await play(club, club.ann, anywhere=True)).content
    assert not await is_queued(club, club.ann)


async def test_a_stranger_never_learns_the_name_behind_a_nickname(club, far):
    zed, _, distant = far
    club.env.backend.guilds[distant.guild.id].members[zed.id].nick = "Masked"
    await meet(club, far)
    await zed_resigns(club, far)
    alone = (await zed.user.slash("chromeld new")).response.message  # under his own name
    await club.press(zed, alone, "Start")
    asked = (await zed.user.slash("resign")).response.message
    await club.press(zed, asked, "Yes, resign")
    for command in ("history", "leaderboard"):
        shown = private_note(await club.ann.user.slash(command))
        assert "Masked" in shown and "Zed" not in shown
    assert "Ann against" not in private_note(await club.ann.user.slash("stats", player=zed.user))


async def test_a_history_does_not_tie_a_strangers_two_names_together(club, far):
    zed, _, distant = far
    for nickname in ("Masked", "Veiled"):
        club.env.backend.guilds[distant.guild.id].members[zed.id].nick = nickname
        await meet(club, far)
        await club.wait(61)  # until their ratings are within reach
        await zed_resigns(club, far)
    shown = private_note(await club.ann.user.slash("history"))
    assert 0 < shown.index("Veiled") < shown.index("Masked")


def hands_in_dm(person):
    seen = person.user.dm_channel.history(viewer=person.user)
    return [each for each in seen if {"Resign", "Leave queue"} & set(labels(each))]


@pytest.mark.parametrize("game", ["chromeld", "chromawerks"])
async def test_a_search_in_the_bots_dm_ends_in_one_hand_that_lasts(club, game):
    people = club.ann, club.ben
    for person in people:
        await person.user.slash("play", game=game, pace="relaxed")
    await club.ann.user.slash("hand")
    assert [len(hands_in_dm(each)) for each in people] == [1, 1]
    await club.restart(after=20 * 60)
    for _ in range(3):
        mover = await club.mover()
        [hand] = hands_in_dm(mover)
        assert "Your turn" in hand.content
        await club.move_by_buttons(mover, hand, Random(1).choice)


async def test_the_computer_offered_in_the_bots_dm_deals_one_hand(club):
    await club.ann.user.slash("play", game="chromeld")
    await club.wait(61)
    await club.press(club.ann, *hands_in_dm(club.ann), "Play the computer")
    [hand] = hands_in_dm(club.ann)
    assert "Resign" in labels(hand)


@pytest.mark.parametrize(("pace", "warned"), [("normal", False), ("relaxed", True)])
async def test_both_are_warned_that_reminders_need_dms_if_turns_outlast_a_panel(club, pace, warned):
    other = club.guild.create_text_channel("other")
    for person, channel in ((club.ann, club.channel), (club.ben, other)):
        close_dms(club, person)
        await play(club, person, channel, pace=pace)
    for person, channel in ((club.ann, club.channel), (club.ben, other)):
        seen = channel.history(viewer=person)
        assert sum("you won't get any" in each.content for each in seen) == warned


async def test_a_private_tables_second_reminder_replaces_its_first(club):
    for person in (club.ann, club.ben):
        await person.user.slash("play", game="chromeld", pace="relaxed")
    await club.wait(3 * 60)
    [first] = dms(await club.mover(), "It's your turn")
    await club.wait(43 * 60)
    [second] = dms(await club.mover(), "It's your turn")
    assert second.id != first.id
