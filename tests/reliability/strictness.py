"""How harsh Discord is in a soak, and the outages that it has."""

from itertools import cycle

WAYS = ("limits", "shared", "latency", "upload", "tokens", "5xx", "silence", "unavailable")
OUTAGES = ("5xx", "silence", "unavailable")
LATENCY = 0.125  # each way
UPLOAD_RATE = 250_000  # bytes a second
OUTAGE_LENGTHS = (5, 20, 59, 120, 300, 900)
BETWEEN_OUTAGES = 30, 200
TOKENS_EXPIRE_EVERY = 120  # besides at their proper time
YOUNG = 60  # a token that may still be answering its own interaction is spared


def any_outages(chance, ways):
    """Each is the seconds of calm before it, its kind and its length."""
    for kind in cycle([each for each in OUTAGES if each in ways]):
        yield chance.randint(*BETWEEN_OUTAGES), kind, chance.choice(OUTAGE_LENGTHS)


class Strictness:
    def __init__(self, world, ways, outages, guild_ids, counts):
        self._world, self._discord, self._counts = world, world.discord, counts
        self._ways, self._outages = ways, iter(outages)
        self._next = next(self._outages, None)
        self._expired_at = world.now
        self.cut_off = set()  # the servers whose people cannot play now
        self.cut_off_at = dict.fromkeys(guild_ids, 0.0)  # when each last was
        self.seconds_out = dict.fromkeys(guild_ids, 0.0)
        self.latest = {}  # each one's last outage, in words
        self._under_way = "no connection"
        self._calm_since = self._stepped_at = world.now
        if "limits" in ways:
            self._discord.limits.impose_all()
            self._discord.gateway.identify_limit = True
        self._discord.faults.latency = LATENCY if "latency" in ways else 0
        self._discord.faults.upload_rate = UPLOAD_RATE if "upload" in ways else None

    def step(self):
        now, discord = self._world.now, self._discord
        if "tokens" in self._ways and now >= self._expired_at + TOKENS_EXPIRE_EVERY:
            self._expired_at = now
            discord.checks.expire_tokens(older_than=YOUNG)
        if self._next and not self.cut_off and now >= self._calm_since + self._next[0]:
            self._begin(*self._next[1:])
            self._next = next(self._outages, None)
        self.cut_off = {
            guild_id
            for guild_id in self.cut_off_at
            if discord.faults.down or not discord.gateway.reaches(guild_id)
        }
        for guild_id in self.cut_off:
            self.cut_off_at[guild_id] = self._calm_since = now
            self.latest[guild_id] = self._under_way
            self.seconds_out[guild_id] += now - self._stepped_at
        self._stepped_at = now

    def end(self):
        """No outage begins after this, and no request takes time."""
        self._next = None
        self._discord.faults.latency, self._discord.faults.upload_rate = 0, None

    def _begin(self, kind, seconds):
        self._counts[f"outages: {kind}"] += 1
        self._counts["seconds of outage"] += seconds
        self._under_way = f"{kind} for {seconds} s"
        if kind == "5xx":
            self._discord.faults.fail_for(seconds)
        elif kind == "silence":
            self._discord.gateway.silence(seconds)
        else:
            guild_id = self._world.chance.choice(list(self.cut_off_at))
            self._discord.gateway.make_unavailable(guild_id, seconds)
