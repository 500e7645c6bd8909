"""Someone leaves a table of three or four, and the others play on."""

import pytest

from data.tournaments.model import Presence
from service.tables import play
from tests.service.tournaments.venue import person


async def resign(venue, table, seat=0):
    user_id = table.seats[seat].user_id
    await venue.tables.change(table, play.give_up, user_id)
    return user_id


async def time_out(venue, table, user_id):
    """The others make their moves."""
    while user_id in (table := await venue.tables.get(table.id)).people().values():
        await (venue.wait(31) if table.waits_for(user_id) else venue.move(table))
    await venue.settle()


async def test_whoever_resigns_in_an_arena_is_paired_while_their_table_plays_on(either):
    await either.start("arena", 8, "chromeld")
    tables = await either.live()
    one, other = [await resign(either, table) for table in tables]
    await either.rest()
    new = await either.tournaments.table_of(either.id, one)
    assert set(new.people().values()) == {one, other}
    assert len(await either.live()) == 3


async def test_a_resignation_while_its_arena_is_being_looked_at_is_not_missed(either, monkeypatch):
    await either.start("arena", 4, "chromeld")
    [table] = await either.live()
    await either.tournaments.join(either.id, person(4))
    save = either.tournaments.save

    async def after_a_resignation(*arguments):
        monkeypatch.undo()
        await resign(either, table)
        return await save(*arguments)

    monkeypatch.setattr(either.tournaments, "save", after_a_resignation)
    await either.rest()
    assert await either.tournaments.table_of(either.id, person(4).id)


@pytest.mark.parametrize("format", ["arena", "swiss"])
async def test_a_lost_table_is_replayed_without_whoever_had_resigned(venue, format):
    await venue.start(format, 4, "chromeld")
    [table] = await venue.live()
    gone = await resign(venue, table)
    await venue.close(table, "moderator")
    [again] = await venue.live()
    assert set(again.people().values()) == set(table.people().values()) - {gone}


async def test_resigning_ends_a_streak_though_that_table_outlasts_the_arena(venue):
    await venue.start("arena", 3, "chromeld", minutes=1)
    for _ in range(2):
        await venue.play_round()
    [table], best = await venue.live(), person(0).id
    await resign(venue, table, table.seat_of(best))
    await venue.tournaments.join(venue.id, person(3))
    await venue.rest()
    table = await venue.tournaments.table_of(venue.id, best)
    await venue.win(table, table.seat_of(best))
    assert not (await venue.wait(61)).is_open
    assert (await venue.points())[best] == 3 + 3 + 2


async def test_a_no_show_is_withdrawn_at_once_and_only_once(venue):
    await venue.start("swiss", 4, "chromeld", pace="fast")
    [table], late = await venue.live(), person(0)
    await time_out(venue, table, late.id)
    assert await venue.presence(late.id) is Presence.NO_SHOW
    await venue.tournaments.join(venue.id, late)
    assert (await venue.play_round()).crosstable.round == 2
    assert await venue.tournaments.table_of(venue.id, late.id)
