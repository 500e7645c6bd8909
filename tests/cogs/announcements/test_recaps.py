"""The announcements channel, and what is posted there."""

import re

import discord
import pytest

from cogs.announcements.screens import daily_screen, winners_screen
from cogs.core.formatting import day_text
from data.announcements.announcements import AnnouncementKind
from data.announcements.news import DailyNews, Solvers
from data.catalogue import LANGUAGES, catalogue
from data.durations import DAY
from data.people import preferences
from data.people.preferences import Preferences
from data.rankings.leaderboard_pages import BoardEntry
from data.servers import server_settings
from tests.support import venues
from tests.support.messages import labels, private_note

ONE_WIN = "1 point · people beaten: 1 · wins: 1"


def named(person):
    return f"Player {person.id}"


async def test_one_recap_groups_the_solvers_crowns_the_best_and_leads_to_todays_puzzle(club, news):
    assert f"<#{news.channel.id}>" in await news.settings(announcements=news.channel)
    day = news.today
    for person, actions in zip(club.people, (6, 6, 9, 5, 4), strict=True):
        await news.solve(person, actions)
    for days_ago in (1, 3):
        await news.solve(club.ann, days_ago=days_ago)
    await preferences.save(club.bot.db, club.dan.id, Preferences(on_boards=False))
    news.backend.remove_member(club.guild.id, club.eve.id)
    await news.end(AnnouncementKind.DAY)
    await club.restart()
    await club.wait(120)
    [recap] = news.posted()
    assert recap.content.splitlines()[:7] == [
        f"### ⚙️ ChromaWerks daily · {day_text(day + 1)}",
        *(catalogue()("news-be-first"), "", catalogue()("news-yesterday")),
        f"👑 **6 actions**: {named(club.ann)}, {named(club.ben)}",
        f"**9 actions**: {named(club.cat)}",
        "🔥 This server's streak: 2 days",
    ]
    assert "One try" in private_note(await club.press(club.dan, recap, "Play"))
    assert (await club.table(club.dan)).day == day + 1
    assert news.posted()[0].content == recap.content


async def test_the_first_post_waits_for_its_hour_and_needs_no_players(club, news):
    await news.solve(club.ann, days_ago=1)
    await news.settings(announcements=news.channel)
    await club.wait(60)
    assert not news.posted()
    await news.end(AnnouncementKind.DAY)
    [post] = news.posted()
    assert "👑" not in post.content


async def test_after_a_long_downtime_only_the_latest_recap_is_posted(club, news):
    await news.settings(announcements=news.channel)
    day = news.today
    for later in range(3):
        await news.solve(club.ann, days_ago=-later)
    await club.restart(after=(day + 3) * DAY + 3600 - news.now)
    await club.wait(120)
    [recap] = news.posted()
    assert day_text(day + 3) in recap.content


async def test_a_running_bot_posts_at_midnight_in_the_servers_language(club, news):
    await club.restart(after=(news.today + 1) * DAY - 300 - news.now)
    await news.settings(announcements=news.channel)
    await club.choose(news.moderator, news.panel, "set-language", "de")
    await news.solve(club.ann)
    await club.wait(280)
    assert not news.posted()
    await club.wait(60)
    assert "6 Aktionen" in news.posted()[0].content


async def test_announcements_can_be_stopped(club, news):
    await news.settings(announcements=news.channel)
    await news.solve(club.ann)
    stopped = await club.press(news.moderator, news.panel, "Stop announcements")
    assert "No announcements" in private_note(stopped)
    assert "Stop announcements" not in labels(stopped.response.message)
    await news.end(AnnouncementKind.DAY)
    assert not news.posted()


async def test_a_channel_where_the_bot_cannot_post_is_refused_and_nothing_changes(club, news):
    silent = {club.bot.user: discord.PermissionOverwrite(send_messages=False)}
    private = await venues.new_thread(club, club.channel, venues.PRIVATE_THREAD)
    news.backend.get_channel(private.id).thread_members[news.moderator.id] = news.backend.now_iso()
    locked = await venues.new_thread(club, club.channel)
    await venues.set_thread(club, locked, locked=True)
    for channel, cause in (
        (club.guild.create_text_channel("rules", overwrites=silent), "Send Messages"),
        (await venues.new_channel(club, venues.VOICE), "Connect"),
        (private, "can't see"),
        (locked, "is locked"),
    ):
        assert cause in await news.settings(announcements=channel, pace="fast")
    assert await server_settings.load(club.bot.db, club.guild.id) == server_settings.DEFAULTS


async def test_a_thread_takes_announcements_even_when_archived(club, news):
    news.channel = await venues.new_thread(club, club.channel)
    await venues.set_thread(club, news.channel, archived=True)
    await news.settings(announcements=news.channel)
    await news.solve(club.ann)
    await news.end(AnnouncementKind.DAY)
    assert len(news.posted("👑")) == 1


@pytest.mark.parametrize("listening", [True, False])
async def test_a_deleted_channel_and_role_are_forgotten_and_settings_says_so(club, news, listening):
    await club.grant_bot("manage_roles")
    role = club.guild.create_role("Champion")
    await news.settings(announcements=news.channel, champion_role=role)
    if not listening:
        await club.bot.close()
    news.backend.delete_channel(news.channel.id)
    news.backend.delete_role(club.guild.id, role.id)
    await (club.env.settle() if listening else club.restart())
    stored = await server_settings.load(club.bot.db, club.guild.id)
    assert [stored.announcements, stored.champion_role].count(None) == 2 * listening
    shown = await news.settings()
    assert "announcements channel was deleted" in shown
    assert "champion role was deleted" in shown


async def test_what_discord_refuses_is_not_sent_again(club, news):
    await news.settings(announcements=news.channel)
    await news.solve(club.ann)
    path = f"/channels/{news.channel.id}/messages"
    club.env.inject_error("POST", path, status=403, code=50013, times=1)
    await news.end(AnnouncementKind.DAY)
    await club.wait(600)
    assert not news.posted()
    await news.solve(club.ann)
    await news.end(AnnouncementKind.DAY)
    assert len(news.posted()) == 1


async def test_a_months_winners_are_announced_for_each_game_and_ties_share(club, news):
    await news.settings(announcements=news.channel)
    await news.win(club.ann, club.cat)
    await news.win(club.ben, club.cat)
    for winner in (club.eve, club.eve, club.dan):
        await news.win(winner, club.cat, "chromawerks")
    news.backend.remove_member(club.guild.id, club.eve.id)
    name = f"{club.env.now():%B %Y}"
    await news.end(AnnouncementKind.MONTH)
    [month] = news.posted()
    assert month.content.startswith(f"### 🏆 Winners of the month · {name}\n")
    assert month.content.splitlines()[1:] == [
        f"👑 **Chromeld** · {ONE_WIN} · {named(club.ann)}, {named(club.ben)}",
        f"👑 **ChromaWerks** · {ONE_WIN} · {named(club.dan)}",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["@everyone <@1> **x**", "*" * 32, "😀" * 32])
def test_any_number_of_names_fit_as_plain_text_and_the_rest_are_counted(language, name):
    words = catalogue(language)
    entries = [BoardEntry(1, n, 1, f"{name}§", 1, 1, None, False, 4, n, 1) for n in range(100)]
    for screen, total in (
        (daily_screen(DailyNews(20_000, Solvers(), Solvers(entries, 5000), 3), words), 5000),
        (winners_screen(202603, {"chromeld": entries, "chromawerks": entries}, words), 100),
    ):
        assert len(screen.text.encode("utf-16-le")) <= 2 * 2000
        shown = screen.text.count("§") // (2 if total == 100 else 1)
        assert shown > 5
        assert words("news-more", count=total - shown) in screen.text
        assert not re.search(r"@everyone|<@|\*\*x|\*\*\*", screen.text)
        assert screen.for_sending()["allowed_mentions"].to_dict() == {"parse": []}
