"""The answer to one interaction. It is deferred if it would miss Discord's time limit."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple, TypeVar

import discord

from cogs.core import whereabouts
from cogs.core.connection.requests import ALREADY_ANSWERED, BLOCKED_BY_AUTOMOD, DISCORD_ERRORS
from cogs.core.forms import Form
from cogs.core.languages import chosen_by_server
from cogs.core.message import Button, Screen, plainer_if_blocked
from data.catalogue import Catalogue, catalogue
from data.people.preferences import DEFAULTS
from data.tables.model import Table
from engine.errors import Refusal
from service.tables.lobby import Player, Venue

T = TypeVar("T")

# Discord allows 3 s, counted from before the interaction reached us.
DEFER_AFTER = 1.5
# In bytes. An upload counts towards those 3 s, so a larger file follows a deferral.
LARGE_FILE = 100_000


class Answered(Exception):
    """Raised to end a command's handler early, once the user has had their answer."""


class Sent(NamedTuple):
    message_id: int
    # For a follow-up, the token's "@original" is another message, perhaps the public table.
    followup: bool = False
    hidden: bool = False  # Discord made it ephemeral, though it was meant for everyone


class Reply:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.preferences = DEFAULTS
        self.names: Sequence[str] = ()  # at the table in question, for refusals that name a seat
        self.table: Table | None = None  # the one in question, for the buttons under a refusal
        self._before_new_message: Callable[[], Awaitable[None]] | None = None
        self.answered_at: float | None = None  # by the event loop's clock
        self._answering = asyncio.Lock()
        self._thinking = False  # Discord shows "thinking…", which our next message replaces
        self._thinks_if_slow = False
        self._may_be_answered = False  # an answer failed, but Discord may have taken it

    @property
    def user_id(self) -> int:
        return self.interaction.user.id

    @property
    def guild_id(self) -> int | None:
        """None wherever the bot is not installed."""
        return None if whereabouts.is_guest(self.interaction) else self.interaction.guild_id

    @property
    def in_own_dm(self) -> bool:
        return whereabouts.in_own_dm(self.interaction)

    @property
    def token_only(self) -> bool:
        return whereabouts.is_token_only(self.interaction)

    @property
    def may_attach(self) -> bool:
        """Whether a public answer may have a file. An ephemeral one always may."""
        return self.interaction.guild_id is None or self.interaction.app_permissions.attach_files

    @property
    def words(self) -> Catalogue:
        return catalogue(self.preferences.language or self.interaction.locale.value)

    @property
    def player(self) -> Player:
        name = whereabouts.name_of(self.interaction.user, self.interaction)
        username = whereabouts.username_of(self.interaction.user, self.interaction)
        return Player(self.user_id, name, self.interaction.locale.value, username)

    @property
    def server_locale(self) -> str | None:
        return chosen_by_server(self.interaction.guild, self.interaction.guild_locale)

    @property
    def venue(self) -> Venue:
        locale = self.server_locale or self.words.language
        guest_of = self.interaction.guild_id if self.token_only else None
        return Venue(self.guild_id, self.interaction.channel_id, locale, self.token_only, guest_of)

    @property
    def pressed_privately(self) -> bool:
        """It is a press on a message that nobody else sees."""
        message = self.interaction.message
        return message is not None and (message.flags.ephemeral or self.in_own_dm)

    def before_new_message(self, step: Callable[[], Awaitable[None]]) -> None:
        """Run `step` first if the answer turns out to be a new message, and not an edit."""
        self._before_new_message = step

    @contextmanager
    def thinking_if_slow(self) -> Iterator[None]:
        """A deferred press shows nothing. In here it shows "thinking…" until it is answered."""
        self._thinks_if_slow = True
        try:
            yield
        finally:
            self._thinks_if_slow = False

    @contextmanager
    def before_refusing(self) -> Iterator[None]:
        """For redrawing a stale message. If Discord fails in here, the refusal is still sent."""
        try:
            yield
        except DISCORD_ERRORS:
            self._may_be_answered = True

    async def defer(self) -> None:
        async with self._answering:
            await self._defer()

    async def note(self, text: str) -> None:
        await self.send(Screen(text))

    async def send(self, screen: Screen) -> Sent:
        """Answer with a new private message."""
        await self._prepare_to_send()
        async with self._answering:
            await self._defer_if_large(screen)
            return await plainer_if_blocked(screen, partial(self._send, ephemeral=True))

    async def send_publicly(self, screen: Screen) -> Sent | None:
        """None if it is too late for that: a deferred command's answer is private."""
        await self._prepare_to_send()
        async with self._answering:
            await self._defer_if_large(screen)
            if self._thinking:
                return None
            is_first = not self.interaction.response.is_done()
            try:
                return await _past_automod(screen, partial(self._send, ephemeral=False))
            except DISCORD_ERRORS:
                if not is_first:
                    raise
                # It may have been posted despite the error. If not, this fetch raises.
                posted = await self.interaction.original_response()
                return Sent(posted.id, hidden=posted.flags.ephemeral)

    async def update(self, screen: Screen) -> None:
        """Answer by editing the message that was pressed."""
        self._before_new_message = None
        async with self._answering:
            await self._defer_if_large(screen)
            await _past_automod(screen, self._update)

    async def show(self, screen: Screen) -> None:
        """Privately: in place of a pressed ephemeral message, or else as a new one."""
        message = self.interaction.message
        if message is not None and message.flags.ephemeral:
            await self.update(screen)
        else:
            await self.send(screen)

    async def open_form(self, form: Form, opener_id: str) -> None:
        """A form must be the first answer. After a deferral, offer the button that opens it."""
        async with self._answering:
            if not self.interaction.response.is_done():
                await self.interaction.response.send_modal(form.modal())
                self._note_answer()
                return
        again = Button(self.words("button-open-form"), opener_id, discord.ButtonStyle.primary)
        await self.send(Screen(self.words("form-was-slow"), [[again]]))

    async def _prepare_to_send(self) -> None:
        step, self._before_new_message = self._before_new_message, None
        if step is not None:
            await step()

    def _note_answer(self) -> None:
        self.answered_at = asyncio.get_running_loop().time()

    async def _defer(self) -> None:
        if not self.interaction.response.is_done():
            thinking = self.interaction.message is None or self._thinks_if_slow
            await self.interaction.response.defer(ephemeral=True, thinking=thinking)
            self._note_answer()
            self._thinking = thinking

    async def _defer_if_large(self, screen: Screen) -> None:
        if screen.file is not None and len(screen.file.content) > LARGE_FILE:
            await self._defer()

    async def _update(self, screen: Screen) -> None:
        if self.interaction.response.is_done():
            await self.interaction.edit_original_response(**screen.for_editing())
            self._thinking = False
        else:
            await self.interaction.response.edit_message(**screen.for_editing())
            self._note_answer()

    async def _send(self, screen: Screen, *, ephemeral: bool) -> Sent:
        interaction = self.interaction
        if self._thinking:
            message = await interaction.edit_original_response(**screen.for_editing())
            self._thinking = False
            return Sent(message.id)
        if not interaction.response.is_done():
            try:
                return await self._send_first(screen, ephemeral=ephemeral)
            except discord.HTTPException as error:
                if not (self._may_be_answered and error.code == ALREADY_ANSWERED):
                    raise
        arguments = screen.for_sending()
        followup = await interaction.followup.send(**arguments, ephemeral=ephemeral, wait=True)
        return Sent(followup.id, True, followup.flags.ephemeral and not ephemeral)

    async def _send_first(self, screen: Screen, *, ephemeral: bool) -> Sent:
        interaction, arguments = self.interaction, screen.for_sending()
        response = await interaction.response.send_message(**arguments, ephemeral=ephemeral)
        self._note_answer()
        message_id = response.message_id or (await interaction.original_response()).id
        return Sent(message_id, hidden=response.is_ephemeral() and not ephemeral)


async def _past_automod(screen: Screen, show: Callable[[Screen], Awaitable[T]]) -> T:
    try:
        return await plainer_if_blocked(screen, show)
    except discord.HTTPException as error:
        if error.code == BLOCKED_BY_AUTOMOD:
            raise Refusal("automod-blocked") from None
        raise
