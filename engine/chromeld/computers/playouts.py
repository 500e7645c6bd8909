"""A compact copy of the rules that plays games to their end. Tests hold it to the engine.

A table is one array: a row for each hand, the pile (next card last) and the discards, each with
its length first, and a row of counters. Cards are indices into `FACES`, colours into `COLORS`.
"""

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int64]

PILE, DISCARDS, COUNTERS, LACKS = range(8, 12)  # rows; LACKS: the colour that a seat last drew on
TURN, DIRECTION, COLOR, STACK, DRAWN, JUST_PLAYED, WINNER, PLAYING, DICE = range(9)
STACKING, JUMP_IN, DRAW_UNTIL_PLAYABLE, SEVEN_ZERO = range(9, 13)
SEATS = 13  # the rows of hands in use: a power of two, so that a mask takes the turn round
COLUMNS = 14  # at least
NONE = -1
DRAW, PASS = -2, -3  # in place of a card

SKIP, REVERSE, DRAW_2, WILD_RANK, WILD_4_RANK = 10, 11, 12, 13, 14
WILD, WILD_4, NO_COLOR = 52, 53, 4
_COLOR = np.array([card // 13 for card in range(WILD)] + [NO_COLOR] * 2)
_RANK = np.array([card % 13 for card in range(WILD)] + [WILD_RANK, WILD_4_RANK])

LONGEST = 300  # moves; then the smallest hand counts as the winner


def wins(start: Numbers, masks: Numbers, moves: Numbers, seed: int, steps: int) -> Numbers:
    """Deal the unseen cards, try each move and play on, until about `steps` moves are made.

    In `start` the unseen cards lie in the pile's row. `masks` has a row for each hidden card:
    its seat, and the faces that it may be. `moves` has rows of a seat, card, colour and target.
    Returns how often each move won, then the number of deals.
    """
    results = np.zeros(len(moves) + 1, np.int64)
    dealt, table = np.empty_like(start), np.empty_like(start)
    seat = moves[0, 0]
    dice = seed
    while steps > 0:
        _copy(start, dealt)
        dealt[COUNTERS, DICE] = dice
        _deal(dealt, masks)
        for index in range(len(moves)):
            _copy(dealt, table)
            move(table, seat, moves[index, 1], moves[index, 2], moves[index, 3])
            steps -= _play_out(table) + 5
            results[index] += table[COUNTERS, WINNER] == seat
        results[-1] += 1
        dice = table[COUNTERS, DICE] ^ results[-1]
    return results


def move(table: Numbers, seat: int, card: int, color: int, target: int) -> None:
    """Carry out a legal move. `color` is the active colour after a play."""
    table[COUNTERS, DRAWN], table[COUNTERS, JUST_PLAYED] = NONE, 0
    if card >= 0:
        _play(table, seat, card, color, target)
    elif card == PASS:
        _end_turn(table)
    elif table[COUNTERS, STACK]:
        _take_penalty(table)
    else:
        table[LACKS, seat] = table[COUNTERS, COLOR]
        while table[PILE, 0] or table[DISCARDS, 0] > 1:
            drawn = _draw_card(table, seat)
            if _playable(table, drawn):
                table[COUNTERS, DRAWN] = drawn
                return
            if not table[COUNTERS, DRAW_UNTIL_PLAYABLE]:
                break
        _end_turn(table)


def _play(table: Numbers, seat: int, card: int, color: int, target: int) -> None:
    place = table[seat, 0]
    while table[seat, place] != card:
        place -= 1
    table[seat, place] = table[seat, table[seat, 0]]
    table[seat, 0] -= 1
    table[DISCARDS, 0] += 1
    table[DISCARDS, table[DISCARDS, 0]] = card
    table[COUNTERS, COLOR], table[COUNTERS, TURN] = color, seat
    if not table[seat, 0]:
        table[COUNTERS, WINNER], table[COUNTERS, STACK] = seat, 0
        return
    table[COUNTERS, JUST_PLAYED] = 1
    rank = _RANK[card]
    if target != NONE:
        _swap_hands(table, seat, target)
    elif rank == 0 and table[COUNTERS, SEVEN_ZERO]:
        other = seat
        for _ in range(table[COUNTERS, PLAYING] - 1):
            other = _seat_after(table, other)
            _swap_hands(table, seat, other)
    elif rank == REVERSE and table[COUNTERS, PLAYING] > 2:
        table[COUNTERS, DIRECTION] *= -1
    elif SKIP <= rank <= REVERSE:
        _end_turn(table)
    _end_turn(table)
    if rank == DRAW_2 or card == WILD_4:
        table[COUNTERS, STACK] += 2 if rank == DRAW_2 else 4
        victim, can_answer = table[COUNTERS, TURN], False
        if table[COUNTERS, STACKING]:
            for place in range(1, table[victim, 0] + 1):
                can_answer |= _playable(table, table[victim, place])
        if not can_answer:
            _take_penalty(table)


def _playable(table: Numbers, card: int) -> bool:
    color, rank = table[COUNTERS, COLOR], _RANK[card]
    top_rank = _RANK[table[DISCARDS, table[DISCARDS, 0]]]
    matches = (card >= WILD) | (_COLOR[card] == color) | (rank == top_rank) | (color == NO_COLOR)
    return bool(matches & ((table[COUNTERS, STACK] == 0) | (rank == DRAW_2) | (card == WILD_4)))


def _take_penalty(table: Numbers) -> None:
    seat = table[COUNTERS, TURN]
    for _ in range(table[COUNTERS, STACK]):
        _draw_card(table, seat)
    table[COUNTERS, STACK], table[LACKS, seat] = 0, NONE
    _end_turn(table)


def _draw_card(table: Numbers, seat: int) -> int:
    if not table[PILE, 0]:
        size = table[DISCARDS, 0] - 1
        if not size:
            return NONE
        for place in range(1, size + 1):
            table[PILE, place] = table[DISCARDS, place]
        table[DISCARDS, 1] = table[DISCARDS, size + 1]
        table[PILE, 0], table[DISCARDS, 0] = size, 1
        _shuffle_pile(table)
    card: int = table[PILE, table[PILE, 0]]
    table[PILE, 0] -= 1
    table[seat, 0] += 1
    table[seat, table[seat, 0]] = card
    return card


def _swap_hands(table: Numbers, one: int, other: int) -> None:
    for place in range(max(table[one, 0], table[other, 0]) + 1):
        table[one, place], table[other, place] = table[other, place], table[one, place]
    table[LACKS, one], table[LACKS, other] = table[LACKS, other], table[LACKS, one]


def _seat_after(table: Numbers, seat: int) -> int:
    """Seats that resigned or were never taken hold no cards."""
    direction: int = table[COUNTERS, DIRECTION]
    mask: int = table[COUNTERS, SEATS] - 1
    seat = (seat + direction) & mask
    while not table[seat, 0]:
        seat = (seat + direction) & mask
    return seat


def _end_turn(table: Numbers) -> None:
    table[COUNTERS, TURN] = _seat_after(table, table[COUNTERS, TURN])


def _play_out(table: Numbers) -> int:
    """Let every seat play by rule of thumb. Returns the number of moves."""
    for step in range(LONGEST):
        if table[COUNTERS, WINNER] != NONE:
            return step
        seat, card, color, target = rule_of_thumb(table)
        move(table, seat, card, color, target)
    if table[COUNTERS, WINNER] == NONE:
        table[COUNTERS, WINNER] = _smallest_hand(table, NONE)
    return LONGEST


def rule_of_thumb(table: Numbers) -> tuple[int, int, int, int]:
    """Who moves next, with their card, colour and target."""
    seat = _jumper(table)
    if seat != NONE:
        card = table[DISCARDS, table[DISCARDS, 0]]
        color = _COLOR[card]
    else:
        seat = table[COUNTERS, TURN]
        card, color = _choose(table, seat)
    target = NONE
    if table[COUNTERS, SEVEN_ZERO] and card >= 0 and _RANK[card] == 7 and table[seat, 0] > 1:
        target = _smallest_hand(table, seat)
    return seat, card, color, target


def _jumper(table: Numbers) -> int:
    top = table[DISCARDS, table[DISCARDS, 0]]
    if table[COUNTERS, JUMP_IN] and table[COUNTERS, JUST_PLAYED] and _RANK[top] < SKIP:
        for seat in range(table[COUNTERS, SEATS]):
            for place in range(1, table[seat, 0] + 1):
                if table[seat, place] == top and seat != table[COUNTERS, TURN]:
                    return seat
    return NONE


def _choose(table: Numbers, seat: int) -> tuple[int, int]:
    """The best card by `_appeal`, and its colour. A wild card names the longest."""
    colors = ranks = pairs = 0  # twelve bits for each colour's count; one bit for each rank
    for place in range(1, table[seat, 0] + 1):
        card = table[seat, place]
        colors += 1 << 12 * _COLOR[card]
        pairs |= ranks & 1 << _RANK[card]
        ranks |= 1 << _RANK[card]

    best, best_appeal = table[COUNTERS, DRAWN], 0
    if best == NONE:
        for place in range(1, table[seat, 0] + 1):
            card = table[seat, place]
            if _playable(table, card):
                length, paired = colors >> 12 * _COLOR[card] & 4095, pairs >> _RANK[card] & 1
                appeal = _appeal(table, seat, card, length, paired)
                if best == NONE or appeal > best_appeal:
                    best, best_appeal = card, appeal
    if best == NONE:
        return DRAW, NONE
    if best < WILD:
        return best, _COLOR[best]
    longest = 0
    for color in range(1, 4):
        if colors >> 12 * color & 4095 > colors >> 12 * longest & 4095:
            longest = color
    return best, longest


def _appeal(table: Numbers, seat: int, card: int, length: int, paired: int) -> int:
    """`length` counts the hand's cards of this colour; `paired` is 1 if another has this rank.

    The weights come from a stochastic search in two-seat games against itself and `random`.
    """
    following = _seat_after(table, seat)
    theirs, rank = table[following, 0], _RANK[card]
    if card == WILD:
        return -100
    if card == WILD_4:
        return 190 if theirs == 1 else 5 if theirs == 2 else -125
    appeal = 70 * (length == 1) + 10 * length - 28 * paired + 10 * (rank == 0)
    appeal += 65 * (_COLOR[card] == table[LACKS, following])
    if rank >= SKIP:
        appeal += 30 * (rank == DRAW_2) + 40 * (theirs <= 2) + 40 * (length == 2) - 90 * paired
    elif table[COUNTERS, SEVEN_ZERO] and (rank == 0 or rank == 7):
        appeal += 60 * (table[seat, 0] - 1 - theirs)
    return int(appeal)


def _smallest_hand(table: Numbers, but: int) -> int:
    best = NONE
    for seat in range(table[COUNTERS, SEATS]):
        if seat != but and table[seat, 0] and (best == NONE or table[seat, 0] < table[best, 0]):
            best = seat
    return best


def _deal(table: Numbers, masks: Numbers) -> None:
    """Give each hidden card a face that it may have or, if none is left, any."""
    _shuffle_pile(table)
    for index in range(len(masks)):
        size, seat = table[PILE, 0], masks[index, 0]
        place = size
        for _ in range(50):
            place = 1 + _roll(table, size)
            if masks[index, 1] >> table[PILE, place] & 1:
                break
        table[PILE, place], table[PILE, size] = table[PILE, size], table[PILE, place]
        _draw_card(table, seat)


def _shuffle_pile(table: Numbers) -> None:
    for place in range(table[PILE, 0], 1, -1):
        other = 1 + _roll(table, place)
        table[PILE, place], table[PILE, other] = table[PILE, other], table[PILE, place]


def _roll(table: Numbers, sides: int) -> int:
    """A linear congruential generator, whose upper bits are good enough for shuffling."""
    dice: int = (table[COUNTERS, DICE] * 1664525 + 1013904223) & 0xFFFFFFFF
    table[COUNTERS, DICE] = dice
    return dice * sides >> 32


def _copy(source: Numbers, table: Numbers) -> None:
    for row in range(len(source)):
        for place in range(source[row, 0] + 1 if row < COUNTERS else COLUMNS):
            table[row, place] = source[row, place]
