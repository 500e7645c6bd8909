"""Wires the daily puzzle."""

from cogs.core.answering import Answering
from cogs.core.routing import Feature
from cogs.puzzles.daily import DailyButtons, DailyPuzzle
from service.tables.table_changes import Tables


def setup(answering: Answering, tables: Tables, daily: DailyPuzzle) -> list[Feature]:
    return [DailyButtons(answering, daily, tables)]
