"""From a tournament's matches to their tables."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from data.tables.model import Fixture, Seat, Table
from data.tournaments.model import LiveMatch, Tournament, table_id_for
from engine.tournaments.contest import ARENA, Match
from service.tables import lobby
from service.tables.pacing import MINUTE


def with_matches(tournament: Tournament, matches: Iterable[Match]) -> Tournament:
    """Each that is no bye gets the lowest free number."""
    taken = {each.number for each in tournament.live}
    free = (number for number in count(1) if number not in taken)
    added = tuple(matches)
    live = (
        LiveMatch(index, table_id_for(tournament, index), next(free))
        for index, match in enumerate(added, len(tournament.matches))
        if match.leaders is None
    )
    return replace(tournament, matches=tournament.matches + added, live=(*tournament.live, *live))


def new_tables(old: Tournament, new: Tournament) -> list[Table]:
    """Those of the matches that have gone live, dealt and with their clocks held."""
    known, entrants = {each.table_id for each in old.live}, new.by_number
    tables = []
    for live in (each for each in new.live if each.table_id not in known):
        match = new.matches[live.match]
        seated = (entrants[number] for number in match.seats)
        opens_round = new.format != ARENA and match.attempt == 1 and not live.was_shown
        cap = new.minutes * MINUTE if opens_round else 0
        seats = tuple(Seat(e.user_id, e.name, e.locale, e.level) for e in seated)
        fixture = Fixture(new.id, match.round, live.number, new.format, new.name, cap)
        table = replace(new.table(live.table_id, seats), fixture=fixture, held=True)
        tables.append(lobby.deal(table, lobby.new_seed()))
    return tables
