"""What each action does to the grids, whether or not it is allowed."""

from engine.chromawerks import cards
from engine.chromawerks.cards import Card
from engine.chromawerks.grid import Grid, put, slide
from engine.chromawerks.state import Move

_TURNS = {"h": cards.flip_horizontally, "v": cards.flip_vertically, None: cards.rotate}


def turned(card: Card, move: Move) -> Card:
    """The card after a flip or a rotation."""
    return _TURNS[move.axis](card)


def grids_after(
    grids: tuple[Grid, ...], seat: int, move: Move, from_pile: Card | None = None
) -> tuple[Grid, ...]:
    """`from_pile` is the card that a placement or a solitaire's Swap brings in."""
    assert move.cell is not None
    after = list(grids)
    own, card = grids[seat], grids[seat][move.cell - 1]
    if move.grid is not None:
        after[move.grid] = put(grids[move.grid], move.cell, from_pile)
    elif move.kind == "swap" and move.other is None:
        after[seat] = put(own, move.cell, from_pile)
    elif move.other is None:
        assert card is not None
        after[seat] = put(own, move.cell, turned(card, move))
    elif move.kind == "slide":
        after[seat] = slide(own, move.cell, move.other)
    else:
        theirs = grids[1 - seat]
        after[seat] = put(own, move.cell, theirs[move.other - 1])
        after[1 - seat] = put(theirs, move.other, card)
    return tuple(after)
