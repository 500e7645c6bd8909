"""User installs, and the places that only they open: DMs between people, and other servers.

The rules are those of Discord's "Receiving and Responding" page, and of Use External Apps.
"""

import json
from collections.abc import Iterable
from typing import Any

import discord
from simcord import BackendError

from cli.simulator.internals import (
    EPHEMERAL_FLAG,
    Backend,
    Channel,
    Interaction,
    Message,
    errors,
    serializers,
)
from tests.strict_discord.transport import Call

GUILD_INSTALL, USER_INSTALL = "0", "1"
GUILD, BOT_DM, PRIVATE_CHANNEL = 0, 1, 2
DM, GROUP_DM = 1, 3
MOST_FOLLOWUPS, TOO_MANY_FOLLOWUPS = 5, 40094
BLOCKED_BY_AUTOMOD = 200000
_IN_DMS = discord.Permissions(attach_files=True, embed_links=True, mention_everyone=True)
_NEW_MESSAGE, _EDIT = (4, 5), 7  # of the kinds of first response


class NotOffered(LookupError):
    """Discord would not show this person that command here."""


def has_bot(backend: Backend, guild_id: int | None) -> bool:
    """True too for what belongs to no server, or to one that is gone."""
    guild = backend.guilds.get(guild_id or 0)
    return guild is None or backend.bot_user.id in guild.members


def context_of(backend: Backend, channel: Channel) -> int:
    if channel.guild_id is not None:
        return GUILD
    is_bots = any(backend.dm_channels.get(each) == channel.id for each in channel.recipient_ids)
    return BOT_DM if is_bots else PRIVATE_CHANNEL


class Installs:
    def __init__(self, backend: Backend) -> None:
        self.users: set[int] = set()  # who have installed the app
        self.hiding: set[int] = set()  # servers that hide answers, whatever the permissions say
        self.blocked_words: dict[int, list[str]] = {}  # by server: AutoMod's, for guest apps
        self._backend = backend

    def chat(self, people: Iterable[int]) -> int:
        """A DM between two people, or a group DM of more."""
        people = list(people)
        channel = self._backend.create_channel(
            None, None, type=GROUP_DM if len(people) > 2 else DM, recipient_ids=people
        )
        return channel.id

    def server_without_bot(self, people: Iterable[int], *, external_apps: bool = True) -> int:
        """Gives its one channel."""
        backend = self._backend
        listeners, backend.subscribers = backend.subscribers, []
        guild = backend.create_guild("Elsewhere")
        del guild.members[backend.bot_user.id]
        backend.subscribers = listeners
        granted = discord.Permissions(attach_files=True, use_external_apps=external_apps)
        backend.edit_role(guild.id, guild.id, {"permissions": granted.value})
        for user_id in people:
            backend.add_member(guild.id, user_id)
        for role in guild.roles.values():
            if role.id != guild.id:
                role.permissions &= ~discord.Permissions.use_external_apps.flag
        return backend.create_channel(guild.id, "general").id

    def describe(self, record: Interaction, payload: dict[str, Any], on: Message | None) -> None:
        """Add what simcord leaves out of an interaction. `on` is the message that was pressed."""
        backend = self._backend
        channel = backend.get_channel(record.channel_id)
        context = payload["context"] = context_of(backend, channel)
        owners = payload["authorizing_integration_owners"] = {}
        if record.user_id in self.users:
            owners[USER_INSTALL] = str(record.user_id)
        if not self._is_users_alone(channel):
            owners[GUILD_INSTALL] = str(channel.guild_id or 0)
        elif on is None:
            self._check_offered(record, context)
        elif not owners:  # a friend's press is on the strength of someone else's install
            others = channel.recipient_ids or backend.get_guild(channel.guild_id or 0).members
            owners[USER_INSTALL] = str(min(self.users.intersection(others)))
        if context != GUILD:
            payload["app_permissions"] = str(_IN_DMS.value)
        elif self._is_users_alone(channel):
            payload["app_permissions"] = str(self._granted(record).value & _IN_DMS.value)
        if context == PRIVATE_CHANNEL:
            people = (backend.get_user(each) for each in channel.recipient_ids)
            payload["channel"] = {
                "id": str(channel.id),
                "type": channel.type,
                "recipients": [serializers.user_payload(each) for each in people],
            }

    def enforce(self, call: Call) -> None:
        """Raises Discord's refusal, or makes the call's new message ephemeral."""
        channel = call.channel(self._backend)
        if channel is None or not self._is_users_alone(channel):
            return
        record = call.interaction(self._backend)
        if record is None:
            raise errors.missing_access()
        is_followup = call.method == "POST" and call.parts[0] == "webhooks"
        if is_followup and len(record.followup_ids) >= MOST_FOLLOWUPS:
            raise BackendError(400, TOO_MANY_FOLLOWUPS, "Too many follow-up messages")
        is_first = call.parts[0] == "interactions" and call.body["type"] in _NEW_MESSAGE
        if (is_followup or is_first) and self._hides_answers(record):
            message = call.body.setdefault("data", {}) if is_first else call.body
            message["flags"] = message.get("flags", 0) | EPHEMERAL_FLAG
        if words := self.blocked_words.get(channel.guild_id or 0):
            self._check_words(call, record, words)

    def _check_words(self, call: Call, record: Interaction, words: list[str]) -> None:
        """In the text, embeds, labels and alt text of whatever others can see."""
        if call.method not in ("POST", "PATCH") or "content" not in call.message:
            return
        if call.method == "POST" and call.body.get("type") != _EDIT:
            is_private = bool(call.message.get("flags", 0) & EPHEMERAL_FLAG)
        else:
            original = record.message_id or record.source_message_id or 0
            edited = int(call.parts[-1]) if call.parts[-1].isdigit() else original
            message = self._backend.messages[record.channel_id].get(edited)
            is_private = message is None or message.is_ephemeral
        text = json.dumps(call.message, ensure_ascii=False)
        if not is_private and any(word in text for word in words):
            raise BackendError(400, BLOCKED_BY_AUTOMOD, "Blocked by automatic moderation")

    def _is_users_alone(self, channel: Channel) -> bool:
        is_chat = context_of(self._backend, channel) == PRIVATE_CHANNEL
        return is_chat or not has_bot(self._backend, channel.guild_id)

    def _check_offered(self, record: Interaction, context: int) -> None:
        command = self._backend.find_command(record.command_name or "", None) or {}
        installed = record.user_id in self.users and 1 in (command.get("integration_types") or ())
        if not (installed and context in (command.get("contexts") or ())):
            raise NotOffered(record.command_name)

    def _hides_answers(self, record: Interaction) -> bool:
        if record.guild_id is None:
            return False
        return record.guild_id in self.hiding or not self._granted(record).use_external_apps

    def _granted(self, record: Interaction) -> discord.Permissions:
        assert record.guild_id is not None
        return discord.Permissions(
            self._backend.compute_permissions(record.guild_id, record.user_id, record.channel_id)
        )
