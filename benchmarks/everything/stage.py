"""The real bot on a filled database, with people whose every command and tap is timed."""

import re
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import lru_cache
from typing import Any, NamedTuple
from unittest.mock import patch

import discord
from discord import app_commands
from simcord import ChannelHandle, InteractionResult, MemberActor, ResponseMessage

from benchmarks.everything.databases import CHANNELS, HOME, NOW, RIVAL, VETERAN
from benchmarks.everything.stopwatch import Cost, Stopwatch
from cli.simulator.internals import EPHEMERAL_FLAG, Message, StillEnv, as_the_bot, uploads
from cogs.client import ChromatableBot, now
from cogs.core.buttons import split_id
from data.durations import DAY
from data.tables import table_queries
from data.tables.model import Table
from service.interaction_limits import PressLimit
from service.settings import Settings
from tests.strict_discord.backend import StrictBackend

Json = dict[str, Any]
COMPUTER_PAUSE = 600.0  # so that a computer moves only when a scene waits for it
NO_MATCH = "nothing like it"  # for which a search has to look the longest
_BETWEEN_TAPS, _STEP, _PATIENCE = 1.0, 0.1, 30.0  # in simulated seconds
_WORD = re.compile(r"[a-z]{2}[a-z-]*\d?(?= |$)")


class Refused(Exception):
    """A scene's own command, so the scene is not what it says."""


class ScreenName(NamedTuple):
    """One route can draw screens of very different cost, so each is timed by itself."""

    route: str  # `/stats`, `/leaderboard when…` for an autocomplete, `hint`, or `form setup`
    detail: str = ""  # the words among its arguments
    subject: str = ""  # of the scene, such as its game

    def __str__(self) -> str:
        return f"{self.route} {self.detail}".strip() + f" ({self.subject})" * bool(self.subject)


class Control(NamedTuple):
    """A button, or one option of a menu."""

    message: Message
    custom_id: str
    values: tuple[Any, ...] | None = None  # None for a button
    is_dangerous: bool = False

    @property
    def action(self) -> str:
        return split_id(self.custom_id)[0]

    @property
    def detail(self) -> str:
        return _words_in(self.custom_id, *(v for v in self.values or () if isinstance(v, str)))


@lru_cache(maxsize=10_000)
def _words_in(custom_id: str, *values: str) -> str:
    words = map(_WORD.match, (*split_id(custom_id)[1], *values))
    return " ".join(word[0] for word in words if word)


def routes_of(bot: ChromatableBot) -> dict[str, str]:
    """Everything that the bot answers, with the module of each button's handler."""
    router = bot._buttons
    routes = {action: handler.__module__ for action, (handler, _) in router._routes.items()}
    routes |= {f"form {action}": "" for action in router._forms}
    for kind in (discord.AppCommandType.user, discord.AppCommandType.message):
        routes |= {f"app {entry.name}": "" for entry in bot.tree.get_commands(type=kind)}
    for command in bot.tree.walk_commands():
        if isinstance(command, app_commands.Command):
            name = f"/{command.qualified_name}"
            typed = (
                f"{name} {each.display_name}…" for each in command.parameters if each.autocomplete
            )
            routes |= dict.fromkeys((name, *typed), "")
    return routes


@asynccontextmanager
async def open_stage(database: str, postgres_pid: int | None = None) -> AsyncIterator["Stage"]:
    settings = Settings(
        token=None, database=database, computer_pause=COMPUTER_PAUSE, workers=1, backups_kept=0
    )
    bot = ChromatableBot(settings)
    env = StillEnv(bot, settle_timeout=900)  # erasing 10,000 games is one tap
    env.backend = StrictBackend()
    env.backend.advance_clock(NOW - env.backend.clock.now().timestamp())
    await env.start()
    try:
        stage = Stage(env, bot, Stopwatch(postgres_pid))
        await env.settle()
        # The scenes skip minutes, in which idle workers would stop, only to start again.
        keeping_workers = patch("service.workers.processes.IDLE_SECONDS", DAY)
        with stage.stopwatch.installed(), stage.hearing_outcomes(), keeping_workers:
            yield stage
    finally:
        await bot.close()
        await env.shutdown()
    env.raise_errors()


class Stage:
    """Ann is the veteran, a moderator and the bot's owner. Zed is in another server."""

    def __init__(self, env: StillEnv, bot: ChromatableBot, stopwatch: Stopwatch) -> None:
        self.env, self.bot, self.stopwatch = env, bot, stopwatch
        self.costs = defaultdict[ScreenName, list[Cost]](list)
        self.subject = ""
        self.routes = routes_of(bot)
        self._outcomes: list[bool] = []
        self.guild = env.create_guild("Home", id=HOME)
        for channel_id in CHANNELS:
            with self._giving_id(channel_id):
                self.guild.create_text_channel("elsewhere")
        self.channel = self.guild.create_text_channel("games")
        staff = self.guild.create_role("Staff", permissions=discord.Permissions.all())
        self.anns_roles = [staff, self.guild.create_role("Regulars")]
        with self._giving_id(VETERAN):
            self.ann = self.guild.add_member(env.create_user("Ann"), roles=self.anns_roles)
        with self._giving_id(RIVAL):
            self.ben = self.guild.add_member(env.create_user("Ben"))
        self.role = self.guild.create_role("Players", mentionable=True)
        bots_role = env.backend.get_member(HOME, env.backend.bot_user.id).role_ids[0]
        env.backend.get_guild(HOME).roles[bots_role].position = 100  # so that it can give that one
        assert isinstance(env.backend, StrictBackend)
        env.backend.grant_bot(HOME, "manage_roles")
        self.cat = self.newcomer("Cat")
        far = env.create_guild("Faraway")
        self.far_channel, self.zed = (
            far.create_text_channel("far"),
            far.add_member(env.create_user("Zed")),
        )
        self.people = [self.ann, self.ben, self.cat, self.zed]
        assert bot.application is not None
        bot.application.owner.id = bot.owner_id = self.ann.id
        bot.answering._presses = PressLimit(now)  # by the wall clock, these taps are too fast

    def newcomer(self, name: str) -> MemberActor:
        return self.guild.add_member(self.env.create_user(name))

    @contextmanager
    def _giving_id(self, chosen: int) -> Iterator[None]:
        with patch.object(self.env.backend, "snowflake", lambda: chosen):
            yield

    @contextmanager
    def hearing_outcomes(self) -> Iterator[None]:
        run = self.bot.answering.run

        async def run_and_tell(interaction: Any, work: Callable[[Any], Awaitable[None]]) -> None:
            has_worked = False

            async def watched(reply: Any) -> None:
                nonlocal has_worked
                await work(reply)
                has_worked = True

            await run(interaction, watched)
            self._outcomes.append(has_worked)

        with patch.object(self.bot.answering, "run", run_and_tell):
            yield

    async def _timed(
        self, route: str, detail: str, acting: Awaitable[InteractionResult]
    ) -> InteractionResult | None:
        """Until the bot has answered and updated every message. None, untimed, if it refused."""
        self._outcomes.clear()
        self.stopwatch.start()
        result, waited = await acting, 0.0
        while not self._outcomes:
            if (waited := waited + _STEP) > _PATIENCE:
                raise TimeoutError(f"{route} was not answered.")
            await self.env.advance_time(_STEP)
        on_loop = self.stopwatch.read().on_loop
        await self.wait(_BETWEEN_TAPS)  # for what it has left to the scheduler
        whole = self.stopwatch.read()
        cost = whole._replace(on_loop=on_loop, scheduled=whole.on_loop - on_loop)
        if not self._outcomes[0]:
            return None
        self.costs[ScreenName(route, detail, self.subject)].append(cost)
        return result

    async def wait(self, seconds: float) -> None:
        await self.env.advance_time(seconds)

    async def slash(
        self, person: MemberActor, command: str, in_dm: bool = False, **options: Any
    ) -> InteractionResult:
        words = (
            str(value) if _WORD.fullmatch(str(value)) else name for name, value in options.items()
        )
        detail = " ".join([*words, "in a DM"] if in_dm else words)
        if in_dm:
            acting = person.user.slash(command, **options)
        else:
            acting = person.slash(self._channel_of(person), command, **options)
        if result := await self._timed(f"/{command}", detail, acting):
            return result
        raise Refused(f"/{command} {detail}")

    async def app(self, person: MemberActor, name: str, target: MemberActor) -> None:
        await self._timed(f"app {name}", "", person.context_menu(self.channel, name, target))

    async def suggest(
        self, person: MemberActor, command: str, option: str, typed: str = "", **filled: Any
    ) -> list[Any]:
        """An autocomplete's values. No values may mean a refusal, which is not timed."""
        self.stopwatch.start()
        choices = await person.autocomplete(self.channel, command, option, typed, **filled)
        if choices or typed == NO_MATCH:
            name = ScreenName(f"/{command} {option}…", typed, self.subject)
            self.costs[name].append(self.stopwatch.read())
        return [each["value"] for each in choices]

    def _channel_of(self, person: MemberActor) -> ChannelHandle:
        return self.far_channel if person is self.zed else self.channel

    def messages(self) -> list[Message]:
        return [each for place in self.env.backend.messages.values() for each in place.values()]

    def controls(self, message: Message) -> Iterator[Control]:
        for row in message.components:
            for each in row["components"]:
                if each.get("disabled") or not (custom_id := each.get("custom_id")):
                    continue
                if each["type"] == discord.ComponentType.button.value:
                    is_red = each["style"] == discord.ButtonStyle.danger.value
                    yield Control(message, custom_id, None, is_red)
                elif each["type"] == discord.ComponentType.channel_select.value:
                    yield Control(message, custom_id, (self.channel,))
                for option in each.get("options", ()):
                    yield Control(message, custom_id, (option["value"],))

    def can_see(self, person: MemberActor, message: Message) -> bool:
        guild_id = self.env.backend.get_channel(message.channel_id).guild_id
        if guild_id is None:
            return self.env.backend.dm_channels.get(person.id) == message.channel_id
        if guild_id == person.guild.id and message.flags & EPHEMERAL_FLAG:
            return int((message.interaction_metadata or {})["user"]["id"]) == person.id
        return guild_id == person.guild.id

    async def use(self, person: MemberActor, control: Control) -> InteractionResult | None:
        in_dm = self.env.backend.get_channel(control.message.channel_id).guild_id is None
        actor = person.user if in_dm else person
        message = ResponseMessage(self.env, control.message)
        if control.values is None:
            acting = actor.click(message, custom_id=control.custom_id)
        else:
            acting = actor.select(message, control.values, custom_id=control.custom_id)
        return await self._timed(control.action, control.detail, acting)

    async def tap(
        self, person: MemberActor, action: str, detail: str | None = None
    ) -> InteractionResult | None:
        """The newest control with this action that they can see."""
        for message in sorted(self.messages(), key=lambda each: -each.id):
            for control in self.controls(message) if self.can_see(person, message) else ():
                if control.action == action and detail in (None, control.detail):
                    return await self.use(person, control)
        return None

    async def tap_id(self, person: MemberActor, custom_id: str, detail: str = "") -> None:
        """For a page that is hundreds of taps away, or a button that only old messages have."""
        page = await person.slash(self.channel, "help")
        assert page.response is not None
        message = self.env.backend.get_message(self.channel.id, page.response.id)
        message.components = [
            {"type": 1, "components": [{"type": 2, "style": 2, "custom_id": custom_id}]}
        ]
        acting = person.click(page.response, custom_id=custom_id)
        await self._timed(split_id(custom_id)[0], detail, acting)

    async def submit(self, person: MemberActor, shown: InteractionResult, **typed: Any) -> None:
        """A form, with what it opened with wherever nothing is `typed`."""
        assert shown.modal is not None
        entries: Json = {}
        for field in (label["component"] for label in shown.modal["components"]):
            if options := field.get("options"):
                chosen = [each for each in options if each.get("default")]
                chosen = chosen or options[: field.get("required", True)]
                entries[field["custom_id"]] = [each["value"] for each in chosen]
            elif field.get("value"):
                entries[field["custom_id"]] = field["value"]
        route = f"form {split_id(shown.modal['custom_id'])[0]}"
        await self._timed(route, " ".join(typed), person.submit_modal(shown, entries | typed))

    async def find_table(self, person: MemberActor | None = None) -> Table | None:
        """Their latest that is open, or Ann's."""
        found = await table_queries.of_player(self.bot.db, (person or self.ann).id)
        return next(iter(found), None)

    async def table(self, person: MemberActor | None = None) -> Table:
        table = await self.find_table(person)
        assert table is not None, "They sit at no table."
        return table

    async def save(self, table: Table, changed: Table) -> None:
        """Puts a table where taps would take long to bring it."""
        with as_the_bot(self.env):
            await self.bot.tables.save(table, changed)
            self.bot.publisher.show(table.id)
        await self.wait(_BETWEEN_TAPS)

    def forget_messages(self) -> None:
        backend = self.env.backend
        for messages in backend.messages.values():
            messages.clear()
        backend.transcript.clear()
        backend.http_requests.clear()
        uploads(backend).clear()
