"""What every game's hints and reviews share on screen."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.formatting import board_name
from cogs.core.message import Button, Screen
from cogs.tables.screens.viewing import Viewing
from engine.coaching import Reviewed

TRY = "try "  # starts the pick of a move that a player tries in a review


class CoachScreens(NamedTuple):
    """A game's part. A review's screens leave one row free for the pages' buttons."""

    # Adds a hint to the player's panel. The flag is set by a `hint-action` button.
    hint: Callable[[Viewing, Any, Screen, bool], Screen]
    overview: Callable[[Viewing, Any], Screen]
    # Gets the finding's page, from 1. `viewing.pick` is that of the pressed `review_button`.
    finding: Callable[[Viewing, Any, int], Screen]
    # The same page after a try, which it also gets as the game's coach judged it.
    tried: Callable[[Viewing, Any, int, Any], Screen] | None = None


def review_button(
    viewing: Viewing,
    label: str,
    page: int,
    pick: str = "",
    style: ButtonStyle = ButtonStyle.secondary,
    emoji: str | None = None,
) -> Button:
    return Button(label, review_id(viewing, page, pick), style, emoji)


def review_id(viewing: Viewing, page: int, *pick: str) -> str:
    """A menu gives no pick: its chosen value becomes one."""
    return button_id("review-page", viewing.table.id, page, *pick)


def as_played(viewing: Viewing, move_index: int, move: str) -> str:
    """A move's words, which say so if its player did not choose it."""
    changes = (each for each in viewing.table.handovers if each.seat == viewing.seat)
    if any(move_index < each.move_count for each in changes):
        return viewing.words("review-before-you", move=move)
    by_clock = move_index in viewing.table.clock_moves
    return viewing.words("review-by-clock", move=move) if by_clock else move


def review_page(
    screens: CoachScreens, viewing: Viewing, review: Reviewed, page: int, tried: Any = None
) -> Screen:
    """Page 0 is the overview, and each finding has one more."""
    words, count = viewing.words, len(review.findings)
    page = min(max(page, 0), count)
    if not page:
        screen = screens.overview(viewing, review)
    elif tried and screens.tried:
        screen = screens.tried(viewing, review, page, tried)
    else:
        screen = screens.finding(viewing, review, page)
    row = []
    if page:
        back = words("button-review-overview" if page == 1 else "button-previous")
        row.append(review_button(viewing, back, page - 1))
    if page < count:
        onward = words("button-review-finding", number=page + 1, count=count)
        style = ButtonStyle.secondary if page else ButtonStyle.primary
        row.append(review_button(viewing, onward, page + 1, style=style))
    return replace(screen, rows=[*screen.rows, row])


def hint_question(viewing: Viewing) -> Screen:
    """A hint keeps a solitaire off the boards, so it asks first."""
    table, words = viewing.table, viewing.words
    key = "ask-hint-daily" if table.is_daily else "ask-hint"
    agree = viewing.table_button("button-hint-now", "hint-agreed", ButtonStyle.danger)
    return Screen(words(key, game=board_name(table.board, words)), [[viewing.back_button(), agree]])
