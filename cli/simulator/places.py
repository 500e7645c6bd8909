"""Where a person can go: the channel, its threads and their own DMs."""

from collections import defaultdict
from typing import Any

from simcord import ChannelHandle, MemberActor

from cli.simulator.env import LiveEnv


class Places:
    def __init__(self, env: LiveEnv, home: ChannelHandle) -> None:
        self._env, self._home = env, home
        self._last_read: defaultdict[tuple[int, int], int] = defaultdict(int)

    def open_to(self, person: MemberActor) -> dict[int, ChannelHandle]:
        """The channel, its threads from the newest, and last the DMs."""
        places = (self._home, *reversed(self._home.threads), person.user.dm_channel)
        return {place.id: place for place in places}

    def message_ids(self, person: MemberActor, place_id: int) -> list[int]:
        messages = self._env.backend.messages.get(place_id, {}).values()
        return [message.id for message in messages if message.visible_to(person.id)]

    def mark_read(self, person: MemberActor, place_id: int) -> None:
        newest = max(self.message_ids(person, place_id), default=0)
        self._last_read[person.id, place_id] = newest

    def listing(self, person: MemberActor) -> list[dict[str, Any]]:
        """As on Discord, a new message is news, and an edit is not."""
        return [
            {
                "id": str(place.id),
                "kind": "thread" if place.is_thread else "channel" if place.guild else "dms",
                "name": place.name or "DMs",
                "unread": sum(
                    message_id > self._last_read[person.id, place.id]
                    for message_id in self.message_ids(person, place.id)
                ),
            }
            for place in self.open_to(person).values()
        ]
