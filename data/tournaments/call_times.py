"""When a set start is called, and which calls a restored database must not repeat."""

from dataclasses import replace

from data.storage import named_values
from data.storage.database import Reader, Transaction
from data.tournaments import tournament_queries
from data.tournaments.model import Stage, Tournament

CALL_AHEAD = 900.0  # seconds before the start
_RESTORED_AT = "calls skipped until"


async def skip_due(tx: Transaction, now: float) -> None:
    """After a restore: the lost database may have made any call whose time has come."""
    await named_values.exchange(tx, _RESTORED_AT, repr(now))
    sql = "SELECT id FROM events WHERE due_at IS NOT NULL AND status = ? AND deadline <= ?"
    for (tournament_id,) in await tx.rows(sql, Stage.SIGN_UP.value, now + CALL_AHEAD):
        old = await tournament_queries.load(tx, tournament_id)
        if old is not None and old.timed:
            new = replace(_skipped(old, now), version=old.version + 1)
            await tournament_queries.update(tx, old, new, now, now)


async def may_repeat(reader: Reader, tournament: Tournament) -> bool:
    """Whether a game night has opened it again since a restore, after the time of its call."""
    restored_at = float(await named_values.load(reader, _RESTORED_AT) or 0)
    if tournament.recurrence_id is None or tournament.deadline is None:
        return False
    return tournament.deadline - CALL_AHEAD <= restored_at <= tournament.opened_at


def _skipped(tournament: Tournament, now: float) -> Tournament:
    """Counts its call as made. Check-ins may be lost, so a start that is still ahead needs none.

    One that has passed was probably played, and must not deal games to people who have gone home.
    """
    state = tournament.check_in
    is_ahead = tournament.deadline is not None and now < tournament.deadline
    state = state._replace(
        is_called=True, calls=max(state.calls, 1), role_called=True, waived=state.waived or is_ahead
    )
    return replace(tournament, check_in=state)
