"""/moderate and its subcommands. `service/moderation/moderator_tools.py` carries them out."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime

import discord
from discord import ButtonStyle, app_commands
from discord.ext import commands

from cogs.core import permissions
from cogs.core.buttons import button_id, page_buttons, page_line, read_number
from cogs.core.formatting import board_name, timestamp
from cogs.core.message import MAX_OPTIONS, MAX_TEXT, Button, Menu, Option, Screen, lines
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed, slash, translated
from cogs.core.safe_text import visible
from cogs.moderation.log_screen import LogWriter, game_text
from cogs.rankings.history import verdict
from cogs.tables.screens.result import rating_text
from data.durations import DAY
from data.moderation import moderation_log
from data.moderation.moderation_log import LogEntry, MeasureKind
from data.people import names
from data.rankings import history
from data.rankings.history import PastGame
from data.storage.database import Database
from data.tables import table_queries
from engine.errors import Refusal
from render.words import Words
from service.moderation.moderator_tools import LONGEST_BAR, Measure, ModeratorTools
from service.tables.table_changes import Tables

_SUBCOMMANDS = {kind.value: kind for kind in MeasureKind if kind is not MeasureKind.END}


@app_commands.guild_only()
@app_commands.default_permissions(manage_messages=True)
@dataclass(eq=False)
class Moderate(
    Feature,
    commands.GroupCog,
    group_name="moderate",
    group_description=translated("command-moderate"),
):
    db: Database
    tables: Tables
    measures: ModeratorTools

    @slash("moderate void")
    async def void(self, reply: Reply, player: discord.User) -> None:
        await self.turn_results_page(reply, player.id, 0)

    @pressed("moderate-results")
    async def turn_results_page(self, reply: Reply, user_id: int, number: int) -> None:
        guild_id, db, words, now = _moderated_server(reply), self.db, reply.words, self._now
        page = await history.page(db, guild_id, user_id, number=number, size=MAX_OPTIONS)
        offered = [
            _game_option(game, words)
            for game in page.games
            if game.ranked
            and not await moderation_log.holding(db, guild_id, MeasureKind.VOID, game.table_id, now)
        ]
        if not offered and page.pages == 1:
            raise Refusal("moderate-no-results")
        menu = Menu(words("measure-void"), button_id("moderate-void", user_id), offered)
        text = lines(
            words("moderate-which", mention=f"<@{user_id}>"),
            None if offered else words("moderate-none-on-page"),
            page_line(words, page.number, page.pages),
        )
        turning = page_buttons(words, page.number, page.pages, "moderate-results", user_id)
        await reply.show(Screen(text, [[menu] if offered else [], turning]))

    @pressed("moderate-void")
    async def void_chosen(self, reply: Reply, user_id: int, chosen: str) -> None:
        guild_id = _moderated_server(reply)
        await self._ask(reply, Measure(guild_id, MeasureKind.VOID, user_id, read_number(chosen)))

    @slash("moderate reset")
    async def reset(self, reply: Reply, player: discord.User) -> None:
        await self._ask(reply, _against(reply, MeasureKind.RESET, player))

    @slash("moderate hide")
    async def hide(self, reply: Reply, player: discord.User) -> None:
        await self._ask(reply, _against(reply, MeasureKind.HIDE, player))

    @slash("moderate bar")
    async def bar(
        self, reply: Reply, player: discord.User, days: app_commands.Range[int, 1, LONGEST_BAR] = 7
    ) -> None:
        await self._ask(reply, _against(reply, MeasureKind.BAR, player)._replace(days=days))

    @pressed("moderate-now")
    async def confirmed(
        self, reply: Reply, kind: str, user_id: int, table_id: int, days: int, number: int
    ) -> None:
        guild_id = _moderated_server(reply)
        if kind not in _SUBCOMMANDS:
            raise Refusal("button-unknown")
        measure = Measure(guild_id, _SUBCOMMANDS[kind], user_id, table_id, days)
        bar = await self._current_bar(measure)
        if bar and bar.number >= number and _days_of(bar) != days:  # made since the question
            await self._ask(reply, measure)
            return
        await self._report(reply, await self.measures.take(measure, number, reply.user_id))

    @slash("moderate log")
    async def show_log(self, reply: Reply) -> None:
        await self.measures.mend(_moderated_server(reply))
        await self.turn_page(reply, 0)

    @pressed("moderate-log")
    async def turn_page(self, reply: Reply, number: int) -> None:
        guild_id = _moderated_server(reply)
        entries, number, pages = await moderation_log.page(self.db, guild_id, number)
        writer = await self._log_writer(reply, *entries)
        await reply.show(_with_entries_in_text(writer.page(entries, number, pages, self._now)))

    @pressed("moderate-undo")
    async def undo_chosen(self, reply: Reply, chosen: str) -> None:
        words = reply.words
        entry = await self.measures.undoable(_moderated_server(reply), read_number(chosen))
        text = lines(
            words("moderate-ask-undo"), (await self._log_writer(reply, entry)).entry(entry)
        )
        yes = button_id("moderate-undo-now", entry.id)
        row = [
            Button(words("button-back"), button_id("moderate-log", 0)),
            Button(words("button-undo-now"), yes, ButtonStyle.danger),
        ]
        await reply.show(Screen(text, [row]))

    @pressed("moderate-undo-now")
    async def undo_confirmed(self, reply: Reply, entry_id: int) -> None:
        guild_id = _moderated_server(reply)
        await self._report(reply, await self.measures.undo(guild_id, entry_id, reply.user_id))

    @pressed("moderate-cancel")
    async def cancel(self, reply: Reply) -> None:
        await reply.show(Screen(reply.words("moderate-cancelled")))

    @property
    def _now(self) -> float:
        return self.tables.now()

    async def _current_bar(self, measure: Measure) -> LogEntry | None:
        if measure.kind is not MeasureKind.BAR:
            return None
        db, guild_id = self.db, measure.guild_id
        return await moderation_log.holding(
            db, guild_id, MeasureKind.BAR, measure.target, self._now
        )

    async def _ask(self, reply: Reply, measure: Measure) -> None:
        words, (_, kind, user_id, table_id, days) = reply.words, measure
        number = await self.measures.propose(measure)
        game = ""
        if kind is MeasureKind.VOID:
            table = await self.tables.get(table_id)
            game = f"{game_text(table, words)} · {timestamp(table.changed_at)}"
        until = f"<t:{int(self._now + days * DAY)}:f>" if kind is MeasureKind.BAR else ""
        text = words(f"moderate-ask-{kind}", mention=f"<@{user_id}>", game=game, time=until)
        if bar := await self._current_bar(measure):
            text = lines(
                text, words("moderate-replaces-bar", time=f"<t:{int(bar.ends_at or 0)}:f>")
            )
        yes = button_id("moderate-now", kind, user_id or 0, table_id, days, number)
        row = [
            Button(words("button-cancel-measure"), button_id("moderate-cancel")),
            Button(words(f"button-{kind}-now"), yes, ButtonStyle.danger),
        ]
        await reply.show(Screen(text, [row]))

    async def _report(self, reply: Reply, entry: LogEntry) -> None:
        told = (await self._log_writer(reply, entry)).entry(entry)
        key = "moderate-unfinished" if entry.pending else "moderate-done"
        await reply.show(Screen(lines(reply.words(key), told)))

    async def _log_writer(self, reply: Reply, *entries: LogEntry) -> LogWriter:
        db = self.db
        people = {
            each for e in entries for each in (e.user_id, e.moderator_id, e.undone_by) if each
        }
        tables = {
            table.id: table
            for entry in entries
            if entry.kind in (MeasureKind.VOID, MeasureKind.END)
            and (table := await table_queries.load(db, entry.target))
        }
        known = {s.user_id: s.name for t in tables.values() for s in t.seats if s.user_id}
        known |= await names.latest(db, reply.guild_id, people)
        # A result is in /history for all to see. An ended table was seen only in its channel.
        ended = [
            tables[e.target] for e in entries if e.kind is MeasureKind.END and e.target in tables
        ]
        hidden = {t.id for t in ended if permissions.is_hidden_from(reply.interaction, t)}
        return LogWriter(reply.words, known, tables, hidden)


def _with_entries_in_text(screen: Screen) -> Screen:
    """An embed shows a mention as a raw id, so move as many lines as fit into the text."""
    text, rest = screen.text, (screen.long_text or "").splitlines()
    while rest and len(longer := lines(text, rest[0])) <= MAX_TEXT:
        text, rest = longer, rest[1:]
    return replace(screen, text=text, long_text=lines(*rest) or None)


def _game_option(game: PastGame, words: Words) -> Option:
    when = datetime.fromtimestamp(game.finished_at, UTC).strftime("%Y-%m-%d %H:%M UTC")
    others = ", ".join(visible(name or words("former-player")) for name in game.opponents)
    label = f"{board_name(game.board, words)} · {verdict(game, words)}"
    if others:
        label += f" · {words('history-against', players=others)}"
    change = f"{rating_text(game.rating_change)} · " if game.rating_change else ""
    return Option(label, str(game.table_id), change + when)


def _days_of(bar: LogEntry) -> int:
    return round(((bar.ends_at or bar.done_at) - bar.done_at) / DAY)


def _against(reply: Reply, kind: MeasureKind, player: discord.User) -> Measure:
    guild_id = _moderated_server(reply)
    if player.bot:
        raise Refusal("moderate-bot")
    return Measure(guild_id, kind, player.id)


def _moderated_server(reply: Reply) -> int:
    granted = permissions.server_wide(reply.interaction)
    if reply.guild_id is None or not permissions.is_moderator(granted):
        raise Refusal("moderate-moderators-only")
    return reply.guild_id
