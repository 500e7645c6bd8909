"""Two people in simcord's Discord, who open a table and play at random by its buttons."""

import random
from collections.abc import Awaitable, Callable
from typing import Any

from simcord import interactions
from simcord.backend import Backend, serializers
from simcord.backend.models import Interaction, Message

from benchmarks.filling import Spot
from cogs.screens.games import SCREENS
from data import tables
from data.database import Reader
from data.table import Table

COMMAND, PRESS = 2, 3
_OPTION_TYPES = {str: 3, int: 4}
# Brings an interaction to the bot, and returns once it is answered.
Deliver = Callable[[Interaction, dict[str, Any]], Awaitable[None]]


class NotOffered(LookupError):
    """The button is not there, or not yet."""


def make_spots(backend: Backend, count: int) -> list[Spot]:
    """A server with this many channels, and two members for each."""
    guild = backend.create_guild("Club")
    spots = []
    for number in range(count):
        first, second = (backend.make_user(f"{name} {number}").id for name in ("Ann", "Ben"))
        for user_id in (first, second):
            backend.add_member(guild.id, user_id)
        channel = backend.create_channel(guild.id, f"games-{number}")
        spots.append(Spot(guild.id, channel.id, (first, second)))
    return spots


def _buttons(message: Message) -> list[str]:
    controls = [control for row in message.components for control in row["components"]]
    return [
        each["custom_id"] for each in controls if each["type"] == 2 and not each.get("disabled")
    ]


class Party:
    def __init__(self, backend: Backend, db: Reader, deliver: Deliver, spot: Spot) -> None:
        self._backend, self._db, self._deliver, self._spot = backend, db, deliver, spot
        self._chance = random.Random(spot.channel_id)
        self._table_id = self._message_id = 0

    async def open(self, game: str, **chosen: str | int) -> None:
        host, guest = self._spot.user_ids
        options = [
            {"name": name, "type": _OPTION_TYPES[type(value)], "value": value}
            for name, value in chosen.items()
        ]
        new = {"name": "new", "type": 1, "options": options}
        data = {"id": "1", "name": game, "type": 1, "options": [new]}
        lobby = await self._interact(COMMAND, host, self._spot.channel_id, data)
        self._message_id = lobby.id
        for user_id, action in ((guest, "join:"), (host, "start:")):
            [button] = [each for each in _buttons(lobby) if each.startswith(action)]
            lobby = await self._press(user_id, lobby, button)
        self._table_id = int(button.removeprefix("start:"))

    async def table(self) -> Table:
        table = await tables.load(self._db, self._table_id)
        assert table is not None
        return table

    async def move(self, table: Table) -> None:
        """Tap through to a move, from the hand's DM or else from the table's message."""
        user_id = table.people()[table.turn]
        message = self._backend.get_message(self._spot.channel_id, self._message_id)
        if SCREENS[table.game].has_hands:
            sent = self._backend.messages[self._backend.get_dm_channel(user_id).id]
            if not sent:
                raise NotOffered
            message = sent[max(sent)]
        pressed: list[str] = []
        while not pressed or not pressed[-1].startswith("move:"):
            onward = [
                button
                for button in _buttons(message)
                if button.startswith(("pick:", f"move:{table.id}:{table.move_count}:"))
                and not button.endswith((":give-up", ":"))
                and button not in pressed  # as the way back is
            ]
            if not onward:
                raise NotOffered
            pressed.append(self._chance.choice(onward))
            message = await self._press(user_id, message, pressed[-1])
        if not message.attachments or (await self.table()).move_count != table.move_count + 1:
            raise AssertionError(f"A move was not stored and drawn: {message.content}")

    async def _press(self, user_id: int, message: Message, button: str) -> Message:
        data = {"custom_id": button, "component_type": 2}
        return await self._interact(PRESS, user_id, message.channel_id, data, message)

    async def _interact(
        self,
        kind: int,
        user_id: int,
        channel_id: int,
        data: dict[str, Any],
        message: Message | None = None,
    ) -> Message:
        """Gives the message that the answer sent or edited."""
        backend = self._backend
        guild_id = backend.get_channel(channel_id).guild_id
        record, payload = interactions.base_payload(
            backend, type=kind, channel_id=channel_id, guild_id=guild_id, user_id=user_id, data=data
        )
        if message is not None:
            payload["message"] = serializers.message_payload(backend, message)
            record.source_message_id = message.id
        await self._deliver(record, payload)
        assert record.message_id is not None
        return backend.get_message(channel_id, [record.message_id, *record.followup_ids][-1])
