"""Discord may deliver one interaction twice, and an owner may start a shard's process twice."""

import asyncio
from itertools import product

import pytest

from service.interaction_limits import SeenInteractions
from tests.data.conftest import db  # noqa: F401
from tests.support.club import open_club
from tests.support.postgres import location  # noqa: F401

# ruff: noqa: F811


@pytest.mark.parametrize(
    ("location", "arrives"),
    [
        *product(["sqlite", "postgres"], ["together", "later"]),
        ("postgres", "at another process"),  # none can start on a SQLite file
    ],
    indirect=["location"],
)
async def test_a_typed_move_that_arrives_twice_is_played_once(location, monkeypatch, arrives):
    async with open_club(location) as club:
        await club.ann.slash(club.channel, "chromawerks solo")
        backend, emitted = club.env.backend, []
        emit = backend.emit

        def noting(event, payload, **options):
            emit(event, payload, **options)
            if event == "INTERACTION_CREATE":
                emitted.append(payload)
                if arrives == "together":
                    emit(event, payload)

        monkeypatch.setattr(backend, "emit", noting)
        await club.ann.slash(club.channel, "chromawerks rotate", cell=1)
        if arrives == "at another process":
            await club.restart()
        if arrives != "together":
            emit("INTERACTION_CREATE", emitted[0])
            await club.env.settle()
        assert (await club.table()).move_count == 1


@pytest.mark.parametrize("location", ["postgres"], indirect=True)
async def test_of_processes_that_race_one_gets_it_and_old_ids_are_dropped(db):
    now = 1000.0
    processes = [SeenInteractions(db, lambda: now) for _ in range(4)]
    assert sum(await asyncio.gather(*(each.claim(1) for each in processes))) == 1
    now += 3600
    assert await processes[0].claim(2)
    assert await db.rows("SELECT id FROM interactions") == [(2,)]
