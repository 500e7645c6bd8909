"""One seat's review of a finished game: its chances, and the decisions that cost the most."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from engine.chromeld.coach.advice import Mistake, Review
from engine.chromeld.coach.causes import cause, evident_cause
from engine.chromeld.coach.knowledge import Knowledge, follow
from engine.chromeld.coach.odds import Odds, best_first
from engine.chromeld.notation import read_move
from engine.chromeld.state import RESIGN, Move
from engine.errors import Refusal
from engine.record import Record

_FEWEST_MOVES = 3  # of the seat's own
_MOST_FINDINGS = 3


class _Effort(NamedTuple):
    """In moves played out, so that the same game always gets the same review."""

    points: int  # on the chart, at most; of more moves, every second or third is measured
    point: int  # for each
    first_look: int  # shared by all decisions
    second_look: int  # for each suspect, and for each fact that might explain a mistake
    suspects: int
    verdicts: int  # shared by the costliest suspects


_FULL = _Effort(40, 50_000, 2_400_000, 300_000, 6, 2_100_000)
_ROUGH = _Effort(10, 2_000, 12_000, 2_000, 3, 18_000)  # without compiled playouts


class OwnMove(NamedTuple):
    number: int  # in the record, from 1
    known: Knowledge  # before it
    played: Move


class _Suspect(NamedTuple):
    move: OwnMove
    odds: Odds
    rivals: list[Move]  # of the move played, best first
    cost: float


def review(record: Record, seat: int, *, compiled: bool = True) -> Review:
    moves = own_moves(record, seat)
    if len(moves) < _FEWEST_MOVES:
        raise Refusal("review-too-short")
    decisions = [move for move in moves if len(move.known.view.legal) > 1]
    findings = mistakes(decisions, compiled=compiled)
    chances = chart(moves, compiled=compiled)
    chances |= {found.number: found.chances.other for found in findings}
    gave_up = (n for n, move in enumerate(record.moves, 1) if _resigns(move, seat))
    chances[next(gave_up, len(record.moves))] = float(record.replay().state.winner == seat)
    return Review(dict(sorted(chances.items())), len(decisions), findings, rough=not compiled)


def own_moves(record: Record, seat: int) -> list[OwnMove]:
    """All that the rest of a review gets to see."""
    steps = zip(record.moves, follow(record.seen_by(seat)), strict=False)
    return [
        OwnMove(number, known, read_move(move[1]))
        for number, (move, known) in enumerate(steps, 1)
        if move[0] == seat and not _resigns(move, seat)
    ]


def chart(moves: Sequence[OwnMove], *, compiled: bool = True) -> dict[int, float]:
    """The chance to win on making each move, before any card that it draws is seen."""
    effort = _FULL if compiled else _ROUGH
    return {
        number: Odds(known, compiled=compiled).chances([played], effort.point)[played]
        for number, known, played in moves[:: ceil(len(moves) / effort.points) or 1]
    }


def mistakes(decisions: Sequence[OwnMove], *, compiled: bool = True) -> tuple[Mistake, ...]:
    """The largest of many noisy gaps is too large, so those picked are measured afresh."""
    effort = _FULL if compiled else _ROUGH
    share = min(effort.first_look // max(len(decisions), 1), effort.second_look)
    suspects = [
        _examined(move, Odds(move.known, compiled=compiled), move.known.view.legal, share)
        for move in decisions
    ]
    suspects = [
        _examined(move, odds, rivals[:3], effort.second_look)
        for move, odds, rivals, _ in _costliest(suspects, effort.suspects)
    ]
    suspects, found = _costliest(suspects, _MOST_FINDINGS), []
    for (number, known, played), odds, rivals, _ in suspects:
        chances = odds.compare(rivals[0], played, effort.verdicts // len(suspects))
        if chances.is_clear:
            reason = (
                cause(known, rivals[0], played, chances, effort.second_look)
                if compiled
                else evident_cause(known, rivals[0], played)
            )
            found.append(Mistake(number, known.view, played, rivals[0], chances, reason))
    return tuple(sorted(found, key=lambda mistake: -mistake.chances.gap))


def _examined(move: OwnMove, odds: Odds, rivals: Sequence[Move], steps: int) -> _Suspect:
    chances = odds.chances([*dict.fromkeys([move.played, *rivals])], steps)
    played = chances.pop(move.played)
    return _Suspect(move, odds, best_first(chances), max(chances.values()) - played)


def _costliest(suspects: list[_Suspect], most: int) -> list[_Suspect]:
    return sorted((each for each in suspects if each.cost > 0), key=lambda each: -each.cost)[:most]


def _resigns(move: tuple[int, str], seat: int) -> bool:
    return move[0] == seat and read_move(move[1]) == RESIGN
