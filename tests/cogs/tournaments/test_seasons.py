"""A season's table, its winners' message and its length, as people see them."""

import pytest

from data.people import preferences
from tests.cogs.moderation.test_after_a_void import void
from tests.cogs.tournaments.test_game_nights import DAY, manage, set_zone, shown_in, sign_ups
from tests.support.forms import shown, submit
from tests.support.messages import buttons, labels, private_note
from tests.support.setups import deny_bot
from tests.support.spreadsheets import csv_rows


async def open_night(hall, length=1):
    """The first of a monthly game night. The next sign-up does not open until a day later."""
    club = hall.club
    await set_zone(club, "UTC")
    await hall.new(rounds=1, name="Friday *night*", starts_in="2h", repeat="monthly")
    await submit(hall.host, await manage(club, hall, "More settings"), season=str(length))
    return sign_ups(club)[-1]


async def next_night(club):
    await club.restart(after=2 * DAY)
    await club.wait(15)
    return sign_ups(club)[-1]


async def night_lost_by(hall, loser, length=1):
    """Between Ann and Ben. Gives its table."""
    club, sign_up = hall.club, await open_night(hall, length)
    for person, label in (club.ann, "Join"), (club.ben, "Join"), (hall.host, "Start"):
        await club.press(person, sign_up, label)
    table = await hall.table(loser)
    for _ in range(2):
        await (await club.mover()).slash(hall.channel_of(table), "chromawerks rotate", cell=1)
    await hall.resign(loser)
    return table


def crownings(club):
    return [each for each in club.channel.history() if each.content.startswith("🎉 Season")]


async def season(hall, person=None):
    return await hall.club.press(person or hall.club.ann, hall.messages()[-1], "Season")


async def test_the_table_is_a_picture_or_text_and_can_be_exported(club, hall):
    await night_lost_by(hall, club.ben, length=3)
    drawn = await season(hall)
    assert drawn.response.attachments[0].description.splitlines() == [
        "Friday *night* · Season 1 · night 1 of 3",
        "1. Ann · 10 points · 1 night",
        "2. Ben · 7 points · 1 night",
    ]
    assert csv_rows(club, await club.press(club.ann, drawn.response.message, "Export")) == [
        ["Place", "Name", "Points", "Nights"],
        ["1", "Ann", "10", "1"],
        ["2", "Ben", "7", "1"],
    ]
    await preferences.save(club.bot.db, club.ben.id, preferences.Preferences(pictures=False))
    written = await season(hall, club.ben)
    assert "` 1.` **Ann** · 10 points · 1 night" in private_note(written)
    assert "Your place: **2** of 2" in private_note(written)
    assert not written.response.attachments
    question = await club.press(hall.host, await shown_in(club.channel, hall), "Stop repeating")
    await club.press(hall.host, question.response.message, "Yes, stop it")
    assert "stays unfinished" in private_note(await season(hall))
    await club.wait(60)
    assert not crownings(club)


async def test_the_winner_is_crowned_once_and_past_seasons_stay_reachable(club, hall):
    await night_lost_by(hall, club.ben)
    await club.restart(after=5)
    await club.wait(60)
    await club.restart(after=600)
    await club.wait(60)
    [crowning] = crownings(club)
    assert "🏆 **Ann** wins the season with 10 points." in crowning.content
    assert crowning.attachments
    assert "Season 1\n🏆" in private_note(await club.press(club.cat, crowning, "Season"))
    second = await club.press(club.cat, await next_night(club), "Season")
    assert "Season 2\nnight 0 of 1\nNobody has points" in private_note(second)
    first = await club.press(club.cat, second.response.message, "Season 1")
    assert "🏆 **Ann** wins" in private_note(first)
    assert labels(first.response.message) == ["Export", "Season 2"]


async def test_a_void_a_correction_and_an_erasure_edit_the_crowning(club, hall):
    async def crowned():
        await club.wait(60)
        [crowning] = crownings(club)
        return crowning.content

    table = await night_lost_by(hall, club.ben)
    assert "**Ann** wins" in await crowned()
    await void(club, table)
    assert "no winner" in await crowned()
    await void(club, table, False)
    assert "**Ann** wins" in await crowned()
    ben = (await hall.tournament()).entrant_of(club.ben.id).number
    picks = ("event-choose-result", "1 0"), ("event-choose-winner", str(ben))
    await hall.manage("Correct a result", *picks, "Yes, correct it")
    assert "**Ben** wins" in await crowned()
    await club.press_raw(club.ben, crownings(club)[0], "privacy-erase")
    assert "**Former player** wins" in await crowned()
    assert "Ben" not in crownings(club)[0].attachments[0].description


@pytest.mark.parametrize("has_arrived", [True, False])
async def test_a_crowning_whose_answer_was_lost_comes_exactly_once(club, hall, has_arrived):
    await club.grant_bot("read_message_history")
    await night_lost_by(hall, club.ben)
    if not has_arrived:
        club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=503, code=0)
    await club.wait(15)
    assert len(crownings(club)) == has_arrived
    unanswered = "UPDATE seasons SET message_id = NULL, tell_at = sent_at + 300"
    await club.bot.db.write(lambda tx: tx.execute(unanswered))
    await club.restart(after=600)
    await club.wait(60)
    [crowning] = crownings(club)
    assert await club.bot.db.rows("SELECT 1 FROM seasons WHERE message_id = ?", crowning.id)


async def test_without_attach_files_the_crowning_is_text(club, hall):
    await night_lost_by(hall, club.ben)
    await deny_bot(club, club.channel, "attach_files")
    await club.wait(60)
    [crowning] = crownings(club)
    assert "🏆 **Ann**" in crowning.content and not crowning.attachments


async def test_a_season_is_as_private_as_its_nights(club, hall):
    await night_lost_by(hall, club.ben, length=2)
    [button] = [each for each in buttons(hall.message) if each.label == "Season"]
    elsewhere = (await club.cat.user.slash("help")).response.message
    assert "Ann" not in private_note(await club.press_raw(club.cat, elsewhere, button.custom_id))


async def test_the_organiser_sets_the_length_of_the_season_under_way(club, hall):
    async def form():
        manage = await club.press(hall.host, sign_up, "Manage")
        return await club.press(hall.host, manage.response.message, "More settings")

    await night_lost_by(hall, club.ben, length=12)
    sign_up = await next_night(club)
    assert shown(await form())["season"] == "12"
    for typed, cause in ("0", "1 to 52"), ("53", "1 to 52"), ("ten", "1 to 52"), ("1", "Enter 2"):
        assert cause in private_note(await submit(hall.host, await form(), season=typed))
    await submit(hall.host, await form(), season="2")
    assert (await hall.tournament()).season_nights == 2
    table = await club.press(club.ann, sign_up, "Season")
    assert "night 1 of 2" in table.response.attachments[0].description


async def test_a_single_tournament_has_no_season(club, hall):
    await hall.new()
    assert "Season" not in labels(hall.message)
    assert "season" not in shown(await hall.manage("More settings"))
