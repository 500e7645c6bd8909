"""Cards and moves as people type them: `r7`, `Red Seven`, `+4`, `play W G`."""

import re

from engine.chromeld.cards import (
    COLOR_NAMES,
    DRAW_2,
    NUMBERS,
    REVERSE,
    SKIP,
    WILD,
    WILD_DRAW_4,
    Card,
)
from engine.chromeld.state import DRAW, PASS, RESIGN, Move
from engine.errors import UnreadableMove, excerpt
from engine.reading import is_number, move_words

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
