"""A tournament at the club, run through its commands and buttons."""

import discord
from simcord import ChannelHandle

from cli.simulator.internals import as_the_bot
from data.tournaments import tournament_queries
from service.tables import lobby
from service.tournaments.tournament_changes import Tournaments
from tests.support.messages import buttons


class Hall:
    def __init__(self, club):
        self.club = club
        self.host = club.add_member("Hal", discord.Permissions(manage_events=True))

    async def new(self, game="chromawerks", format="swiss", channel=None, **options):
        channel = channel or self.club.channel
        return await self.host.slash(channel, "tournament new", game=game, format=format, **options)

    async def sign_up(self, game="chromawerks", format="swiss", players=4, **options):
        await self.new(game, format, **options)
        for person in self.club.people[:players]:
            await self.press(person, "Join")

    async def start(self, game="chromawerks", format="swiss", players=4, **options):
        await self.sign_up(game, format, players, **options)
        await self.press(self.host, "Start")

    async def crowd(self, count, name="Player {}"):
        """Entrants who only take up room."""
        tournament = await self.tournament()
        members = [self.club.add_member(f"Crowd {number}") for number in range(count)]
        with as_the_bot(self.club.env):
            for number, member in enumerate(members):
                player = lobby.Player(member.id, name.format(number))
                await Tournaments(self.club.bot.tables).join(tournament.id, player)
            self.club.bot.publisher.show(tournament.id)
        await self.club.env.settle()

    async def tournament(self):
        db = self.club.bot.db
        first, *_ = await tournament_queries.listing(db, self.club.guild.id, self.host.id)
        return await tournament_queries.load(db, first.id)

    def messages(self, channel=None):
        """The public ones that are a tournament's own, rather than one of its tables."""
        return [
            message
            for message in (channel or self.club.channel).history()
            if not message.flags.ephemeral
            and message.author.bot
            and message.content.startswith("**")
            and all(each.custom_id.startswith("event-") for each in buttons(message))
        ]

    @property
    def message(self):
        [message] = self.messages()
        return message

    async def press(self, person, label):
        return await self.club.press(person, self.message, label)

    async def table(self, person):
        return await Tournaments(self.club.bot.tables).table_of(
            (await self.tournament()).id, person.id
        )

    def channel_of(self, table):
        stored = self.club.env.backend.get_channel(table.channel_id)
        return ChannelHandle(self.club.env, self.club.guild, stored)

    async def resign(self, person):
        channel = self.channel_of(await self.table(person))
        question = (await person.slash(channel, "resign")).response.message
        [yes] = [each for each in buttons(question) if each.label.startswith("Yes")]
        await self.club.press(person, question, yes.label)

    async def play_round(self):
        """At each table, whoever is first in the club's list wins."""
        tables = [await self.table(person) for person in self.club.people]
        for table in {each.id: each for each in tables if each}.values():
            seated = [each for each in self.club.people if table.seat_of(each.id) is not None]
            for loser in seated[1:]:
                await self.resign(loser)

    async def manage(self, *steps):
        """Each step is a button's label, or a menu's action with the value to choose."""
        result = await self.press(self.host, "Manage")
        for step in steps:
            message = result.response.message
            if isinstance(step, str):
                result = await self.club.press(self.host, message, step)
            else:
                result = await self.club.choose(self.host, message, *step)
        return result
