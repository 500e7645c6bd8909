"""Eight seats, from the deal to the rematch."""

from dataclasses import replace
from functools import partial

import pytest

from cogs.core.message import MAX_LONG_TEXT, MAX_TEXT, ROW_WIDTH
from cogs.rankings.history import game_line
from cogs.tables.screens.running_table import table_screen
from cogs.tables.screens.viewing import Viewing
from data.catalogue import catalogue
from data.paging import PAGE_SIZE
from data.people.preferences import Preferences
from data.rankings.history import PastGame
from data.tables.model import Status
from engine.chromeld.state import HOUSE_RULES
from engine.record import read_record
from render.scene import MAX_ALT
from service.tables import lobby, play
from tests.support.messages import buttons, private_note, text
from tests.support.party_tables import deal_to_eight

words = catalogue()


deal = partial(deal_to_eight, others="R1 R2 R3 G4")


async def ann_plays_three_rounds_and_wins(club):
    for number in (1, 2, 3):
        for person in club.people[: 1 if number == 3 else 8]:
            await club.press(person, club.dm(person), f"Red {number}")
    return await club.table()


async def test_a_seven_offers_a_menu_that_no_second_tap_can_play_and_a_hint_leads_to_one(club):
    await deal(club, "R7 G1 G2", seven_zero=True)
    hinted = (await club.press(club.ann, club.dm(club.ann), "Hint")).response.message
    step = (await club.press(club.ann, hinted, "Red 7")).response.message
    assert not [each for each in buttons(step) if each.custom_id.startswith("move:")]
    [menu] = [each for row in step.components for each in row.children if hasattr(each, "options")]
    assert len(menu.options) == 7 and sum("✅" in each.label for each in menu.options) == 1
    [hal] = [each.value for each in menu.options if "Hal" in each.label]
    await club.choose(club.ann, step, "move", hal)
    assert (await club.table()).state.hands[7] == ("G1", "G2")


async def test_a_party_is_casual_and_has_its_review_replay_record_history_and_rematch(club):
    await deal(club, "R1 R2 R3")
    table, ann = await ann_plays_three_rounds_and_wins(club), club.ann
    ended = club.table_message()
    assert table.outcome.winner == 0 and words("result-party") in ended.content
    assert await club.bot.db.rows("SELECT 1 FROM ratings") == []
    assert words("advice-heading") in private_note(await club.press(ann, ended, "Review"))
    viewer = (await club.press(ann, ended, "Replay")).response.message
    saved = (await club.press(ann, viewer, words("button-export"))).response.message
    record = read_record(await saved.attachments[0].read())
    assert (record.options, record.replay().state) == ({"party": True}, table.state)
    film = await club.press(ann, viewer, words("button-animate"))
    assert [film.response, *film.followups][-1].message.attachments[0].filename.endswith(".gif")
    history = private_note(await ann.slash(club.channel, "history"))
    assert all(seat.name in history for seat in table.seats[1:])
    await club.press(ann, ended, "Rematch")
    for person in club.people[1:]:
        await club.press(person, club.dm(person), words("button-accept"))
    again = await club.table()
    assert (again.status, again.rated) == (Status.RUNNING, False)
    assert [seat.wins for seat in again.seats] == [0] * 7 + [1]


async def test_a_series_goes_on_with_all_eight(club):
    await deal(club, "R1 R2 R3", best_of=3)
    await ann_plays_three_rounds_and_wins(club)
    await club.wait(16)
    second = await club.table()
    assert (second.status, len(second.people()), second.earlier_games) == (Status.RUNNING, 8, 1)
    assert "Ann\N{NO-BREAK SPACE}**1**" in text(club.table_message())


@pytest.mark.parametrize("language", ["de", "ru"])
@pytest.mark.parametrize("pictures", [True, False])
def test_eight_of_the_longest_names_stay_within_discords_limits(language, pictures, monkeypatch):
    monkeypatch.setattr(lobby, "new_seed", lambda: 1)
    people = [lobby.Player(number, f"{number}" + "_" * 31) for number in range(1, 9)]
    rules = dict.fromkeys((*HOUSE_RULES, "party"), True)
    table = lobby.as_series(lobby.new_table("chromeld", lobby.Venue(1, 1), people[0], rules), 3)
    for person in people[1:]:
        table = lobby.join(table, person)
    table = replace(lobby.start(table, 1), deadline=1.0)
    for _ in range(12):
        move = table.rules.plain_move(table.rules.view(table.state, table.turn))
        table = play.move(table, table.seats[table.turn].user_id, move, table.move_count)
    for seat in (None, table.turn):
        wishes = Preferences(pictures=pictures)
        screen = table_screen(
            Viewing(table, catalogue(language), wishes, seat, public=seat is None)
        )
        assert len(screen.text) <= MAX_TEXT and all(len(row) <= ROW_WIDTH for row in screen.rows)
        described = screen.file.alt if pictures else screen.long_text or screen.text
        assert len(described) <= (MAX_ALT if pictures else MAX_LONG_TEXT)
        assert catalogue(language)("party-table") in described, "its last line is not cut off"


def test_a_page_of_history_holds_ten_parties_whatever_their_names():
    opponents = tuple(f"{number}" + "_" * 31 for number in range(7))
    game = PastGame(
        1, "chromeld", 2e9, 2, False, False, False, None, None, opponents, None, 0, True
    )
    assert PAGE_SIZE * len(f"10. {game_line(game, catalogue('ru'))}\n") <= MAX_LONG_TEXT
