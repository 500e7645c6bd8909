"""News under a result, badges in /stats, and the shared card."""

from dataclasses import replace
from pathlib import Path

import pytest

from cli.simulator.internals import as_the_bot
from cogs.core.message import MAX_TEXT
from cogs.rankings.badge_screens import badges_page
from data.catalogue import LANGUAGES, catalogue
from data.people import preferences
from data.people.preferences import DEFAULTS, Preferences
from data.puzzles import puzzle_ratings
from data.puzzles.puzzle_ratings import PuzzleRating
from data.rankings.badges import Badge, Progress
from data.storage.schema import _statements
from data.tables.model import Handover, Seat
from tests.data.costs import note_statements
from tests.support.messages import private_note
from tests.support.setups import GRIDS, ann_wins, give_up, hands, well_under_way

FIRST_WIN = "Ann earned a badge: **Off the Mark**"


async def outplayed(club):
    sql = "SELECT outplayed FROM results WHERE won = 1 ORDER BY finished_at"
    return [count for (count,) in await club.bot.db.rows(sql)]


async def outplayed_after_the_upgrade(club):
    [script] = (Path(__file__).parents[3] / "data/migrations").glob("*_feats.sql")
    [backfill] = [each for each in _statements(script.read_text()) if "SET outplayed" in each]
    for sql in ("UPDATE results SET outplayed = 0", backfill):
        await club.bot.db.write(lambda tx, sql=sql: tx.execute(sql))
    return await outplayed(club)


async def test_each_result_tells_its_best_news_in_one_line(club):
    for expected in (FIRST_WIN, "All time: Ann **2–0** Ben", "Ann has won **3 in a row**"):
        await ann_wins(club)
        told = club.table_message().content
        assert expected in told and sum(map(told.count, "⭐⚔🔥📈")) == 1


async def test_the_messages_that_follow_a_games_end_share_one_reading_of_it(club, monkeypatch):
    noted = note_statements(monkeypatch, club.bot.db)
    await ann_wins(club)
    assert FIRST_WIN in club.table_message().content and FIRST_WIN in club.dm(club.ben).content
    assert sum("voided = 1" in sql for sql, *_ in noted) == 2  # the other is for the tap's answer


async def test_a_private_players_news_is_only_on_their_own_hand(club):
    await preferences.save(club.bot.db, club.ann.id, Preferences(on_boards=False))
    await ann_wins(club)
    assert FIRST_WIN in club.dm(club.ann).content
    assert "badge" not in club.table_message().content + club.dm(club.ben).content
    own = (await club.ann.slash(club.channel, "stats")).response.message
    assert "1 of 12" in private_note(await club.press(club.ann, own, "Badges"))
    others = (await club.ben.slash(club.channel, "stats")).response.message
    peek = await club.press_raw(club.ben, others, f"badges:{club.ann.id}")
    assert private_note(peek) == catalogue()("profile-private")


async def test_help_or_a_forfeit_spoils_a_win_and_the_upgrade_judges_past_games_alike(club):
    await ann_wins(club)
    for spoilt in ({"hinted": True}, {"undone": 10}, {"handovers": (Handover(1, 0, Seat(None)),)}):
        await club.start_from("chromeld", hands("R7", "G2 G3"))
        table = await club.table()
        with as_the_bot(club.env):
            await club.bot.tables.save(table, replace(table, **spoilt))
        await club.ann.slash(club.channel, "chromeld play", card="R7")
    await club.start_from("chromawerks", GRIDS)
    await well_under_way(club)
    await give_up(club, club.ben)
    assert await outplayed(club) == await outplayed_after_the_upgrade(club) == [1, 0, 0, 0, 0]


@pytest.mark.parametrize(("misses", "beaten"), [(1, 1), (2, 0)])
async def test_a_win_over_someone_who_left_their_moves_to_the_clock_earns_nothing(
    club, misses, beaten
):
    await club.start_from("chromeld", hands("R7", "G2 G3"))
    await well_under_way(club)
    table = await club.table()
    with as_the_bot(club.env):
        await club.bot.tables.save(table, table.with_seat(1, misses=misses))
    await club.ann.slash(club.channel, "chromeld play", card="R7")
    assert await outplayed(club) == await outplayed_after_the_upgrade(club) == [beaten]


async def test_a_profile_has_the_puzzle_rating_and_the_level_against_the_computer(club):
    async def fill(tx):
        await puzzle_ratings.save(tx, club.ann.id, PuzzleRating(tried=20, solved=14))
        await tx.execute("INSERT INTO auto_levels VALUES (?, 'chromawerks', 37, 5)", club.ann.id)

    await club.bot.db.write(fill)
    written = private_note(await club.ann.slash(club.channel, "stats"))
    assert "**Puzzle rating** · 1000 · Solved: 14" in written and "computer: **37 (" in written
    card = (await club.ann.slash(club.channel, "stats", share=True)).response.attachments[0]
    assert "Puzzle rating: 1000" in card.description and "level: 37/100" in card.description


async def test_stats_name_the_badges_and_a_button_explains_what_is_left(club):
    await ann_wins(club)
    stats = await club.ben.slash(club.channel, "stats", player=club.ann)
    assert "**Badges: 1 of 12** · ⭐ Off the Mark" in private_note(stats)
    page = await club.press(club.ben, stats.response.message, "Badges")
    won, left = private_note(page).split("Still to earn")
    assert "Win a rated game." in won and "Win 50 rated games. (1 of 50)" in left
    assert "Off the Mark" in page.response.attachments[0].description


async def test_a_profile_too_long_for_a_message_loses_nothing(club, monkeypatch):
    await ann_wins(club)
    monkeypatch.setattr("cogs.rankings.stats.MAX_TEXT", 50)
    shown = (await club.ann.slash(club.channel, "stats")).response.message
    assert "Winning streak: 1" in shown.embeds[0].description


async def test_share_posts_the_card_and_in_text_mode_its_facts(club):
    await ann_wins(club)
    own = (await club.ann.slash(club.channel, "stats")).response.message
    posted = (await club.press(club.ann, own, "Share")).response
    assert not posted.ephemeral
    for fact in ("Chromeld rating: 1079 (new)", "Winning streak: 1", "Off the Mark"):
        assert fact in posted.attachments[0].description
    await preferences.save(club.bot.db, club.ann.id, Preferences(pictures=False))
    written = (await club.ann.slash(club.channel, "stats", share=True)).response.message
    assert not written.attachments
    assert all(fact in written.content for fact in ("1079", "Winning streak: 1", "Off the Mark"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_of_badges_fits_a_message(language):
    shelf = dict.fromkeys(Badge, Progress(29, 30))
    page = badges_page(f"<@{2**63}>", shelf, [], catalogue(language), DEFAULTS)
    assert len(page.text) <= MAX_TEXT and "{" not in page.text
