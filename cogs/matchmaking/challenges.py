"""Challenging people: a command's opponents, and the entry in a member's context menu."""

from dataclasses import dataclass
from typing import Any

import discord
from discord import ButtonStyle, app_commands

from cogs.core.buttons import button_id
from cogs.core.formatting import board_name
from cogs.core.message import Button, Menu, Option, Screen, in_rows
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed, translated
from cogs.core.safe_text import escaped
from cogs.core.whereabouts import name_of, username_of
from cogs.tables.new_table import open_table
from cogs.tables.presenter import TablePresenter
from data.servers import server_settings
from data.storage.database import Database
from engine.errors import Refusal
from engine.games import GAMES
from render.words import Words
from service.tables import admission, lobby
from service.tables.pacing import PACES
from service.tables.table_changes import Tables

# A name travels in a button's id, where a colon would end it.
_COLON_IN_AN_ID = "\N{MODIFIER LETTER COLON}"


def guests(reply: Reply, *users: discord.User | None) -> list[lobby.Player]:
    given = [user for user in users if user is not None]
    if any(user.bot for user in given):
        raise Refusal("challenge-bot")
    asked = reply.interaction
    return [lobby.Player(u.id, name_of(u, asked), username=username_of(u, asked)) for u in given]


@dataclass(eq=False)
class Challenges(Feature):
    tree: app_commands.CommandTree[Any]
    db: Database
    tables: Tables
    presenter: TablePresenter

    async def cog_load(self) -> None:
        entry = app_commands.ContextMenu(name=translated("menu-challenge"), callback=self._chosen)
        self.tree.add_command(entry)

    async def _chosen(self, interaction: discord.Interaction, user: discord.User) -> None:
        async def offer_games(reply: Reply) -> None:
            [guest] = guests(reply, user)
            if guest.id == reply.user_id:
                raise Refusal("challenge-yourself")
            db, now = self.db, self.tables.now()
            await admission.check_challenge(db, reply.guild_id, reply.user_id, [guest.id], now)
            settings = await server_settings.load(db, reply.guild_id)
            await reply.send(_choice_of_game(guest, settings.pace, reply.words))

        await self.answering.run(interaction, offer_games)

    @pressed("challenge-pace")
    async def choose_pace(self, reply: Reply, user_id: int, name: str, pace: str) -> None:
        if pace not in PACES:
            raise Refusal("button-unknown")
        await reply.show(_choice_of_game(_guest(user_id, name), pace, reply.words))

    @pressed("challenge")
    async def challenge(self, reply: Reply, game: str, pace: str, user_id: int, name: str) -> None:
        if game not in GAMES:
            raise Refusal("button-unknown")
        settings = await server_settings.load(self.db, reply.guild_id)
        options, guest = settings.options_for(GAMES[game]), _guest(user_id, name)
        table = lobby.new_table(
            game, reply.venue, reply.player, options, pace=pace, challenged=guest
        )
        await open_table(self.tables, self.presenter, reply, table, settings)


def _guest(user_id: int, name: str) -> lobby.Player:
    return lobby.Player(user_id, name.replace(_COLON_IN_AN_ID, ":"))


def _choice_of_game(guest: lobby.Player, pace: str, words: Words) -> Screen:
    whom = guest.id, guest.name.replace(":", _COLON_IN_AN_ID)
    games = [
        Button(
            board_name(game, words), button_id("challenge", game, pace, *whom), ButtonStyle.primary
        )
        for game in GAMES
    ]
    paces = [Option(words(f"pace-{each}"), each, None, each == pace) for each in PACES]
    menu = Menu(words("menu-pace"), button_id("challenge-pace", *whom), paces)
    return Screen(words("challenge-which", player=escaped(guest.name)), [[menu], *in_rows(games)])
