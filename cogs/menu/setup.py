"""Wires the menu."""

import discord

from cogs.core.answering import Answering
from cogs.core.routing import Feature
from cogs.delivery.publisher import Publisher
from cogs.menu.greeter import Greeter
from cogs.menu.pages import MenuPages
from cogs.menu.starting import MenuStarts
from cogs.tables.presenter import TablePresenter
from service.tables.table_changes import Tables
from service.workers.pool import Workers


def setup(
    answering: Answering,
    client: discord.Client,
    tables: Tables,
    presenter: TablePresenter,
    publisher: Publisher,
    workers: Workers,
) -> list[Feature]:
    return [
        MenuPages(answering, tables.db, workers),
        MenuStarts(answering, tables, presenter, publisher),
        Greeter(answering, client, tables.db, tables.now, publisher.courier, workers),
    ]
