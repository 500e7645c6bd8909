"""Chromeld moves from a command's options, in English or the player's language."""

import re
from functools import cache

from cogs.screens.viewing import seat_names
from data.catalogue import Catalogue
from data.table import Table
from engine.chromeld import notation
from engine.chromeld.cards import COLOR_OF, FACES, WILDS, Card
from engine.chromeld.state import Move
from engine.errors import IllegalMove, UnreadableMove, excerpt
from engine.reading import fold, is_number, move_words
from render.words import card_name

_TERMS = ("red", "green", "blue", "yellow", "skip", "reverse", "draw", "wild")


@cache
def _english_for(words: Catalogue) -> dict[str, str]:
    spellings = {
        fold(spelling): term for term in _TERMS for spelling in words(f"typed-{term}").split(",")
    }
    numbers = words("typed-numbers").split(",")
    spellings |= {fold(word): str(number) for number, word in enumerate(numbers)}
    # Whole names too: Discord sends a suggestion's label if the player edits the command.
    return spellings | {fold(card_name(card, words)): card for card in FACES}


def read_play(typed: str, color: str | None, words: Catalogue) -> Move:
    """`color` names a wild card's colour, or completes a card such as `7`."""
    english = _english_for(words)
    text = " ".join(move_words(typed)).removeprefix("play ")
    text = english.get(text) or re.sub(
        r"[^\W\d]+", lambda word: english.get(word[0], word[0]), text
    )
    try:
        move = notation.read_play(text)
    except UnreadableMove:
        if color is None or (card := notation.find_card(f"{color} {text}")) is None:
            raise UnreadableMove("chromeld-unreadable-card", typed=excerpt(typed)) from None
        return Move("play", card)
    named = color and notation.find_color(color)
    if named is None or named == COLOR_OF[move.card]:
        return move
    if move.card in WILDS and move.color not in (None, named):
        raise IllegalMove("chromeld-two-colors")
    return move._replace(color=named)


def read_target(typed: str, table: Table, words: Catalogue) -> int:
    """A seat, from its suggested number, a player's name or a mention."""
    text = " ".join(move_words(typed))
    if is_number(text):
        return int(text)
    # A suggestion's label ends in the size of the hand: Ben (2 cards).
    names = (text.lstrip("@"), re.sub(r" \(\d+ \w+\)$", "", text))
    seats = [
        number
        for number, name in enumerate(seat_names(table, words))
        if fold(name) in (text, *names)
        or text.replace("!", "") == f"<@{table.seats[number].user_id}>"
    ]
    if len(seats) != 1:
        raise UnreadableMove("chromeld-unknown-player", typed=excerpt(typed))
    return seats[0]


def find_card(typed: str, words: Catalogue) -> Card | None:
    try:
        return read_play(typed, None, words).card
    except UnreadableMove:
        return None
