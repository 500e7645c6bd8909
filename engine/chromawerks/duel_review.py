"""The review of a finished duel. Importing this loads no NumPy."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from engine.chromawerks import rules, tactics
from engine.chromawerks.duel_hints import DuelStanding, standing
from engine.chromawerks.game import CHROMAWERKS
from engine.chromawerks.grid import complete_blocks
from engine.chromawerks.state import Move, State
from engine.record import Record

if TYPE_CHECKING:
    from engine.chromawerks.computers.lookahead import Lookahead

_FEWEST_ACTIONS = 4  # in a shorter game only blunders are looked for
_REVIEWED_ACTIONS = 40  # the loser's last ones, which in a game with the usual limit is all
_SEARCHED = 3  # blunders, and other suspects, that get the whole search
_CLEAR_LOSS = 2.0  # about what one wasted action costs


class DuelFault(StrEnum):
    # The blunders, which are exact.
    MISSED_WIN = "missed-win"
    LOST_AT_ONCE = "lost-at-once"
    ALLOWED_WIN = "allowed-win"
    # The search's judgements.
    TRAPPED = "trapped"  # the reply left no safe action
    WEAKER = "weaker"  # another action would have left a greater lead, in the race or in blocks


class DuelDecision(NamedTuple):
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
    decision: DuelDecision
    fault: DuelFault
    better: Move
    after_played: DuelStanding
    after_better: DuelStanding
    by_blocks: bool  # the action limit makes it a fault, and so blocks explain it, not the race
    reply: Move | None = None  # that won, would have won, or sprang the trap
    least_worth: float | None = None  # to the search, of an action about as good as `better`


class DuelReview(NamedTuple):
    # distances[seat][n] is after n actions; 0 is the deal, or the end of the draft.
    distances: tuple[tuple[int | None, ...], ...]
    blocks: tuple[tuple[int, ...], ...]  # complete ones, likewise
    # The loser's blunders, latest first; their other faults; then the winner's blunders.
    findings: tuple[Finding, ...]
    loser: int | None
    by_blocks: bool  # the action limit decided the game

    @property
    def is_too_short(self) -> bool:
        return not self.findings and len(self.distances[0]) <= _FEWEST_ACTIONS


def review(record: Record, compiled: bool = True) -> DuelReview:
    from engine.chromawerks.solver.exact import distances_of

    steps: list[State] = [step.state for step in record.steps()]
    loser = None if steps[-1].winner is None else 1 - steps[-1].winner
    states = [(i, state) for i, state in enumerate(steps) if not (state.drafting or state.resigned)]
    decisions = [
        DuelDecision(index, state, last[1])
        for index, state in states[:-1]
        if (last := steps[index + 1].last)
    ]
    distances = tuple(
        tuple(distances_of([state.grids[seat] for _, state in states], compiled)) for seat in (0, 1)
    )
    blocks = tuple(
        tuple(len(complete_blocks(state.grids[seat])) for _, state in states) for seat in (0, 1)
    )
    by_weight = sorted(decisions, key=lambda each: (each.seat != loser, -each.move_index))
    blunders = list(_blunders(by_weight, compiled))
    own = [decision for decision in decisions if decision.seat == loser][-_REVIEWED_ACTIONS:]
    named = [finding.decision for finding in blunders]
    judged = []
    if len(decisions) >= _FEWEST_ACTIONS:
        judged = _judged([each for each in own if each not in named], steps, compiled)
    findings = sorted(blunders + judged, key=lambda finding: finding.decision.seat != loser)
    return DuelReview(
        distances, blocks, tuple(findings), loser, tactics.is_decided_by_blocks(steps[-1])
    )


def _blunders(decisions: Sequence[DuelDecision], compiled: bool) -> Iterator[Finding]:
    """Every win in one that was missed or needlessly allowed."""
    searched = 0
    for decision in decisions:
        _, state, played = decision
        if wins := list(tactics.winning_actions(state)):
            if played not in wins:
                by_blocks = tactics.is_decided_by_blocks(_after(state, wins[0]))
                yield _finding(decision, DuelFault.MISSED_WIN, wins[0], by_blocks, compiled)
        elif tactics.loses(state, played) and (better := next(tactics.safe_actions(state), None)):
            if (searched := searched + 1) <= _SEARCHED:
                better = next(iter(lookahead(state, compiled).best()))
            then = _after(state, played)
            reply = None if then.over else next(tactics.winning_actions(then))
            fault = DuelFault.ALLOWED_WIN if reply else DuelFault.LOST_AT_ONCE
            by_blocks = tactics.is_decided_by_blocks(_after(then, reply) if reply else then)
            yield _finding(decision, fault, better, by_blocks, compiled)._replace(reply=reply)


def _judged(
    decisions: Sequence[DuelDecision], steps: Sequence[State], compiled: bool
) -> list[Finding]:
    """The costliest first, but those about blocks before the rest."""
    aheads = {decision: lookahead(decision.state, compiled) for decision in decisions}
    suspects = sorted(decisions, key=lambda each: -aheads[each].shortfall(each.played))
    traps = [each for each in decisions[-2:] if _is_cornered(steps[each.move_index + 2 :])]
    searched = list(dict.fromkeys(traps + suspects))[:_SEARCHED]
    if tactics.is_decided_by_blocks(steps[-1]):
        searched += [each for each in decisions if tactics.is_near_limit(each.state)]
    verdicts = (
        _verdict(
            each, aheads[each], steps[each.move_index + 2] if each in traps else None, compiled
        )
        for each in dict.fromkeys(searched)
    )
    found = sorted(filter(None, verdicts), key=lambda pair: (not pair[1].by_blocks, -pair[0]))
    return [finding for _, finding in found[:_SEARCHED]]


def _verdict(
    decision: DuelDecision, ahead: "Lookahead", cornered: State | None, compiled: bool
) -> tuple[float, Finding] | None:
    """With its cost. A fault must show in the game itself, so that it can be explained."""
    from engine.chromawerks.computers.lookahead import LOST, MARGIN

    worth = ahead.value(decision.played)
    better, most = next(iter(ahead.best(at_least=worth + _CLEAR_LOSS).items()))
    if most <= LOST or most <= worth + _CLEAR_LOSS:
        return None
    found = _finding(decision, DuelFault.WEAKER, better, False, compiled)
    found = found._replace(least_worth=most - MARGIN)
    played, best = found.after_played, found.after_better
    if cornered and cornered.last and worth <= LOST:
        by_blocks = tactics.is_last_action(cornered) or tactics.is_threatened_by_blocks(cornered)
        found = found._replace(fault=DuelFault.TRAPPED, by_blocks=by_blocks, reply=cornered.last[1])
    elif tactics.is_near_limit(decision.state) and best.block_lead > played.block_lead:
        found = found._replace(by_blocks=True)
    elif ahead.lead(better) <= ahead.lead(decision.played) or not (
        played.can_finish or best.can_finish
    ):
        return None
    return most - worth, found


def _is_cornered(later: Sequence[State]) -> bool:
    """In the first of these states, no action stops a threat or saves the count of blocks."""
    if not later or later[0].over:
        return False
    in_danger = tactics.is_last_action(later[0]) or tactics.threat(later[0]) is not None
    return in_danger and next(tactics.safe_actions(later[0]), None) is None


def lookahead(state: State, compiled: bool) -> "Lookahead":
    from engine.chromawerks.computers.lookahead import Lookahead

    return Lookahead(CHROMAWERKS.view(state, state.turn), compiled)


def _after(state: State, move: Move) -> State:
    return rules.apply(state, state.turn, move)[0]


def _finding(
    decision: DuelDecision, fault: DuelFault, better: Move, by_blocks: bool, compiled: bool
) -> Finding:
    after_played, after_better = (
        standing(_after(decision.state, move), decision.seat, compiled)
        for move in (decision.played, better)
    )
    return Finding(decision, fault, better, after_played, after_better, by_blocks)
