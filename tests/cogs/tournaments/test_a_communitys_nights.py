"""A weekly night as a community has it: repeats, calls, reminders, seasons and events together."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.cogs.tournaments.test_calling import calls
from tests.cogs.tournaments.test_game_nights import come_back_at, manage, set_zone, sign_ups
from tests.cogs.tournaments.test_night_reminders import reminded
from tests.cogs.tournaments.test_scheduled_events import COMPLETED, SCHEDULED, events, start_of
from tests.cogs.tournaments.test_seasons import crownings
from tests.support.forms import submit
from tests.support.spreadsheets import csv_rows

MINUTE = 60
BERLIN = ZoneInfo("Europe/Berlin")


def berlin(month, day, hour):
    return datetime(2026, month, day, hour, tzinfo=BERLIN).timestamp()


async def season_table(club, message):
    table = await club.press(club.eve, message, "Season")
    return csv_rows(club, await club.press(club.eve, table.response.message, "Export"))[1:]


@pytest.mark.parametrize("format", ["swiss", "arena"])
async def test_three_fridays_across_a_clock_change(club, hall, format):
    fridays = [berlin(3, 20, 20), berlin(3, 27, 20), berlin(4, 3, 20), berlin(4, 10, 20)]
    await come_back_at(club, berlin(3, 18, 12))
    await club.grant_bot("create_events", "manage_events")
    await set_zone(club, "Europe/Berlin")
    red, blue = (club.guild.create_role(name, mentionable=True) for name in ("Red", "Blue"))
    for person, role in (club.ann, red), (club.ben, blue), (club.cat, blue), (club.dan, red):
        club.env.backend.add_member_role(club.guild.id, person.id, role.id)
    length = {"rounds": 1} if format == "swiss" else {"minutes": 2}
    await hall.new(format=format, starts_in="friday 20:00", repeat="weekly", name="Cup", **length)
    more = {"break": ["2"]} if format == "swiss" else {"teams": [red, blue]}
    form = await manage(club, hall, "More settings")
    await submit(hall.host, form, call_role=[red], season="2", **more)
    await submit(hall.host, await manage(club, hall, "Edit"), name="Grand cup")
    for person in club.ann, club.dan, club.eve:
        await club.press(person, sign_ups(club)[-1], "Remind me")

    for number, rival in enumerate((club.ben, club.cat, club.ben), 1):
        [sign_up], night = sign_ups(club), await hall.tournament()
        assert (night.deadline, night.name) == (fridays[number - 1], "Grand cup")
        assert night.break_minutes == 2 or [each.name for each in night.teams] == ["Red", "Blue"]
        await club.press(club.ann, sign_up, "Join")
        await come_back_at(club, night.deadline - 16 * MINUTE)
        await club.wait(MINUTE)
        await club.restart(after=5)
        await club.wait(20)
        assert len(calls(club)) == number and reminded(club) == [0, 0, 0, 0, number]
        assert f"<@{club.ann.id}>" in calls(club)[-1].content
        assert f"<@&{red.id}>" in calls(club)[-1].content
        for person in club.ann, rival:
            await club.press(person, calls(club)[-1], "I'm here")
        await club.wait(15 * MINUTE)
        table = await hall.table(rival)
        for _ in range(2):
            await (await club.mover()).slash(hall.channel_of(table), "chromawerks rotate", cell=1)
        if format == "arena":
            await club.press(club.ann, hall.messages()[-1], "Pause")
        await hall.resign(rival)
        await club.wait(2 * MINUTE)
        await club.wait(30)
        assert len(crownings(club)) == (number >= 2)

    [crowning] = crownings(club)
    assert "**Ann** wins the season with 20 points" in crowning.content
    assert await season_table(club, crowning) == [
        ["1", "Ann", "20", "2"],
        ["2", "Ben", "7", "1"],
        ["2", "Cat", "7", "1"],
    ]
    assert await season_table(club, sign_ups(club)[0]) == [
        ["1", "Ann", "10", "1"],
        ["2", "Ben", "7", "1"],
    ]
    # A restart after the call gives its seconds back.
    assert [(each.name, start_of(each) // MINUTE) for each in events(club)] == [
        ("Grand cup", each // MINUTE) for each in fridays
    ]
    assert [each.status for each in events(club)] == [COMPLETED] * 3 + [SCHEDULED]
