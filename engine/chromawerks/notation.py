"""Reads ChromaWerks' moves as people type them, like `flip 5 h`, and a record's position."""

import re

from engine.chromawerks.cards import Card
from engine.chromawerks.grid import Grid
from engine.chromawerks.rules import judge
from engine.chromawerks.state import DRAFT, Move, Options, State
from engine.errors import BadRecord, UnreadableMove, excerpt
from engine.reading import (
    as_fields,
    as_integer,
    as_list,
    as_text,
    fold,
    is_number,
    move_words,
    quoted,
)

_AXES = {
    **dict.fromkeys(("h", "horizontal", "horizontally"), "h"),
    **dict.fromkeys(("v", "vertical", "vertically"), "v"),
}


def read_move(text: str) -> Move:
    match [int(word) if is_number(word) else word for word in move_words(text)]:
        case ["flip", int(cell), str(axis)] if axis in _AXES:
            return Move("flip", cell, axis=_AXES[axis])
        case [str("rotate" | "swap" as kind), int(cell)]:
            return Move(kind, cell)
        case [str("slide" | "swap" as kind), int(cell), int(other)]:
            return Move(kind, cell, other)
        case ["place", int(grid), int(cell)]:
            return Move("place", cell, grid=grid)
        case [str("resign" | "stop" as kind)]:
            return Move(kind)
    raise UnreadableMove("chromawerks-unreadable-move", typed=excerpt(text))


MAX_CARDS = 500
_CARD = re.compile(r"[RYBX]{4}/[RYBX]{4}")


def set_up(players: int, options: Options, seed: int, position: object) -> State:
    fields = as_fields(position, '"position"', ("grids",), ("pile", "turn"))
    grids = tuple(
        _grid(grid, f"grid {seat}", options)
        for seat, grid in enumerate(as_list(fields["grids"], '"grids"', MAX_CARDS))
    )
    if len(grids) != players:
        raise BadRecord(f'"grids" must hold one grid for each of {players} players')
    cards = as_list(fields.get("pile", []), '"pile"', MAX_CARDS)
    pile = tuple(_card(card, '"pile"') for card in cards)
    empty = sum(grid.count(None) for grid in grids)
    if empty > len(pile):
        raise BadRecord(f'"pile" has too few cards to fill {empty} empty cells')
    turn = as_integer(fields.get("turn", 0), '"turn"', range(players))
    state = State(options, grids, pile, (0,) * players, turn)
    return state if state.drafting else judge(state, mover=(turn - 1) % players)


def _grid(value: object, name: str, options: Options) -> Grid:
    cards = as_list(value, name, MAX_CARDS)
    if len(cards) != options.cells:
        raise BadRecord(f"{name} has {len(cards)} cells; {options.mode} needs {options.cells}")
    if None in cards and options.mode != DRAFT:
        raise BadRecord(f"{name} has an empty cell, which only the draft allows")
    return tuple(None if card is None else _card(card, name) for card in cards)


def _card(value: object, name: str) -> Card:
    card = fold(as_text(value, f"a card in {name}")).replace(" ", "").upper()
    if not _CARD.fullmatch(card):
        raise BadRecord(f'{name} holds {quoted(value)}, which is not a card like "BRYB/RYXB"')
    return card
