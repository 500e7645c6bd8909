"""What a finished table tells its players about the match, beyond the game's own result."""

from enum import StrEnum
from typing import NamedTuple

from data.storage.database import Reader
from data.tables import table_queries
from data.tables.model import Status, Table
from data.tournaments import settled_matches, tournament_queries
from data.tournaments.model import NOBODY_SCORED, Tournament, table_id_for
from engine.tournaments import knockout
from engine.tournaments.crosstable import KNOCKOUT, Match
from service.tournaments import judging


class Decision(StrEnum):
    """The catalogue has `tournament-verdict-<this>`."""

    GIVEN = "given"
    LEVEL = "level"
    HIGHER_SEED = "higher-seed"
    SECOND_DRAW = "second-draw"
    REPLAY = "replay"
    AFRESH = "afresh"
    NOBODY = "nobody"


class Verdict(NamedTuple):
    """People are given by their seats."""

    how: Decision | None = None
    to: tuple[int, ...] = ()
    no_shows: tuple[int, ...] = ()  # given if they are why the game's result does not stand
    out: tuple[int, ...] = ()  # of a knockout


async def on(db: Reader, table: Table) -> Verdict:
    """The verdict on an ended table, even if the director has not counted it yet."""
    fixture = table.fixture
    assert fixture is not None
    if table.state is None or table.closed_because == judging.CALLED_OFF:
        return Verdict()
    is_knockout, absent = fixture.format == KNOCKOUT, judging.no_shows(table)
    outcome = table.outcome if table.status is Status.FINISHED else None
    winner = None if outcome is None or outcome.winner in absent else outcome.winner
    if outcome is not None and not is_knockout and (winner is not None or not absent):
        return Verdict()
    tournament = await tournament_queries.load(db, fixture.tournament_id)
    if winner is not None:
        corrected = tournament and _as_corrected(tournament, table, fixture.round)
        return corrected or Verdict(out=_all_but(table, winner))
    if tournament is None or tournament.cancelled_because not in (None, NOBODY_SCORED):
        return Verdict()
    tournament = await settled_matches.with_round(db, tournament, fixture.round)
    if (found := tournament.match_at(table.id, fixture.round)) is None:
        return Verdict()
    index, replays = found
    if live := tournament.live_at(table.id):
        time_is_up = tournament.deadline is not None and tournament.deadline <= table.changed_at
        tournament = judging.count(tournament, live, table, time_is_up=time_is_up)
    match, next_id = tournament.matches[index], table_id_for(tournament, index, replays + 1)
    if match.leaders is None or await table_queries.load(db, next_id):
        return Verdict(None if table.closed_because == judging.REPLAYED else Decision.AFRESH)
    if match.voided and not is_knockout:  # its points are gone, whereas a bracket stays
        return Verdict()
    verdict = _of_match(tournament, match, table)
    is_moot = table.closed_because == judging.AWARDED
    return verdict if is_moot else verdict._replace(no_shows=tuple(sorted(absent)))


def _as_corrected(tournament: Tournament, table: Table, round_number: int) -> Verdict | None:
    """Of a knockout's table, if the organiser has corrected its result."""
    slots = {each.slot for each in tournament.corrected if each.round == round_number}
    if not slots or (found := tournament.match_at(table.id, round_number)) is None:
        return None
    match = tournament.matches[found[0]]
    return _of_match(tournament, match, table) if match.slot in slots else None


def _of_match(tournament: Tournament, match: Match, table: Table) -> Verdict:
    leaders = tuple(map(match.seats.index, match.leaders or ()))
    how = (Decision.NOBODY, Decision.GIVEN, Decision.LEVEL)[min(len(leaders), 2)]
    if tournament.format != KNOCKOUT:
        return Verdict(how, leaders)
    is_decided, through = knockout.verdict(tournament.crosstable, match)
    if not is_decided or _was_replayed(tournament, match):
        return Verdict(Decision.REPLAY)
    if through is None:
        return Verdict(Decision.NOBODY, out=_all_but(table, None))
    if how is Decision.LEVEL:
        is_second_draw = match.attempt > 1 and table.status is Status.FINISHED
        how = Decision.SECOND_DRAW if is_second_draw else Decision.HIGHER_SEED
        if through != min(match.leaders or (), key=tournament.crosstable.entrants.index):
            how = Decision.GIVEN  # the higher seed had withdrawn
    seat = match.seats.index(through)
    return Verdict(how, (seat,), out=_all_but(table, seat))


def _was_replayed(tournament: Tournament, match: Match) -> bool:
    same_tie = (e for e in tournament.matches if (e.round, e.slot) == (match.round, match.slot))
    return any(each.attempt > match.attempt for each in same_tie)


def _all_but(table: Table, seat: int | None) -> tuple[int, ...]:
    return tuple(other for other in range(len(table.seats)) if other != seat)
