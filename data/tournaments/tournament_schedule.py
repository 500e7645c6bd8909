"""When the director next runs a tournament (`due_at`), when it is redrawn, and its deadline."""

from dataclasses import replace

from data.scheduler import schedule
from data.scheduler.due_rows import DueRows, earliest
from data.scheduler.schedule import DueColumn
from data.scheduler.scope import EVERYWHERE, Scope
from data.storage.database import Reader, Transaction
from data.tournaments import tournament_queries
from data.tournaments.model import SERIES, Stage
from engine.tournaments.crosstable import KNOCKOUT, SWISS

# After an outage, a timed start or a break's end is delayed to leave at most this much time.
LAST_CALL = 900.0
STILL_AROUND = 1800.0  # after a longer break or outage, players must be called back
_SHOW_AFTER = 12.0  # debounces the redraw of a deadline that moves several times
_REDRAWN = "version = version + 1,"
_REDRAWN += f" show_at = CASE WHEN format <> '{SERIES}' THEN CAST(? AS DOUBLE PRECISION) END"


async def next_due(reader: Reader, scope: Scope) -> float | None:
    to_run = DueRows("events", "id").first_time(scope.condition)
    to_show = DueRows("events", "id", "show_at").first_time(EVERYWHERE.condition)
    return await earliest(reader, scope, to_run, to_show)


async def claim(
    tx: Transaction, queue: DueColumn, now: float, until: float, most: int, scope: Scope
) -> list[int]:
    return await schedule.claim(tx, queue, now, until, most, scope, "events")


async def mark_due(tx: Transaction, tournament_id: int, now: float) -> None:
    """Always writes, so that it waits for the row lock of anyone else who is setting `due_at`."""
    await tx.execute("UPDATE events SET due_at = ? WHERE id = ?", now, tournament_id)


async def interrupt(tx: Transaction, tournament_id: int, now: float) -> None:
    """Marks it due and raises its version, so that a running step conflicts and starts again."""
    sql = "UPDATE events SET due_at = ?, version = version + 1 WHERE id = ? AND due_at IS NOT NULL"
    await tx.execute(sql, now, tournament_id)


async def mark_due_in(tx: Transaction, guild_id: int, now: float) -> None:
    """Marks all of a server's open tournaments due."""
    await tx.execute(
        f"UPDATE events SET due_at = ? WHERE guild_id = ? AND format <> '{SERIES}'"
        " AND due_at IS NOT NULL",
        now,
        guild_id,
    )


async def look_again_at(
    tx: Transaction, tournament_id: int, version: int, time: float | None
) -> bool:
    """Sets `due_at`. False if `version` is stale."""
    sql = "UPDATE events SET due_at = ? WHERE id = ? AND version = ?"
    return bool(await tx.execute(sql, time, tournament_id, version))


async def restart_round(tx: Transaction, tournament_id: int, seconds: float, now: float) -> None:
    """A round's time counts from when the last of its tables was shown."""
    await tx.execute(
        f"UPDATE events SET deadline = ?, clock_set_at = ?, {_REDRAWN}"
        " WHERE id = ? AND deadline > ? AND deadline < ?",
        *(now + seconds, now, now + _SHOW_AFTER, tournament_id, now, now + seconds),
    )


async def _awaits_set_time(reader: Reader, tournament_id: int) -> bool:
    """Whether its deadline is an appointment: a timed start, or the end of a break."""
    found = await tournament_queries.load(reader, tournament_id)
    return found is not None and (found.in_break or (found.stage is Stage.SIGN_UP and found.timed))


async def _call_again(tx: Transaction, tournament_id: int, now: float) -> None:
    """Those who were waiting for the next round have left by now."""
    old = await tournament_queries.load(tx, tournament_id)
    if old is not None and old.in_break and old.round_called:
        new = replace(old, round_called=False, version=old.version + 1)
        await tournament_queries.update(tx, old, new, now, now + _SHOW_AFTER)


class TournamentClocks:
    """Moves deadlines after downtime. `due_at` may stay early: the director then sets it again."""

    async def credit(self, tx: Transaction, which: str, since: float, now: float) -> None:
        if now <= since:
            return
        rows = await tx.rows(
            "SELECT id, status, format, deadline, clock_set_at FROM events WHERE due_at IS NOT NULL"
            f" AND deadline > ? AND clock_set_at < ? AND {which} ORDER BY id",
            since,
            now,
        )
        for tournament_id, status, format, deadline, set_at in rows:
            left = deadline - max(since, set_at)
            may_wait = status == Stage.SIGN_UP or format in (SWISS, KNOCKOUT)
            if left > LAST_CALL and may_wait and await _awaits_set_time(tx, tournament_id):
                left = min(left, LAST_CALL)
            if now + left > deadline:
                await tx.execute(
                    f"UPDATE events SET deadline = ?, {_REDRAWN} WHERE id = ? AND deadline = ?",
                    *(now + left, now + _SHOW_AFTER, tournament_id, deadline),
                )
                if format in (SWISS, KNOCKOUT) and now - since > STILL_AROUND:
                    await _call_again(tx, tournament_id, now)

    async def step_back(self, tx: Transaction, which: str, seconds: float, now: float) -> None:
        await tx.execute(
            "UPDATE events SET deadline = deadline - ?, clock_set_at = clock_set_at - ?,"
            f" due_at = ?, {_REDRAWN} WHERE due_at IS NOT NULL AND clock_set_at > ? AND {which}",
            *(seconds, seconds, now, now, now),
        )

    async def release(self, tx: Transaction, which: str, now: float, until: float) -> None:
        sql = f"UPDATE events SET due_at = ? WHERE due_at > ? AND due_at <= ? AND {which}"
        await tx.execute(sql, now, now, until)
