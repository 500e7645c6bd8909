"""Wires the menu."""

from cogs.core.answering import Answering
from cogs.core.routing import Feature
from cogs.menu.pages import MenuPages
from cogs.menu.starting import MenuStarts
from cogs.tables.presenter import TablePresenter
from service.tables.table_changes import Tables


def setup(answering: Answering, tables: Tables, presenter: TablePresenter) -> list[Feature]:
    return [MenuPages(answering, tables.db), MenuStarts(answering, tables, presenter)]
