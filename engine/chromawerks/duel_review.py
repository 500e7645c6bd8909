"""The review of a finished duel. Importing this loads no NumPy."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from engine.chromawerks import rules, tactics
from engine.chromawerks.actions import grids_after
from engine.chromawerks.duel_hints import Race
from engine.chromawerks.game import CHROMAWERKS
from engine.chromawerks.state import Move, State
from engine.record import Record

if TYPE_CHECKING:
    from engine.chromawerks.players.lookahead import Lookahead

_FEWEST_ACTIONS = 4  # in a shorter game only blunders are looked for
_REVIEWED_ACTIONS = 40  # the loser's last ones, which in a game with the usual limit is all
_SEARCHED = 3  # blunders, and other suspects, that get the whole search
_CLEAR_LOSS = 2.0  # about what one wasted action costs


class Fault(StrEnum):
    # The blunders, which are exact.
    MISSED_WIN = "missed-win"
    LOST_AT_ONCE = "lost-at-once"
    ALLOWED_WIN = "allowed-win"
    # The search's judgements.
    TRAPPED = "trapped"  # the reply left no safe action
    WEAKER = "weaker"  # another action would have left a greater lead


class Decision(NamedTuple):
    move_index: int  # in the record's moves, from 0
    state: State  # before the action
    played: Move

    @property
    def seat(self) -> int:
        return self.state.turn

    @property
    def action(self) -> int:
        """Both seats' actions counted together from 1: an index into a review's distances."""
        return sum(self.state.actions) + 1


class Finding(NamedTuple):
    decision: Decision
    fault: Fault
    better: Move
    race_played: Race
    race_better: Race
    as_good: tuple[Move, ...] = ()  # in the search's judgement, `better` among them

    @property
    def punishment(self) -> Move | None:
        """The reply that won, or would have."""
        _, state, played = self.decision
        if self.fault is not Fault.ALLOWED_WIN:
            return None
        return next(tactics.winning_actions(rules.apply(state, state.turn, played)[0]))

    def is_mended_by(self, move: Move) -> bool:
        """For a player's own try at it, which must be legal."""
        state = self.decision.state
        if self.fault is Fault.MISSED_WIN:
            return move in tactics.winning_actions(state)
        if not self.as_good:
            return not tactics.loses(state, move)
        results = {grids_after(state.grids, state.turn, each) for each in self.as_good}
        return grids_after(state.grids, state.turn, move) in results


class DuelReview(NamedTuple):
    # distances[seat][n] is after n actions; 0 is the deal, or the end of the draft.
    distances: tuple[tuple[int | None, ...], ...]
    # The loser's blunders, latest first; their other faults; then the winner's blunders.
    findings: tuple[Finding, ...]
    loser: int | None

    @property
    def is_too_short(self) -> bool:
        return not self.findings and len(self.distances[0]) <= _FEWEST_ACTIONS


def review(record: Record, compiled: bool = True) -> DuelReview:
    from engine.chromawerks.solver.exact import distances_of

    steps: list[State] = [step.state for step in record.steps()]
    loser = None if steps[-1].winner is None else 1 - steps[-1].winner
    states = [(i, state) for i, state in enumerate(steps) if not (state.drafting or state.resigned)]
    decisions = [
        Decision(index, state, last[1])
        for index, state in states[:-1]
        if (last := steps[index + 1].last)
    ]
    distances = tuple(
        tuple(distances_of([state.grids[seat] for _, state in states], compiled)) for seat in (0, 1)
    )
    by_weight = sorted(decisions, key=lambda each: (each.seat != loser, -each.move_index))
    blunders = list(_blunders(by_weight, compiled))
    own = [decision for decision in decisions if decision.seat == loser][-_REVIEWED_ACTIONS:]
    named = [finding.decision for finding in blunders]
    judged = []
    if len(decisions) >= _FEWEST_ACTIONS and own and own[-1] not in named:
        judged = _judged([each for each in own if each not in named], steps, compiled)
    findings = sorted(blunders + judged, key=lambda finding: finding.decision.seat != loser)
    return DuelReview(distances, tuple(findings), loser)


def _blunders(decisions: Sequence[Decision], compiled: bool) -> Iterator[Finding]:
    """Every win in one that was missed or needlessly allowed."""
    searched = 0
    for decision in decisions:
        _, state, played = decision
        if wins := list(tactics.winning_actions(state)):
            if played not in wins:
                yield _finding(decision, Fault.MISSED_WIN, wins[0], compiled)
        elif tactics.loses(state, played) and (better := next(tactics.safe_actions(state), None)):
            if (searched := searched + 1) <= _SEARCHED:
                better = next(iter(_lookahead(state, compiled).best()))
            at_once = rules.apply(state, state.turn, played)[0].over
            fault = Fault.LOST_AT_ONCE if at_once else Fault.ALLOWED_WIN
            yield _finding(decision, fault, better, compiled)


def _judged(decisions: Sequence[Decision], steps: Sequence[State], compiled: bool) -> list[Finding]:
    """The costliest first. Each must show in the game itself, so that it can be explained."""
    from engine.chromawerks.players.lookahead import LOST

    aheads = {decision: _lookahead(decision.state, compiled) for decision in decisions}
    suspects = sorted(decisions, key=lambda each: -aheads[each].shortfall(each.played))
    traps = [each for each in decisions[-2:] if _is_cornered(steps[each.move_index + 2 :])]
    found = []
    for decision in list(dict.fromkeys(traps + suspects))[:_SEARCHED]:
        ahead, played = aheads[decision], decision.played
        worth = ahead.value(played)
        best = ahead.best(at_least=worth + _CLEAR_LOSS)
        better, most = next(iter(best.items()))
        if most <= LOST or most <= worth + _CLEAR_LOSS:
            continue
        if decision in traps and worth <= LOST:
            fault = Fault.TRAPPED
        elif ahead.lead(better) > ahead.lead(played):
            fault = Fault.WEAKER
        else:
            continue
        finding = _finding(decision, fault, better, compiled)._replace(as_good=tuple(best))
        found.append((most - worth, finding))
    return [finding for _, finding in sorted(found, key=lambda pair: -pair[0])]


def _is_cornered(later: Sequence[State]) -> bool:
    """In the first of these states, a threat stands that no action stops."""
    if not later or later[0].over or tactics.threat(later[0]) is None:
        return False
    return next(tactics.safe_actions(later[0]), None) is None


def _lookahead(state: State, compiled: bool) -> "Lookahead":
    from engine.chromawerks.players.lookahead import Lookahead

    return Lookahead(CHROMAWERKS.view(state, state.turn), compiled)


def _finding(decision: Decision, fault: Fault, better: Move, compiled: bool) -> Finding:
    from engine.chromawerks.solver.exact import distance

    def race(move: Move) -> Race:
        grids = grids_after(decision.state.grids, decision.seat, move)
        return distance(grids[decision.seat], compiled), distance(
            grids[1 - decision.seat], compiled
        )

    return Finding(decision, fault, better, race(decision.played), race(better))
