"""A later bar takes the place of an earlier one, and its player is told of each."""

import pytest

from data.durations import DAY
from data.moderation import moderation_log
from data.moderation.moderation_log import MeasureKind
from tests.cogs.moderation.test_moderate import ask, erase, take, undo, yes
from tests.support.calls import close_dms, dms, times_sent
from tests.support.messages import private_note
from tests.support.setups import add_moderator, ann_wins


@pytest.fixture
def mod(club):
    return add_moderator(club)


async def days_barred(club):
    now = club.env.now().timestamp()
    bars = await moderation_log.in_force(club.bot.db, club.guild.id, MeasureKind.BAR, now)
    return [round((bar.ends_at - now) / DAY) for bar in bars]


@pytest.mark.parametrize(("first", "then"), [(3, 30), (30, 3)])
async def test_the_later_bar_holds_and_undoing_it_lifts_both(club, mod, first, then):
    await take(club, mod, "bar", club.ben, days=first)
    await club.wait(1)
    question = await ask(club, mod, "bar", club.ben, days=then)
    assert "replaces their current suspension" in question.content
    assert "Done" in private_note(await club.press_raw(mod, question, yes(question)))
    assert await days_barred(club) == [then]
    await undo(club, mod)
    assert await days_barred(club) == []


async def test_a_bar_that_another_overtook_is_asked_again(club, mod):
    question = await ask(club, mod, "bar", club.ben, days=30)
    await take(club, mod, "bar", club.ben, days=3)
    again = (await club.press_raw(mod, question, yes(question))).response.message
    assert "replaces their" in again.content and await days_barred(club) == [3]
    await club.press_raw(mod, again, yes(again))
    assert await days_barred(club) == [30]


async def test_a_player_hears_once_of_a_bar_and_of_its_lifting(club, mod):
    await ann_wins(club)
    for person in (club.cat, club.ben):  # Cat has never used the bot
        await take(club, mod, "bar", person, days=3)
        await club.wait(1)
    await club.restart()
    await club.wait(60)
    [notice] = dms(club.ben, "has suspended you")
    [bar, _] = await moderation_log.in_force(club.bot.db, club.guild.id, MeasureKind.BAR, 0)
    assert all(str(each) in notice.content for each in (club.guild.name, mod.id, int(bar.ends_at)))
    await undo(club, mod)
    await club.wait(10)
    assert len(dms(club.ben, "lifted your suspension")) == 1 and not dms(club.cat, "suspended")


async def test_a_notice_is_tried_again_after_a_failure_but_not_at_closed_dms(club, mod):
    await ann_wins(club)
    close_dms(club, club.ann)
    path = f"/channels/{club.ben.user.dm_channel.id}/messages"
    club.env.inject_error("POST", path, status=400, code=30046)
    for person in (club.ann, club.ben):
        await take(club, mod, "bar", person)
    await club.wait(70)
    await club.wait(70)
    assert (
        len(dms(club.ben, "has suspended you")) == 1 and times_sent(club, "has suspended you") == 3
    )


async def test_an_erased_players_id_goes_when_a_lengthened_bar_ends(club, mod):
    await take(club, mod, "bar", club.ben, days=1)
    await erase(club, club.ben)
    await take(club, mod, "bar", club.ben, days=2)
    await club.restart(after=1.5 * DAY)
    assert len(await moderation_log.naming(club.bot.db, club.ben.id)) == 1
    await club.restart(after=DAY)
    assert not await moderation_log.naming(club.bot.db, club.ben.id)
