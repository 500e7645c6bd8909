"""Undo takes back a move of someone who plays alone, and never gives away a hidden card."""

import pytest

from engine.chromawerks.solver.exact import shortest_line
from service.tables import undo
from service.tables.deadlines import Deadlines
from tests.support.club import COMPUTER_PAUSE
from tests.support.messages import buttons, labels, private_note
from tests.support.restoring import restore
from tests.support.setups import GRIDS, give_up, id_of


async def rotate(club, cell=1):
    return (await club.ann.slash(club.channel, "chromawerks rotate", cell=cell)).response.message


async def against_the_computer(club):
    return await club.start_from("chromawerks", GRIDS, players=1, level="easy")


async def agree(club, message):
    question = (await club.press(club.ann, message, "Undo")).response.message
    return (await club.press(club.ann, question, "Yes, undo")).response.message


async def test_undo_takes_the_computers_reply_too_and_can_go_back_to_the_deal(club):
    dealt = await against_the_computer(club)
    for cell in (1, 2):
        await rotate(club, cell)
        await club.wait(COMPUTER_PAUSE + 1)
    moves = (await club.record()).moves
    assert len(moves) == 4
    await club.restart()
    await club.press(club.ann, club.table_message(), "Undo")
    assert (await club.record()).moves == moves[:2]
    await club.press(club.ann, club.table_message(), "Undo")
    assert (await club.table()).state == dealt.state
    assert not await club.bot.db.rows("SELECT 1 FROM moves")
    assert "Undo" not in labels(club.table_message())
    await rotate(club, 3)
    record = await club.record()
    assert (
        record.moves == ((0, "rotate 3"),) and record.replay().state == (await club.table()).state
    )


async def test_a_computer_that_was_about_to_reply_does_not(club):
    await against_the_computer(club)
    await club.press(club.ann, await rotate(club), "Undo")
    await club.wait(3 * COMPUTER_PAUSE)
    assert (await club.record()).moves == ()


async def test_an_undo_drawn_before_the_reply_works_once_however_often_it_is_pressed(club):
    await against_the_computer(club)
    await rotate(club)
    await club.wait(COMPUTER_PAUSE + 1)
    pad = await rotate(club, 2)
    button = id_of(pad, "Undo")
    await club.wait(COMPUTER_PAUSE + 1)
    for _ in range(2):
        club.send_press(club.ann, pad, button)
    await club.env.settle()
    assert (await club.table()).move_count == 2
    pad = await rotate(club, 2)
    assert "nothing was taken back" in private_note(await club.press_raw(club.ann, pad, button))
    assert (await club.table()).move_count == 3


async def test_a_moves_button_from_before_an_undo_plays_nothing(club):
    table = await against_the_computer(club)
    await rotate(club)
    await club.wait(COMPUTER_PAUSE + 1)
    await club.press(club.ann, club.table_message(), "Undo")
    for seen in (0, 1, 2):
        await club.press_raw(club.ann, club.table_message(), f"move:{table.id}:{seen}:rotate 5")
    assert (await club.record()).moves == ()
    await club.move_by_buttons(club.ann, await club.hand(club.ann), lambda offered: offered[0])
    assert (await club.table()).move_count == 1


async def test_a_solitaire_asks_once_and_then_stays_off_the_boards(club):
    await club.ann.slash(club.channel, "chromawerks solo", mode="solo2")
    await rotate(club)
    asked = await club.press(club.ann, await rotate(club, 2), "Undo")
    assert "off the leaderboards" in private_note(asked)
    assert (await club.table()).move_count == 2
    pad = (await club.press(club.ann, asked.response.message, "Yes, undo")).response.message
    await club.press(club.ann, pad, "Undo")
    assert (await club.table()).move_count == 0
    await give_up(club, club.ann)
    assert "taken back" in club.table_message().content
    assert await club.bot.db.rows("SELECT ranked FROM results") == [(0,)]
    assert not await club.bot.db.rows("SELECT 1 FROM standings")


async def test_a_daily_puzzle_with_an_undo_earns_no_place_and_no_streak(club):
    await club.ann.slash(club.channel, "chromawerks daily")
    pad = await rotate(club)
    assert "streak" in private_note(await club.press(club.ann, pad, "Undo"))
    pad = await agree(club, pad)
    table = await club.table()
    for move in shortest_line(table.state.grids[0]):
        stamp = (await club.table()).move_stamp
        ended = await club.press_raw(club.ann, pad, f"move:{table.id}:{stamp}:{move}")
    assert (await club.table()).outcome.winner == 0
    assert "↩️" in ended.response.message.content
    for name in ("standings", "daily_solves"):
        assert not await club.bot.db.rows(f"SELECT 1 FROM {name}")


async def test_undo_stops_at_a_swap_with_the_pile(club):
    await club.ann.slash(club.channel, "chromawerks solo", mode="solo1")
    table = await club.table()
    swap = next(move for move in table.rules.legal_moves(table.state, 0) if move.kind == "swap")
    await club.ann.slash(club.channel, "chromawerks swap", mine=swap.cell)
    pad = await agree(club, await rotate(club))
    assert "Undo" not in labels(pad)
    forged = f"undo-agreed:{table.id}:{(await club.table()).undone}:0"
    assert "hidden card" in private_note(await club.press_raw(club.ann, pad, forged))
    assert (await club.record()).moves == ((0, str(swap)),)


async def test_no_placement_of_the_draft_is_taken_back(club):
    position = {"grids": [[None] * 9] * 2, "pile": [*GRIDS["grids"][0], *GRIDS["grids"][1]]}
    table = await club.start_from("chromawerks", position, players=1, level="easy", setup="draft")
    await club.press_raw(club.ann, club.table_message(), f"move:{table.id}:0:place 0 1")
    message = club.table_message()
    assert "Undo" not in labels(message)
    assert "hidden card" in private_note(
        await club.press_raw(club.ann, message, f"undo:{table.id}:0:0")
    )
    assert (await club.table()).move_count == 1


@pytest.mark.parametrize(
    ("game", "options"), [("chromawerks", {"rated": False}), ("chromeld", {"computers": 1})]
)
async def test_there_is_no_undo_between_people_or_with_hidden_hands(club, game, options):
    table = await club.start(game, **options)
    pad = await club.hand(club.ann)
    assert "Undo" not in labels(pad) + [each.label for each in buttons(pad, disabled=True)]
    assert "no Undo" in private_note(await club.press_raw(club.ann, pad, f"undo:{table.id}:0:0"))


async def test_a_spectator_cannot_undo(club):
    await against_the_computer(club)
    await rotate(club)
    assert private_note(await club.press(club.ben, club.table_message(), "Undo"))
    assert (await club.table()).move_count == 1


async def test_a_hint_for_a_position_that_was_taken_back_is_forgotten(club):
    await club.ann.slash(club.channel, "chromawerks solo", mode="solo1")
    await agree(club, await rotate(club))
    await rotate(club)
    desk = club.bot.get_cog("HintsAndReviews").coach.desk
    await club.ann.slash(club.channel, "chromawerks hint")
    assert desk.hint_given(await club.table(), club.ann.id) is not None
    await club.press(club.ann, club.table_message(), "Undo")
    await rotate(club, 2)
    assert desk.hint_given(await club.table(), club.ann.id) is None


async def test_a_reply_that_was_being_worked_out_during_the_undo_is_dropped(club, monkeypatch):
    await against_the_computer(club)
    await rotate(club)
    think, thoughts = Deadlines._think, []

    async def interrupted(self, table, seat, seed):
        thoughts.append(await think(self, table, seat, seed))
        await undo.take_back(club.bot.tables, table, club.ann.id, undo.target(table, 0))
        return thoughts[-1]

    monkeypatch.setattr(Deadlines, "_think", interrupted)
    await club.wait(3 * COMPUTER_PAUSE)
    assert len(thoughts) == 1
    assert (await club.table()).move_count == 0 and not await club.bot.db.rows(
        "SELECT 1 FROM moves"
    )


async def test_a_backup_from_before_an_undo_keeps_the_score_off_the_boards(club, caplog):
    await club.ann.slash(club.channel, "chromawerks solo")
    await rotate(club)
    backup = await club.table()
    await agree(club, club.table_message())
    await rotate(club, 2)
    await restore(club, backup, caplog)
    table = await club.table()
    assert table.was_helped and table.move_stamp > backup.move_stamp
