"""Coming and going, the organiser's tools, and what is left in /stats."""

from dataclasses import replace

from data.people import preferences
from data.people.preferences import Preferences
from data.tournaments.model import Stage
from service.tournaments.rounds import ARENA_REST
from tests.support.messages import labels, private_note


async def why_no_game(hall, person):
    return private_note(await hall.press(person, "My game"))


async def test_a_swiss_offers_join_only_while_its_entry_is_open(club, hall):
    await hall.start(players=3, rounds=2)
    assert "not in this tournament" in await why_no_game(hall, club.dan)
    assert "next round" in private_note(await hall.press(club.dan, "Join"))
    await hall.play_round()
    assert await hall.table(club.dan) is not None
    assert "Join" not in labels(hall.message)
    withdrawn = await hall.press(club.ann, "Withdraw")
    assert "current game is still on" in private_note(withdrawn)
    assert "Come back" not in labels(hall.message) + labels(withdrawn.response.message)
    late = await club.press_raw(
        club.eve, hall.message, f"event-join:{(await hall.tournament()).id}"
    )
    assert "last round has started" in private_note(late)


async def test_whoever_withdrew_can_come_back_after_entry_has_closed(club, hall):
    await hall.start(players=5, rounds=4)
    for _ in range(2):
        await hall.play_round()
    await hall.press(club.ann, "Withdraw")
    await hall.press(club.ann, "Come back")
    assert "Come back" not in labels(hall.message)


async def test_an_arena_player_pauses_and_comes_back(club, hall):
    await hall.start(format="arena", players=2)
    paused = await hall.press(club.ben, "Pause")
    await hall.resign(club.ben)
    await club.wait(ARENA_REST + 1)
    assert await hall.table(club.ann) is None
    assert "as soon as an opponent is free" in await why_no_game(hall, club.ann)
    await club.press(club.ben, paused.response.message, "Come back")
    assert await hall.table(club.ann) is not None


async def test_an_arenas_result_has_pause_and_a_moment_to_press_it_despite_a_restart(club, hall):
    await hall.start(format="arena", players=2)
    await hall.resign(club.ben)
    await club.restart(after=600)
    assert await hall.table(club.ann) is None
    [thread] = club.channel.threads
    await club.press(club.ben, club.table_message(thread), "Pause")
    await club.wait(3 * ARENA_REST)
    assert await hall.table(club.ann) is None


async def test_leaving_a_knockout_is_asked_about_first(club, hall):
    await hall.start(format="knockout")
    assert "Join" not in labels(hall.message)
    assert "not taking part" in private_note(await hall.press(club.eve, "Withdraw"))
    question = (await hall.press(club.ann, "Withdraw")).response.message
    assert not (await hall.tournament()).crosstable.absent
    done = await club.press(club.ann, question, "Yes, withdraw")
    assert len((await hall.tournament()).crosstable.absent) == 1
    assert "Come back" not in labels(done.response.message)


async def test_my_game_says_why_there_is_none(club, hall):
    await hall.start(format="knockout", players=5)
    waiting = [person for person in club.people if await hall.table(person) is None]
    assert len(waiting) == 3 and "You have a bye" in await why_no_game(hall, waiting[0])
    loser = next(person for person in club.people if person not in waiting)
    await hall.resign(loser)
    assert "You are out" in await why_no_game(hall, loser)


async def test_standings_follow_the_readers_own_preferences(club, hall):
    wishes = replace(Preferences(), pictures=False, language="de")
    await preferences.save(club.bot.db, club.eve.id, wishes)
    await hall.start()
    result = await hall.press(club.eve, "Standings")
    assert "Runde 1 von 3" in private_note(result) and "Dan" in private_note(result)
    assert not result.response.message.attachments


async def test_the_organiser_awards_or_replays_a_table(club, hall):
    await hall.start(format="knockout", players=2)
    first = await hall.table(club.ann)
    await hall.manage(("event-choose-table", str(first.id)), "Restart game")
    second = await hall.table(club.ann)
    assert second.id != first.id and second.channel_id == first.channel_id
    assert "restarted" in hall.channel_of(first).history()[0].content
    await hall.manage(("event-choose-table", str(second.id)), "Give Ben the win")
    assert "🏆 **Ben**" in hall.message.content


async def test_the_organiser_adds_a_computer_and_removes_an_entrant(club, hall):
    await hall.sign_up(players=2)
    await hall.manage(("event-choose-computer", "easy"))
    ben = (await hall.tournament()).entrant_of(club.ben.id)
    await hall.manage(("event-choose-remove", str(ben.number)), "Yes, remove")
    assert "**Players (2):** Ann, Computer 1" in hall.message.content
    assert "can't join" in private_note(await hall.press(club.ben, "Join"))


async def test_cancelling_takes_a_yes_and_closes_the_tables(club, hall):
    await hall.start()
    thread = hall.channel_of(await hall.table(club.ann))
    await hall.manage("Cancel tournament", "Back")
    assert (await hall.tournament()).stage is Stage.RUNNING
    await hall.manage("Cancel tournament", "Yes, cancel it")
    assert "cancelled" in hall.message.content and "cancelled" in thread.history()[0].content
    assert "🏆" not in hall.message.content and not hall.message.attachments


async def test_stats_count_titles_and_podiums(club, hall):
    await hall.start(format="swiss", players=4)
    for _ in range(3):
        await hall.play_round()
    seen = [private_note(await each.slash(club.channel, "stats")) for each in club.people[:4]]
    assert "Titles: 1 · Podiums: 1" in seen[0] and "Titles: 0 · Podiums: 1" in seen[1]
    assert "Podiums" not in seen[3]
