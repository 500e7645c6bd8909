"""A game of ChromaWerks, from the deal to the last block.

Events: flipped-h, flipped-v, rotated, slid, swapped (target) and swapped-pile, each with its
cells; placed (card, target, cells); blocks (amount: how many that seat now has); draft-over,
limit-reached, resigned, stopped.
"""

from itertools import count

from engine.chance import numbers, shuffled
from engine.chromawerks import legality
from engine.chromawerks.actions import grids_after
from engine.chromawerks.cards import DECK, Card, ways_to_lie
from engine.chromawerks.grid import complete_blocks, is_finished
from engine.chromawerks.state import DRAFT, SOLO_1, SOLO_2, Move, Options, State
from engine.game import GameEvent, Outcome


def deal(players: int, options: Options, seed: int) -> State:
    """A deal that holds a finished grid is dealt again."""
    deals = (_lay_out(players, options, _shuffle(seed, attempt)) for attempt in count())
    return next(state for state in deals if not any(map(is_finished, state.grids)))


def _shuffle(seed: int, attempt: int) -> tuple[Card, ...]:
    cards = shuffled(DECK, seed, f"deal {attempt}")
    turns = numbers(seed, f"turns {attempt}", len(cards))
    return tuple(ways_to_lie(card)[turn % 4] for card, turn in zip(cards, turns, strict=True))


def _lay_out(players: int, options: Options, cards: tuple[Card, ...]) -> State:
    size, actions = options.cells, (0,) * players
    if options.mode == DRAFT:
        return State(options, ((None,) * size,) * players, cards, actions)
    grids = tuple(cards[seat * size : (seat + 1) * size] for seat in range(players))
    return State(options, grids, cards[size:] if options.mode == SOLO_1 else (), actions)


def apply(state: State, seat: int, move: Move) -> tuple[State, list[GameEvent]]:
    legality.check(state, seat, move)
    if move.kind == "resign":
        ended = state._replace(over=True, winner=1 - seat, resigned=(seat,))
        return ended, [GameEvent("resigned", seat)]
    if move.kind == "stop":
        return state._replace(over=True), [GameEvent("stopped", seat)]

    after = (_place if move.kind == "place" else _act)(state, seat, move)
    after = after._replace(last=(seat, move))
    events = [_announce(state, seat, move), *_block_changes(state, after)]
    if after.drafting:
        return after, events
    if state.drafting:
        after = after._replace(turn=0)
        events.append(GameEvent("draft-over", seat))
    after = judge(after, seat)
    if not after.over and 0 < after.options.limit <= min(after.actions):
        after = _judge_by_blocks(after)
        events.append(GameEvent("limit-reached", seat))
    return after, events


def _place(state: State, seat: int, move: Move) -> State:
    grids = grids_after(state.grids, seat, move, state.pile[0])
    return state._replace(grids=grids, pile=state.pile[1:], turn=1 - seat)


def _act(state: State, seat: int, move: Move) -> State:
    pile, bottom_card = state.pile, None
    if move.kind == "swap" and state.options.solitaire:
        pile, bottom_card = pile[:-1], pile[-1]
    return state._replace(
        grids=grids_after(state.grids, seat, move, bottom_card),
        pile=pile,
        actions=tuple(taken + (owner == seat) for owner, taken in enumerate(state.actions)),
        turn=(seat + 1) % len(state.grids),
    )


def judge(state: State, mover: int) -> State:
    """A finished grid wins for its owner; two at once win for the player who moved."""
    finished = [seat for seat, grid in enumerate(state.grids) if is_finished(grid)]
    if not finished:
        return state
    return state._replace(over=True, winner=mover if mover in finished else finished[0])


def _judge_by_blocks(state: State) -> State:
    first, second = (len(complete_blocks(grid)) for grid in state.grids)
    return state._replace(over=True, winner=None if first == second else int(second > first))


def outcome(state: State) -> Outcome | None:
    if not state.over:
        return None
    if not state.options.solitaire:
        return Outcome(state.winner, tuple(1 if state.winner in (None, s) else 2 for s in (0, 1)))
    if state.options.mode == SOLO_2:
        score: int | None = len(complete_blocks(state.grids[0]))
    else:
        score = None if state.winner is None else len(state.pile)
    return Outcome(state.winner, (1,), score, state.actions[0])


def _announce(state: State, seat: int, move: Move) -> GameEvent:
    cells = tuple(cell for cell in (move.cell, move.other) if cell is not None)
    match move.kind:
        case "place":
            return GameEvent("placed", seat, card=state.pile[0], target=move.grid, cells=cells)
        case "swap" if move.other is None:
            return GameEvent("swapped-pile", seat, cells=cells)
        case "swap":
            return GameEvent("swapped", seat, target=1 - seat, cells=cells)
        case "flip":
            return GameEvent(f"flipped-{move.axis}", seat, cells=cells)
        case _:
            return GameEvent("slid" if move.kind == "slide" else "rotated", seat, cells=cells)


def _block_changes(before: State, after: State) -> list[GameEvent]:
    return [
        GameEvent("blocks", seat, amount=blocks)
        for seat, (old, new) in enumerate(zip(before.grids, after.grids, strict=True))
        if old is not new and (blocks := len(complete_blocks(new))) != len(complete_blocks(old))
    ]
