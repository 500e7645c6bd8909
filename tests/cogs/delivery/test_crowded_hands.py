"""At a party table, hands that only follow the game wait their turn."""

from functools import partial

from cogs.delivery.limiter import Urgency
from cogs.tables.plan import urgency
from data.delivery.posts import Post, PostKind
from tests.support.messages import labels
from tests.support.party_tables import deal_to_eight

DUDS = "R1 G8 G9"
deal = partial(deal_to_eight, others=DUDS)


async def redrawn_by(club, person, card):
    """The seats whose hands by DM this typed move edits at once."""
    logged = len(club.env.http_requests)
    await person.slash(club.channel, "chromeld play", card=card)
    paths = " ".join(request.path for request in club.env.http_requests[logged:])
    dms = (each.user.dm_channel.id for each in club.people)
    return [seat for seat, dm in enumerate(dms) if f"/channels/{dm}/" in paths]


async def test_the_mover_and_the_victim_see_it_at_once_and_the_rest_once_it_is_quiet(club):
    await deal(club, "RD G1 G2")
    assert await redrawn_by(club, club.ann, "RD") == [0, 1, 2]
    await club.restart()
    await club.wait(25)
    assert all("Draw 2" in club.dm(person).content for person in club.people)
    assert not (await club.table()).unshown


async def test_no_hand_falls_more_than_three_moves_behind(club):
    await deal(club)
    for person in club.people[:3]:
        assert 7 not in await redrawn_by(club, person, "R1")
    assert 7 in await redrawn_by(club, club.dan, "R1")


async def test_a_chance_to_jump_in_comes_and_goes_at_once_but_after_the_public_table(club):
    await deal(club, "R3 G1", "R4 G1", DUDS, DUDS, DUDS, "R3 G2", jump_in=True)
    fay = club.people[5]
    assert await redrawn_by(club, club.ann, "R3") == [0, 1, 5]
    assert any("Red 3" in label for label in labels(club.dm(fay)))
    table = await club.table()
    jumper, other = (urgency(table, Post(table.id, PostKind.DM, p.id)) for p in (fay, club.dan))
    assert Urgency.TABLE < jumper < other
    assert 5 in await redrawn_by(club, club.ben, "R4")
    assert not any("Red 3" in label for label in labels(club.dm(fay)))


async def test_a_zero_that_moves_every_hand_redraws_every_hand(club):
    await deal(club, "R0 G1", seven_zero=True)
    assert await redrawn_by(club, club.ann, "R0") == list(range(8))
