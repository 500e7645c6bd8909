"""Previews, hints, reviews and the guided games."""

import pytest

from data.tables.model import Status
from service.games.registry import LESSONS
from tests.support.messages import buttons, labels, private_note, text
from tests.support.setups import GRIDS

NEARLY_DONE = LESSONS["chromawerks"].start.position


async def test_a_preview_is_private_tells_the_blocks_gained_and_changes_nothing(club):
    await club.start_from("chromawerks", NEARLY_DONE)
    pad = (await club.press(club.ann, club.table_message(), "1")).response.message
    preview = await club.choose(club.ann, pad, "pick", "preview flip 1 h")
    assert "Flip card 1 horizontally.** You gain 1 block." in private_note(preview)
    assert (await club.table()).move_count == 0
    await club.press(club.ann, preview.response.message, "Make this move")
    assert "Ann now has 1 block" in club.table_message().content


async def test_a_solitaires_preview_is_private_and_hides_the_pile(club):
    await club.ann.slash(club.channel, "chromawerks solo")
    table = await club.table()
    swap = next(move for move in table.rules.legal_moves(table.state, 0) if move.kind == "swap")
    await club.press(club.ann, club.table_message(), str(swap.cell))
    preview = await club.choose(club.ann, club.table_message(), "pick", f"preview {swap}")
    assert "see the new card until" in private_note(preview)


async def test_taps_on_the_public_pad_do_not_pile_up_private_messages(club):
    await club.start_from("chromawerks", GRIDS)
    for label in "123":
        await club.press(club.ann, club.table_message(), label)
    assert len(club.channel.history(viewer=club.ann)) == 2


async def test_hints_are_refused_in_rated_games(club):
    await club.start_from("chromawerks", GRIDS)
    assert "Hint" not in labels(club.table_message())
    assert "rated game" in private_note(await club.ann.slash(club.channel, "chromawerks hint"))


async def test_hints_give_the_distance_then_the_action_and_keep_a_solitaire_off_the_boards(club):
    await club.ann.slash(club.channel, "chromawerks solo")
    asked = await club.press(club.ann, club.table_message(), "Hint")
    await club.press(club.ann, asked.response.message, "Yes, take a hint")
    distances = []
    while (await club.table()).is_open:
        hint = await club.press(club.ann, club.table_message(), "Hint")
        assert "Next:" not in private_note(hint)
        distances.append(int(private_note(hint).split("**")[-2].split()[0]))
        action = await club.press(club.ann, hint.response.message, "Show the next action")
        await club.press(club.ann, action.response.message, "Make this move")
    assert distances == list(range(len(distances), 0, -1))
    board = await club.ann.slash(club.channel, "leaderboard", game="solo1")
    assert "Nobody is on this leaderboard" in private_note(board)


async def test_a_finished_duel_offers_a_review_with_a_chart(club):
    await club.start_from("chromawerks", NEARLY_DONE, limit=1)
    await club.ann.slash(club.channel, "chromawerks flip", cell=1, direction="h")
    await club.ben.slash(club.channel, "chromawerks rotate", cell=1)
    review = await club.press(club.cat, club.table_message(), "Review")
    assert "Ben: Rotate card 1. That left Ann with more blocks at the limit" in private_note(review)
    assert review.response.attachments[0].description


@pytest.mark.parametrize("game", LESSONS)
async def test_a_guided_game_is_won_by_following_it(club, game):
    page = await club.ann.slash(club.channel, "help", topic=game)
    assert {"chromeld": "BoardGame Battles", "chromawerks": "GJJ Games"}[game] in private_note(page)
    assert page.response.attachments[0].description
    lesson = await club.press(club.ann, page.response.message, "Play a guided game")
    for number, step in enumerate(LESSONS[game].steps):
        message = lesson.response.message
        for button in buttons(message):
            if not button.custom_id.endswith(step.taught):
                wrong = await club.press(club.ann, message, button.label)
                assert wrong.response.id != message.id
                assert wrong.response.ephemeral
        lesson = await club.ann.click(message, custom_id=f"lesson:{game}:{number}:{step.taught}")
    assert "You won" in text(lesson.response)
    assert LESSONS[game].after(99).replay().state.winner == 0


async def test_an_expert_plays_without_waiting_for_its_workers(club):
    await club.start_from("chromawerks", {**GRIDS, "turn": 1}, players=1, level="expert")
    await club.wait(9)
    table = await club.table()
    assert (table.status, table.move_count) == (Status.RUNNING, 1)


async def test_a_person_gets_one_slow_job_at_a_time(club):
    await club.ann.slash(club.channel, "chromawerks solo")
    asked = await club.ann.slash(club.channel, "chromawerks hint")
    with club.bot.workers.serving(club.ann.id):
        refused = await club.press(club.ann, asked.response.message, "Yes, take a hint")
    assert "still working" in private_note(refused)
    assert not (await club.table()).hinted
