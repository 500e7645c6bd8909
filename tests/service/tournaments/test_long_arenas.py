"""An arena keeps running totals in place of its past matches, and they change no result."""

import json
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from data.tournaments import settled_matches, table_hooks
from data.tournaments.bodies import read_body, write_body
from data.tournaments.model import Entrant, Stage, Tournament, table_id_for
from engine.errors import Refusal
from engine.tournaments import formats, seating
from engine.tournaments.points import tallies
from engine.tournaments.standings import podium, standings
from service.tables.play import give_up
from service.tournaments import correcting, personal_data, readmitting, rounds, verdicts
from tests.service.tournaments.venue import BOSS, person

COLUMNS = {"id": 1, "guild_id": 5, "channel_id": 2, "format": "arena"}


def stored(tournament, rows):
    """As it comes back from the database."""
    tournament, leaving = settled_matches.settle(tournament)
    assert rows.keys().isdisjoint(leaving)
    rows |= leaving
    columns = COLUMNS | {"game": tournament.game, "stage": "running"}
    return read_body(write_body(tournament), columns)


def a_mishap_or_a_result(match, chance):
    """What changes in a running match."""
    staying = tuple(who for who in match.seats if who not in match.gone)
    roll = chance.random()
    if roll < 0.25 and len(staying) > 2:
        return {"gone": (*match.gone, chance.choice(staying))}
    if roll < 0.35 and match.gone:
        return {"seats": staying}  # replayed
    if roll < 0.4:
        return {"voided": not match.voided}
    # An organiser may award a table to someone who has left it.
    return {"leaders": tuple(chance.sample(match.seats, chance.choice((0, 1, 1, 1, 1, 1, 2))))}


def summary(crosstable):
    counts = seating.beginnings_ahead, seating.last_beginnings, seating.times_seated
    counted = [count(crosstable) for count in counts]
    own = [[each[who] for who in crosstable.entrants] for each in counted]
    return tallies(crosstable), standings(crosstable), podium(crosstable), own, crosstable.round


@pytest.mark.parametrize("game", ["chromawerks", "chromeld"])
@pytest.mark.parametrize("seed", range(4))
def test_running_totals_always_equal_a_full_recount(game, seed):
    chance, rows = Random(seed), {}
    entrants = tuple(Entrant(number, number) for number in range(1, 8 + seed))
    full = kept = Tournament(**COLUMNS, game=game, stage=Stage.RUNNING, entrants=entrants)
    for _ in range(150):
        paired = formats.next_step(full.crosstable, patient=True).matches
        assert formats.next_step(kept.crosstable, patient=True).matches == paired
        full, kept = (rounds.with_matches(each, paired) for each in (full, kept))
        assert [e.table_id for e in kept.live] == [e.table_id for e in full.live]
        at = int(len(full.live) * chance.random() ** 0.5)  # so that old tables linger
        changes = a_mishap_or_a_result(full.matches[full.live[at].match], chance)
        full, kept = (each.with_match(each.live[at].match, **changes) for each in (full, kept))
        if "leaders" in changes:
            full, kept = (replace(e, live=e.live[:at] + e.live[at + 1 :]) for e in (full, kept))
        kept = stored(kept, rows)
        assert summary(kept.crosstable) == summary(full.crosstable)
        assert (kept.match_count, kept.voided_count) == (full.match_count, full.voided_count)
    everywhere = rows | {kept.serial_of(n): match for n, match in enumerate(kept.matches)}
    assert everywhere == dict(enumerate(full.matches))
    assert len(rows) > 4 * len(kept.matches)


async def play(venue, rounds, *, slow=0):
    """The tables that ended, while the first `slow` ones went on."""
    tables = []
    for _ in range(rounds):
        for table in (await venue.live())[slow:]:
            tables.append(await venue.win(table, len(tables) % 3 % 2))
        await venue.wait(20)
    return tables


async def whole(venue):
    return await settled_matches.whole(venue.db, await venue.tournament())


async def test_a_result_reads_no_past_match_and_stores_no_more_as_games_pile_up(venue, monkeypatch):
    await venue.start("arena", 6, pace="relaxed")
    monkeypatch.setattr(settled_matches, "_read", None)
    held, sizes = [], []
    for _ in range(8):
        await play(venue, 3, slow=1)
        [(body,)] = await venue.db.rows("SELECT body FROM events")
        held.append(len(json.loads(body)["matches"]))
        sizes.append(len(body))
    assert (await venue.tournament()).match_count == 51
    assert set(held) == {3}
    assert sizes[-1] < 1.1 * sizes[0]  # its numbers have more digits


async def test_a_void_of_a_settled_game_and_its_undoing_recount_the_streaks(either):
    await either.start("arena", 2)
    tables = []
    for _ in range(5):
        tables += await either.live()
        await either.play_round()

    async def points_after(voided):
        await either.db.write(
            lambda tx: table_hooks.on_void_changed(tx, tables[1].id, voided, either.time)
        )
        tournament = await either.settle()
        assert (tournament.voided_count, tournament.settled.matches) == (voided, 5)
        assert standings((await whole(either)).crosstable) == standings(tournament.crosstable)
        return (await either.points())[person(0).id]

    assert [await points_after(each) for each in (True, True, False)] == [12, 12, 16]
    await either.wait(3600)
    ended, voided = await either.points(), await points_after(True)
    assert await points_after(False) == ended[person(0).id] == voided + 4


async def test_totals_equal_a_full_recount_after_any_void_at_larger_tables(venue):
    chance, voided = Random(3), set()
    await venue.start("arena", 7, game="chromeld")
    for _ in range(6):
        await play(venue, 1)
        for (table_id,) in chance.sample(
            await venue.db.rows("SELECT id FROM tables ORDER BY id"), 2
        ):
            voided ^= {table_id}
            flip = partial(table_hooks.on_void_changed, voided=table_id in voided, now=venue.time)
            await venue.db.write(partial(flip, table_id=table_id))
            kept, full = await venue.tournament(), await whole(venue)
            assert summary(kept.crosstable) == summary(full.crosstable)
            assert kept.voided_count == full.voided_count == len(voided)
    assert 0 < kept.settled.voided < kept.settled.matches


async def test_a_stale_step_cannot_undo_a_void_in_a_matchs_row(venue):
    await venue.start("arena", 2)
    [table] = await venue.live()
    await venue.win(table)
    stale = await venue.settle()
    await venue.db.write(lambda tx: table_hooks.on_void_changed(tx, table.id, True, venue.time))
    await venue.wait(20)
    assert (
        await venue.tournaments.save(stale, rounds.advance(replace(stale, resting=()), 0), 0)
        is None
    )
    assert [match.voided for match in (await whole(venue)).matches] == [True, False]


async def test_an_arena_stored_with_all_its_matches_in_its_body_goes_on_whole(either):
    await either.start("arena", 4)
    await play(either, 4)
    before = await whole(either)
    body = json.loads(write_body(before))
    del body["settled"], body["teams"]
    body["entrants"] = [entrant[:6] for entrant in body["entrants"]]

    async def as_released(tx):
        await tx.execute("UPDATE events SET body = ?", json.dumps(body))
        await tx.execute("DELETE FROM event_matches")

    await either.db.write(as_released)
    assert await either.tournament() == before
    await play(either, 1)
    tournament, after = await either.tournament(), await whole(either)
    assert (len(tournament.matches), len(after.matches)) == (2, 12)
    assert after.matches[:8] == before.matches[:8]
    assert standings(tournament.crosstable) == standings(after.crosstable)
    ids = {table_id for (table_id,) in await either.db.rows("SELECT id FROM tables")}
    assert ids == {table_id_for(after, index) for index in range(12)}


async def test_a_settled_table_keeps_its_verdict_and_cannot_be_changed_by_halves(venue):
    await venue.start("arena", 3)
    [table] = await venue.live()
    winner = (await venue.tournament()).matches[0].seats[1]
    await venue.tournaments.award(venue.id, BOSS, table.id, winner)
    tournament = await venue.rest()
    with pytest.raises(ValueError, match="in the totals"):
        tournament.with_match(0, leaders=())  # one of the two has been paired again
    await play(venue, 3)
    assert (await venue.tournament()).match_at(table.id, 1) is None
    said = await verdicts.on(venue.db, await venue.tables.get(table.id))
    assert said == verdicts.Verdict(verdicts.Decision.GIVEN, (1,))


async def test_a_correction_and_a_readmission_build_on_the_totals(venue):
    await venue.start("arena", 2)
    for _ in range(3):
        tournament = await venue.play_round()
    ann, ben = (tournament.entrant_of(person(n).id).number for n in (0, 1))
    await venue.tournaments.remove(venue.id, BOSS, ann)
    last = (await venue.wait(20)).matches[-1]
    assert await venue.points() == {100: 8, 101: 2}
    await venue.tournaments.pause(venue.id, 101)
    await venue.tournaments.organise(venue.id, BOSS, readmitting.readmit, ann)
    with pytest.raises(Refusal, match="tournament-result-stands"):
        await correcting.save(venue.tournaments, venue.id, BOSS, (3, 0), [ben])
    kept = await correcting.save(venue.tournaments, venue.id, BOSS, (last.round, 0), [ann])
    assert kept.settled.matches == 3
    assert await venue.points() == {100: 12, 101: 0}  # her streak goes on
    assert summary(kept.crosstable) == summary((await whole(venue)).crosstable)


async def test_a_correction_cannot_reach_whoever_left_a_table_before_its_replay(venue):
    await venue.start("arena", 4, game="chromeld")
    await venue.play_round()
    [table] = await venue.live()
    await venue.tables.change(table, give_up, 100)
    leaver = (await venue.settle()).entrant_of(100).number
    await venue.close(await venue.tables.get(table.id), "replayed")
    await venue.win((await venue.live())[0])
    match = (await venue.settle()).matches[-1]
    assert leaver in match.gone and leaver not in match.seats
    correct = partial(correcting.save, venue.tournaments, venue.id, BOSS, (match.round, 0))
    with pytest.raises(Refusal, match="tournament-not-at-table"):
        await correct([leaver])
    await correct([*match.seats])
    kept = await venue.wait(20)
    assert await venue.points() == {100: 4, 101: 1, 102: 1, 103: 1}
    assert tallies(kept.crosstable)[leaver].streak == 0
    assert summary(kept.crosstable) == summary((await whole(venue)).crosstable)


async def test_export_and_erasure_reach_settled_games(venue):
    await venue.start("arena", 2, name="Ann's night")
    for _ in range(4):
        await venue.play_round()
    [part] = await personal_data.export(venue.db, person(0).id)
    assert part["points"] == 12
    await personal_data.erase(venue.tournaments, BOSS.user_id)
    assert await venue.db.rows("SELECT id FROM tables WHERE body LIKE '%night%'") == []
    await personal_data.erase(venue.tournaments, person(0).id)
    assert (await venue.points())[None] == 12


async def test_settled_games_count_towards_an_arenas_limit(venue, monkeypatch):
    monkeypatch.setattr(rounds, "GAMES_PER_ARENA", 5)
    await venue.start("arena", 2)
    assert len(await play(venue, 7)) == 5
    assert (await venue.tournament()).stage is Stage.FINISHED
