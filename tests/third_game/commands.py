"""Tally's buttons, and /tally."""

from discord.ext import commands

from cogs.core.reply import Reply
from cogs.core.routing import slash
from cogs.games.base import GameCommands
from cogs.servers.settings import change_settings
from cogs.tables.new_table import open_table
from cogs.tables.screens.viewing import Body
from data.servers import server_settings
from engine.games import GAMES
from service.tables import lobby
from tests.third_game import renderer
from tests.third_game.rules import WORTH


def body(viewing):
    picture = renderer.table(viewing.view, viewing.scene) if viewing.preferences.pictures else None
    cards = [viewing.move_button(card, card) for card in WORTH]
    return Body(picture, rows=[cards, [viewing.leave_button()]])


def settings_line(settings, words):
    return words("tally-settings", **settings.options_for(GAMES["tally"]))


class TallyCommands(GameCommands, commands.GroupCog, group_name="tally", group_description="Tally"):
    @slash("tally new")
    async def new(self, reply: Reply, alone: bool = False):
        settings = await server_settings.load(self.db, reply.guild_id)
        options = {**settings.options_for(GAMES["tally"]), "alone": alone}
        table = lobby.new_table("tally", reply.venue, reply.player, options, pace=settings.pace)
        if alone:
            table = lobby.start(table, reply.user_id)
        await open_table(self.tables, self.presenter, reply, table, settings)

    @slash("tally goal")
    async def goal(self, reply: Reply, goal: int):
        await change_settings(self.tables, reply, goal=goal)
