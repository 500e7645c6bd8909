"""simcord's Discord on loopback, as strict as the real one.

A bot reaches it through discord.py's real HTTP client and gateway, so it outlives a bot and can
serve several. simcord keeps the state, in `backend`, and its changes reach the bots as events.

    async with StrictDiscord(real_time=True).serving() as server:
        discord.http.Route.BASE = server.address  # the gateway is at server.gateway.url
        server.limits.impose_all()                # limits.py: 429s
        server.faults.fail_for(900)               # faults.py: latency, slow uploads, 5xx
        server.gateway.silence(59)                # gateway.py: outages, identify limits
        server.checks.expire_tokens()             # checks.py: tokens, fields, threads
        server.enable_user_installs()             # installs.py: group DMs, other servers

Without `real_time`, time passes only by `timeline.advance`. tests/reliability/world.py keeps the
bots' processes on that clock.
"""

import base64
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from random import Random
from typing import Any, NamedTuple, Self

from aiohttp import web
from simcord import BackendError

from cli.simulator.internals import Interaction, Message, errors, router, uploads
from tests.strict_discord import transport
from tests.strict_discord.backend import StrictBackend
from tests.strict_discord.checks import INVALID_FORM, Checks
from tests.strict_discord.faults import Faults
from tests.strict_discord.gateway import Gateway
from tests.strict_discord.installs import GUILD_INSTALL, USER_INSTALL
from tests.strict_discord.interactions import Interactions
from tests.strict_discord.limits import Limits
from tests.strict_discord.shown import Shown, public_channel, shown_by
from tests.strict_discord.timeline import TAG_HEADER, RealClock, Timeline, current_tag
from tests.strict_discord.transport import Answer, Call

APPLICATION_ID = 123456789012345678
TOKEN = base64.b64encode(str(APPLICATION_ID).encode()).decode() + ".G12345." + "s3cret" * 6
NONCE_LIFE = 120
NOT_SIMULATED = 501
INVALID = (401, 403, 429)  # 10,000 of these in 10 minutes get an address blocked


class Answered(NamedTuple):
    at: float
    method: str
    path: str
    status: int
    code: int | None  # of Discord's error


class StrictDiscord(Interactions):
    backend: StrictBackend

    def __init__(
        self,
        *,
        real_time: bool = False,
        shard_count: int = 1,
        seed: int = 1,
        keep_shown: bool = True,
        on_change: Callable[[], None] = lambda: None,
    ) -> None:
        """`on_change` is called when a request begins to wait, and when a gateway is heard from."""
        backend = StrictBackend(RealClock() if real_time else None)
        super().__init__(backend, self._bring)
        backend.application_id = APPLICATION_ID
        self.address = ""
        self.shard_count = shard_count
        self.application = dict(router.dispatch(backend, "GET", "/oauth2/applications/@me"))
        self.timeline = Timeline(backend.clock, on_change)
        self.gateway = Gateway(backend, self.timeline, TOKEN, on_change)
        self.limits = Limits(self.timeline, backend)
        self.faults = Faults(self.timeline, Random(seed))
        self.checks = Checks(backend)
        self.on_request: Callable[[Call], None] = lambda call: None  # as soon as each is read
        self.on_effect: Callable[[Call, Answer], None] = lambda call, answer: None  # even if lost
        self.requests = 0
        self.answered: list[Answered] = []
        self.refusals: Counter[int] = Counter()  # by each status of INVALID
        self.errors: list[str] = []  # requests that were not valid, or are not simulated
        self.shown: dict[int, Shown] = {}  # by message id
        self.public_requests: list[tuple[int, Shown]] = []  # by channel, be they taken or not
        self.followed_up: set[str | None] = set()  # tokens, whether or not the message arrived
        self._keep_shown = keep_shown
        self._nonces: dict[str, tuple[float, Any]] = {}

    @property
    def now(self) -> float:
        return self.timeline.now

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[Self]:
        async with transport.listening(self.gateway.handle, self._handle) as address:
            self.address, self.gateway.url = address, f"{address}/gateway"
            yield self

    def enable_user_installs(self) -> None:
        """As the application's owner does in the portal. A bot learns of it as it starts."""
        self.application["integration_types_config"] = {GUILD_INSTALL: {}, USER_INSTALL: {}}

    def messages(self, channel_id: int) -> list[Message]:
        return list(self.backend.messages[channel_id].values())

    def notifications(self, user_id: int) -> list[Message]:
        """Lasting DMs and mentions. A mention in an ephemeral message notifies nobody."""
        dm = self.backend.dm_channels.get(user_id)
        return [
            message
            for channel_id, messages in self.backend.messages.items()
            for message in messages.values()
            if not message.is_ephemeral and (channel_id == dm or user_id in message.ping_user_ids)
        ]

    def note(self, interaction: Interaction) -> str | None:
        """The text of the last new private message that answered an interaction, if any."""
        first = [interaction.message_id] if interaction.ephemeral and interaction.message_id else []
        answers = [each for each in (*first, *interaction.followup_ids) if each in self.shown]
        return self.shown[answers[-1]].content if answers else None

    def forget(self, messages: Iterable[Message]) -> None:
        """Drop these messages unannounced, and whatever else a long run need not keep."""
        backend = self.backend
        for message in messages:
            self.shown.pop(message.id, None)
            backend.messages[message.channel_id].pop(message.id, None)
        now = backend.now_iso()
        while old := next(iter(backend.interactions.values()), None):
            if (old.expires_at or now) >= now:
                break
            del backend.interactions[old.id], backend.interaction_tokens[old.token]
            self.followed_up.discard(old.token)
        self._nonces = {key: sent for key, sent in self._nonces.items() if sent[0] > self.now}
        self.answered.clear()

    async def _bring(self, _: Interaction, payload: dict[str, Any]) -> None:
        self.gateway.dispatch("INTERACTION_CREATE", payload)

    async def _handle(self, request: web.Request) -> web.Response:
        current_tag.set(request.headers.get(TAG_HEADER, ""))
        call = await transport.read(request)
        self.requests += 1
        self.on_request(call)
        if call.is_new_message_by_token:
            self.followed_up.add(call.token)
        shown = shown_by(call) if self._keep_shown else None
        if shown and (channel_id := public_channel(self.backend, call)):
            self.public_requests.append((channel_id, shown))

        def carry_out() -> Answer:
            self.on_effect(call, result := self._answer(call, shown))
            return result

        answer = await self.faults.befall(call, carry_out)
        if answer is None:
            if request.transport is not None:
                request.transport.abort()
            return web.Response()
        code = answer.data.get("code") if answer.status >= 400 else None
        self.answered.append(Answered(self.now, call.method, call.path, answer.status, code))
        if answer.status in INVALID:
            self.refusals[answer.status] += 1
        return answer.response()

    def _answer(self, call: Call, shown: Shown | None) -> Answer:
        backend = self.backend
        if call.token is None and call.authorization != f"Bot {TOKEN}":
            return transport.error(401, "Unauthorized")
        if (channel := call.channel(backend)) and channel.guild_id in self.gateway.unavailable:
            return transport.error(503, "Service Unavailable")
        refusal, headers = self.limits.judge(call)
        if refusal:
            return refusal
        try:
            return Answer(self._own_route(call) or self._carry_out(call, shown), 200, headers)
        except BackendError as error:
            if error.status == NOT_SIMULATED or error.code == INVALID_FORM:
                self.errors.append(f"{call.method} {call.path}: {error}")
            return Answer(error.to_json(), error.status, headers)
        finally:
            backend.http_requests.clear()
            backend.transcript.clear()
            uploads(backend).clear()

    def _own_route(self, call: Call) -> Any:
        match call.method, call.parts:
            case "GET", ["oauth2", "applications", "@me"] | ["applications", "@me"]:
                return self.application
            case "GET", ["gateway", "bot"]:
                return {
                    "url": self.gateway.url,
                    "shards": self.shard_count,
                    "session_start_limit": self.gateway.session_start_limit,
                }
            case "PUT", ["applications", _, "commands"]:
                enabled = self.application.get("integration_types_config") or {GUILD_INSTALL: {}}
                for command in call.body:
                    if not {*map(str, command.get("integration_types") or ())} <= {*enabled}:
                        raise errors.invalid_form_body("integration_types: not enabled")
            case "PATCH", ["channels", _]:
                return self.checks.unarchive(call)
        return None

    def _carry_out(self, call: Call, shown: Shown | None) -> Any:
        self.checks.before(call)
        self.installs.enforce(call)
        nonce = str(call.message["nonce"]) if call.message.get("enforce_nonce") else ""
        until, first = self._nonces.get(nonce, (0, None))
        if until > self.now:
            return first
        method, path, query = call.method, call.path, call.query
        result = router.dispatch(
            self.backend, method, path, json=call.body, params=query, files=call.files
        )
        self.checks.after(call)
        if nonce:
            self._nonces[nonce] = self.now + NONCE_LIFE, result
        if shown and (message := result["resource"]["message"] if "resource" in result else result):
            self.shown[int(message["id"])] = shown
        return result
