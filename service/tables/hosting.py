"""What only a lobby's host, or a moderator, may do. Each returns a changed copy, or refuses."""

from collections.abc import Mapping
from dataclasses import replace

from data.tables.model import Table
from engine.errors import Refusal
from engine.strength import levels_with_auto
from service.tables import line
from service.tables.lobby import awaits_answers, check_choice, check_lobby, close, leave


def remove(table: Table, user_id: int, removed_id: int | None) -> Table:
    """The host removes a person, who may not come back, or with None a computer."""
    check_host(table, user_id)
    if removed_id == user_id:
        raise Refusal("lobby-changed")
    return remove_as_moderator(table, removed_id)


def remove_as_moderator(table: Table, removed_id: int | None) -> Table:
    """A moderator may remove even the host."""
    check_lobby(table)
    numbers = [n for n, seat in enumerate(table.seats) if seat.user_id == removed_id]
    if not numbers:
        raise Refusal("lobby-changed")
    barred = table.barred if removed_id is None else (*table.barred, removed_id)
    if removed_id is not None and removed_id == table.host_id:
        left = leave(table, removed_id)
        return replace(left, barred=barred) if left.is_open else left
    seats = tuple(seat for n, seat in enumerate(table.seats) if n != numbers[-1])
    table = still_casual(table, replace(table, seats=seats, barred=barred))
    table = line.invite(table)
    if table.rematch and not awaits_answers(table):
        return replace(table, rematch=False)  # nobody declined, and the host starts it
    return table


def set_options(table: Table, user_id: int, options: Mapping[str, object]) -> Table:
    check_host(table, user_id)
    kept = {name: on for name, on in table.options.items() if name == table.rules.party_option}
    changed = replace(table, options={**options, **kept})
    if changed.seat_counts != table.seat_counts:
        raise Refusal("lobby-changed")
    return still_casual(table, changed)


def set_rated(table: Table, user_id: int, rated: bool) -> Table:
    """When a lobby turns rated, its guests become invited, and must agree by joining again."""
    check_host(table, user_id)
    if table.casual != rated:
        return table
    changed = replace(table, casual=not rated)
    if not changed.rated:
        return changed
    if table.rematch and awaits_answers(table):  # the offers that were sent are for a casual game
        raise Refusal("rematch-stays-casual")
    seats = tuple(seat._replace(invited=seat.user_id != user_id) for seat in table.seats)
    return replace(changed, seats=seats, rematch=False)


def set_level(table: Table, user_id: int, level: str) -> Table:
    check_host(table, user_id)
    check_choice("level", level, levels_with_auto(table.game))
    seats = tuple(seat._replace(level=seat.level and level) for seat in table.seats)
    return replace(table, seats=seats, level=level, level_is_default=False)


def cancel(table: Table, user_id: int) -> Table:
    check_host(table, user_id)
    return close(table, "cancelled")


def still_casual(old: Table, new: Table) -> Table:
    """Once it has guests, a lobby turns rated only by `set_rated`."""
    has_guests = any(seat.user_id not in (None, new.host_id) for seat in new.seats)
    return replace(new, casual=True) if has_guests and new.rated and not old.rated else new


def check_host(table: Table, user_id: int) -> None:
    check_lobby(table)
    if user_id != table.host_id:
        raise Refusal("host-only")
