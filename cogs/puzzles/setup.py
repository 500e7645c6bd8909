"""Wires the daily puzzle."""

from cogs.core.answering import Answering
from cogs.core.routing import Feature
from cogs.puzzles.daily import DailyButtons, PuzzleOpener
from service.tables.table_changes import Tables


def setup(answering: Answering, tables: Tables, daily: PuzzleOpener) -> list[Feature]:
    return [DailyButtons(answering, daily, tables)]
