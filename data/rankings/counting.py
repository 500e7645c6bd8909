"""Which seats of a game count: the rules on no-shows and quick forfeits."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from data.durations import DAY
from data.people.players import scope
from data.rankings.finished_game import Departure, FinishedGame, Finisher
from data.storage.database import Reader, Transaction

WINDOW = DAY
FORGIVEN = 2  # per server and window: one person's no-shows, or one pair's quick forfeits


class Ruling(StrEnum):
    """Why a seat was not rated in the usual way."""

    ABORTED = "aborted"
    LEFT_OUT = "left-out"  # a no-show, in a game that went on without them
    UNEARNED = "unearned"  # the winner of one quick forfeit too many
    STAND_IN = "stand-in"  # the seat changed hands
    NO_SHOW_LOSS = "no-show-loss"
    FORFEIT_LOSS = "forfeit-loss"


LOSSES = (Ruling.NO_SHOW_LOSS, Ruling.FORFEIT_LOSS)  # the leaver loses rating; nobody gains any
UNCOUNTED = (Ruling.ABORTED, Ruling.LEFT_OUT, Ruling.UNEARNED, Ruling.STAND_IN)
# An SQL condition on `results`: /stats, /history and /status count this as a game played.
COUNTED = "(voided = 0 AND COALESCE(ruling, '') NOT IN ('" + "', '".join(UNCOUNTED) + "'))"


def judge(finishers: Sequence[Finisher], earlier: Mapping[int, int]) -> dict[int, Ruling]:
    """The rulings by seat. `earlier` counts, by seat, such departures within the window."""
    rulings = {}
    for each in finishers:
        repeated = earlier.get(each.seat, 0) >= FORGIVEN
        if each.departure == Departure.NO_SHOW:
            rulings[each.seat] = Ruling.NO_SHOW_LOSS if repeated else Ruling.LEFT_OUT
        elif repeated:
            rulings[each.seat] = Ruling.FORFEIT_LOSS
    if not rulings or len(finishers) - len(rulings) >= 2:
        return rulings
    if Ruling.FORFEIT_LOSS in rulings.values():
        return {each.seat: rulings.get(each.seat, Ruling.UNEARNED) for each in finishers}
    losses = {seat: ruling for seat, ruling in rulings.items() if ruling in LOSSES}
    return {each.seat: losses.get(each.seat, Ruling.ABORTED) for each in finishers}


async def rulings_on(reader: Reader, game: FinishedGame) -> dict[int, Ruling]:
    """For a game that is about to be stored. Leaving a casual game is never penalised."""
    if game.aborted:
        return {each.seat: Ruling.ABORTED for each in game.finishers}
    if game.ranked:
        earlier = await _earlier(reader, scope(game.guild_id), game.finished_at, game.finishers)
        return judge(game.finishers, earlier)
    rulings = judge(game.finishers, {})
    if rulings and all(each.user_id is None or each.seat in rulings for each in game.finishers):
        return {each.seat: Ruling.ABORTED for each in game.finishers}  # only computers are left
    return dict.fromkeys(game.changed_seats, Ruling.STAND_IN) | rulings


async def games_affected_by(reader: Reader, guild_id: int, table_id: int) -> list[int]:
    """The games whose rulings may change if this one is voided.

    If someone left this rated game early, that is the game itself, and those that the same people
    left in the same way within the next window. Otherwise there are none.
    """
    seats = await reader.rows(
        "SELECT user_id, won, departure, finished_at FROM results"
        " WHERE table_id = ? AND guild_id + 0 = ? AND ranked + 0 = 1",
        table_id,
        guild_id,
    )
    had_forfeit = any(departure == Departure.QUICK_FORFEIT for _, _, departure, _ in seats)
    found = set[int]()
    for user_id, won, departure, time in seats:
        if departure or (won and had_forfeit):  # a pair's forfeits count in either direction
            rows = await reader.rows(
                "SELECT table_id FROM results WHERE user_id = ? AND guild_id = ?"
                " AND finished_at >= ? AND finished_at < ? AND ranked = 1 AND departure = ?",
                *(user_id, guild_id, time, time + WINDOW),
                departure or str(Departure.QUICK_FORFEIT),
            )
            found.update(row[0] for row in rows)
    return sorted(found)


async def judge_again(tx: Transaction, guild_id: int, table_id: int) -> None:
    """Corrects rulings after a void or its undo. A penalty stays if its players were erased."""
    for affected in await games_affected_by(tx, guild_id, table_id):
        rows = await tx.rows(
            "SELECT seat, user_id, place, won, departure, ruling, finished_at FROM results"
            " WHERE table_id = ?",
            affected,
        )
        finishers = [
            Finisher(seat, user_id, "", place, bool(won), departure)
            for seat, user_id, place, won, departure, *_ in rows
        ]
        as_ruled = {row[0]: FORGIVEN for row in rows if row[5] in LOSSES}
        rulings = judge(finishers, as_ruled | await _earlier(tx, guild_id, rows[0][6], finishers))
        await tx.execute_many(
            "UPDATE results SET ruling = ? WHERE table_id = ? AND seat = ?",
            [(rulings.get(each.seat), affected, each.seat) for each in finishers],
        )


async def _earlier(
    reader: Reader, guild_id: int, time: float, finishers: Sequence[Finisher]
) -> dict[int, int]:
    """Counts each leaver's earlier departures for `judge`. Skips voided games and erased people."""
    winner = next((each.user_id for each in finishers if each.won), None)
    found = {}
    for each in finishers:
        if each.user_id is None or each.departure is None:
            continue
        lately = (
            "SELECT COUNT(*) FROM results gone WHERE guild_id = ? AND finished_at > ?"
            " AND finished_at < ? AND ranked = 1 AND voided = 0 AND departure = ? AND user_id = ?"
        )
        alike = (guild_id, time - WINDOW, time, str(each.departure))
        if each.departure == Departure.NO_SHOW:
            [(found[each.seat],)] = await reader.rows(lately, *alike, each.user_id)
        elif winner is not None:
            # "+ 0" keeps SQLite from walking all of the winner's games.
            lately += (
                " AND EXISTS (SELECT 1 FROM results other WHERE other.table_id = gone.table_id"
                " AND other.won = 1 AND other.user_id + 0 = ?)"
            )
            [(given,)] = await reader.rows(lately, *alike, each.user_id, winner)
            [(received,)] = await reader.rows(lately, *alike, winner, each.user_id)
            found[each.seat] = given + received
    return found
