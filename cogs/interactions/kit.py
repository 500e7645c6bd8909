"""What a cog is given to work with."""

from dataclasses import dataclass

import discord

from cogs.interactions.answering import Answering
from cogs.interactions.presenter import Presenter
from cogs.publishing.publisher import Publisher
from data.storage.database import Database
from service.games.chromawerks.coaching import Coach
from service.table_changes import Tables
from service.workers import Workers


@dataclass(frozen=True)
class Kit:
    client: discord.Client
    db: Database
    tables: Tables
    workers: Workers
    coach: Coach
    answering: Answering
    presenter: Presenter
    publisher: Publisher
