"""The daily post: its hour, its solvers, and its rest."""

import pytest

from cli.simulator.internals import as_the_bot
from cogs.core.formatting import day_text
from data.durations import DAY, HOUR
from data.people import preferences
from data.people.preferences import Preferences
from engine.chromawerks import coach
from service.moderation.voiding import set_voided
from tests.support.messages import labels, private_note


async def set_up(news, hour, zone="UTC"):
    await news.club.restart(after=DAY - news.now % DAY + 60)
    await news.settings()
    opened = await news.club.press(news.moderator, news.panel, "Set up")
    values = {"hour": [str(hour)], "zone": zone, "news": [news.channel], "language": ["auto"]}
    await news.moderator.submit_modal(opened, values)


async def until(news, hour):
    """Just past that hour in UTC."""
    await news.club.restart(after=(hour * HOUR - news.now) % DAY)
    await news.club.wait(30)


def wake(news):
    """As the end of a real game does."""
    with as_the_bot(news.club.env):
        news.club.bot.scheduler.expect(news.now)


async def changed(news):
    wake(news)
    await news.club.wait(20)
    return news.posted()[-1].content


def edits(club):
    return sum(
        r.method == "PATCH" and "/channels/" in r.path for r in club.env.backend.http_requests
    )


async def test_it_goes_out_silently_at_the_servers_hour_and_adds_a_solver(club, news):
    await set_up(news, 18, "Tokyo")
    await until(news, 8)
    assert not news.posted()
    await until(news, 9)
    [post] = news.posted()
    assert post.flags.suppress_notifications
    assert f"<t:{int((news.today + 1) * DAY)}:t>" in post.content
    pad = (await club.press(club.ann, post, "Play")).response.message
    while (table := await club.table()).is_open:
        move = coach.hint(table.rules.view(table.state, 0), compiled=False).move
        await club.press_raw(club.ann, pad, f"move:{table.id}:{table.move_count}:{move}")
    await club.wait(30)
    [post] = news.posted()
    assert f"👑 **{table.par[0]} actions**: Ann" in post.content and not post.mentions


async def test_many_solvers_share_few_edits_and_a_restart_loses_none(club, news):
    await set_up(news, 9)
    await until(news, 9)
    before = edits(club)
    for person in club.people:
        await news.solve(person)
        wake(news)
        await club.wait(1)
    assert edits(club) - before == 1
    await club.restart()
    assert (await changed(news)).count("Player ") == 5
    assert edits(club) - before == 2


@pytest.mark.parametrize("cause", ["preference", "erasure", "hide", "bar", "void"])
async def test_a_solver_leaves_the_post(club, news, cause):
    await set_up(news, 9)
    for person in (club.ann, club.ben):
        await news.solve(person)
    await until(news, 9)
    assert str(club.ann.id) in news.posted()[0].content
    if cause == "preference":
        await preferences.save(club.bot.db, club.ann.id, Preferences(on_boards=False))
    elif cause == "erasure":
        offer = (await club.ann.slash(club.channel, "privacy")).response.message
        await club.press_raw(club.ann, offer, "privacy-erase")
    elif cause == "void":
        sql = "SELECT table_id FROM results WHERE user_id = ?"
        [(table_id,)] = await club.bot.db.rows(sql, club.ann.id)
        await set_voided(club.bot.tables, club.guild.id, table_id, True)
    else:
        options = {"player": club.ann} | ({"days": 1} if cause == "bar" else {})
        asked = await news.moderator.slash(club.channel, f"moderate {cause}", **options)
        await club.press(news.moderator, asked.response.message, labels(asked.response.message)[-1])
    shown = await changed(news)
    assert str(club.ann.id) not in shown and "Ann" not in shown and str(club.ben.id) in shown


async def test_an_evening_post_goes_on_to_the_puzzle_that_comes_before_the_next(club, news):
    await set_up(news, 23)
    await until(news, 23)
    await until(news, 2)
    await news.solve(club.ann)
    shown = await changed(news)
    assert day_text(news.today) in shown and str(club.ann.id) in shown
    assert len(news.posted()) == 1


async def test_it_stays_for_three_quiet_days_then_rests_until_someone_plays(club, news):
    await set_up(news, 9)
    counts = []
    for day in range(10):
        await until(news, 9)
        counts.append(len(news.posted()))
        if day == 4:
            await news.solve(club.ann, ranked=False)
    assert counts == [1, 2, 3, 3, 3, 4, 5, 6, 6, 6]
    assert "One try" in private_note(await club.press(club.ben, news.posted()[0], "Play"))


async def test_after_downtime_a_post_is_late_but_never_a_days_second(club, news):
    await set_up(news, 9)
    await until(news, 15)
    assert len(news.posted()) == 1
    await club.restart(after=DAY + 12 * HOUR)
    await club.wait(30)
    assert len(news.posted()) == 1
    await until(news, 9)
    assert len(news.posted()) == 2


async def test_a_deleted_post_is_not_sent_again(club, news):
    await set_up(news, 9)
    await until(news, 9)
    news.backend.delete_message(news.channel.id, news.posted()[0].id)
    await news.solve(club.ann)
    await club.restart()
    await club.wait(60)
    assert not news.posted() and not await club.bot.db.rows("SELECT 1 FROM daily_posts")
