"""Discord's rate limits, with its 429s and its headers. All are off until switched on."""

import math
from collections import deque
from dataclasses import dataclass
from fnmatch import fnmatch

import discord

from cli.simulator.internals import Backend
from tests.strict_discord.timeline import Timeline
from tests.strict_discord.transport import Answer, Call

GLOBAL = 50, 1.0  # requests, and seconds
# Discord publishes no figures for routes. These two are the ones that people have seen.
PER_CHANNEL = 5, 5.0
OLD_EDITS = 3, 6.0
OLD = 3600
# Nor for these, which are guesses from the waits and refusals that owners report.
THREADS = 50, 300.0  # in one server
NEW_DMS = 20, 10.0
EDITING_OLD_MESSAGES, QUARANTINED, DMS_TOO_FAST = 30046, 20026, 40003
OPENING_A_DM = "POST /users/@me/channels"


@dataclass
class _Window:
    """It opens with its first request."""

    size: int
    seconds: float
    used: int = 0
    ends: float = 0.0

    def take(self, now: float) -> bool:
        if now >= self.ends:
            self.used, self.ends = 0, now + self.seconds
        self.used += 1
        return self.used <= self.size

    def left(self, now: float) -> float:
        return math.ceil((self.ends - now) * 1000) / 1000


class Limits:
    def __init__(self, timeline: Timeline, backend: Backend) -> None:
        self.overall = False  # 50 a second, besides those through an interaction's token
        self.per_channel = False  # 5 sends or edits in 5 s
        self.old_messages = False  # 3 edits in 6 s of a channel's messages over an hour old
        self.threads = False  # 50 in five minutes
        self.new_dms = False  # 20 in any 10 s, and then 40003
        self.dms_refused: int | None = None  # the code that every opening gets
        self._timeline, self._backend = timeline, backend
        self._threads: dict[int | None, _Window] = {}
        self._dms_opened: deque[float] = deque(maxlen=NEW_DMS[0])
        self._routes_refused: dict[str, float] = {}
        self._global = _Window(*GLOBAL)
        self._channels: dict[str, _Window] = {}
        self._old_edits: dict[str, _Window] = {}
        self._scripted: float | None = None

    def impose_all(self) -> None:
        self.overall = self.per_channel = self.old_messages = self.threads = self.new_dms = True

    def refuse_route(self, pattern: str, seconds: float) -> None:
        """Requests such as 'PATCH /channels/1/*' get a 429 that lasts this long."""
        self._routes_refused[pattern] = self._timeline.now + seconds

    def refuse_globally(self, retry_after: float) -> None:
        """The next request with the bot's token gets a global 429, which lasts this long."""
        self._scripted = retry_after

    def judge(self, call: Call) -> tuple[Answer | None, dict[str, str]]:
        """Count a request. Gives its refusal, if any, and the headers for any other answer."""
        now = self._timeline.now
        if call.token is None and (wait := self._global_wait(now)):
            return _too_many(wait, {"X-RateLimit-Global": "true"}, scope="global"), {}
        headers = _headers(_Window(1000, 1, used=1, ends=now + 1), now)
        if refusal := self._refusal_of_route(call, now, headers):
            return refusal, {}
        if not call.is_channel_message or call.method not in ("POST", "PATCH"):
            return None, headers
        channel = call.parts[1]
        if self.per_channel:
            window = self._channels.setdefault(channel, _Window(*PER_CHANNEL))
            allowed = window.take(now)
            headers = _headers(window, now) | {"X-RateLimit-Bucket": "messages"}
            if not allowed:
                return _too_many(window.left(now), headers), {}
        if self.old_messages and call.method == "PATCH" and _age(call, now) > OLD:
            window = self._old_edits.setdefault(channel, _Window(*OLD_EDITS))
            if not window.take(now):
                refusal = _too_many(window.left(now), headers)
                refusal.data["code"] = EDITING_OLD_MESSAGES
                return refusal, {}
        return None, headers

    def _refusal_of_route(self, call: Call, now: float, headers: dict[str, str]) -> Answer | None:
        route = f"{call.method} {call.path}"
        for pattern, until in self._routes_refused.items():
            if now < until and fnmatch(route, pattern):
                return _too_many(until - now, headers)
        if route == OPENING_A_DM:
            return self._refusal_of_dm(now)
        if self.threads and fnmatch(route, "POST /channels/*/threads"):
            channel = call.channel(self._backend)
            window = self._threads.setdefault(
                channel.guild_id if channel else None, _Window(*THREADS)
            )
            if not window.take(now):
                return _too_many(window.left(now), headers)
        return None

    def _refusal_of_dm(self, now: float) -> Answer | None:
        opened, (most, seconds) = self._dms_opened, NEW_DMS
        is_too_fast = self.new_dms and len(opened) == most and opened[0] > now - seconds
        opened.append(now)
        if self.dms_refused == QUARANTINED:
            return Answer({"message": "Flagged by the anti-spam system", "code": QUARANTINED}, 403)
        if self.dms_refused or is_too_fast:
            return Answer({"message": "Opening DMs too fast", "code": DMS_TOO_FAST}, 400)
        return None

    def _global_wait(self, now: float) -> float:
        if self._scripted is not None:
            self._global = _Window(*GLOBAL, used=GLOBAL[0], ends=now + self._scripted)
            self._scripted = None
        spent = self._global.used >= self._global.size and now < self._global.ends
        if spent or (self.overall and not self._global.take(now)):
            return self._global.left(now)
        return 0


def _age(call: Call, now: float) -> float:
    return now - discord.utils.snowflake_time(int(call.parts[3])).timestamp()


def _headers(window: _Window, now: float) -> dict[str, str]:
    return {
        "X-RateLimit-Limit": str(window.size),
        "X-RateLimit-Remaining": str(max(window.size - window.used, 0)),
        "X-RateLimit-Reset": f"{window.ends:.3f}",
        "X-RateLimit-Reset-After": f"{window.left(now):.3f}",
    }


def _too_many(wait: float, headers: dict[str, str], scope: str = "user") -> Answer:
    body = {"message": "You are being rate limited.", "retry_after": wait}
    more = {"Retry-After": str(math.ceil(wait)), "X-RateLimit-Scope": scope}
    return Answer({**body, "global": scope == "global"}, 429, headers | more)
