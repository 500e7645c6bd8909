"""From one command and one press to the podium."""

import pytest

from data.tournaments.model import Stage
from service.tournaments.rounds import ARENA_REST
from tests.support.messages import labels, private_note, text


@pytest.mark.parametrize("game", ["chromeld", "chromawerks"])
@pytest.mark.parametrize("format", ["swiss", "knockout"])
async def test_one_message_goes_from_sign_up_to_the_podium(club, hall, game, format):
    await hall.sign_up(game, format, players=5)
    first = hall.message
    assert {"Join", "Start"} <= set(labels(first))
    assert "**Players (5):** Ann, Ben, Cat, Dan, Eve" in first.content
    await hall.press(hall.host, "Start")
    while (await hall.tournament()).stage is Stage.RUNNING:
        assert "My game" in labels(hall.message) and "🏆" not in hall.message.content
        assert "Ann" in hall.message.attachments[0].description
        await hall.play_round()
    assert hall.message.id == first.id
    tournament = await hall.tournament()
    assert f"🏆 **{tournament.by_number[tournament.podium[0][0]].name}**" in hall.message.content
    assert labels(hall.message) == ["Standings", "Manage"]


async def test_an_arena_pairs_until_its_time_is_up(club, hall):
    await hall.start(format="arena", players=2, minutes=1)
    for _ in range(3):
        await hall.resign(club.ben)
        await club.wait(ARENA_REST + 1)
    await club.wait(61 - 3 * (ARENA_REST + 1))
    assert "🏆 **Ann** · 8 points" in hall.message.content
    [thread] = club.channel.threads
    await hall.resign(club.ann)
    assert [
        "gives no points" in each.content for each in thread.history() if not each.flags.ephemeral
    ] == [False] * 3 + [True]
    assert "🏆 **Ann** · 8 points" in hall.message.content


async def test_a_set_time_starts_it_without_a_press(club, hall):
    await hall.sign_up(starts_in="10 min")
    await club.wait(595)
    assert await hall.table(club.ann) is None
    await club.wait(10)
    assert not (await hall.table(club.ann)).held
    assert "Round 1 of 3" in hall.message.content


async def test_a_computer_has_one_name_in_the_standings_and_at_its_table(club, hall):
    await hall.sign_up(players=1, computers=2, level="easy")
    await hall.press(hall.host, "Add computer")
    await hall.press(hall.host, "Start")
    tournament, table = await hall.tournament(), await hall.table(club.ann)
    assert {each.level for each in tournament.entrants} == {None, "easy"}
    [line] = [each for each in hall.message.content.splitlines() if str(table.channel_id) in each]
    [name] = [f"Computer {n}" for n in (1, 2, 3) if f"Computer {n}" in line]
    assert name in hall.channel_of(table).history()[-1].attachments[0].description


async def test_a_tournament_goes_on_through_a_restart(club, hall):
    await hall.start(format="knockout")
    await hall.play_round()
    await club.restart(after=30)
    await hall.play_round()
    assert "🏆 **Ann**" in hall.message.content
    assert "Your place: 1 of 4" in private_note(
        await club.press_raw(club.ann, hall.message, f"event-game:{(await hall.tournament()).id}")
    )


async def test_a_past_tournament_can_be_opened_again(club, hall):
    await hall.start(format="knockout", players=2, name="Winter cup")
    await hall.play_round()
    latest = await club.eve.slash(club.channel, "tournament show")
    assert "🏆 **Ann**" in private_note(latest)
    await hall.new(name="Spring cup")
    by_name = await club.eve.slash(club.channel, "tournament show", event="winter")
    assert "Winter cup" in private_note(by_name)
    spring = str((await hall.tournament()).id)
    other = await club.choose(club.eve, by_name.response.message, "event-open", spring)
    assert "Spring cup" in text(other.response.message)
    unknown = await club.eve.slash(club.channel, "tournament show", event="autumn")
    assert "No tournament here is called “autumn”" in private_note(unknown)
