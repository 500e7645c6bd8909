"""The `auto` computer at a table: when it is the default, how strong it is, and what counts."""

from dataclasses import replace
from statistics import mean

from data.rankings import auto_levels
from data.storage.database import Reader
from data.tables.model import QUICK_FORFEIT_BEFORE, Status, Table
from engine import strength
from engine.compiling import has_numba
from engine.computers import AUTO


def with_default_level(table: Table) -> Table:
    """Until somebody picks a level, it is `auto` for someone alone, and otherwise `normal`."""
    if not table.level_is_default:
        return table
    is_alone = sum(seat.level is None for seat in table.seats) == 1
    level = AUTO if is_alone and AUTO in strength.levels_with_auto(table.game) else Table.level
    seats = tuple(seat._replace(level=seat.level and level) for seat in table.seats)
    return replace(table, level=level, seats=seats)


async def with_strength(reader: Reader, table: Table) -> Table:
    """Fixes the strength of a table that is being dealt. Several people get their average."""
    if table.level != AUTO or table.status is not Status.RUNNING or table.solitaire:
        return table
    people = table.people().values()
    levels = [(await auto_levels.load(reader, each, table.game)).exact for each in people]
    return replace(table, strength=min(round(mean(levels or [0])), ceiling(table.game)))


def ceiling(game: str) -> int:
    return strength.STRONGEST if has_numba() else strength.strongest_without_numba(game)


def is_seated(table: Table) -> bool:
    return any(seat.level == AUTO for seat in table.seats)


def strongest_playing(table: Table, level: str) -> str:
    """The strongest fixed level that a seat of this level may call on."""
    return strength.levels_around(table.strength)[1] if level == AUTO else level


def why_uncounted(table: Table) -> str | None:
    """Why a finished game against `auto` says nothing of how well one person plays, if so."""
    people = [number for number, seat in enumerate(table.seats) if seat.level != AUTO]
    if len(people) != 1 or table.handovers or table.seats[people[0]].user_id is None:
        return "company"
    winner = table.outcome.winner if table.outcome else None
    # A loss counts even so, or a hint in every lost game would leave only the wins.
    if table.was_helped and winner in (None, people[0]):
        return "helped"
    has_resigned = people[0] in table.rules.resigned(table.state)
    is_early = not table.own_moves or table.own_moves[people[0]] < QUICK_FORFEIT_BEFORE
    is_brief = table.too_short_to_rate and not table.is_party
    if table.is_aborted or is_brief or (has_resigned and is_early):
        return "short"
    return None


def counts(table: Table) -> bool:
    return is_seated(table) and why_uncounted(table) is None
