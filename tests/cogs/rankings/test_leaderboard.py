"""Ties, past boards, boards in a DM, and sharing."""

import asyncio
from datetime import timedelta

from cogs.rankings.periods import period_of
from data.rankings import leaderboard_pages, listing
from data.servers import server_settings
from tests.cogs.core.test_languages import speak
from tests.data.finishes import play, solve_daily
from tests.support.messages import labels, private_note
from tests.support.setups import deny_bot, public_texts


def beats(club, winner, loser, days_ago=0, guild=None):
    at = (club.env.now() - timedelta(days_ago)).timestamp()
    return play(club.bot.db, winner.id, loser.id, guild=(guild or club.guild).id, at=at)


def solves(club, person, days_ago=0):
    day = period_of("daily", ago(club, days_ago))
    return solve_daily(club.bot.db, person.id, day, guild=club.guild.id)


def ago(club, days):
    return club.env.now().date() - timedelta(days)


def board(club, person=None, **options):
    return (person or club.ann).slash(club.channel, "leaderboard", **options)


def places(text):
    return [int(line[1:3]) for line in text.splitlines() if line.startswith("`")]


async def test_level_players_share_a_place_in_the_list_and_in_their_own_line(club):
    await beats(club, club.ann, club.ben)
    await beats(club, club.cat, club.dan)
    shown = private_note(await board(club, club.dan))
    assert places(shown) == [1, 1, 3, 3]
    assert "Your place: **3** of 4" in shown


async def test_a_dm_lists_a_players_servers_without_places(club):
    await beats(club, club.ann, club.ben)
    await beats(club, club.ben, club.ann, guild=club.env.create_guild("*Else*"))
    shown = (await club.ann.user.slash("leaderboard")).response.content
    assert "- **\\*Else\\*** · 921 (new) · won 0 of 1" in shown
    assert f"- **{club.guild.name}** · 1079 (new)" in shown
    assert places(shown) == []
    assert "Your place" not in shown


async def test_buttons_reach_past_months_and_skip_empty_ones(club):
    await beats(club, club.ann, club.ben, days_ago=200)
    await beats(club, club.cat, club.dan, days_ago=100)
    older, newer = (f"{ago(club, days):%B %Y}" for days in (200, 100))
    message = (await board(club)).response.message
    assert labels(message) == ["Export", newer, "This month"]
    first = await club.press(club.ann, message, newer)
    assert f"Player {club.cat.id}** · 1 point ·" in private_note(first)
    assert "You are not on this leaderboard." in private_note(first)
    second = await club.press(club.ann, first.response.message, older)
    assert "Your place: **1** of 2" in private_note(second)
    assert labels(second.response.message) == ["Export", newer, "This month", "All time"]
    other = await club.choose(club.ann, second.response.message, "choose-board", "chromawerks")
    assert f"ChromaWerks · {older}\nNobody is on this leaderboard." in private_note(other)


async def test_a_past_daily_opens_by_button_and_by_a_typed_day(club):
    await solves(club, club.ben, days_ago=1)
    today = (await board(club, game="daily")).response.message
    pressed = await club.press(club.ann, today, ago(club, 1).isoformat())
    assert f"Player {club.ben.id}" in private_note(pressed)
    assert labels(pressed.response.message) == ["Export", "Today"]
    assert private_note(await board(club, when="yesterday")) == private_note(pressed)
    month = await board(club, game="chromeld", when=ago(club, 100).isoformat())
    assert f"Chromeld · {ago(club, 100):%B %Y}" in private_note(month)


async def test_suggestions_are_boards_that_have_somebody_on_them(club):
    await beats(club, club.ann, club.ben, days_ago=100)
    await solves(club, club.ben, days_ago=3)
    month, day = f"{ago(club, 100):%Y-%m}", ago(club, 3).isoformat()

    async def offered(typed, **filled):
        found = await club.ann.autocomplete(club.channel, "leaderboard", "when", typed, **filled)
        return [each["value"] for each in found]

    assert await offered("") == [month, day]
    assert await offered("", game="daily") == [day]
    assert await offered("yesterday") == [ago(club, 1).isoformat()]
    assert await offered("nonsense") == []


async def test_a_board_that_cannot_be_opened_or_shared_gets_a_private_note(club):
    for options, cause in [
        ({"when": "2999-01"}, "hasn't begun"),
        (
            {"when": "@everyone **x**"},
            "@\u200beveryone \\*\\*x\\*\\*” doesn't look like a month or a day",
        ),
        ({"when": "last month", "game": "daily"}, "Pick a day"),
        ({}, "nothing was posted"),
    ]:
        assert cause in private_note(await board(club, share=True, **options))
    message = (await board(club)).response.message
    for period in ("299901", "202013", "000001", "x"):
        pressed = await club.press_raw(club.ann, message, f"board:chromeld:{period}:0")
        assert "no longer works" in private_note(pressed)
    in_dm = await club.ann.user.slash("leaderboard", share=True)
    assert "only in a server" in in_dm.response.content
    assert not public_texts(club.channel)


async def test_a_shared_board_is_a_picture_with_text_and_nothing_of_the_caller(club):
    await beats(club, club.ann, club.ben)
    club.env.backend.get_member(club.guild.id, club.ben.id).nick = "@everyone"
    shared = (await board(club, club.ben, share=True, period="month")).response
    assert not shared.ephemeral
    assert f"{ago(club, 0):%B %Y}" in shared.content
    assert places(shared.content) == [1, 2]
    assert "**@\u200beveryone**" in shared.content
    assert "Your" not in shared.content
    assert f"1. Player {club.ann.id} · 1 point ·" in shared.attachments[0].description


async def test_a_shared_boards_button_answers_privately_and_changes_nothing(club):
    await beats(club, club.ann, club.ben)
    shared = (await board(club, share=True)).response.message
    before = public_texts(club.channel)
    assert labels(shared) == ["My place", "Export"]
    assert "Your place: **2**" in private_note(await club.press(club.ben, shared, "My place"))
    assert public_texts(club.channel) == before


async def test_without_attach_files_a_board_is_shared_as_text(club):
    await beats(club, club.ann, club.ben)
    await deny_bot(club, club.channel, "attach_files")
    shared = (await board(club, share=True)).response
    assert (shared.ephemeral, shared.attachments, places(shared.content)) == (False, [], [1, 2])


async def test_a_board_that_was_slow_to_make_is_still_shared(club, monkeypatch):
    await beats(club, club.ann, club.ben)
    page = leaderboard_pages.page

    async def slow_page(*arguments, **options):
        await asyncio.sleep(0.1)
        return await page(*arguments, **options)

    monkeypatch.setattr("cogs.core.answering.DEFER_AFTER", 0.01)
    monkeypatch.setattr(leaderboard_pages, "page", slow_page)
    assert (await board(club, share=True)).response.ephemeral
    assert [places(text) for text in public_texts(club.channel)] == [[1, 2]]


async def test_every_board_can_be_shared_in_the_players_language(club, monkeypatch):
    speak(club, monkeypatch, {club.ann.id: "ru"})
    await solves(club, club.ann)
    await play(club.bot.db, club.ann.id, guild=club.guild.id, board="solo2", score=4, actions=9)
    for game in ("daily", "solo2"):
        shared = (await board(club, share=True, game=game)).response
        assert labels(shared.message) == ["Моё место", "Экспорт"]
        assert "действи" in shared.attachments[0].description


async def test_a_hidden_player_is_told_why_they_are_missing(club):
    await beats(club, club.ann, club.ben)
    await club.bot.db.write(lambda tx: listing.set_hidden(tx, club.guild.id, club.ann.id, True))
    assert "A moderator has taken you off" in private_note(await board(club))


async def test_a_shared_board_is_in_the_language_that_the_server_chose(club):
    await beats(club, club.ann, club.ben)
    await server_settings.change(club.bot.db, club.guild.id, lambda s: s.changed(language="ru"))
    assert labels((await board(club, share=True)).response.message) == ["Моё место", "Экспорт"]


async def test_only_the_top_three_are_listed_beside_a_picture(club):
    await beats(club, club.ann, club.ben)
    await beats(club, club.cat, club.dan)
    shared = (await board(club, share=True)).response
    assert places(shared.content) == [1, 1, 3] and "-# " not in shared.content
    assert shared.attachments[0].description.count("won") == 4
    await deny_bot(club, club.channel, "attach_files")
    plain = (await board(club, share=True)).response.content
    assert places(plain) == [1, 1, 3, 3] and plain.splitlines()[-1].startswith("-# ")
