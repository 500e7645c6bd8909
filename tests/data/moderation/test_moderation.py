"""Measures and blocks on both databases, and what an erasure leaves of them."""

import asyncio

import pytest

from data.durations import DAY
from data.moderation import moderation_log
from data.moderation.moderation_log import MeasureKind
from data.people import blocks
from data.rankings import listing
from engine.errors import Refusal
from service.moderation.moderator_tools import Measure, ModeratorTools
from service.people import privacy
from service.tables import admission
from tests.data.finishes import contents
from tests.data.stored_games import ANN, BEN, dealt, finished, service_of
from tests.support.exports import export_of

GUILD, MOD = 5, 123_456_789_123_456_789


@pytest.fixture
def service(db):
    return service_of(db)


@pytest.fixture
def measures(service):
    return ModeratorTools(service, lambda table_id: None)


async def test_of_moderators_at_once_one_takes_a_measure_and_one_undoes_it(db, measures):
    async def once(attempts):
        answers = await asyncio.gather(*attempts, return_exceptions=True)
        [done] = [each for each in answers if not isinstance(each, Refusal)]
        return done

    entry = await once(
        measures.take(Measure(GUILD, MeasureKind.HIDE, ANN), 0, n) for n in range(10, 14)
    )
    assert not await listing.listed_among(db, GUILD, [ANN])
    with pytest.raises(Refusal):
        await measures.undo(GUILD + 1, entry.id, MOD)
    await once(measures.undo(GUILD, entry.id, n) for n in range(10, 14))
    assert await listing.listed_among(db, GUILD, [ANN]) == {ANN}
    [stored], _, _ = await moderation_log.page(db, GUILD, 0)
    assert stored.undone_by and not stored.pending


async def test_a_bar_outlasts_an_erasure_in_its_server_and_is_then_forgotten(
    db, location, service, measures
):
    bar = await measures.take(Measure(GUILD, MeasureKind.BAR, ANN, days=2), 0, MOD)
    await privacy.erase(service, ANN)
    with pytest.raises(Refusal):
        await admission.check_not_barred(db, GUILD, ANN, bar.done_at + 2 * DAY - 1)
    await admission.check_not_barred(db, GUILD + 1, ANN, bar.done_at)
    await admission.check_not_barred(db, GUILD, ANN, bar.done_at + 2 * DAY)
    service.now = lambda: bar.ends_at
    await measures.mend()
    assert str(ANN) not in str(await contents(location))


async def test_a_hiding_outlasts_an_erasure_until_it_is_undone(db, location, service, measures):
    table = await finished(service)
    await measures.take(Measure(GUILD, MeasureKind.VOID, ANN, table.id), 0, MOD)
    hiding = await measures.take(Measure(GUILD, MeasureKind.HIDE, ANN), 0, MOD)
    exported = (await export_of(db, ANN))["moderation"]
    assert len(exported) == 2 and str(MOD) not in str(exported)
    await privacy.erase(service, ANN)
    assert not await listing.listed_among(db, GUILD, [ANN])
    await measures.undo(GUILD, hiding.id, MOD)
    assert str(ANN) not in str(await contents(location))


async def test_an_erased_moderator_is_named_nowhere_and_their_measures_stand(
    db, location, service, measures
):
    await measures.end(await service.open(dealt()), MOD)
    first = await measures.take(Measure(GUILD, MeasureKind.BAR, BEN, days=1), 0, MOD)
    await measures.undo(GUILD, first.id, MOD)
    await measures.take(Measure(GUILD, MeasureKind.BAR, BEN, days=1), 1, MOD)
    await privacy.erase(service, MOD)
    assert str(MOD) not in str(await contents(location))
    assert await moderation_log.holding(db, GUILD, MeasureKind.BAR, BEN, service.now())


async def test_ending_a_game_that_has_just_finished_is_not_logged(db, service, measures):
    with pytest.raises(Refusal):
        await measures.end(await finished(service), MOD)
    assert not await moderation_log.naming(db, MOD)


async def test_erasing_lifts_ones_own_blocks_and_nobody_elses(db, service):
    for pair in ((ANN, BEN), (BEN, ANN), (BEN, 3)):
        await db.write(lambda tx, pair=pair: blocks.add(tx, *pair))
    assert await blocks.among(db, [ANN, BEN]) == {(ANN, BEN), (BEN, ANN)}
    await privacy.erase(service, ANN)
    await db.write(lambda tx: blocks.remove(tx, BEN, 3))
    assert await blocks.among(db, [ANN, BEN, 3]) == {(BEN, ANN)}
