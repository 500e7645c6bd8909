"""Game nights on each database."""

import asyncio
from dataclasses import replace

from data.scheduler.scope import EVERYWHERE
from data.tournaments import recurrences
from service.tables import lobby
from service.tournaments import setting_up
from service.tournaments.recurring import GameNights
from service.tournaments.tournament_changes import Tournaments
from tests.service.tournaments.venue import BOSS, CHANNEL, GUILD


async def test_processes_that_race_open_the_next_night_once(either):
    db, now = either.db, either.time
    where = lobby.Venue(GUILD, CHANNEL)
    night = setting_up.new_tournament("chromawerks", "swiss", where, BOSS.user_id, {}, now)
    processes = [GameNights(Tournaments(either.tables)) for _ in range(4)]
    night = await processes[0].open(replace(night, timed=True, deadline=now + 60), "daily", "UTC")
    await either.tournaments.cancel(night.id, BOSS)
    assert await recurrences.next_due(db, EVERYWHERE) == now

    def claim(tx):
        return recurrences.claim(tx, "due_at", now, now + 30, 9, EVERYWHERE)

    assert [await db.write(claim) for _ in range(2)] == [[night.recurrence_id], []]
    seen = await recurrences.load(db, night.recurrence_id)
    opened = await asyncio.gather(*(each.look(seen, None) for each in processes))
    [following] = [night_id for each in opened for night_id in each]
    assert await recurrences.open_night_ids(db, seen.id) == [following]

    await db.write(lambda tx: recurrences.forget_organiser(tx, BOSS.user_id, now))
    assert await recurrences.organised_by(db, BOSS.user_id) == []
    await db.write(lambda tx: recurrences.set_aside(tx, seen.id))
    assert await recurrences.next_due(db, EVERYWHERE) is None
