"""/status: a server's activity for its moderators, and the bot's health for its owner."""

from collections.abc import Callable
from dataclasses import dataclass

from babel.numbers import format_decimal
from discord import app_commands
from discord.ext import commands

from cogs.core import permissions
from cogs.core.formatting import board_name, timestamp
from cogs.core.message import Attachment, Screen, attached, clipped, lines
from cogs.core.reply import Reply
from cogs.core.routing import Feature, slash
from cogs.core.safe_text import escaped
from cogs.moderation.notices import reports_button
from cogs.rankings.periods import babel_locale, date_of
from cogs.status.readings import Monitor, Readings
from cogs.tables import server_tables
from cogs.tables.screens.viewing import table_link
from data.durations import DAY
from data.moderation import reports
from data.rankings import activity
from data.rankings.activity import Activity
from data.storage.database import Database
from data.tables import table_queries
from data.tables.model import Table
from engine.errors import Refusal
from render.charts import review_chart
from render.words import Words
from service.backups.daily_backups import LatestBackup
from service.limits import TABLES_PER_SERVER
from service.workers.pool import Workers

_DAYS = 30
_SPANS = (1, 7, _DAYS)
_TABLES_LISTED = 5
_LONGEST_FAILURE = 200


@dataclass(eq=False)
class StatusCommand(Feature):
    client: commands.AutoShardedBot
    monitor: Monitor
    db: Database
    now: Callable[[], float]
    workers: Workers
    started_at: float

    @slash("status")
    @app_commands.guild_install()
    @app_commands.allowed_contexts(guilds=True, dms=True)  # the owner may moderate no server
    @app_commands.default_permissions(manage_messages=True)
    async def status(self, reply: Reply) -> None:
        guild_id, parts, chart, row = reply.guild_id, [], None, []
        granted = permissions.server_wide(reply.interaction)
        if guild_id is not None and permissions.is_moderator(granted):
            text, chart = await self._of_server(reply, guild_id)
            parts.append(text)
        if await self.client.is_owner(reply.interaction.user):
            readings = await self.monitor.readings()
            parts.append(_health(readings, self.started_at, reply.words))
            if readings.stored is not None:
                row.append(reports_button(reply.words, await reports.count_open(self.db)))
        if not parts:
            raise Refusal("status-not-yours")
        await reply.send(Screen(lines(*parts), [row], file=chart))

    async def _of_server(self, reply: Reply, guild_id: int) -> tuple[str, Attachment | None]:
        db, words, tomorrow = self.db, reply.words, int(self.now() // DAY) + 1
        listed = await server_tables.until_current(lambda: _open_tables(db, guild_id, reply))
        # The empty line ends the list, whose last item would otherwise take in what follows.
        parts = [listed + "\n"]
        days = range(tomorrow - _DAYS, tomorrow)
        each_day = [range(day, day + 1) for day in days]
        played = await activity.during(db, guild_id, [*each_day, *(days[-n:] for n in _SPANS)])
        for span in _SPANS:
            key = "status-today" if span == 1 else "status-span"
            parts.append(words(key, days=span, **played[days[-span:]]._asdict()))
        if not played[days].games:
            return lines(*parts), None
        daily = [played[day] for day in each_day]
        if not reply.preferences.pictures:
            return lines(*parts, _by_day(days, daily, words)), None
        series = [
            (words("status-chart-games"), [each.games for each in daily]),
            (words("status-chart-players"), [each.players for each in daily]),
        ]
        picture = await self.workers.page(
            lambda: review_chart(
                words("status-chart"),
                series,
                flags={},
                alt=_by_day(days, daily, words),
                high_contrast=reply.preferences.high_contrast,
                first=1 - _DAYS,
            )
        )
        return lines(*parts), attached(picture, "activity")


async def _open_tables(db: Database, guild_id: int, reply: Reply) -> str:
    """Those of hidden channels are only counted."""
    words, asked = reply.words, reply.interaction
    tables = await server_tables.in_server(db, asked)
    seen = server_tables.only(tables, lambda spot: not permissions.is_hidden_from(asked, spot))
    listed = await server_tables.read(db, seen[:_TABLES_LISTED])
    lobbies = {table.id for table in await table_queries.lobbies_in_guild(db, guild_id)}
    running = sum(each.id not in lobbies for each in tables)
    counts = {"running": running, "lobbies": len(tables) - running, "limit": TABLES_PER_SERVER}
    more = len(seen) - len(listed)
    return lines(
        words("status-server", **counts),
        *(_listed(table, words) for table in listed),
        words("status-more-tables", count=more) if more > 0 else None,
    )


def _listed(table: Table, words: Words) -> str:
    place = table_link(table) if table.channel_id else words("status-private-table")
    return f"- {board_name(table.board, words)} {place}"


def _by_day(days: range, daily: list[Activity], words: Words) -> str:
    """The chart as text."""
    games, players = (" ".join(map(str, column)) for column in zip(*daily, strict=True))
    return words("status-by-day", first=str(date_of(days[0])), games=games, players=players)


def _health(now: Readings, started_at: float, words: Words) -> str:
    def number(value: float | None, pattern: str = "#,##0") -> str:
        return "–" if value is None else format_decimal(value, pattern, babel_locale(words))

    def milliseconds(seconds: float | None) -> str:
        return number(seconds and seconds * 1000)

    vitals, stored = now.vitals, now.stored
    return lines(
        words(
            "status-health",
            since=timestamp(started_at),
            servers=now.servers,
            moves=vitals.moves,
            median=milliseconds(vitals.answers.recent_quantile(0.5)),
            slowest=milliseconds(vitals.answers.recent_quantile(0.99)),
            gateway=milliseconds(now.gateway_latency),
            showing=now.showing,
            requests=now.requests_waiting,
            **now.workers._asdict(),
            errors=vitals.errors,
            limited=vitals.rate_limited,
            failures=vitals.discord_failures,
            late=vitals.late_deadlines,
        ),
        words("status-database-silent")
        if stored is None
        else lines(
            words(
                "status-database",
                megabytes=number(stored.size / 1e6, "#,##0.0"),
                tables=stored.open_tables,
            ),
            _backups(stored.backup, words),
        ),
    )


def _backups(latest: LatestBackup | None, words: Words) -> str:
    if latest is None:
        return words("status-backups-off")
    made = words("status-backup-none")
    if latest.made_at is not None:
        made = words("status-backup", time=timestamp(latest.made_at))
    if latest.failed_at is None:
        return made
    cause = escaped(clipped(latest.failure, _LONGEST_FAILURE))
    return lines(made, words("status-backup-failed", time=timestamp(latest.failed_at), cause=cause))
