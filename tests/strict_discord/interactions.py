"""People's commands and presses, as Discord would bring them to the bot."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from cli.simulator.internals import Backend, Interaction, Message, base_payload, serializers
from tests.strict_discord.buttons import moves_in_menus
from tests.strict_discord.installs import Installs

COMMAND, PRESS, SUBMIT = 2, 3, 5
_OPTION_TYPES = {str: 3, int: 4, bool: 5}
Deliver = Callable[[Interaction, dict[str, Any]], Awaitable[None]]


class Interactions:
    """Unlike simcord's actors, it lets presses race, and reach buttons that are gone."""

    def __init__(self, backend: Backend, deliver: Deliver) -> None:
        self.backend = backend
        self.installs = Installs(backend)
        self._deliver = deliver

    async def command(
        self, user_id: int, channel_id: int, path: str, options: Mapping[str, str | int]
    ) -> Interaction:
        given: list[dict[str, Any]] = [
            {"name": name, "type": _OPTION_TYPES[type(value)], "value": value}
            for name, value in options.items()
        ]
        name, *rest = path.split()
        if rest:
            given = [{"name": rest[0], "type": 1, "options": given}]
        data = {"id": "1", "name": name, "type": 1, "options": given}
        return await self._interact(COMMAND, user_id, channel_id, data)

    async def press(self, user_id: int, message: Message, custom_id: str) -> Interaction:
        data: dict[str, Any] = {"custom_id": custom_id, "component_type": 2}
        if custom_id in moves_in_menus(message):
            menu_id, _, value = custom_id.rpartition(":")
            data = {"custom_id": menu_id, "component_type": 3, "values": [value]}
        return await self._interact(PRESS, user_id, message.channel_id, data, message)

    async def submit(
        self, user_id: int, message: Message, form_id: str, chosen: Mapping[str, str]
    ) -> Interaction:
        """A form of menus, each with one value chosen."""
        fields = (
            {"type": 3, "custom_id": name, "values": [value]} for name, value in chosen.items()
        )
        labels = [{"type": 18, "component": field} for field in fields]
        data = {"custom_id": form_id, "components": labels}
        return await self._interact(SUBMIT, user_id, message.channel_id, data, message)

    async def _interact(
        self,
        kind: int,
        user_id: int,
        channel_id: int,
        data: dict[str, Any],
        message: Message | None = None,
    ) -> Interaction:
        backend = self.backend
        guild_id = backend.get_channel(channel_id).guild_id
        record, payload = base_payload(
            backend, type=kind, channel_id=channel_id, guild_id=guild_id, user_id=user_id, data=data
        )
        self.installs.describe(record, payload, message)
        if message is not None:
            payload["message"] = serializers.message_payload(backend, message)
            record.source_message_id = message.id
        await self._deliver(record, payload)
        return record
