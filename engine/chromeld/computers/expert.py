"""`expert`: Monte Carlo playouts of each move, over deals that fit the history."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, cycle, islice
from random import Random

import numpy as np

from engine.chromeld.cards import COLOR_OF, COLORS, DECK, Card
from engine.chromeld.computers import playouts
from engine.chromeld.computers.beliefs import FACE_NUMBER, mask_of, possible_faces
from engine.chromeld.computers.playouts import NONE, Numbers
from engine.chromeld.computers.runs import sure_win
from engine.chromeld.state import Move, View
from engine.compiling import machine_code
from engine.game import GameEvent

STEPS = 60_000  # moves played out in each round; a round drops the worse half of the moves

_COLOR_MASKS = [mask_of(card for card in DECK if COLOR_OF[card] == color) for color in COLORS]


def expert(view: View, history: Sequence[GameEvent], chance: Random) -> Move:
    moves = list(view.legal)
    if len(moves) == 1:
        return moves[0]
    if winning := sure_win(view):
        return winning
    table, masks = what_is_known(view, possible_faces(view, history), chance)
    wins = Counter[Move]()
    while len(moves) > 1:
        rows = np.array([(view.seat, *as_numbers(move)) for move in moves])
        results = machine_code(playouts.wins)(table, masks, rows, chance.getrandbits(32), STEPS)
        wins.update(dict(zip(moves, results.tolist(), strict=False)))
        moves = sorted(moves, key=lambda move: -wins[move])[: (len(moves) + 1) // 2]
    return moves[0]


def as_numbers(move: Move) -> tuple[int, int, int]:
    """The card, colour and target of a move in the playouts."""
    if move.kind != "play":
        return playouts.DRAW if move.kind == "draw" else playouts.PASS, NONE, NONE
    color = _color_number(move.color or COLOR_OF[move.card])
    return FACE_NUMBER[move.card], color, NONE if move.target is None else move.target


def lay_out(view: View, hands: Sequence[Sequence[Card]], pile: Sequence[Card]) -> Numbers:
    """The playouts' table, with these cards where the view hides them."""
    rows = {**dict(enumerate(hands)), playouts.PILE: pile[::-1], playouts.DISCARDS: view.discards}
    columns = max(playouts.COLUMNS, sum(map(len, rows.values())) + 1)
    table = np.zeros((playouts.LACKS + 1, columns), np.int64)
    for row, cards in rows.items():
        table[row, : len(cards) + 1] = [len(cards), *(FACE_NUMBER[card] for card in cards)]
    counters = {
        playouts.TURN: view.turn,
        playouts.DIRECTION: view.direction,
        playouts.COLOR: _color_number(view.color),
        playouts.STACK: view.stack,
        playouts.DRAWN: FACE_NUMBER[view.drawn] if view.drawn else NONE,
        playouts.JUST_PLAYED: view.just_played,
        playouts.WINNER: NONE if view.winner is None else view.winner,
        playouts.PLAYING: len(view.counts) - len(view.resigned),
        playouts.STACKING: view.options.stacking,
        playouts.JUMP_IN: view.options.jump_in,
        playouts.DRAW_UNTIL_PLAYABLE: view.options.draw_until_playable,
        playouts.SEVEN_ZERO: view.options.seven_zero,
        playouts.SEATS: 1 << (len(view.counts) - 1).bit_length(),
    }
    table[playouts.COUNTERS, list(counters)] = list(counters.values())
    table[playouts.LACKS] = NONE
    return table


def what_is_known(
    view: View, faces: list[list[int]], chance: Random, hands: Sequence[Sequence[Card]] = ()
) -> tuple[Numbers, Numbers]:
    """The table with every unseen card in the pile, and what each hidden card may be.

    `hands` are each seat's known cards, by default only the viewer's; `faces` are for the rest.
    """
    hands = hands or [view.hand if seat == view.seat else () for seat in range(len(view.counts))]
    unseen = list((Counter(DECK) - Counter(chain(view.discards, *hands))).elements())
    hidden = view.pile + sum(view.counts) - sum(map(len, hands))
    if hidden != len(unseen):  # a record's position need not hold one whole deck
        chance.shuffle(unseen)
        unseen = list(islice(chain(unseen, cycle(DECK)), hidden))
    masks = [(seat, mask) for seat, hand in enumerate(faces) if seat != view.seat for mask in hand]
    masks.sort(key=lambda row: row[1].bit_count())
    table = lay_out(view, hands, unseen)
    table[playouts.LACKS, : len(faces)] = [_lacked_color(hand) for hand in faces]
    return table, np.array(masks, np.int64).reshape(-1, 2)


def _lacked_color(hand: list[int]) -> int:
    """A colour that most of this hand is known not to be, if there is one."""
    possible = [sum(bool(mask & color) for mask in hand) for color in _COLOR_MASKS]
    return possible.index(min(possible)) if 2 * min(possible) < len(hand) else NONE


def _color_number(color: str | None) -> int:
    return playouts.NO_COLOR if color is None else COLORS.index(color)
