from data.rankings import history
from data.rankings.ratings import RatingChange
from tests.data.finishes import GUILD, MARCH, play


async def test_history_is_paged_newest_first_even_if_the_clock_goes_back(db):
    ids = [(await play(db, 1, 2, at=MARCH + second)).table_id for second in (3, 1, 5, 2, 4)]
    pages = [await history.page(db, GUILD, 1, number=number, size=2) for number in (0, 1, 99)]
    assert [[ids.index(g.table_id) for g in page.games] for page in pages] == [[4, 3], [2, 1], [0]]
    assert (pages[2].number, pages[2].pages, pages[2].total) == (2, 3, 5)


async def test_pages_of_any_size_list_each_game_once_and_in_order(db):
    ids = [(await play(db, 1, 2, at=MARCH)).table_id for _ in range(7)]
    for size in range(1, 9):
        pages = [
            await history.page(db, GUILD, 1, number=n, size=size) for n in range(-(-7 // size))
        ]
        assert [game.table_id for page in pages for game in page.games] == ids[::-1]


async def test_a_past_game_tells_how_it_went_for_this_player(db):
    finished = await play(db, 2, 1)
    [past] = (await history.page(db, GUILD, 1)).games
    assert (past.board, past.place, past.won, past.opponents) == (
        "chromeld",
        2,
        False,
        ("Player 2",),
    )
    assert past.finished_at == finished.finished_at
    assert past.rating_change == RatingChange(1000, 921, provisional=True)


async def test_each_server_and_dms_have_their_own_history(db):
    await play(db, 1, board="solo1", guild=None, score=3, actions=9)
    await play(db, 1, None, 2, guild=7, ranked=False)
    assert (await history.page(db, GUILD, 1)).games == ()
    assert [past.score for past in (await history.page(db, None, 1)).games] == [3]
    [past] = (await history.page(db, 7, 1)).games
    assert (past.opponents, past.rating_change) == (("Robot", "Player 2"), None)
