"""The daily puzzle has one try, even after erasing one's data."""

from data.durations import DAY
from data.puzzles import erased_tries
from data.storage.database import StoreUnavailable
from tests.support.messages import private_note


def daily(club, person):
    return person.slash(club.channel, "chromawerks daily")


async def erase(club, person):
    offer = await person.slash(club.channel, "privacy")
    asked = await club.press(person, offer.response.message, "Erase my data…")
    assert "scrambled code" in private_note(asked)
    await club.press(person, asked.response.message, "Yes, erase it")


async def kept(club):
    return [
        len(await club.bot.db.rows(f"SELECT * FROM {t}")) for t in ("erased_tries", "day_secrets")
    ]


async def until_midnight(club, less):
    await club.restart(after=(DAY - less - club.env.now().timestamp()) % DAY)


async def test_following_the_hints_and_erasing_gives_no_second_try_until_tomorrow(club):
    await until_midnight(club, less=300)
    await daily(club, club.ann)
    asked = await club.ann.slash(club.channel, "chromawerks hint")
    await club.press(club.ann, asked.response.message, "Yes, take a hint")
    assert (await club.table()).hinted
    for _ in range(2):
        await erase(club, club.ann)
        assert "had your one try" in private_note(await daily(club, club.ann))
    await daily(club, club.ben)
    assert (await club.table(club.ben)).is_open
    assert await kept(club) == [1, 1]
    await club.wait(301)
    assert await kept(club) == [0, 0]
    await daily(club, club.ann)
    assert (await club.table()).is_open


async def test_a_hash_whose_day_ended_while_the_bot_was_down_goes_at_the_start(club):
    await daily(club, club.ann)
    await erase(club, club.ann)
    await club.restart(after=DAY)
    assert await kept(club) == [0, 0]


async def test_a_hash_that_the_database_could_not_remove_goes_half_a_minute_later(
    club, monkeypatch
):
    async def out_of_reach(db, today):
        raise StoreUnavailable("The disk is full")

    await until_midnight(club, less=300)
    await daily(club, club.ann)
    await erase(club, club.ann)
    with monkeypatch.context() as patch:
        patch.setattr(erased_tries, "remove_before", out_of_reach)
        await club.wait(301)
    assert await kept(club) == [1, 1]
    await club.wait(31)
    assert await kept(club) == [0, 0]
