"""A record's Chromeld position."""

from engine.chromeld.cards import COLOR_OF, Card
from engine.chromeld.notation import find_card, find_color
from engine.chromeld.state import Options, State
from engine.errors import BadRecord
from engine.reading import MAX_MOVE_LENGTH, as_fields, as_integer, as_list, as_text, quoted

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
