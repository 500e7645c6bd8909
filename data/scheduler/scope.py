"""Which servers' work a process may take."""

from typing import NamedTuple

from data.storage.database import Brief


class Scope(NamedTuple):
    """The tables of some shards. Those in DMs belong to shard 0."""

    shard_count: int = 1
    shards: tuple[int, ...] = (0,)
    except_servers: frozenset[int] = frozenset()

    @staticmethod
    def shard_of(guild_id: int | None, shard_count: int) -> int:
        return ((guild_id or 0) >> 22) % shard_count

    @property
    def condition(self) -> str:
        if not self.shards:
            return "1 = 0"
        server, conditions = "COALESCE(guild_id, 0)", []
        if len(self.shards) < self.shard_count:
            shards = ", ".join(f"{shard:d}" for shard in self.shards)
            conditions.append(f"({server} >> 22) % {self.shard_count:d} IN ({shards})")
        if self.except_servers:
            servers = ", ".join(f"{guild_id:d}" for guild_id in sorted(self.except_servers))
            conditions.append(f"{server} NOT IN ({servers})")
        return " AND ".join(conditions) or "1 = 1"

    def brief_if_whole(self, sql: str) -> str:
        """A query for an index's first row is `Brief` only if the scope filters nothing out."""
        is_whole = len(self.shards) == self.shard_count and not self.except_servers
        return Brief(sql) if is_whole else sql


EVERYWHERE = Scope()
