"""The organiser's forms, and putting things right from Manage."""

import discord
import pytest

from cogs.core.forms import MAX_HEADING, MAX_HINT
from data.catalogue import LANGUAGES, catalogue
from data.tournaments.model import Presence
from tests.support.forms import shown, submit
from tests.support.messages import labels, private_note


async def edit(hall, form="Edit", **values):
    return await submit(hall.host, await hall.manage(form), **values)


def said(club, text):
    public = (each for each in club.channel.history() if not each.flags.ephemeral)
    return [each for each in public if text in each.content]


async def test_one_form_changes_everything_and_keeps_and_tells_the_entrants(club, hall):
    opening = await hall.new("chromeld", stacking=True, name="Friday")
    await hall.press(club.ann, "Join")
    [tip] = (each.message for each in opening.followups)
    assert tip.flags.ephemeral and labels(tip) == ["Edit", "More settings"]
    opened = await club.press(hall.host, tip, "Edit")
    assert shown(opened) == {
        "name": "Friday",
        "start": [],
        "rounds": [],
        "pace": ["normal"],
        "rules": ["stacking"],
    }
    await club.restart()
    changes = {"start": "2h", "rounds": "4", "pace": ["slow"], "rules": ["jump_in", "casual"]}
    saved = await submit(hall.host, opened, name="@everyone  **Cup**", **changes)
    assert "saved" in private_note(saved) and "@everyone" not in private_note(saved)
    new = await hall.tournament()
    assert (new.name, new.rounds, new.pace) == ("@everyone **Cup**", 4, "slow")
    assert (new.options, new.casual, new.minutes) == ({"jump_in": True}, True, 7 * 1440)
    assert new.timed and new.deadline == pytest.approx(new.changed_at + 7200, abs=60)
    assert new.entrant_of(club.ann.id) and "4 rounds" in hall.message.content
    await club.wait(30)
    [notice] = said(club, "The time has changed")
    assert f"<@{club.ann.id}>" in notice.content and f"<t:{int(new.deadline)}" in notice.content


async def test_a_field_that_was_left_alone_undoes_nobodys_edit(club, hall):
    await hall.new(starts_in="1h", rounds=2, limit=25)
    stale = await hall.manage("Edit")
    await edit(hall, start="3h", rounds="3", rules=["mode=draft", "limit=25", "limit=60"])
    edited = await hall.tournament()
    assert edited.options == {"mode": "draft", "limit": 60}
    assert "changed nothing" in private_note(await edit(hall))
    assert await hall.tournament() == edited
    await submit(hall.host, stale, name="Late")
    new = await hall.tournament()
    assert (new.name, new.rounds) == ("Late", 3)
    assert (new.deadline, new.options) == (edited.deadline, edited.options)


async def test_a_form_from_before_the_start_changes_only_what_still_may(club, hall):
    await hall.sign_up()
    first, second = await hall.manage("Edit"), await hall.manage("Edit")
    await hall.press(hall.host, "Start")
    refused = await submit(hall.host, first, name="Cup", start="1h")
    assert "moved on" in private_note(refused) and (await hall.tournament()).name == ""
    again = await club.press(hall.host, refused.response.message, "Back to the form")
    assert shown(again) == {"name": "Cup", "rounds": "3"}
    await submit(hall.host, second, name="Cup")
    new = await hall.tournament()
    assert (new.name, new.rounds, len(new.live)) == ("Cup", 3, 2)


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"rounds": "21"}, "1 to 20"),
        ({"rounds": "**x**"}, "whole number"),
        ({"rules": ["limit=10", "limit=20"]}, "don't go together"),
    ],
)
async def test_a_refused_form_names_the_cause_and_reopens_as_typed(club, hall, values, cause):
    await hall.new()
    before = await hall.tournament()
    refused = await edit(hall, name="Cup", **values)
    assert cause in private_note(refused) and await hall.tournament() == before
    again = await club.press(hall.host, refused.response.message, "Back to the form")
    assert shown(again).items() >= {"name": "Cup", **values}.items()
    await submit(hall.host, again, rounds="2", rules=[])
    assert (await hall.tournament()).name == "Cup"


async def test_who_may_edit_is_checked_on_opening_and_on_submitting(club, hall):
    await hall.new()
    before = await hall.tournament()
    for action in ("event-edit:{}:main", "event-removed:{}:0", "event-results:{}:0"):
        refused = await club.press_raw(club.ann, hall.message, action.format(before.id))
        assert refused.modal is None and "organiser" in private_note(refused)
    mod = club.add_member("Mo", discord.Permissions(manage_events=True))
    opened = await club.press_raw(mod, hall.message, f"event-edit:{before.id}:main")
    role = club.bot.get_guild(club.guild.id).roles
    [own] = [each for each in role if each.name == "Mo"]
    club.env.backend.edit_role(club.guild.id, own.id, {"permissions": 0})
    await club.env.settle()
    assert "organiser" in private_note(await submit(mod, opened, name="Mine"))
    assert await hall.tournament() == before


async def test_a_round_each_week_asks_for_the_zone_and_keeps_the_rest_of_the_form(club, hall):
    await hall.new(pace="slow")
    asked = await edit(hall, "More settings", minutes="5000", **{"break": ["10080"]})
    await club.choose(hall.host, asked.response.message, "start-zone", "Europe/London")
    new = await hall.tournament()
    assert (new.break_minutes, new.break_zone, new.minutes) == (10080, "Europe/London", 5000)
    assert "A round every week" in hall.message.content


async def test_in_a_break_a_result_is_corrected_in_public_and_the_round_begun_early(club, hall):
    await hall.sign_up()
    await edit(hall, "More settings", **{"break": ["10"]})
    await hall.press(hall.host, "Start")
    await hall.play_round()
    await club.restart()
    resting = await hall.tournament()
    when = f"Round 2 of 3 starts <t:{int(resting.deadline)}:R>"
    assert when in hall.message.content
    assert when in private_note(await hall.press(club.ann, "My game"))
    await club.ann.slash(club.channel, "tournament show")
    assert when in hall.message.content
    assert list(shown(await hall.manage("Edit"))) == ["name", "round", "rounds", "pace"]
    match = resting.matches[0]
    [lost] = (resting.by_number[each] for each in match.seats if each != match.winner)
    picks = ("event-choose-result", "1 0"), ("event-choose-winner", str(lost.number))
    await hall.manage("Correct a result", *picks, "Yes, correct it")
    await club.wait(30)
    assert f"Corrected by the organiser: {lost.name} wins" in hall.message.content
    [notice] = said(club, "corrected your game")
    assert f"<@{lost.user_id}> wins" in notice.content
    await hall.manage("Start next round")
    assert (await hall.tournament()).live and "Round 2 of 3 ends" in hall.message.content


async def test_the_final_is_corrected_from_the_podium(club, hall):
    await hall.start(format="knockout", players=2)
    await hall.play_round()
    second = club.people[1]
    number = (await hall.tournament()).entrant_of(second.id).number
    picks = ("event-choose-result", "1 0"), ("event-choose-winner", str(number))
    await hall.manage("Correct a result", *picks, "Yes, correct it")
    [winners] = said(club, "First place")
    assert second.name in winners.content.partition("First place")[2]


@pytest.mark.parametrize("has_started", [False, True])
async def test_someone_removed_by_mistake_is_readmitted(club, hall, has_started):
    await (hall.start if has_started else hall.sign_up)()
    number = (await hall.tournament()).entrant_of(club.ann.id).number
    assert "Readmit" not in labels((await hall.manage()).response.message)
    await hall.manage(("event-choose-remove", str(number)), "Yes, remove")
    value = f"entrant {number}" if has_started else f"user {club.ann.id}"
    done = await hall.manage("Readmit", ("event-choose-readmit", value))
    assert "Ann is back" in private_note(done)
    back = await hall.tournament()
    assert back.entrant_of(club.ann.id).presence is Presence.IN and not back.barred
    await club.wait(30)
    assert "undone your removal" in club.ann.user.dm_channel.history()[-1].content


async def test_someone_readmitted_after_the_call_is_in_the_bracket(club, hall):
    await hall.sign_up(format="knockout", starts_in="10m")
    number = (await hall.tournament()).entrant_of(club.ann.id).number
    await hall.manage(("event-choose-remove", str(number)), "Yes, remove")
    await hall.manage("Readmit", ("event-choose-readmit", f"user {club.ann.id}"))
    await hall.press(hall.host, "Start")
    assert await hall.table(club.ann)


@pytest.mark.parametrize(("format", "leave"), [("arena", "Pause"), ("swiss", "Withdraw")])
async def test_a_readmission_makes_nobody_play_who_chose_not_to(club, hall, format, leave):
    await hall.start(format=format)
    await hall.press(club.ann, leave)
    before = (await hall.tournament()).entrant_of(club.ann.id)
    await hall.manage(("event-choose-remove", str(before.number)), "Yes, remove")
    done = await hall.manage("Readmit", ("event-choose-readmit", f"entrant {before.number}"))
    assert (await hall.tournament()).entrant_of(club.ann.id) == before
    assert "up to them" in private_note(done)


async def test_the_list_of_results_says_that_a_break_gives_time_to_correct(club, hall):
    await hall.start()
    await hall.resign(club.ann)
    assert "set a break" in private_note(await hall.manage("Correct a result"))
    await edit(hall, "More settings", **{"break": ["10"]})
    assert "set a break" not in private_note(await hall.manage("Correct a result"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_label_or_hint_of_the_forms_is_cut_short(language):
    words = catalogue(language)
    for name in ("start", "round", "arena-minutes", "round-minutes", "break", "title-main"):
        assert len(words(f"edit-{name}")) <= MAX_HEADING
    for name in ("time-hint-optional", "rounds-hint", "minutes-hint", "break-hint"):
        assert len(words(f"edit-{name}")) <= MAX_HINT


async def test_a_corrected_table_says_who_is_knocked_out_now(club, hall):
    await hall.start(format="knockout", players=2)
    table = await hall.table(club.ann)
    channel = hall.channel_of(table)
    for _ in range(2):
        await (await club.mover(club.ann)).slash(channel, "chromawerks rotate", cell=1)
    await hall.resign(club.ben)
    [message] = [each for each in channel.history() if "Knocked out: Ben" in each.content]
    number = (await hall.tournament()).entrant_of(club.ben.id).number
    picks = ("event-choose-result", "1 0"), ("event-choose-winner", str(number))
    await hall.manage("Correct a result", *picks, "Yes, correct it")
    await club.wait(5)
    [text] = [each.content for each in channel.history() if each.id == message.id]
    assert "The win goes to **Ben**.\nKnocked out: Ann." in text


async def test_a_tournament_that_nobody_won_can_be_corrected(club, hall):
    await hall.start(players=2, rounds=1, pace="fast")
    await club.wait(300)
    assert "without a winner" in hall.message.content
    number = (await hall.tournament()).entrant_of(club.ben.id).number
    picks = ("event-choose-result", "1 0"), ("event-choose-winner", str(number))
    await hall.manage("Correct a result", *picks, "Yes, correct it")
    assert (await hall.tournament()).podium == ((number, 1),)
    assert len(said(club, "First place")) == 1


async def test_the_organiser_hears_that_a_start_so_soon_needs_no_check_in(club, hall):
    await hall.sign_up(players=2, starts_in="2h")
    assert "everyone who has signed up plays" in private_note(await edit(hall, start="3m"))


async def test_the_organiser_hears_when_someone_gets_no_more_notices(club, hall):
    await hall.sign_up(players=1)
    notes = []
    for _ in range(4):
        number = (await hall.tournament()).entrant_of(club.ann.id).number
        for steps in (
            (("event-choose-remove", str(number)), "Yes, remove"),
            ("Readmit", ("event-choose-readmit", f"user {club.ann.id}")),
        ):
            notes.append(private_note(await hall.manage(*steps)))
    assert ["tell them yourself" in each for each in notes] == [False] * 6 + [True] * 2
