"""Chromeld moves from a command's options, in English or the player's language."""

import re
from functools import cache

from cogs.core.message import MAX_OPTION_TEXT, clipped
from cogs.tables.screens.viewing import seat_names
from data.catalogue import Catalogue
from data.tables.model import Table
from engine.chromeld import notation
from engine.chromeld.cards import COLOR_OF, COLORS, FACES, WILDS, Card
from engine.chromeld.state import Move, View
from engine.errors import IllegalMove, UnreadableMove, excerpt
from engine.reading import fold, is_number, move_words
from render.chromeld.wording import card_name, rank_name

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


def _in_english(typed: str, words: Catalogue) -> str:
    english = _english_for(words)
    text = " ".join(move_words(typed)).removeprefix("play ")
    return english.get(text) or re.sub(
        r"[^\W\d]+", lambda word: english.get(word[0], word[0]), text
    )


def read_play(typed: str, color: str | None, words: Catalogue) -> Move:
    """`color` names a wild card's colour, or completes a card such as `7`."""
    text = _in_english(typed, words)
    try:
        move = notation.read_play(text)
    except UnreadableMove:
        if color is not None and (card := notation.find_card(f"{color} {text}")):
            return Move("play", card)
        move = _read_color_apart(typed, words)
    named = color and notation.find_color(color)
    if named is None or named == COLOR_OF[move.card]:
        return move
    if move.card in WILDS and move.color not in (None, named):
        raise IllegalMove("chromeld-two-colors")
    return move._replace(color=named)


def _read_color_apart(typed: str, words: Catalogue) -> Move:
    """Reads `blue wild`, and tells `wild purple` or `purple 7` which word is wrong."""
    parts = typed.split()
    for word, rest in ((parts[-1], parts[:-1]), (parts[0], parts[1:])) if parts else ():
        card = notation.find_card(_in_english(" ".join(rest), words))
        color = notation.find_color(_in_english(word, words))
        if card in WILDS and color:
            return Move("play", card, color)
        is_unknown = word.isalpha() and not color and not _of_rank(word, words)
        if is_unknown and (card in WILDS or _of_rank(" ".join(rest), words)):
            raise UnreadableMove("chromeld-unknown-color", typed=excerpt(word))
    raise UnreadableMove("chromeld-unreadable-card", typed=excerpt(typed))


def _of_rank(typed: str, words: Catalogue) -> list[Card]:
    """The four cards that a bare `skip`, `+2` or `7` may mean."""
    text = _in_english(typed, words)
    # `r` may be red, and whoever types `draw` or `pass` may not want to play a card at all.
    is_letter = len(text) == 1 and text.isalpha()
    if is_letter or text == "draw" or fold(typed) == fold(words("button-pass")):
        return []
    card = notation.find_card(f"red {text}")
    return [color + card[1] for color in COLORS] if card else []


def read_play_from(view: View, typed: str, color: str | None, words: Catalogue) -> Move:
    """As `read_play`, but a card without its colour means the one in this hand that fits."""
    meant = [] if color else _of_rank(typed, words)
    if not meant:
        return read_play(typed, color, words)
    playable = {move.card for move in view.legal}
    fitting = [card for card in meant if card in playable]
    if len(fitting) > 1:
        names = ", ".join(card_name(card, words) for card in fitting)
        raise UnreadableMove("chromeld-which-card", choices=names)
    held = [card for card in meant if card in view.hand]
    if not held and view.seat == view.turn:
        raise IllegalMove("chromeld-no-such-rank", rank=rank_name(meant[0], words))
    return Move("play", (fitting or held or meant)[0])  # if none fits, the rules say why


def cards_meant(typed: str, words: Catalogue) -> list[Card]:
    card = find_card(typed, words)
    return [card] if card else _of_rank(typed, words)


def find_card(typed: str, words: Catalogue) -> Card | None:
    try:
        return read_play(typed, None, words).card
    except UnreadableMove:
        return None


def target_suggestions(table: Table, words: Catalogue) -> list[tuple[str, str]]:
    """A label and a value for each seat. The value is nothing that a person would type."""
    counts = table.rules.view(table.state, None).counts
    labels = (
        words("button-swap-hands", player=name, count=count)
        for name, count in zip(seat_names(table, words), counts, strict=True)
    )
    return [
        (clipped(label, MAX_OPTION_TEXT), f"{table.id}:{seat}") for seat, label in enumerate(labels)
    ]


def read_target(typed: str, table: Table, words: Catalogue) -> int:
    """A seat, from a suggestion, a mention, a name, or the number that ends a name."""
    text = " ".join(move_words(typed))
    names = [fold(name) for name in seat_names(table, words)]
    suggested = target_suggestions(table, words) if table.state else []
    numbers = [name.rpartition(" ")[2] for name in names]
    readings = (
        (text, [value for _, value in suggested]),
        (text.replace("!", ""), [f"<@{seat.user_id}>" for seat in table.seats]),
        (text, [fold(label) for label, _ in suggested]),
        (text, names),
        (text.lstrip("@"), names),
        (re.sub(r" ?\(\d+ \w+\)$", "", text), names),  # a label from before the hand changed
        (text, [number if is_number(number) else None for number in numbers]),
    )
    for wanted, known in readings:
        seats = [seat for seat, each in enumerate(known) if each == wanted]
        if len(seats) == 1:
            return seats[0]
    # A record's seat number, unless the player sees numbers that they could mean instead.
    if is_number(text) and not any(map(is_number, numbers)):
        return int(text)
    raise UnreadableMove("chromeld-unknown-player", typed=excerpt(typed))
