"""The page of past daily puzzles, and what an unranked try says of itself."""

from dataclasses import dataclass

from cogs.core.buttons import page_buttons, page_line
from cogs.core.formatting import day_text
from cogs.core.message import Button, Screen, in_rows, lines
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.menu.buttons import puzzle_button
from cogs.puzzles.buttons import puzzles_button
from cogs.puzzles.practice_buttons import day_button, past_days_button
from data.puzzles.attempts import Attempt
from engine.errors import Refusal
from render.words import Words
from service.tables.table_changes import Tables

_DAYS_PER_ROW, _DAYS_PER_PAGE, _PAGES = 2, 6, 15


@dataclass(eq=False)
class PastDays(Feature):
    tables: Tables

    @pressed("past-days")
    async def show(self, reply: Reply, page: int) -> None:
        if not 0 <= page < _PAGES:
            raise Refusal("button-unknown")
        words, latest = reply.words, self.tables.today() - 1 - page * _DAYS_PER_PAGE
        days = [
            day_button(day_text(day), day) for day in range(latest, latest - _DAYS_PER_PAGE, -1)
        ]
        rows = [
            *in_rows(days, _DAYS_PER_ROW),
            page_buttons(words, page, _PAGES, "past-days"),
            [puzzle_button(words), puzzles_button(words)],
        ]
        await reply.show(
            Screen(lines(words("past-days-page"), page_line(words, page, _PAGES)), rows)
        )


def daily_caption(attempt: Attempt, words: Words) -> str:
    return "-# " + words("daily-unranked", date=day_text(int(attempt.tag)))


def daily_onward(attempt: Attempt, words: Words) -> Button:
    return past_days_button(words)
