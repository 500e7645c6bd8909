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


def judge(finishers: Sequence[Finisher], earlier: Mapping[int, int]) -> dict[int, Ruling]:
    """By seat. `earlier` says how often the same people left like that within the window."""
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
    """For a game that is about to be stored. They are final: a recount keeps them."""
    earlier = {each.seat: await _earlier(reader, game, each) for each in game.finishers}
    return judge(game.finishers, earlier)


async def _earlier(reader: Reader, game: FinishedGame, leaver: Finisher) -> int:
    """Voided games count too, or voiding a farmed win would make room for another."""
    if leaver.user_id is None or leaver.departure is None:
        return 0
    lately = (
        "SELECT COUNT(*) FROM results gone WHERE guild_id = ? AND finished_at > ?"
        " AND ranked = 1 AND departure = ?"
    )
    alike = (scope(game.guild_id), game.finished_at - WINDOW, str(leaver.departure))
    if leaver.departure == Departure.NO_SHOW:
        return int((await reader.rows(f"{lately} AND user_id = ?", *alike, leaver.user_id))[0][0])
    winner = next((each.user_id for each in game.finishers if each.won), None)
    if winner is None:
        return 0
    total = 0
    for who, user_ids in (
        ("= ?", (leaver.user_id, winner)),
        ("= ?", (winner, leaver.user_id)),
        ("IS NULL", (winner,)),  # whoever has erased their data since may be this same leaver
    ):
        [(count,)] = await reader.rows(
            # "+ 0" keeps SQLite from walking all of the winner's games.
            f"{lately} AND user_id {who} AND EXISTS (SELECT 1 FROM results other"
            " WHERE other.table_id = gone.table_id AND other.won = 1 AND other.user_id + 0 = ?)",
            *alike,
            *user_ids,
        )
        total += count
    return total
