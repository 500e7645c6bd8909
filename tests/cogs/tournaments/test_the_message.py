"""The one message: it stays true, stays one, and stays within Discord's limits."""

from dataclasses import replace

import pytest

from cli.simulator.internals import as_the_bot
from cogs.core.message import MAX_OPTIONS, MAX_TEXT, Menu
from cogs.tournaments import organiser_screens, private_screens
from cogs.tournaments.public_screen import tournament_screen
from cogs.tournaments.subject import CALM
from cogs.tournaments.viewing import TournamentViewing
from data.catalogue import catalogue
from data.people.preferences import Preferences
from data.tournaments.model import Entrant, Stage, Tournament
from data.tournaments.threads import TableMessage
from engine.tournaments.crosstable import FORMATS
from service.limits import ENTRANTS_PER_TOURNAMENT, LONGEST_TOURNAMENT_NAME
from service.tournaments import personal_data, rounds
from service.tournaments.tournament_changes import Tournaments
from tests.support.messages import labels, private_note
from tests.support.setups import deny_bot

SNOWFLAKE = 2**63 - 1


async def test_a_deleted_message_is_posted_again_at_the_next_change(club, hall):
    await hall.start()
    gone = hall.message
    club.env.backend.delete_message(club.channel.id, gone.id)
    await hall.resign(club.ann)
    assert hall.message.id != gone.id and "My game" in labels(hall.message)


async def test_show_brings_it_to_the_bottom_and_leaves_only_one(club, hall):
    await hall.sign_up()
    old = hall.message
    await club.eve.slash(club.channel, "tournament show")
    assert hall.message.id != old.id and hall.message.content == old.content


async def test_presses_at_the_same_moment_all_end_up_on_it(club, hall):
    await hall.new()
    message, tournament = hall.message, await hall.tournament()
    for person in club.people:
        club.send_press(person, message, f"event-join:{tournament.id}")
    await club.env.settle()
    await club.wait(21)
    assert "Players (5)" in hall.message.content


async def test_without_attach_files_it_is_text_until_the_permission_returns(club, hall):
    await hall.start()
    await deny_bot(club, club.channel, "attach_files")
    standings = hall.message.content.splitlines()[-4:]
    assert not hall.message.attachments
    assert all(any(name in line for line in standings) for name in ("Ann", "Ben", "Cat", "Dan"))
    await deny_bot(club, club.channel)
    assert hall.message.attachments


async def test_a_busy_tournament_is_redrawn_calmly_and_ends_up_current(club, hall):
    await hall.sign_up(players=0, pace="slow")
    await hall.crowd(24)
    await hall.press(hall.host, "Start")
    await club.wait(CALM + 1)
    edits = [each for each in club.env.http_requests if "/messages/@original" in each.path]
    assert len(club.channel.threads) == 12 and len(edits) <= 5
    assert hall.message.content.count("<#") == 8 and "and 4 more" in hall.message.content
    standings = (await hall.press(club.eve, "Standings")).response.message
    first = (await club.press(club.eve, standings, "Live tables")).response.message
    listed = first.content + private_note(await club.press(club.eve, first, "Next"))
    assert all(f"<#{thread.id}>" in listed for thread in club.channel.threads)


def fullest(format):
    """Every name is as long as it can be, and twice that once escaped."""
    entrants = tuple(Entrant(n, n, f"{n:*>32}") for n in range(1, ENTRANTS_PER_TOURNAMENT + 1))
    name = "*" * LONGEST_TOURNAMENT_NAME
    tournament = Tournament(
        SNOWFLAKE, SNOWFLAKE, SNOWFLAKE, format, "chromeld", name=name, minutes=9
    )
    return replace(tournament, entrants=entrants, rounds=1, deadline=2e9, organiser_id=SNOWFLAKE)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("tables_shown", [3, 64])
def test_every_screen_of_the_fullest_tournament_fits_discord(format, tables_shown):
    signing_up = fullest(format)
    running = rounds.advance(replace(signing_up, stage=Stage.RUNNING), 0)
    level = tuple(match._replace(leaders=match.seats) for match in running.matches)
    over = replace(running, stage=Stage.FINISHED, matches=level, live=())
    where = {
        each.table_id: TableMessage(SNOWFLAKE, SNOWFLAKE) for each in running.live[:tables_shown]
    }
    for tournament in (signing_up, running, over):
        viewing = TournamentViewing(tournament, catalogue("de"), Preferences(pictures=False), where)
        for screen in (
            tournament_screen(viewing),
            private_screens.standings_screen(viewing, None, 200),
            private_screens.tables_screen(viewing, 0),
            organiser_screens.tools_screen(viewing, 10, 0),
        ):
            assert len(screen.text) <= MAX_TEXT and len(screen.rows) <= 5
            menus = [each for row in screen.rows for each in row if isinstance(each, Menu)]
            assert all(0 < len(menu.options) <= MAX_OPTIONS for menu in menus)


def winners_lines(club):
    return [each for each in club.channel.history() if each.content.startswith("🎉")]


async def test_the_channel_is_told_the_winner_once_and_nobody_is_pinged(club, hall):
    await hall.start(format="knockout", players=2, name="@everyone *cup*")
    await hall.play_round()
    await club.restart(after=30)
    await club.press_raw(club.eve, hall.message, f"event-join:{(await hall.tournament()).id}")
    await club.wait(60)
    [line] = winners_lines(club)
    assert line.content.endswith("\\*cup\\*** is over. First place: **Ann**")
    assert not line.mention_everyone and not line.mentions
    assert "🏆 **Ann**" in private_note(await club.press(club.eve, line, "Standings"))


async def test_the_winner_is_told_after_an_outage(club, hall):
    await hall.start(format="knockout", players=2)
    path = f"/channels/{club.channel.id}/messages"
    club.env.inject_error("POST", path, status=429, code=40003, times=None)
    await hall.play_round()
    assert not winners_lines(club)
    club.env.backend.faults.clear()
    await club.wait(60)
    assert len(winners_lines(club)) == 1


@pytest.mark.parametrize("is_deleted", [False, True])
async def test_an_erased_winner_leaves_that_line_which_is_never_sent_again(club, hall, is_deleted):
    await hall.start(format="knockout", players=2)
    await hall.play_round()
    if is_deleted:
        club.env.backend.delete_message(club.channel.id, winners_lines(club)[0].id)
    with as_the_bot(club.env):
        await personal_data.erase(Tournaments(club.bot.tables), club.ann.id)
    await club.env.settle()  # or the simulator's own timer can race with the wait, and hang it
    await club.wait(60)
    assert ["Ann" in each.content for each in winners_lines(club)] == [False] * (not is_deleted)


async def test_a_cancelled_tournament_names_no_winner(club, hall):
    await hall.start(players=2)
    await hall.manage("Cancel tournament", "Yes, cancel it")
    assert not winners_lines(club)


@pytest.mark.parametrize(("entrants", "moves"), [(8, False), (10, True)])
async def test_it_comes_down_once_if_five_threads_have_buried_it(club, hall, entrants, moves):
    await hall.sign_up(players=0, pace="slow")
    await hall.crowd(entrants)
    first = hall.message
    await hall.press(hall.host, "Start")
    await club.wait(60)
    assert (hall.message.id != first.id) == (club.channel.history()[-1].id == hall.message.id)
    assert (hall.message.id != first.id) == moves
    assert hall.message.content.count("<#") == entrants // 2
    path = f"/channels/{club.channel.id}/messages"
    sent = [each for each in club.env.http_requests if (each.method, each.path) == ("POST", path)]
    assert len(sent) == moves


async def test_a_buried_message_stays_where_no_new_one_may_be_sent(club, hall):
    await hall.sign_up(players=0, pace="slow")
    await hall.crowd(10)
    first = hall.message
    await deny_bot(club, club.channel, "send_messages")
    await hall.press(hall.host, "Start")
    await club.wait(60)
    assert hall.message.id == first.id and "Round 1" in hall.message.content
