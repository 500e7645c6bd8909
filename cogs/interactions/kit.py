"""What a cog is given to work with."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

import discord

from cogs.interactions.answering import Answering
from cogs.interactions.presenter import Presenter
from cogs.interactions.table_presenter import TablePresenter
from cogs.publishing.publisher import Publisher
from data.storage.database import Database
from service.events.event_changes import Events
from service.seeking.queue import SearchQueue
from service.table_changes import Tables
from service.workers import Workers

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
    events: Events  # tournaments and series; requests wait their turn in this one instance
    queue: SearchQueue
    messages: Presenter
    services: dict[object, Any] = field(default_factory=dict)

    def service(self, kind: Callable[[Tables, Workers], T]) -> T:
        """This bot's one instance of a service that keeps things in memory."""
        if kind not in self.services:
            self.services[kind] = kind(self.tables, self.workers)
        return cast(T, self.services[kind])
