"""What the tests and benchmarks need from behind simcord's public names. It may change with it."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from contextvars import Context
from typing import TYPE_CHECKING, Any

import simcord.http.routes  # noqa: F401 (it fills the router)
from simcord import Env, MemberActor, intents
from simcord._clock import Clock
from simcord._runtime import _BOT_SCOPE
from simcord.backend import DEFAULT_EVERYONE_PERMISSIONS, Backend, errors, models, serializers
from simcord.backend.access import channel_accessible
from simcord.backend.models import (
    EPHEMERAL_FLAG,
    Channel,
    Guild,
    Interaction,
    Member,
    Message,
    Overwrite,
)
from simcord.backend.models.interaction import ResponseKind
from simcord.enums import ChannelType, OverwriteType
from simcord.gateway import FakeWebSocket
from simcord.http import router
from simcord.interactions import base_payload

if TYPE_CHECKING:
    from simcord import Preview

__all__ = [
    "DEFAULT_EVERYONE_PERMISSIONS",
    "EPHEMERAL_FLAG",
    "Backend",
    "Channel",
    "ChannelType",
    "Clock",
    "FakeWebSocket",
    "Guild",
    "Interaction",
    "Member",
    "Message",
    "OpenPage",
    "Overwrite",
    "OverwriteType",
    "ResponseKind",
    "as_the_bot",
    "base_payload",
    "channel_accessible",
    "errors",
    "intents",
    "is_the_bots",
    "models",
    "router",
    "serializers",
    "uploads",
]


def as_the_bot(env: Env) -> AbstractContextManager[None]:
    """Tasks that start in here are the bot's, so the simulator waits for them."""
    return env._bot_scope()


def is_the_bots(context: Context) -> bool:
    """Whether a callback in this context is the bot's work, and not the simulator's."""
    return context.get(_BOT_SCOPE) is not None


class PromptEnv(Env):
    """simcord notices only at its next look that the bot has fallen idle, so this looks often."""

    async def _settle_internal(self, **limits: Any) -> None:
        await super()._settle_internal(**{**limits, "idle": 0.002})


class StillEnv(PromptEnv):
    """Its time passes only in `advance_time`, however long the machine takes over anything."""

    def _schedule_timer(self, *_: Any) -> None:
        """simcord would also fire each timer in real time."""


def uploads(backend: Backend) -> dict[str, bytes]:
    """Every file that the simulator holds, by its address. Deleting from it frees the file."""
    return backend.cdn._blobs


class OpenPage:
    """The calls that a browser's page makes, without the browser."""

    def __init__(self, preview: "Preview", viewer: MemberActor) -> None:
        self._preview, self.page = preview, preview._open_page(viewer.id)

    def read(self) -> dict[str, Any]:
        return self._preview._page_payload(self.page)

    async def send(self, action: Mapping[str, Any]) -> dict[str, Any]:
        return await self._preview._action(self.page.id, action)
