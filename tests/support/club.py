"""The real bot in a simulated server, with people to play at it."""

from contextlib import asynccontextmanager
from dataclasses import replace
from unittest.mock import patch

import discord
import simcord

from cli.simulator.internals import as_the_bot, base_payload, serializers
from cli.simulator.steady import SteadyEnv
from cogs.client import ChromatableBot
from data.tables import table_queries
from data.tables.model import Status
from engine.record import Record
from service.settings import Settings
from tests.strict_discord.backend import StrictBackend
from tests.support.messages import buttons, find_button

NAMES = ("Ann", "Ben", "Cat", "Dan", "Eve")
# The simulator waits out, in real time, any timer that is less than its 5 s of patience away.
# A longer pause leaves the computers to `advance_time`.
COMPUTER_PAUSE = 8.0


def settings_for(database, **changes):
    quick = {"computer_pause": COMPUTER_PAUSE, "workers": 1}
    if "backup_folder" not in changes:
        quick["backups_kept"] = 0
    return Settings(**{"token": None, "database": str(database), **quick, **changes})


@asynccontextmanager
async def open_club(database, **changes):
    settings = settings_for(database, **changes)
    env = SteadyEnv(ChromatableBot(settings))
    env.backend = StrictBackend()
    await env.start()
    try:
        yield Club(env, settings)
    finally:
        await env.bot.close()
        await env.shutdown()
    assert not env.errors


class Club:
    def __init__(self, env, settings):
        self.env = env
        self.settings = settings
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.members = {}
        self.people = [self.add_member(name) for name in NAMES]
        self.ann, self.ben, self.cat, self.dan, self.eve = self.people

    @property
    def bot(self):
        return self.env.bot

    def add_member(self, name, permissions=None):
        roles = [self.guild.create_role(name, permissions=permissions)] if permissions else []
        member = self.guild.add_member(self.env.create_user(name), roles=roles)
        self.members[member.id] = member
        return member

    async def grant_bot(self, *names):
        """Permissions beyond the invite link's, in the whole server."""
        self.env.backend.grant_bot(self.guild.id, *names)
        await self.env.settle()

    async def wait(self, seconds):
        """Let time pass, in steps that the simulator has the patience for."""
        while seconds > 0:
            await self.env.advance_time(step := min(seconds, 600))
            seconds -= step

    async def restart(self, after=0):
        """Stop the bot, and start a new one on the same database `after` seconds later."""
        await self.bot.close()
        await self.env.advance_time(after)
        await self.env.restart_bot(ChromatableBot(self.settings))
        await self.env.settle()

    async def table(self, person=None):
        """The latest table of a player, as it is stored now."""
        found = await table_queries.of_player(self.bot.db, (person or self.ann).id, seated=False)
        return max(found, key=lambda table: (table.is_open, table.state is None, table.changed_at))

    async def record(self, person=None):
        return await table_queries.record_of(self.bot.db, await self.table(person))

    async def mover(self, person=None):
        """Who is to move at this player's table; None for a computer."""
        table = await self.table(person)
        return self.members.get(table.seats[table.turn].user_id)

    def table_message(self, channel=None):
        """The channel's latest public message that is not a nudge."""
        public = [m for m in (channel or self.channel).history() if not m.flags.ephemeral]
        return [message for message in public if not message.content.startswith("<@")][-1]

    def dm(self, person):
        return person.user.dm_channel.history()[-1]

    async def press(self, person, message, label):
        button = find_button(message, label)
        return await self._actor(person, message).click(message, custom_id=button.custom_id)

    async def choose(self, person, message, menu_action, *values):
        controls = [child for row in message.components for child in row.children]
        menus = [each for each in controls if isinstance(each, discord.SelectMenu)]
        [menu] = [each for each in menus if each.custom_id.split(":")[0] == menu_action]
        return await self._actor(person, message).select(message, values, custom_id=menu.custom_id)

    def _actor(self, person, message):
        return person if message.channel.id != person.user.dm_channel.id else person.user

    def send_press(self, person, message, custom_id):
        """A raw press, which may be stale or race with others. Call `env.settle()` after."""
        backend = self.env.backend
        channel_id = message.channel.id
        record, payload = base_payload(
            backend,
            type=3,
            channel_id=channel_id,
            guild_id=backend.get_channel(channel_id).guild_id,
            user_id=person.id,
            data={"custom_id": custom_id, "component_type": 2},
        )
        stored = backend.get_message(channel_id, message.id)
        payload["message"] = dict(serializers.message_payload(backend, stored))
        record.source_message_id = message.id
        backend.emit("INTERACTION_CREATE", payload)
        return simcord.InteractionResult(self.env, record)

    async def press_raw(self, person, message, custom_id):
        result = self.send_press(person, message, custom_id)
        await self.env.settle()
        return result

    async def lobby(self, game, players=2, channel=None, **options):
        channel = channel or self.channel
        await self.ann.slash(channel, f"{game} new", **options)
        for person in self.people[1:players]:
            await self.press(person, self.table_message(channel), "Join")
        return self.table_message(channel)

    async def start(self, game, players=2, channel=None, **options):
        lobby = await self.lobby(game, players, channel, **options)
        if (await self.table()).status is Status.LOBBY:  # unless computers filled its seats
            await self.press(self.ann, lobby, "Start")
        return await self.table()

    async def start_from(self, game, position, players=2, channel=None, **options):
        """A game from a set position, with Ann in seat 0, Ben in seat 1 and so on."""
        with patch("service.tables.table_requests.dealt_if_filled", lambda table: table):
            await self.lobby(game, players, channel, **options)
        table = await self.table()
        state = Record(game, len(table.seats), 1, table.options, position).start()
        started = replace(table, status=Status.RUNNING, seed=1, position=position, state=state)
        with as_the_bot(self.env):
            await self.bot.tables.save(table, started)
            self.bot.publisher.show(table.id)
        await self.env.settle()
        return await self.table()

    async def hand(self, person, channel=None):
        return (await person.slash(channel or self.channel, "hand")).response.message

    async def move_by_buttons(self, person, message, chooser):
        """Tap through to a move on a hand or pad, as a person would. Gives the last message."""
        while True:
            offered = [
                button
                for button in buttons(message)
                if button.custom_id.split(":")[0] in ("move", "pick")
                and not button.custom_id.endswith((":give-up", ":"))
            ]
            button = chooser(offered)
            result = await self._actor(person, message).click(message, custom_id=button.custom_id)
            message = result.response.message
            if button.custom_id.startswith("move:"):
                return message
