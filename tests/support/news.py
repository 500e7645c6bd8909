"""A server with a moderator and an announcements channel, and ways to its next midnight."""

import discord

from data.announcements.announcements import GRACE, AnnouncementKind
from tests.data.finishes import play, solve_daily
from tests.support.messages import private_note

MODERATOR = discord.Permissions(manage_guild=True, manage_messages=True, manage_roles=True)


class Newsroom:
    def __init__(self, club):
        self.club, self.backend = club, club.env.backend
        self.moderator = club.add_member("Mod", MODERATOR)
        self.channel = club.guild.create_text_channel("news")

    @property
    def now(self):
        return self.club.env.now().timestamp()

    @property
    def today(self):
        return AnnouncementKind.DAY.period_at(self.now)

    async def settings(self, by=None, **options):
        await self.club.env.settle()
        result = await (by or self.moderator).slash(self.club.channel, "settings", **options)
        self.panel = result.response.message
        return private_note(result)

    async def solve(self, person, actions=6, days_ago=0, **details):
        here = {"guild": self.club.guild.id, **details}
        await solve_daily(self.club.bot.db, person.id, self.today - days_ago, actions, **here)

    async def win(self, winner, loser, board="chromeld"):
        here = {"guild": self.club.guild.id, "at": self.now, "board": board}
        await play(self.club.bot.db, winner.id, loser.id, **here)

    async def end(self, kind):
        """The bot is down until a minute before, which spares the simulator a month of timers."""
        await self.club.restart(after=kind.due_at(kind.period_at(self.now)) - 60 - GRACE - self.now)
        await self.club.wait(120)

    def posted(self, sign=""):
        return [message for message in self.channel.history() if sign in message.content]

    def holders(self, role):
        members = self.backend.get_guild(self.club.guild.id).members
        return {user_id for user_id, member in members.items() if role.id in member.role_ids}
