"""ChromaWerks' picture and pad. An action is a card, then what to do, then perhaps a target.

Picks: `5` (a card), `swap 5`, `grid 1` (in the draft), `preview flip 5 h`.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.message import Button, Menu, Option, Row, in_rows, lines
from cogs.games.chromawerks import pad_in_words
from cogs.tables.screens.viewing import Body, Viewing
from data.servers.server_settings import ServerSettings
from engine.chromawerks import cards, tactics
from engine.chromawerks.actions import grids_after, turned
from engine.chromawerks.game import CHROMAWERKS
from engine.chromawerks.grid import Grid, cells, complete_blocks, empty_cells, locked_cells, width
from engine.chromawerks.state import DRAFT, DUEL, SOLO_2, Move, Options, View
from render import chromawerks
from render.scene import Picture
from render.words import Words

PREVIEW = "preview "
# A panel is often drawn again with the same picture, as after Back.
_shared_table = lru_cache(maxsize=32)(chromawerks.table)
_CELLS = {str(cell): cell for cell in range(1, Options(SOLO_2).cells + 1)}
_blocks_before = lru_cache(maxsize=2)(complete_blocks)  # all moves start from the same grids
_SLIDE_LETTERS = 20
_TURN_EMOJI = {"h": "↔️", "v": "↕️", None: "🔄"}


def options(viewing: Viewing) -> list[str]:
    chosen, words = CHROMAWERKS.read_options(viewing.table.options), viewing.words
    if chosen.solitaire:
        return []
    return [words(f"mode-{chosen.mode}"), words("table-limit", count=chosen.limit)]


def options_menu(viewing: Viewing) -> Menu:
    words, mode = viewing.words, CHROMAWERKS.read_options(viewing.table.options).mode
    offered = [
        Option(words(f"mode-{each}"), each, words(f"mode-{each}-summary"), each == mode)
        for each in (DUEL, DRAFT)
    ]
    return Menu(words("menu-setup"), button_id("setup", viewing.table.id), offered)


def settings_line(settings: ServerSettings, words: Words) -> str:
    return words("settings-limit", limit=words("table-limit", count=settings.choice("limit")))


def is_preview(pick: str) -> bool:
    return pick.startswith(PREVIEW)


def lesson_button(move: Move, custom_id: str, words: Words) -> Button:
    return Button(action_text(move, words), custom_id)


def action_text(move: Move, words: Words) -> str:
    """An action in words: Flip card 5 horizontally."""
    key = f"action-{move.kind}"
    if move.axis:
        key += f"-{move.axis}"
    elif move.kind == "swap" and move.other is None:
        key += "-pile"
    return words(key, cell=move.cell or 0, other=move.other or 0)


def distance_text(actions: int | None) -> str:
    return "–" if actions is None else str(actions)


def blocks_text(names: Sequence[str], blocks: Sequence[int]) -> str:
    return ", ".join(f"{name} {count}" for name, count in zip(names, blocks, strict=True))


def body(viewing: Viewing) -> Body:
    if not viewing.table.is_open:
        return Body(_table(viewing))
    if viewing.public_view.drawn:
        return _draft(viewing, viewing.view)
    if viewing.pick and (step := _step(viewing, viewing.view, viewing.pick)):
        return step._replace(is_step=True)
    return _cards(viewing, viewing.public_view)


def _step(viewing: Viewing, view: View, pick: str) -> Body | None:
    """None if the pick no longer fits the game."""
    if is_preview(pick):
        previewed = next((move for move in view.legal if PREVIEW + str(move) == pick), None)
        return previewed and _preview(viewing, view, previewed)
    number = pick.removeprefix("swap ")
    cell = _CELLS.get(number)
    if not (moves := [move for move in view.legal if move.cell == cell]):
        return None
    if pick == number:
        return _card(viewing, view, moves)
    return None if view.options.solitaire else _swap_targets(viewing, view, moves)


def _table(viewing: Viewing, large: int | None = None, chosen: int | None = None) -> Picture | None:
    if not viewing.preferences.pictures:
        return None
    return _shared_table(viewing.public_view, viewing.scene, _focus(viewing, large, chosen))


def _focus(
    viewing: Viewing, large: int | None = None, chosen: int | None = None
) -> chromawerks.Focus | None:
    """On a pad, the large grid is the player's own unless the buttons name the other."""
    seat = viewing.seat
    if seat is None or viewing.table.solitaire:
        return None
    return chromawerks.Focus(seat, seat if large is None else large, chosen)


def _pad(grid: Grid, button: Callable[[int], Button]) -> list[Row]:
    return list(in_rows([button(cell) for cell in cells(grid)], width(grid)))


def _cell_label(viewing: Viewing, key: str, cell: int) -> str:
    """Beside a picture the number is enough. Without one, a button says what it does."""
    return str(cell) if viewing.preferences.pictures else viewing.words(key, cell=cell)


def _may_move(viewing: Viewing) -> bool:
    turn = viewing.table.turn
    return not viewing.table.seats[turn].level and viewing.seat in (None, turn)


def _cards(viewing: Viewing, view: View) -> Body:
    grid = view.grids[view.turn if viewing.seat is None else viewing.seat]
    words = None if viewing.preferences.pictures else viewing.words
    pad = _card_pad(viewing.table.id, width(grid), locked_cells(grid), _may_move(viewing), words)
    prompt, last_row = card_prompt(viewing, view), _last_row(viewing, hint=True)
    if viewing.seat is None or viewing.preferences.pictures:
        return Body(_table(viewing), prompt, [*pad, last_row])
    text = lines(pad_in_words.standing(viewing, view, viewing.seat), prompt)
    return _in_words(text, [*pad, [_full_grid_button(viewing), *last_row]])


def _in_words(text: str, rows: Sequence[Row]) -> Body:
    return Body(None, text, rows, is_described=True)


def _full_grid_button(viewing: Viewing) -> Button:
    return viewing.table_button("button-full-grid", "full-grid")


@lru_cache(maxsize=256)  # a pad stays the same from move to move
def _card_pad(
    table_id: int, size: int, locked: frozenset[int], enabled: bool, words: Words | None
) -> tuple[Row, ...]:
    """Without `words`, the buttons bear only their numbers."""

    def button(cell: int) -> Button:
        key = "button-card-locked" if cell in locked else "button-card"
        style = ButtonStyle.success if cell in locked else ButtonStyle.primary
        label = words(key, cell=cell) if words else str(cell)
        return Button(label, button_id("pick", table_id, cell), style, disabled=not enabled)

    return tuple(in_rows(tuple(map(button, range(1, size * size + 1))), size))


def card_prompt(viewing: Viewing, view: View) -> str:
    """Before a player's first action it also tells the goal, and near the limit what then wins."""
    if tactics.is_near_limit(view):
        blocks = [len(complete_blocks(grid)) for grid in view.grids]
        count = blocks_text(viewing.text_scene.names, blocks)
        return viewing.words("prompt-limit-near", blocks=count)
    has_acted = view.actions[view.turn if viewing.seat is None else viewing.seat]
    if has_acted:
        return ""
    if viewing.seat is not None and not viewing.preferences.pictures:
        return viewing.words("prompt-goal-short")  # and its buttons say what they do
    prompt = viewing.words("prompt-card") if _may_move(viewing) else ""
    return f"-# {viewing.words('prompt-goal')} {prompt}".rstrip()


def _last_row(viewing: Viewing, *, hint: bool) -> list[Button]:
    row = [viewing.table_button("button-pad", "hand")] if viewing.public else []
    if hint and viewing.table.allows_hints:
        row.append(viewing.table_button("button-hint", "hint"))
    return [*row, viewing.leave_button()]


def _card(viewing: Viewing, view: View, moves: list[Move]) -> Body:
    words, cell = viewing.words, moves[0].cell
    assert cell is not None
    grid = view.grids[view.turn]
    card = grid[cell - 1]
    assert card is not None
    turns = [move for move in moves if move.kind in ("flip", "rotate")]
    across, down = _slide_rows(viewing, cell, moves, width(grid))
    # Three rows of moves leave room for a finger only if each keeps to one line of a phone.
    is_tight = viewing.preferences.pictures and _fit_a_phone(across)
    turn_buttons = [_turn_button(viewing, move, short=is_tight) for move in turns]
    slides: Row = across
    if viewing.preferences.pictures and not is_tight:
        slides, down = [_slide_menu(viewing, cell, moves)], []
    if swaps := [move for move in moves if move.kind == "swap"]:
        with_pile = words("button-swap-pile-short" if is_tight else "button-swap-pile")
        # Below the rows that its targets will fill.
        down.append(
            viewing.move_button(with_pile, swaps[0])
            if view.options.solitaire
            else viewing.pick_button(words("button-swap"), f"swap {cell}")
        )
    menu = _preview_menu(viewing, view, moves)
    back = [viewing.back_button()]
    rows: list[Row] = [turn_buttons, slides, *([down] if down else []), back, [menu]]
    prompt = words("prompt-action", cell=cell)
    if viewing.preferences.pictures:
        return Body(chromawerks.choices(grid, cell, viewing.scene), prompt, rows)
    shows = (_turn_in_words(viewing, view, move, card) for move in turns)
    back.append(_full_grid_button(viewing))
    return _in_words(lines(prompt, pad_in_words.chosen_card(view, cell, words), *shows), rows)


def _turn_in_words(viewing: Viewing, view: View, move: Move, card: cards.Card) -> str:
    """What the card would show, and any blocks that this would win or lose.

    A puzzle leaves the blocks out, since they would solve a short one.
    """
    words = viewing.words
    side = chromawerks.side_text(cards.face(turned(card, move)), words)
    shows = words("text-choice", action=words(_turn_label(viewing, move.axis)), side=side)
    if viewing.scene.puzzle_actions:
        return shows
    change = _block_change(view, move, words)
    return shows if change == words("preview-no-change") else f"{shows} {change}"


def _turn_button(viewing: Viewing, move: Move, *, short: bool) -> Button:
    if short and move.axis:
        label, emoji = viewing.words(f"button-flip-short-{move.axis}"), None
    else:
        label, emoji = viewing.words(_turn_label(viewing, move.axis)), _TURN_EMOJI[move.axis]
    return viewing.move_button(label, move, ButtonStyle.primary, emoji)


def _turn_label(viewing: Viewing, axis: str | None) -> str:
    """With a picture, the buttons reuse its captions, which are shorter."""
    if viewing.preferences.pictures:
        return f"picture-flip-{axis}" if axis else "picture-rotate"
    return f"button-turn-{axis or 'round'}"


def _slide_rows(viewing: Viewing, cell: int, moves: list[Move], size: int) -> list[list[Button]]:
    """Those along the card's row, then those along its column."""
    across: list[Button] = []
    down: list[Button] = []
    for move in moves:
        if move.kind == "slide" and move.other is not None:
            in_row = (cell - 1) // size == (move.other - 1) // size
            row, arrows = (across, ("⬅️", "➡️")) if in_row else (down, ("⬆️", "⬇️"))
            label = viewing.words("button-slide", cell=move.other)
            arrow = None if viewing.preferences.pictures else arrows[move.other > cell]
            row.append(viewing.move_button(label, move, emoji=arrow))
    return [across, down]


def _fit_a_phone(slides: list[Button]) -> bool:
    """Beside Swap, on one line: under a picture there is no room for another."""
    return sum(len(button.label) for button in slides) <= _SLIDE_LETTERS


def _slide_menu(viewing: Viewing, cell: int, moves: list[Move]) -> Menu:
    table, words = viewing.table, viewing.words
    offered = [Option(action_text(m, words), str(m)) for m in moves if m.kind == "slide"]
    custom_id = button_id("move", table.id, table.move_stamp)
    return Menu(words("menu-slide", cell=cell), custom_id, offered)


def _swap_targets(viewing: Viewing, view: View, moves: list[Move]) -> Body:
    mine = moves[0].cell

    def button(cell: int) -> Button:
        move = Move("swap", mine, cell)
        label = _cell_label(viewing, "button-their-card", cell)
        return viewing.move_button(label, move, ButtonStyle.danger)._replace(
            disabled=move not in moves
        )

    back = viewing.pick_button(viewing.words("button-back"), str(mine))
    pad, prompt = (
        _pad(view.grids[1 - view.turn], button),
        viewing.words("prompt-their-card", cell=mine),
    )
    if viewing.preferences.pictures:
        return Body(_table(viewing, large=1 - view.turn, chosen=mine), prompt, [*pad, [back]])
    text = lines(prompt, pad_in_words.swap_offers(view, moves, viewing.words))
    return _in_words(text, [*pad, [back, _full_grid_button(viewing)]])


def _block_change(view: View, move: Move, words: Words) -> str:
    """Blocks gained or lost. The card that a solitaire's Swap would bring is hidden."""
    if move.kind == "swap" and move.other is None:
        return words("preview-unknown")
    changes = []
    for seat, grid in enumerate(grids_after(view.grids, view.turn, move)):
        if grid == view.grids[seat]:
            continue
        had, has = _blocks_before(view.grids[seat]), complete_blocks(grid)
        if has == had:
            continue
        old, new = {block.cells for block in had}, {block.cells for block in has}
        whose = "you" if seat == view.turn else "they"
        for verb, blocks in (("gain", new - old), ("lose", old - new)):
            if blocks:
                changes.append(words(f"preview-{whose}-{verb}", count=len(blocks)))
    return " ".join(changes) or words("preview-no-change")


def _preview_menu(viewing: Viewing, view: View, moves: list[Move]) -> Menu:
    words = viewing.words
    offered = [_preview_option(move, _block_change(view, move, words), words) for move in moves]
    return Menu(words("menu-preview"), button_id("pick", viewing.table.id), offered)


@lru_cache(maxsize=512)
def _preview_option(move: Move, change: str, words: Words) -> Option:
    return Option(action_text(move, words), PREVIEW + str(move), change)


def _preview(viewing: Viewing, view: View, move: Move) -> Body:
    words = viewing.words
    text = words(
        "prompt-preview", action=action_text(move, words), change=_block_change(view, move, words)
    )
    rows = [
        [viewing.move_button(words("button-make-move"), move, ButtonStyle.success)],
        [viewing.pick_button(words("button-back"), str(move.cell))],
    ]
    if viewing.preferences.pictures:
        return Body(chromawerks.preview(view, move, viewing.scene, _focus(viewing)), text, rows)
    if move.kind == "swap" and move.other is None:
        return _in_words(text, rows)
    after = view._replace(grids=grids_after(view.grids, view.turn, move))
    return _in_words(lines(text, pad_in_words.after_move(viewing, after)), rows)


def _draft(viewing: Viewing, view: View) -> Body:
    words, names = viewing.words, viewing.scene.names
    with_room = [seat for seat in (view.turn, 1 - view.turn) if empty_cells(view.grids[seat])]
    owner = next((seat for seat in with_room if viewing.pick == f"grid {seat}"), with_room[0])
    grid = view.grids[owner]

    def button(cell: int) -> Button:
        label = _cell_label(viewing, "button-place", cell)
        style = ButtonStyle.primary if owner == view.turn else ButtonStyle.danger
        place = viewing.move_button(label, Move("place", cell, grid=owner), style)
        return place._replace(disabled=grid[cell - 1] is not None or not _may_move(viewing))

    pad, last_row = _pad(grid, button), _last_row(viewing, hint=False)
    in_words = viewing.seat is not None and not viewing.preferences.pictures
    if not _may_move(viewing):
        if not in_words:
            return Body(_table(viewing), "", [*pad, last_row])
        text = pad_in_words.card_to_place(viewing, view, owner)
        return _in_words(text, [*pad, [_full_grid_button(viewing)], last_row])
    other_grid = [
        viewing.pick_button(words("button-other-grid", player=names[seat]), f"grid {seat}")
        for seat in with_room
        if seat != owner
    ]
    pictures = viewing.preferences.pictures
    key = "prompt-place-short" if pictures else "prompt-place"
    prompt = words(key, player=viewing.text_scene.names[owner])
    if in_words:
        text = lines(pad_in_words.card_to_place(viewing, view, owner), prompt)
        return _in_words(text, [*pad, [*other_grid, _full_grid_button(viewing)], last_row])
    # Five rows leave no room to tell the last placing, which the picture marks.
    marked = pictures and not any(turn.missed for turn in viewing.table.recent)
    rows = [*pad, other_grid, last_row]
    return Body(_table(viewing, large=owner), prompt, rows, is_step=marked)
