"""Wires each registered game's commands."""

from pkgutil import resolve_name

from cogs.coaching.coach import Coach
from cogs.core.answering import Answering
from cogs.core.routing import Feature
from cogs.games.registry import SCREENS
from cogs.puzzles.daily import PuzzleOpener
from cogs.tables.presenter import TablePresenter
from service.tables.table_changes import Tables


def setup(
    answering: Answering,
    tables: Tables,
    presenter: TablePresenter,
    coach: Coach,
    daily: PuzzleOpener,
) -> list[Feature]:
    names = (name for game in SCREENS.values() for name in game.cogs)
    return [
        resolve_name(name)(answering, tables.db, tables, presenter, coach, daily) for name in names
    ]
