"""Opening the daily puzzle, and sharing a solved one."""

from dataclasses import dataclass

import discord

from cogs.core import permissions, sharing, whereabouts
from cogs.core.connection.requests import DISCORD_ERRORS
from cogs.core.message import Screen
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.core.safe_text import escaped
from cogs.puzzles.screens import is_solved_puzzle, play_button, spoiler_free_line
from cogs.tables.presenter import TablePresenter
from data.puzzles import shares
from data.rankings import results
from data.tables.model import Table
from engine.errors import Refusal
from service.puzzles.daily import DailyPuzzles
from service.tables import admission
from service.tables.table_changes import Tables


@dataclass(frozen=True)
class PuzzleOpener:
    puzzles: DailyPuzzles
    tables: Tables
    presenter: TablePresenter

    async def open(self, reply: Reply) -> None:
        tables = self.tables
        await admission.check_not_barred(tables.db, reply.guild_id, reply.user_id, tables.now())
        await self.presenter.open_panel(reply, await self.puzzles.todays(reply.venue, reply.player))


@dataclass(eq=False)
class DailyButtons(Feature):
    daily: PuzzleOpener
    tables: Tables

    @pressed("play-daily")
    async def play_daily(self, reply: Reply) -> None:
        await self.daily.open(reply)

    @pressed("share-daily")
    async def share_daily(self, reply: Reply, table_id: int) -> None:
        await share(self.tables, reply, await self.tables.get(table_id))


async def share(tables: Tables, reply: Reply, table: Table) -> None:
    if table.seat_of(reply.user_id) is None or not is_solved_puzzle(table):
        raise Refusal("share-not-yours")
    assert table.day is not None
    if await results.is_voided(tables.db, table.id):
        raise Refusal("share-voided")
    if reply.in_own_dm:
        raise Refusal("share-in-server")
    if not whereabouts.may_answer_publicly(reply.interaction):
        raise Refusal("share-is-hidden")
    if table.day < tables.today() - 1:
        raise Refusal("share-too-old")
    if reply.interaction.guild_id is not None:
        _check_may_write(reply)
    words = await sharing.channel_words(tables.db, reply)
    text = f"**{escaped(reply.player.name)}** · {spoiler_free_line(table, words)}"
    place = reply.guild_id or reply.interaction.channel_id or 0  # a chat counts as a server
    which = reply.user_id, place, table.day
    if not await shares.claim(tables.db, *which):
        raise Refusal("share-once")
    try:
        await reply.send_publicly(Screen(text, [[play_button(words)]]))
    except DISCORD_ERRORS:
        await shares.release(tables.db, *which)
        raise


def _check_may_write(reply: Reply) -> None:
    """A button works even in a channel that its presser may only read."""
    channel, granted = reply.interaction.channel, reply.interaction.permissions
    is_locked = isinstance(channel, discord.Thread) and channel.locked
    if is_locked or permissions.missing(granted, *permissions.to_host_a_table(channel)):
        raise Refusal("share-read-only")
