"""What a cog is given to work with."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

import discord

from cogs.core.answering import Answering
from cogs.delivery.presenter import Presenter
from cogs.delivery.publisher import Publisher
from cogs.tables.presenter import TablePresenter
from data.storage.database import Database
from service.matchmaking.queue import SearchQueue
from service.tables.table_changes import Tables
from service.tournaments.tournament_changes import Tournaments
from service.workers.pool import Workers

T = TypeVar("T")


@dataclass(frozen=True)
class Kit:
    client: discord.Client
    db: Database
    tables: Tables
    workers: Workers
    answering: Answering
    presenter: TablePresenter
    publisher: Publisher
    events: Tournaments  # tournaments and series; requests wait their turn in this one instance
    queue: SearchQueue
    messages: Presenter
    services: dict[object, Any] = field(default_factory=dict)

    def service(self, kind: Callable[[Tables, Workers], T]) -> T:
        """This bot's one instance of a service that keeps things in memory."""
        if kind not in self.services:
            self.services[kind] = kind(self.tables, self.workers)
        return cast(T, self.services[kind])
