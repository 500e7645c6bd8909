"""A stranger's name is reported to the bot's owner, who can bar them from play across servers."""

import pytest

from cli.simulator.internals import as_the_bot
from data.durations import DAY
from data.people.players import POOL
from data.rankings import leaderboard_pages
from data.tables.model import Status
from service.limits import REPORTS_A_DAY
from service.moderation import reporting
from tests.cogs.matchmaking.test_anywhere import all_shown_to, meet, zed_resigns
from tests.cogs.moderation.test_moderate import erase
from tests.data.finishes import contents
from tests.support.calls import close_dms, dms
from tests.support.exports import export_of
from tests.support.messages import labels, private_note
from tests.support.searches import is_queued, now, play, tables_of
from tests.support.setups import show_to_everyone


@pytest.fixture
def owner(club):
    club.bot.application.owner.id = club.bot.owner_id = club.eve.id
    return club.eve


async def report(club, panel):
    asked = (await club.press(club.ann, now(club, panel), "Block")).response.message
    return private_note(await club.press(club.ann, asked, "Report name"))


async def report_unmet(club, person, reported_id, name):
    with as_the_bot(club.env):
        await reporting.report(club.bot.tables, person.id, reported_id, name)


@pytest.fixture
async def panel(club, far, owner):
    """Ann's, of a game with Zed that is over."""
    anns, _ = await meet(club, far)
    await zed_resigns(club, far)
    return anns


async def list_of(club, owner):
    show_to_everyone(club, "status")
    status = (await owner.slash(club.channel, "status")).response.message
    return (await club.press(owner, status, labels(status)[0])).response.message


async def choose(club, owner, action):
    listed = await list_of(club, owner)
    menus = [row.children[0] for row in listed.components]
    [menu] = [each for each in menus if each.custom_id == action]
    return private_note(await club.choose(owner, listed, action, menu.options[0].value))


async def board(club):
    page = await leaderboard_pages.page(club.bot.db, POOL, "chromeld", club.ann.id)
    return [entry.name for entry in page.entries]


async def stored(club):
    return await club.bot.db.rows("SELECT user_id, reported_id, name FROM reports")


async def test_the_owner_hears_bars_and_lifts_and_nobody_sees_the_id(club, far, owner, panel):
    zed, _, distant = far
    assert "bot's owner will see" in await report(club, panel)
    assert "already" in await report(club, panel)
    await club.wait(10)
    [notice] = dms(owner, "reported names")
    assert "**Zed** ×1" in private_note(await club.press(owner, notice, "Reports (1)"))
    assert "is suspended" in await choose(club, owner, "reports-bar")
    await club.wait(10)
    assert len(dms(zed, "suspended you from games across servers")) == 1
    assert "suspended you" in (await play(club, zed, distant, anywhere=True)).content
    assert "no rematch" in private_note(await club.press(club.ann, now(club, panel), "Rematch"))
    await zed.slash(distant, "chromeld new")
    assert [table.status for table in await tables_of(club, zed)] == [Status.LOBBY]
    assert await board(club) == ["Ann"]
    assert "lifted" in await choose(club, owner, "reports-lift")
    assert await board(club) == ["Ann", "Zed"]
    await play(club, zed, distant, game="chromawerks", anywhere=True)
    assert await is_queued(club, zed)
    assert str(zed.id) not in str([all_shown_to(club, each) for each in (club.ann, owner)])


async def test_someone_barred_while_searching_is_not_matched(club, far, owner, panel):
    zed, _, distant = far
    await report(club, panel)
    await play(club, zed, distant, game="chromawerks", anywhere=True)
    await choose(club, owner, "reports-bar")
    await play(club, club.ben, game="chromawerks", anywhere=True)
    assert await is_queued(club, club.ben) and not await tables_of(club, zed)


async def test_only_an_opponent_reports_and_only_the_owner_answers(club, owner, panel):
    table = await club.table()
    await club.press_raw(club.ben, lobby := await club.lobby("chromeld"), f"report:{table.id}")
    assert not await stored(club)
    await report(club, panel)
    [(report_id,)] = await club.bot.db.rows("SELECT id FROM reports")
    actions = ("bar", "dismiss", "lift", "page")
    for pressed in ("reports", *(f"reports-{action}:{report_id}" for action in actions)):
        assert "Only the bot's owner" in private_note(
            await club.press_raw(club.ann, lobby, pressed)
        )
    assert "Reported names: 0" in await choose(club, owner, "reports-dismiss")
    again = await club.press_raw(owner, lobby, f"reports-bar:{report_id}")
    assert "no longer open" in private_note(again)


async def test_reports_are_limited_and_come_to_the_owner_together(club, owner, panel):
    for number in range(REPORTS_A_DAY):
        await report_unmet(club, club.ann, 100 + number, f"*Rude* {number}")
        await club.wait(2)
    assert "limit of reports" in await report(club, panel)
    assert len(dms(owner, "reported names")) == 1
    await club.wait(3600)
    assert [labels(each) for each in dms(owner, "reported")] == [["Reports (1)"], ["Reports (5)"]]
    assert r"\*Rude\* 4" in (await list_of(club, owner)).content


async def test_an_owner_with_closed_dms_finds_it_in_the_log_and_status(club, owner, panel, caplog):
    close_dms(club, owner)
    await report(club, panel)
    await club.wait(10)
    assert "Reported names wait" in caplog.text and "Zed" in (await list_of(club, owner)).content


async def test_a_report_goes_after_30_days_or_with_its_bar(club, far, owner, panel):
    await report_unmet(club, club.ben, 100, "Rude")
    await report(club, panel)
    [(report_id,)] = await club.bot.db.rows("SELECT id FROM reports WHERE name = 'Zed'")
    await club.press_raw(owner, await list_of(club, owner), f"reports-bar:{report_id}")
    await club.wait(10)
    await club.restart(after=31 * DAY)
    assert await stored(club) == [(None, far[0].id, "Zed")]
    await club.restart(after=340 * DAY)
    assert not await stored(club) and not await club.bot.db.rows("SELECT 1 FROM moderation_log")
    assert await board(club) == ["Ann", "Zed"]


async def test_a_report_is_exported_and_erased_but_its_bar_holds(club, far, owner, panel):
    zed, _, distant = far
    await report(club, panel)
    anns, zeds = [await export_of(club.bot.db, each.id) for each in (club.ann, zed)]
    assert [each["name"] for each in anns["reports"]["made"]] == ["Zed"]
    assert zeds["reports"] == {"made": [], "of_your_names": ["Zed"]}
    assert str(zed.id) not in str(anns) and str(club.ann.id) not in str(zeds)
    await erase(club, club.ann)
    assert await stored(club) == [(None, zed.id, "Zed")]
    await choose(club, owner, "reports-bar")
    screen = (await zed.slash(distant, "privacy")).response.message
    await club.press_raw(zed, screen, "privacy-erase")
    assert not await stored(club)
    assert "suspended you" in (await play(club, zed, distant, anywhere=True)).content
    assert "lifted" in await choose(club, owner, "reports-lift")
    assert not await club.bot.db.rows("SELECT 1 FROM listings WHERE user_id = ?", zed.id)


@pytest.mark.parametrize("answer", ["reports-bar", "reports-dismiss"])
async def test_erasing_dodges_no_report_and_the_id_goes_with_it(club, far, owner, panel, answer):
    zed, _, distant = far
    await report(club, panel)
    screen = (await zed.slash(distant, "privacy")).response.message
    assert "hasn't answered yet" in private_note(await club.press(zed, screen, "Erase my data…"))
    await club.press_raw(zed, screen, "privacy-erase")
    assert "**Zed** ×1" in (await list_of(club, owner)).content
    await choose(club, owner, answer)
    await club.wait(10)
    assert not dms(zed, "suspended you")
    if answer == "reports-bar":
        assert "suspended you" in (await play(club, zed, distant, anywhere=True)).content
    for days in (366 if answer == "reports-bar" else 31, 1):
        await club.restart(after=days * DAY)
    assert str(zed.id) not in str(await contents(club.settings.database))
