"""What a pad says in place of its picture. Someone may hear it on every turn, so it is short."""

from cogs.core.message import Screen, lines
from cogs.tables.screens.viewing import Viewing
from engine.chromawerks.cards import Card, face
from engine.chromawerks.grid import complete_blocks, junctions, width
from engine.chromawerks.state import Move, View
from render.chromawerks import describe, side_text
from render.chromawerks.blocks_in_words import block_lines
from render.chromawerks.text import as_shown, card_text, scoring_text
from render.words import Words


def standing(viewing: Viewing, view: View, seat: int) -> str:
    """The player's blocks one by one, and then the opponent's count or how a solitaire scores."""
    words, left = viewing.words, as_shown(view, viewing.scene).actions_left(seat)
    actions = (
        words("text-actions-taken", count=view.actions[seat])
        if left is None
        else words("text-actions-left", count=left)
    )
    return lines(
        f"{_count(viewing, view, seat)} {actions}",
        *block_lines(view.grids[seat], words),
        scoring_text(view, viewing.text_scene)
        if view.options.solitaire
        else _count(viewing, view, 1 - seat),
    )


def blocks_of(viewing: Viewing, view: View, seat: int) -> str:
    return lines(_count(viewing, view, seat), *block_lines(view.grids[seat], viewing.words))


def after_move(viewing: Viewing, view: View) -> str:
    """`view` has the grids that the move would leave."""
    other = None if view.options.solitaire else _count(viewing, view, 1 - view.turn)
    return lines(blocks_of(viewing, view, view.turn), other)


def chosen_card(view: View, cell: int, words: Words) -> str:
    grid = view.grids[view.turn]
    return lines(*block_lines(grid, words, cell), _face("pad-card", cell, grid[cell - 1], words))


def swap_offers(view: View, moves: list[Move], words: Words) -> str:
    """`moves` are those of the chosen card."""
    own, theirs, cell = view.grids[view.turn], view.grids[1 - view.turn], moves[0].cell
    assert cell is not None
    offered = (move.other for move in moves if move.kind == "swap" and move.other)
    return lines(
        _face("pad-card", cell, own[cell - 1], words),
        *(_face("pad-their-card", other, theirs[other - 1], words) for other in offered),
    )


def card_to_place(viewing: Viewing, view: View, owner: int) -> str:
    assert view.drawn is not None
    card = viewing.words("text-drawn-card", card=card_text(view.drawn, viewing.words))
    return lines(card, blocks_of(viewing, view, owner))


def full_grid(viewing: Viewing) -> Screen:
    """Every block, and both sides of every card."""
    view = viewing.public_view
    blocks = (blocks_of(viewing, view, seat) for seat in range(len(view.grids)))
    return Screen(lines(*blocks), long_text=describe(view, viewing.text_scene))


def _count(viewing: Viewing, view: View, seat: int) -> str:
    grid = view.grids[seat]
    return viewing.words(
        "pad-your-blocks" if seat == viewing.seat else "pad-their-blocks",
        player=viewing.text_scene.names[seat],
        count=len(complete_blocks(grid)),
        total=len(junctions(width(grid))),
    )


def _face(key: str, cell: int, card: Card | None, words: Words) -> str:
    assert card is not None
    return words(key, cell=cell, side=side_text(face(card), words))
