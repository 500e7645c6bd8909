"""A duel between people may end in a draw by agreement."""

import json

import pytest

from data.tables.model import Status
from engine.record import read_record
from tests.support.hall import Hall
from tests.support.messages import labels, private_note, text
from tests.support.setups import GRIDS, id_of, well_under_way

OFFER = "Offer a draw"


async def duel(club, moves=0, **options):
    await club.start_from("chromawerks", GRIDS, **options)
    for _ in range(moves):
        await move(club)


async def move(club):
    await (await club.mover()).slash(club.channel, "chromawerks rotate", cell=1)


async def press(club, person, label):
    return await club.press(person, club.table_message(), label)


async def test_after_five_moves_each_it_is_a_rated_draw_with_a_plain_record(club):
    await duel(club, 10)
    await press(club, club.ann, OFFER)
    await club.restart()
    pad = await club.hand(club.ben)
    assert all("offers a draw" in each.content for each in (pad, club.table_message()))
    await club.press(club.ben, pad, "Accept draw")
    ended = club.table_message()
    assert "Draw by agreement" in ended.content
    sql = "SELECT drawn, won, ruling, rating_after IS NOT NULL FROM results"
    assert await club.bot.db.rows(sql) == [(1, 0, None, 1)] * 2
    assert "Draw" in private_note(await club.ann.slash(club.channel, "history"))
    viewer = (await club.press(club.ann, ended, "Replay")).response.message
    table = await club.table()
    last = await club.press_raw(club.ann, viewer, f"step:{table.id}:10:last")
    assert "Draw by agreement" in text(last.response.message)
    exported = await club.press_raw(club.ann, viewer, f"export:{table.id}")
    assert "by agreement" in private_note(exported)
    record = read_record(json.dumps((await club.record()).to_json()).encode())
    assert len(record.moves) == 10 and record.replay().state == table.state
    assert (await club.press(club.ann, ended, "Review")).response.message.attachments
    for person in (club.ann, club.ben):
        await club.press(person, ended, "Rematch")
    assert (await club.table()).seat_of(club.ben.id) == 0


async def test_before_that_it_aborts_the_game_and_counts_nowhere(club):
    await duel(club, 9)
    await press(club, club.ann, OFFER)
    assert "aborts" in club.table_message().content
    await press(club, club.ben, "Accept and abort")
    assert "Aborted" in club.table_message().content and "Rematch" in labels(club.table_message())
    assert await club.bot.db.rows("SELECT ruling FROM results") == [("aborted",)] * 2
    for name in ("ratings", "standings"):
        assert not await club.bot.db.rows(f"SELECT 1 FROM {name}")
    assert (await club.table()).games_scored == 0


async def test_nobody_accepts_a_rated_draw_by_a_button_that_promised_an_abort(club):
    await duel(club, 9)
    await press(club, club.ben, OFFER)
    abort = id_of(club.table_message(), "Accept and abort")
    await move(club)
    assert "now count" in private_note(await club.press_raw(club.ann, club.table_message(), abort))
    await press(club, club.ann, "Accept draw")
    assert not (await club.table()).is_aborted


async def test_one_offer_until_one_has_moved_again_and_a_move_declines(club):
    await duel(club)
    deadline = (await club.table()).deadline
    await press(club, club.ann, OFFER)
    assert "your opponent" in private_note(await press(club, club.ann, "Accept and abort"))
    assert private_note(await press(club, club.cat, "Accept and abort"))
    await press(club, club.ben, "Decline")
    assert "Ben declined" in club.table_message().content
    assert "already offered" in private_note(await press(club, club.ann, OFFER))
    assert (await club.table()).deadline == deadline
    await move(club)
    await press(club, club.ann, OFFER)
    accept = id_of(club.table_message(), "Accept and abort")
    await move(club)
    assert "No draw" in private_note(await club.press_raw(club.ben, club.table_message(), accept))
    assert (await club.table()).status is Status.RUNNING


async def test_an_offer_can_be_made_and_answered_in_the_draft(club):
    await club.start("chromawerks", setup="draft")
    await club.press(await club.mover(), club.table_message(), OFFER)
    assert "offers a draw" in club.table_message().content
    waiting = club.ben if await club.mover() is club.ann else club.ann
    await press(club, waiting, "Accept and abort")
    assert (await club.table()).is_aborted
    assert private_note(await press(club, waiting, "Review"))


async def test_offers_that_cross_are_one_agreement(club):
    await duel(club)
    await well_under_way(club)
    message = club.table_message()
    for person in (club.ann, club.ben):
        club.send_press(person, message, id_of(message, OFFER))
    await club.env.settle()
    assert await club.bot.db.rows("SELECT games FROM ratings") == [(1,), (1,)]


@pytest.mark.parametrize(
    ("game", "options"), [("chromawerks", {"level": "easy"}), ("chromeld", {})]
)
async def test_no_draw_is_offered_to_a_computer_or_outside_a_duel(club, game, options):
    position = GRIDS if options else {"hands": [["R7"], ["G2"]], "draw": [], "discard": ["R5"]}
    table = await club.start_from(game, position, players=2 - len(options), **options)
    pad = await club.hand(club.ann)
    assert OFFER not in labels(pad)
    assert "only in a duel" in private_note(
        await club.press_raw(club.ann, pad, f"draw-offer:{table.id}")
    )


async def test_a_series_allows_no_early_draw_and_goes_on_after_a_late_one(club):
    await duel(club, best_of=3)
    assert "series" in private_note(await press(club, club.ann, OFFER))
    await well_under_way(club)
    await press(club, club.ann, OFFER)
    await press(club, club.ben, "Accept draw")
    await club.wait(20)
    table = await club.table()
    assert (table.status, table.earlier_games, table.score) == (Status.RUNNING, 1, (0, 0))
    assert not (table.draw_offers or table.agreed_draw)


async def test_a_knockout_allows_no_early_draw_and_replays_a_late_one(club):
    hall = Hall(club)
    await hall.start(format="knockout", players=2)
    first = await hall.table(club.ann)
    pad = await club.hand(club.ann, hall.channel_of(first))
    assert "tournament" in private_note(await club.press(club.ann, pad, OFFER))
    await well_under_way(club)
    await club.press(club.ann, pad, OFFER)
    await club.press(club.ben, await club.hand(club.ben, hall.channel_of(first)), "Accept draw")
    await club.wait(60)
    drawn, replayed = (await hall.tournament()).matches
    assert (len(drawn.leaders), replayed.attempt, replayed.seats) == (2, 2, drawn.seats[::-1])
