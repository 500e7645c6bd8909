"""The daily puzzle's part of the screens: its result, the line to share, and its buttons."""

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.formatting import day_text, timestamp
from cogs.core.message import Button, lines
from cogs.puzzles.practice_buttons import buttons_after_a_try
from cogs.tables.screens.viewing import Viewing
from data.durations import DAY
from data.tables.model import Status, Table
from render.words import Words

_MOST_MARKS = 10  # for actions over par, in the line to share


def play_button(words: Words) -> Button:
    """Under a shared result, and under the daily post."""
    return Button(words("button-play-daily"), button_id("play-daily"), ButtonStyle.success)


def remind_button(words: Words) -> Button:
    return Button(words("button-remind-me"), button_id("remind-me"))


def puzzle_terms(viewing: Viewing, *, is_step: bool) -> str | None:
    """On every screen of a running try. Before the first action, the game tells the goal."""
    table, words = viewing.table, viewing.words
    if not (table.is_daily and table.is_open and table.par):
        return None
    goal = "-# " + words("prompt-goal-short") if table.move_count and not is_step else None
    return lines(words("daily-terms", par=table.par[0]), goal)


def puzzle_result(viewing: Viewing) -> str:
    """What a finished puzzle adds to a solitaire's result."""
    share = _streak_and_share_line(viewing) if is_solved_puzzle(viewing.table) else None
    return lines(share, _next_puzzle(viewing))


def puzzle_buttons(viewing: Viewing) -> list[Button]:
    """Under a finished puzzle."""
    table = viewing.table
    assert table.day is not None
    board = Button(viewing.words("button-leaderboard"), button_id("open-day", table.day))
    remind = remind_button(viewing.words)
    if viewing.voided or not is_solved_puzzle(table):
        return [board, remind]
    share = viewing.table_button("button-share-daily", "share-daily", ButtonStyle.success)
    return [share, board, remind]


def practice_row(viewing: Viewing) -> list[Button]:
    """Under a try that is over, however it ended."""
    assert viewing.table.day is not None
    return buttons_after_a_try(viewing.words, viewing.table.day)


def is_solved_puzzle(table: Table) -> bool:
    if not table.is_daily or table.status is not Status.FINISHED:
        return False
    return table.outcome is not None and table.outcome.winner == 0


def spoiler_free_line(table: Table, words: Words) -> str:
    """It tells how well the puzzle went, and nothing of how it is solved."""
    outcome = table.outcome
    assert table.day is not None and table.par is not None
    assert outcome is not None and outcome.actions is not None
    par = table.par[0]
    helps = "💡" * table.hinted + "↩️" * bool(table.undone)
    return words(
        "daily-share",
        date=day_text(table.day),
        actions=outcome.actions,
        par=par,
        marks="⚙️" * par + "🔧" * min(outcome.actions - par, _MOST_MARKS) + helps,
    )


def _streak_and_share_line(viewing: Viewing) -> str:
    words, line = viewing.words, spoiler_free_line(viewing.table, viewing.words)
    streak = words("daily-streak", count=viewing.streak) if viewing.streak else None
    return lines(streak, words("daily-share-this"), f"`{line}`")


def _next_puzzle(viewing: Viewing) -> str:
    assert viewing.table.day is not None
    comes_at = (viewing.table.day + 1) * DAY
    if viewing.table.changed_at >= comes_at:
        return viewing.words("daily-next-is-out")
    return viewing.words("daily-next", time=timestamp(comes_at))
