"""What Discord refuses and simcord would take. All but `unarchiving_refused` are on at first."""

from collections.abc import Iterator
from typing import Any

import discord
import regex  # type: ignore[import-untyped]
from simcord import BackendError

from cli.simulator.internals import Backend, Channel, ChannelType, errors, serializers
from tests.strict_discord.transport import Call

TOKEN_LIFE = 15 * 60
LONGEST_NONCE, LONGEST_ALT = 25, 1024
INVALID_FORM, INVALID_TOKEN, THREAD_ARCHIVED, THREAD_LOCKED = 50035, 50027, 50083, 160005
# The shape of one emoji, from Unicode's standard UTS #51: a keycap, a flag, or joined pictures.
_PICTURE = r"(?=\p{Emoji})\p{Extended_Pictographic}(\uFE0F|\p{Emoji_Modifier})?"
_EMOJI = regex.compile(
    r"[0-9#*]\uFE0F?\u20E3|\p{Regional_Indicator}{1,2}"
    rf"|{_PICTURE}[\U000E0020-\U000E007F]*(\u200D{_PICTURE})*"
)


class Checks:
    def __init__(self, backend: Backend) -> None:
        self.first_response = True  # within 3 s, or 10062
        self.token_life = True  # 15 minutes, then 50027
        self.fields = True  # the lengths of nonce and alt text, and emoji
        self.channels = True  # voice chat needs Connect, and an archived thread takes no edit
        self.role_pings = True  # in a thread, one adds the role's members or fails
        self.unarchiving_refused = False  # so that only a new message reopens a thread
        self._backend = backend

    def expire_tokens(self, older_than: float = 0) -> None:
        """End the life of answered interactions' tokens now."""
        now, latest = self._backend.now_iso(), self._backend.iso_after(TOKEN_LIFE - older_than)
        for interaction in self._backend.interactions.values():
            if interaction.responded and now < (interaction.expires_at or "") <= latest:
                interaction.expires_at = now

    def before(self, call: Call) -> None:
        """Raises Discord's refusal."""
        if call.token is not None:
            self._check_token(call)
        if self.fields:
            self._check_fields(call)
        if self.channels and (channel := call.channel(self._backend)):
            self._check_channel(call, channel)

    def after(self, call: Call) -> None:
        """A new message reopens its thread."""
        channel = call.channel(self._backend)
        if channel and _is_archived(channel) and _sends(call):
            self._backend.edit_channel(channel.id, {}, thread_metadata={"archived": False})

    def unarchive(self, call: Call) -> Any:
        """Carry out a request that only reopens a thread, for which simcord asks too much."""
        channel = call.channel(self._backend)
        if not (channel and channel.thread_metadata and call.body == {"archived": False}):
            return None
        needed = "manage_threads" if channel.thread_metadata.locked else "send_messages"
        backend = self._backend
        backend.require_permissions(channel.guild_id, backend.bot_user.id, channel.id, needed)
        if self.unarchiving_refused:
            raise errors.missing_permissions()
        backend.edit_channel(channel.id, {}, thread_metadata={"archived": False})
        return serializers.channel_payload(backend, channel)

    def _check_token(self, call: Call) -> None:
        backend, interaction = self._backend, call.interaction(self._backend)
        if interaction and not self.first_response:
            interaction.initial_response_deadline = None
        if interaction and not self.token_life:
            interaction.expires_at = backend.iso_after(1)
        if call.parts[0] != "webhooks" or call.token in backend.webhook_tokens:
            return
        if interaction is None or (interaction.expires_at or "") <= backend.now_iso():
            raise BackendError(401, INVALID_TOKEN, "Invalid Webhook Token")

    def _check_fields(self, call: Call) -> None:
        message = call.message
        if len(str(message.get("nonce", ""))) > LONGEST_NONCE:
            raise errors.invalid_form_body(f"nonce: Must be {LONGEST_NONCE} or fewer in length")
        if any(len(file.description or "") > LONGEST_ALT for file in call.files):
            raise errors.invalid_form_body(f"description: Must be {LONGEST_ALT} or fewer in length")
        for emoji in _emoji_in(message.get("components")):
            if not self._is_emoji(emoji):
                raise errors.invalid_form_body(f"emoji: Invalid emoji {emoji}")

    def _is_emoji(self, emoji: dict[str, Any]) -> bool:
        if not emoji.get("id"):
            return bool(_EMOJI.fullmatch(emoji.get("name") or ""))
        backend = self._backend
        owned = (backend.application_emojis, *(each.emojis for each in backend.guilds.values()))
        return any(int(emoji["id"]) in each for each in owned)

    def _check_channel(self, call: Call, channel: Channel) -> None:
        if channel.guild_id is None:
            return
        roles = (call.message.get("allowed_mentions") or {}).get("roles")
        if self.role_pings and roles and channel.is_thread and _sends(call):
            raise errors.invalid_form_body("a role is pinged in a thread")  # a fault of ours
        has_voice = channel.type in (ChannelType.VOICE, ChannelType.STAGE_VOICE)
        if has_voice and call.is_channel_message and not self._granted(channel).connect:
            raise errors.missing_access()
        if not (channel.thread_metadata and channel.thread_metadata.archived):
            return
        if call.method == "PATCH" and "messages" in call.parts:
            raise BackendError(400, THREAD_ARCHIVED, "Thread is archived")
        shut = channel.thread_metadata.locked and not self._granted(channel).manage_threads
        if shut and _sends(call):
            raise BackendError(403, THREAD_LOCKED, "Thread is locked")

    def _granted(self, channel: Channel) -> discord.Permissions:
        assert channel.guild_id is not None
        bot_id = self._backend.bot_user.id
        return discord.Permissions(
            self._backend.compute_permissions(channel.guild_id, bot_id, channel.id)
        )


def _is_archived(channel: Channel) -> bool:
    return bool(channel.thread_metadata and channel.thread_metadata.archived)


def _sends(call: Call) -> bool:
    return call.method == "POST" and (call.is_channel_message or call.parts[0] == "webhooks")


def _emoji_in(part: object) -> Iterator[dict[str, Any]]:
    if isinstance(part, dict):
        if part.get("emoji"):
            yield part["emoji"]
        part = list(part.values())
    if isinstance(part, list):
        for each in part:
            yield from _emoji_in(each)
