"""A game of Chromeld, from the deal to the last card.

Events: played and jumped-in (card, color), drew and took-penalty (amount), nothing-to-draw,
passed, skipped, reversed, owes (amount), reshuffled, swapped-hands (target),
passed-hands (amount: the direction), resigned.
"""

from engine.chance import shuffled
from engine.chromeld import house_rules
from engine.chromeld.cards import (
    COLOR_OF,
    COLORS,
    DECK,
    FACES,
    HAND_SIZE,
    MATCHING,
    NUMBER_CARDS,
    PENALTY,
    RANK_OF,
    REVERSE,
    SKIP,
    WILD_DRAW_4,
    WILDS,
    Card,
)
from engine.chromeld.layout import Layout, lay_out
from engine.chromeld.state import DRAW, PASS, Move, Options, State
from engine.errors import IllegalMove
from engine.game import GameEvent, Outcome

_PLAYS = {
    card: [Move("play", card, color) for color in (COLORS if card in WILDS else [None])]
    for card in FACES
}


def deal(players: int, options: Options, seed: int) -> State:
    cards = shuffled(DECK, seed, "deal")
    dealt = players * HAND_SIZE
    hands = tuple(cards[seat:dealt:players] for seat in range(players))
    return turn_up(options, seed, hands, cards[dealt:])


def turn_up(
    options: Options, seed: int, hands: tuple[tuple[Card, ...], ...], pile: tuple[Card, ...]
) -> State:
    """Turn up the first card. A Wild Draw 4 is shuffled back."""
    shuffles = 0
    while pile[0] == WILD_DRAW_4:
        shuffles += 1
        pile = shuffled(pile, seed, f"turn-up {shuffles}")
    return State(options, seed, hands, pile[1:], pile[:1], COLOR_OF[pile[0]])


def playable_cards(state: State, seat: int) -> frozenset[Card]:
    """The cards that this seat could play now, if it held them."""
    if seat != state.turn:
        return house_rules.jump_in_cards(state)
    if state.drawn:
        return frozenset((state.drawn,))
    if state.stack:
        return house_rules.stack_answers(state.discards[-1], state.color)
    return MATCHING[state.discards[-1]][state.color]


def legal_moves(state: State, seat: int) -> list[Move]:
    if state.winner is not None:
        return []
    playable = playable_cards(state, seat)
    moves: list[Move] = []
    for card in state.hands[seat]:
        if card in playable and _PLAYS[card][0] not in moves:
            moves += _PLAYS[card]
    if state.options.seven_zero:
        moves = [
            Move("play", move.card, move.color, target)
            for move in moves
            for target in house_rules.swap_targets(state, seat, move.card) or (None,)
        ]
    if seat == state.turn:
        if state.drawn:
            moves.append(PASS)
        elif not moves or state.stack or (state.options.free_draw and house_rules.may_draw(state)):
            moves.append(DRAW)
    return moves


def apply(state: State, seat: int, move: Move) -> tuple[State, list[GameEvent]]:
    if state.winner is not None:
        raise IllegalMove("game-over")
    if seat != state.turn:
        _check_seat(state, seat)
    layout = lay_out(state)
    kind, card, color, target = move
    if kind == "play":
        if not (card in playable_cards(state, seat) and layout.discard_if_held(seat, card)):
            raise _why_unplayable(state, seat, card)
        if card in WILDS and color not in COLORS:
            raise IllegalMove("chromeld-needs-color", card=card)
        if card not in WILDS and color is not None:
            raise IllegalMove("chromeld-no-color", card=card)
        if state.options.seven_zero or target is not None:
            _check_target(house_rules.swap_targets(state, seat, card), target)
        _follow_play(layout, seat, card, color, target)
    elif kind == "resign":
        _resign(layout, seat, state.drawn)
    elif seat != state.turn:
        raise IllegalMove("not-your-turn", seat=state.turn)
    elif kind == "draw":
        playable = playable_cards(state, seat)
        _check_draw(state, playable)
        _draw(layout, playable)
    elif state.drawn:
        layout.events.append(GameEvent("passed", seat))
        layout.end_turn()
    else:
        raise IllegalMove("chromeld-nothing-to-pass")
    return layout.freeze()


def outcome(state: State) -> Outcome | None:
    """The winner is first, those who stayed share second place, those who resigned are last."""
    if state.winner is None:
        return None
    last = len(state.hands) - len(state.resigned) + 1
    places = tuple(
        1 if seat == state.winner else last if seat in state.resigned else 2
        for seat in range(len(state.hands))
    )
    return Outcome(state.winner, places)


def _check_seat(state: State, seat: int) -> None:
    if not 0 <= seat < len(state.hands):
        raise IllegalMove("no-such-seat", number=seat)
    if seat in state.resigned:
        raise IllegalMove("already-resigned")


def _why_unplayable(state: State, seat: int, card: Card) -> IllegalMove:
    if seat != state.turn:
        return IllegalMove("not-your-turn", seat=state.turn)
    if card not in state.hands[seat]:
        return IllegalMove("chromeld-not-in-hand", card=card)
    if state.drawn:
        return IllegalMove("chromeld-play-drawn-or-pass", card=state.drawn)
    if state.stack:
        return IllegalMove("chromeld-answer-stack", card=card, count=state.stack)
    top = state.discards[-1]
    return IllegalMove("chromeld-no-match", card=card, top=top, color=state.color or "")


def _check_target(targets: list[int], target: int | None) -> None:
    if target is None:
        if targets:
            raise IllegalMove("chromeld-needs-target")
    elif target not in targets:
        raise IllegalMove("chromeld-bad-target" if targets else "chromeld-no-target")


def _check_draw(state: State, playable: frozenset[Card]) -> None:
    if state.drawn:
        raise IllegalMove("chromeld-play-drawn-or-pass", card=state.drawn)
    if state.stack or playable.isdisjoint(state.hands[state.turn]):
        return
    if not (state.options.free_draw and house_rules.may_draw(state)):
        raise IllegalMove("chromeld-must-play")


def _follow_play(
    layout: Layout, seat: int, card: Card, color: str | None, target: int | None
) -> None:
    if seat == layout.turn:
        layout.events.append(GameEvent("played", seat, card, color or ""))
    else:
        layout.events.append(GameEvent("jumped-in", seat, card))
        layout.turn = seat
    layout.color = color or card[0]
    if not layout.hands[seat]:
        _win(layout, seat)
        return
    layout.just_played = True
    if card in NUMBER_CARDS:
        if layout.options.seven_zero:
            house_rules.move_hands(layout, card, target)
        layout.end_turn()
    else:
        _take_effect(layout, card)


def _take_effect(layout: Layout, card: Card) -> None:
    rank = RANK_OF[card]
    if rank == REVERSE and len(layout.hands) - len(layout.resigned) > 2:
        layout.direction = -layout.direction
        layout.events.append(GameEvent("reversed", layout.turn))
        layout.end_turn()
        return
    layout.end_turn()
    if rank in (SKIP, REVERSE):
        layout.events.append(GameEvent("skipped", layout.turn))
        layout.end_turn()
    elif card in PENALTY:
        layout.stack += PENALTY[card]
        if house_rules.can_answer_stack(layout):
            layout.events.append(GameEvent("owes", layout.turn, amount=layout.stack))
        else:
            _take_penalty(layout)


def _take_penalty(layout: Layout) -> None:
    taken = len(layout.draw(layout.stack))
    layout.events.append(GameEvent("took-penalty", layout.turn, amount=taken))
    if taken < layout.stack:
        layout.events.append(GameEvent("nothing-to-draw", layout.turn))
    layout.stack = 0
    layout.end_turn()


def _draw(layout: Layout, playable: frozenset[Card]) -> None:
    if layout.stack:
        _take_penalty(layout)
        return
    taken = 0
    while cards := layout.draw(1):
        taken += 1
        if cards[0] in playable:
            layout.drawn = cards[0]
            break
        if not layout.options.draw_until_playable:
            break
    if taken:
        layout.events.append(GameEvent("drew", layout.turn, amount=taken))
    if not cards:
        layout.events.append(GameEvent("nothing-to-draw", layout.turn))
    if not layout.drawn:
        layout.end_turn()


def _resign(layout: Layout, seat: int, drawn: Card | None) -> None:
    layout.events.append(GameEvent("resigned", seat))
    layout.pile += layout.hands[seat]
    layout.hands[seat] = ()
    layout.resigned += (seat,)
    remaining = layout.seats_in_game()
    if len(remaining) == 1:
        _win(layout, remaining[0])
    elif seat == layout.turn:
        layout.stack = 0
        layout.end_turn()
    else:
        layout.drawn = drawn  # the player to move is still deciding


def _win(layout: Layout, seat: int) -> None:
    layout.winner = layout.turn = seat
    layout.stack = 0
