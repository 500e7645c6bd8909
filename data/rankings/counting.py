"""Which seats of a rated game count: the rules on no-shows and quick forfeits."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from data.people.players import scope
from data.rankings.finished_game import Departure, FinishedGame, Finisher
from data.storage.database import Reader

WINDOW = 24 * 3600
FORGIVEN = 2  # no-shows of one person, or quick forfeits between two, in a server and a window


class Ruling(StrEnum):
    """Why a seat was not rated in the usual way."""

    ABORTED = "aborted"
    LEFT_OUT = "left-out"  # a no-show, in a game that went on without them
    UNEARNED = "unearned"  # the winner of one quick forfeit too many
    NO_SHOW_LOSS = "no-show-loss"
    FORFEIT_LOSS = "forfeit-loss"


LOSSES = (Ruling.NO_SHOW_LOSS, Ruling.FORFEIT_LOSS)  # rated, but they earn nobody anything
UNCOUNTED = (Ruling.ABORTED, Ruling.LEFT_OUT, Ruling.UNEARNED)


def suspects(finishers: Sequence[Finisher]) -> dict[int, tuple[int, ...]]:
    """By seat, whom an early departure is held against: a no-show, or a forfeit's two people."""
    winner = next((each.user_id for each in finishers if each.won), None)
    found: dict[int, tuple[int, ...]] = {}
    for each in finishers:
        if each.user_id is None:
            continue
        if each.departure == Departure.NO_SHOW:
            found[each.seat] = (each.user_id,)
        elif each.departure == Departure.QUICK_FORFEIT and winner is not None:
            found[each.seat] = tuple(sorted((each.user_id, winner)))
    return found


def judge(finishers: Sequence[Finisher], earlier: Mapping[int, int]) -> dict[int, Ruling]:
    """By seat. `earlier` says how often the seat's suspects did the same within the window."""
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
    """For a game that is about to be stored."""
    held = suspects(game.finishers)
    return judge(game.finishers, {seat: await _earlier(reader, game, held[seat]) for seat in held})


async def _earlier(reader: Reader, game: FinishedGame, user_ids: tuple[int, ...]) -> int:
    lately = (
        "SELECT COUNT(*) FROM results gone WHERE guild_id = ? AND finished_at > ? AND voided = 0"
        " AND ranked = 1 AND departure = ? AND user_id = ?"
    )
    when = (scope(game.guild_id), game.finished_at - WINDOW)
    if len(user_ids) == 1:
        return int((await reader.rows(lately, *when, Departure.NO_SHOW.value, *user_ids))[0][0])
    total = 0
    for pair in (user_ids, user_ids[::-1]):
        [(count,)] = await reader.rows(
            # "+ 0" keeps SQLite from walking all of the winner's games.
            f"{lately} AND EXISTS (SELECT 1 FROM results other"
            " WHERE other.table_id = gone.table_id AND other.won = 1 AND other.user_id + 0 = ?)",
            *when,
            Departure.QUICK_FORFEIT.value,
            *pair,
        )
        total += count
    return total
