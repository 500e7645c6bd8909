"""What every change does to a table's times, whatever the change was."""

from dataclasses import replace

from data.tables.model import Status, Table
from service.tables import intermissions, pacing, short_turns


def next_version(old: Table | None, new: Table, now: float, computer_pause: float | None) -> Table:
    """The table as it is stored: with its new version number and deadlines."""
    new = intermissions.end_if_pointless(new)
    if new.status is Status.RUNNING:
        new = _with_movers_noted(old, new, now)
    clock = pacing.clock_for(old, new, now, computer_pause)._asdict()
    if old is not None and new.move_count > old.move_count and clock["deadline"] != old.deadline:
        new = short_turns.spend_grace(old, new, now)
    if new.status is Status.LOBBY:
        clock["reminders"] = new.reminders  # a lobby counts its own
    version = old.version + 1 if old else 1
    return replace(new, **clock, version=version, changed_at=now, unshown=True, unsaved_moves=())


def _with_movers_noted(old: Table | None, new: Table, now: float) -> Table:
    if old is None or len(new.moved_at) != len(new.seats):
        return _freshly_seated(new, old.changed_at if old else now)
    if len(new.handovers) > len(old.handovers):
        taken = new.handovers[-1].seat
        times = (int(now) if seat == taken else at for seat, at in enumerate(new.moved_at))
        return replace(new, moved_at=tuple(times))
    if new.own_moves == old.own_moves or not new.own_moves:
        return new
    counts = zip(old.own_moves or (0,) * len(new.seats), new.own_moves, new.moved_at, strict=True)
    return replace(
        new, moved_at=tuple(at if was == count else int(now) for was, count, at in counts)
    )


def _freshly_seated(table: Table, last_seen: float) -> Table:
    """A rematch's seats, and those of an older release, may cache an outdated preference."""
    seats = tuple(seat._replace(draws_by_hand=False) for seat in table.seats)
    return replace(table, seats=seats, moved_at=(int(last_seen),) * len(seats))
