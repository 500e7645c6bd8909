"""Correcting who won a table. Points and the bracket follow; the game's rating never does."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from itertools import chain

from data.delivery import posts
from data.durations import DAY
from data.scheduler import schedule
from data.storage.database import Transaction
from data.tournaments import notices, tournament_queries
from data.tournaments.model import MOST_REPLAYS, Presence, Stage, Tournament, table_id_for
from data.tournaments.notices import News
from engine.errors import Refusal
from engine.tournaments.crosstable import ARENA, KNOCKOUT, Match
from engine.tournaments.settling import is_in_any_totals
from service.tournaments import notice_limit, organising
from service.tournaments.organising import Organiser
from service.tournaments.tournament_changes import Tournaments

AFTER_THE_END = DAY  # for the last round, which no pairing follows

Place = tuple[int, int]  # a match's round and slot


def place_of(match: Match) -> Place:
    return match.round, match.slot


def takes_corrections(tournament: Tournament, now: float) -> bool:
    if tournament.ended_at is not None:
        return now < tournament.ended_at + AFTER_THE_END
    return tournament.stage is Stage.RUNNING


def correctable(tournament: Tournament, now: float) -> dict[Place, int]:
    """The indexes of the results on which no later pairing rests, the latest first."""
    if not takes_corrections(tournament, now):
        return {}
    latest, totals = tournament.crosstable.round, tournament.settled.totals
    found: dict[Place, int] = {}
    paired_since: set[int] = set()
    for index, match in reversed(list(enumerate(tournament.matches))):
        is_current = tournament.format == ARENA or match.round == latest
        has_result = match.leaders is not None and not (match.is_bye or match.voided)
        # In an arena, a table without leaders was cut off or lost, and never counted.
        counted = has_result and (bool(match.leaders) or tournament.format != ARENA)
        is_latest = paired_since.isdisjoint(match.seats)
        if is_current and counted and is_latest and not is_in_any_totals(totals, match):
            found[place_of(match)] = index
        paired_since.update(match.seats)
    return found


def find(tournament: Tournament, place: Place, now: float) -> int:
    if (index := correctable(tournament, now).get(place)) is None:
        raise Refusal("tournament-result-stands")
    return index


def correct(
    tournament: Tournament, by: Organiser, place: Place, chosen: Collection[int], now: float
) -> Tournament:
    """`chosen` is the winner, or all who are level."""
    organising.check_may_organise(tournament, by)
    index = find(tournament, place, now)
    match = tournament.matches[index]
    leaders = tuple(each for each in match.seats if each in chosen)
    if not leaders or len(leaders) != len(set(chosen)):
        raise Refusal("tournament-not-at-table")
    if len(leaders) > 1 and tournament.format == KNOCKOUT:
        raise Refusal("tournament-needs-a-winner")
    if set(leaders) == set(match.leaders or ()):
        raise Refusal("tournament-same-result")
    if not tournament.crosstable.removed.isdisjoint(leaders):
        raise Refusal("tournament-readmit-first")
    own = None if by.manages else tournament.entrant_of(by.user_id)
    if own and _share(leaders, own.number) > _share(match.leaders or (), own.number):
        raise Refusal("tournament-own-result")
    gone = tuple(each for each in match.gone if each not in leaders)
    new = tournament.with_match(index, leaders=leaders, gone=gone, through=None)
    if new.format == KNOCKOUT and new.by_number[leaders[0]].presence is Presence.NO_SHOW:
        new = new.with_entrant(leaders[0], presence=Presence.IN)  # they have no other way back
    earlier = (each for each in new.corrected if place_of(each) != place)
    new = replace(new, corrected=(*earlier, new.matches[index]))
    return new if new.is_open else new.with_podium()


async def save(
    tournaments: Tournaments, tournament_id: int, by: Organiser, place: Place, chosen: list[int]
) -> Tournament:
    """Tells the table's players, and anyone else whose place on the podium changes."""

    async def store(tx: Transaction) -> Tournament:
        if (old := await tournament_queries.lock(tx, tournament_id)) is None:
            raise Refusal("tournament-unknown")
        now = tournaments.now()
        new = correct(old, by, place, chosen, now)
        # Once it is over, `changed_at` stays, as after a void.
        changed_at = now if old.is_open else old.changed_at
        new = replace(new, version=old.version + 1, changed_at=changed_at)
        seats = new.corrected[-1].seats
        moved = {number for number, _ in set(old.podium) ^ set(new.podium)}.difference(seats)
        concerned = {
            News.CORRECTED: notices.users_among(new, seats),
            News.PODIUM_CORRECTED: notices.users_among(new, moved),
        }
        new = notice_limit.counted(new, chain(*concerned.values()))
        await tournament_queries.update(tx, old, new, now, now)
        told = {news: notice_limit.still_told(new, users) for news, users in concerned.items()}
        await notices.add(tx, new, told, now)
        return new

    new = await tournaments.db.write(store)
    # Apart, since a void locks a table first and then its tournament.
    await tournaments.db.write(partial(_redraw_tables, new, tournaments.now()))
    tournaments.tables.on_due(tournaments.now())
    return new


async def _redraw_tables(tournament: Tournament, now: float, tx: Transaction) -> None:
    """Those of the latest correction, whose messages say who won and who is knocked out."""
    match = tournament.corrected[-1]
    index = tournament.matches.index(match)
    for replays in range(MOST_REPLAYS + 1):
        table_id = table_id_for(tournament, index, replays)
        await schedule.show_soon(tx, table_id, now)
        for user_id in (0, *notices.users_among(tournament, match.seats)):
            await posts.mark_outdated(tx, table_id, user_id)


def _share(leaders: tuple[int, ...], number: int) -> int:
    """2 for a win, 1 for a draw and 0 for a loss."""
    return (number in leaders) + (leaders == (number,))
