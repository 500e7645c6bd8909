"""Hints and reviews in any game. The workers call these, and only they load a game's coach."""

from collections.abc import Sequence
from pkgutil import resolve_name
from typing import Any, Protocol

from engine.errors import Refusal
from engine.game import CoachSpec
from engine.games import GAMES
from engine.record import Record


class Reviewed(Protocol):
    """What every game's review has. Only that game's engine and screens know the rest."""

    @property
    def findings(self) -> Sequence[Any]: ...


def spec(game_name: str) -> CoachSpec:
    found = GAMES[game_name].coach
    if found is None:
        raise Refusal("no-coach")
    return found


def hint(game_name: str, view: Any, record: Record | None, *, compiled: bool = True) -> Any:
    """The coach gets what the seat sees and has seen, and never the record itself."""
    history = record.seen_by(view.seat) if record else ()
    return resolve_name(spec(game_name).hint)(view, history, compiled=compiled)


def review(record: Record, seat: int | None, *, compiled: bool = True) -> Reviewed:
    """`seat` is given if this game's reviews are private."""
    seats = () if seat is None else (seat,)
    found: Reviewed = resolve_name(spec(record.game).review)(record, *seats, compiled=compiled)
    return found


def judge_try(game_name: str, finding: Any, move: str, *, compiled: bool = True) -> Any:
    """A player's own try at a review's finding. None if there is nothing to judge."""
    judge = spec(game_name).judge_try
    return judge and resolve_name(judge)(finding, move, compiled=compiled)
