"""Reads Chromeld's cards and moves as people type them, and a record's position."""

import re

from engine.chromeld.cards import (
    COLOR_NAMES,
    COLOR_OF,
    DRAW_2,
    NUMBERS,
    REVERSE,
    SKIP,
    WILD,
    WILD_DRAW_4,
    Card,
)
from engine.chromeld.state import DRAW, PASS, RESIGN, Move, Options, State
from engine.errors import BadRecord, UnreadableMove, excerpt
from engine.reading import (
    MAX_MOVE_LENGTH,
    as_fields,
    as_integer,
    as_list,
    as_text,
    is_number,
    move_words,
    quoted,
)

_NUMBER_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_RANK_SPELLINGS = {
    **{number: (number, name) for number, name in zip(NUMBERS, _NUMBER_NAMES, strict=True)},
    SKIP: ("s", "skip"),
    REVERSE: ("r", "rev", "reverse"),
    DRAW_2: ("d", "+2", "draw", "draw2", "drawtwo", "plus2", "plustwo"),
}
_DRAW_4_SPELLINGS = ("+4", "draw4", "drawfour", "plus4", "plusfour")

_COLORS = {
    spelling: color for color, name in COLOR_NAMES.items() for spelling in (color.lower(), name)
}
# Spellings without spaces. The colour comes first, or last if it is written out.
_CARDS: dict[str, Card] = {
    **{
        spelling: color + rank
        for color, name in COLOR_NAMES.items()
        for rank, words in _RANK_SPELLINGS.items()
        for word in words
        for spelling in (color.lower() + word, name + word, word + name)
    },
    **dict.fromkeys(("w", "wild", "wildcard"), WILD),
    **dict.fromkeys(("w4", "wild4", "wildfour", "wd4"), WILD_DRAW_4),
    **{wild + four: WILD_DRAW_4 for wild in ("", "w", "wild") for four in _DRAW_4_SPELLINGS},
}
_BARE_MOVES = {str(move): move for move in (DRAW, PASS, RESIGN)}


def find_card(text: str) -> Card | None:
    return _CARDS.get(re.sub(r"[-_]", "", "".join(move_words(text))))


def find_color(text: str) -> str | None:
    return _COLORS.get("".join(move_words(text)))


def read_play(text: str) -> Move:
    """What follows `play`: a card, then perhaps a colour or a seat."""
    if card := find_card(text):
        return Move("play", card)
    *card_words, last = move_words(text) or [""]
    if card := find_card(" ".join(card_words)):
        if color := find_color(last):
            return Move("play", card, color)
        if is_number(last):
            return Move("play", card, target=int(last))
    raise UnreadableMove("chromeld-unreadable-card", typed=excerpt(text))


def read_move(text: str) -> Move:
    verb, *rest = move_words(text) or [""]
    if verb == "play" and rest:
        return read_play(" ".join(rest))
    if verb in _BARE_MOVES and not rest:
        return _BARE_MOVES[verb]
    raise UnreadableMove("chromeld-unreadable-move", typed=excerpt(text))


MAX_CARDS = 500


def set_up(players: int, options: Options, seed: int, position: object) -> State:
    fields = as_fields(
        position, '"position"', ("hands", "discard"), ("draw", "turn", "direction", "color")
    )
    hands = tuple(
        _cards(hand, f"hand {seat}")
        for seat, hand in enumerate(as_list(fields["hands"], '"hands"', MAX_CARDS))
    )
    if len(hands) != players:
        raise BadRecord(f'"hands" must hold one hand for each of {players} players')
    if not all(hands):
        raise BadRecord(f"hand {hands.index(())} is empty; every player needs a card")
    discards = _cards(fields["discard"], '"discard"')
    if not discards:
        raise BadRecord('"discard" is empty; it needs a top card')
    return State(
        options,
        seed,
        hands,
        pile=_cards(fields.get("draw", []), '"draw"'),
        discards=discards,
        color=_active_color(discards[-1], fields.get("color")),
        turn=as_integer(fields.get("turn", 0), '"turn"', range(players)),
        direction=as_integer(fields.get("direction", 1), '"direction"', (1, -1)),
    )


def _cards(value: object, name: str) -> tuple[Card, ...]:
    return tuple(_card(entry, name) for entry in as_list(value, name, MAX_CARDS))


def _card(value: object, name: str) -> Card:
    text = as_text(value, f"a card in {name}")
    if len(text) <= MAX_MOVE_LENGTH and (card := find_card(text)):
        return card
    raise BadRecord(f'{name} holds {quoted(text)}, which is not a card like "R7", "GS" or "W4"')


def _active_color(top: Card, named: object) -> str | None:
    if named is None:
        return COLOR_OF[top]
    text = as_text(named, '"color"')
    color = find_color(text) if len(text) <= MAX_MOVE_LENGTH else None
    if color is None:
        raise BadRecord(f'"color" must be R, G, B or Y, not {quoted(text)}')
    if COLOR_OF[top] not in (None, color):
        raise BadRecord(f'"color" is {color}, but the top card {top} is not wild')
    return color
