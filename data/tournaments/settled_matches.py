"""An arena's past matches. They have rows of their own, and its body keeps only their totals."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import msgspec

from data.storage.database import Reader, Transaction
from data.tournaments.model import Settled, Tournament
from engine.tournaments import settling
from engine.tournaments.crosstable import ARENA, Match

_BySerial = Mapping[int, Match]


async def whole(reader: Reader, tournament: Tournament) -> Tournament:
    """With every match that it has had, and no totals. Its cost grows with an arena's length."""
    if not tournament.settled.totals:
        return tournament
    # The rows may be newer than `tournament`, so its own matches prevail.
    matches = await _read(reader, tournament) | _held(tournament)
    return replace(_holding(tournament, matches, Settled()), settled=Settled())


async def with_round(reader: Reader, tournament: Tournament, number: int) -> Tournament:
    """With all of one round's matches, to look them up. It is not to be stored."""
    rows = await _read(reader, tournament, number)
    return _holding(tournament, rows | _held(tournament), tournament.settled)


async def rewritten(
    tx: Transaction, locked: Tournament, table_id: int, round_number: int, **changes: Any
) -> Tournament:
    """Changes a table's match, however old, and recounts its players. Store the result in `tx`."""
    full = await whole(tx, locked)
    if (found := full.match_at(table_id, round_number)) is None:
        return locked
    serial, held = found[0], _held(locked)
    full = full.with_match(serial, **changes)
    match = full.matches[serial]
    if serial in held:
        held[serial] = match
    else:
        await store(tx, locked.id, {serial: match})
    settled = locked.settled._replace(
        voided=full.voided_count - sum(each.voided for each in held.values()),
        totals=settling.recounted(locked.settled.totals, full.crosstable, match.involved),
    )
    return replace(locked, matches=tuple(held.values()), settled=settled)


def settle(tournament: Tournament) -> tuple[Tournament, _BySerial]:
    """The tournament without the matches that are in all their players' totals, and those."""
    if tournament.format != ARENA:
        return tournament, {}
    before, crosstable = tournament.settled, tournament.crosstable
    totals = settling.caught_up(crosstable)
    if totals == before.totals:
        return tournament, {}
    summed, held = {each.entrant: each.round for each in totals}, _held(tournament)
    leaving = {
        serial: held.pop(serial)
        for serial, match in tuple(held.items())
        if all(summed.get(who, 0) >= match.round for who in match.involved)
    }
    voided = before.voided + sum(match.voided for match in leaving.values())
    return _holding(tournament, held, Settled(voided=voided, totals=totals)), leaving


def _held(tournament: Tournament) -> dict[int, Match]:
    return {tournament.serial_of(index): match for index, match in enumerate(tournament.matches)}


def _holding(tournament: Tournament, held: _BySerial, settled: Settled) -> Tournament:
    serials = tuple(sorted(held))
    index_of = {serial: index for index, serial in enumerate(serials)}
    live = (e._replace(match=index_of[tournament.serial_of(e.match)]) for e in tournament.live)
    return replace(
        tournament,
        matches=tuple(held[serial] for serial in serials),
        live=tuple(live),
        settled=settled._replace(matches=tournament.match_count - len(held), serials=serials),
    )


async def _read(
    reader: Reader, tournament: Tournament, round: int | None = None
) -> dict[int, Match]:
    if not tournament.settled.matches:
        return {}
    sql = "SELECT serial, body FROM event_matches WHERE event_id = ? AND serial < ?"
    if round is None:
        rows = await reader.rows(sql, tournament.id, tournament.match_count)
    else:
        rows = await reader.rows(
            f"{sql} AND round = ?", tournament.id, tournament.match_count, round
        )
    return {serial: msgspec.json.decode(body, type=Match) for serial, body in rows}


async def store(tx: Transaction, tournament_id: int, matches: _BySerial) -> None:
    if matches:
        await tx.execute_many(
            "INSERT INTO event_matches (event_id, round, serial, body) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (event_id, round, serial) DO UPDATE SET body = excluded.body",
            [(tournament_id, m.round, serial, json.dumps(m)) for serial, m in matches.items()],
        )
