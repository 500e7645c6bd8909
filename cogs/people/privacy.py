"""/privacy: what we store, and buttons to export or erase it."""

import gzip
from collections.abc import AsyncIterator
from dataclasses import dataclass
from io import BytesIO

import discord
from discord import ButtonStyle

from cogs.announcements.champion_role import take_titles_back
from cogs.core.buttons import button_id
from cogs.core.formatting import board_name
from cogs.core.message import Attachment, Button, Screen, lines
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed, slash
from cogs.delivery.courier import Courier
from cogs.delivery.publisher import Publisher
from cogs.matchmaking.presenter import remove_search_message
from cogs.tables.screens.viewing import table_link
from data.people import recent_erasures
from data.storage.database import Database
from data.tables import table_queries
from service.people import exporting, privacy
from service.tables.table_changes import Tables
from service.workers.pool import Workers

LARGEST_PLAIN_EXPORT = 8_000_000  # Discord takes files up to 10 MB
_LONGEST_LINK = 512  # in a button
_ALSO_KEPT = (
    *("membership", "titles", "moderation", "seeking", "reminder", "night-reminders"),
    "dm-channel",
    *("username", "puzzles", "tournaments", "seasons", "reports", "lost-message"),
)
_AFTER_ERASING = ("erasing-takes", "one-try", "casual-week", "measures-stay", "backups")


@dataclass(eq=False)
class Privacy(Feature):
    erased_within_days: int
    client: discord.Client
    courier: Courier
    db: Database
    tables: Tables
    workers: Workers
    publisher: Publisher

    @slash("privacy")
    async def privacy(self, reply: Reply) -> None:
        await reply.send(self._offer(reply))

    @pressed("privacy")
    async def back(self, reply: Reply) -> None:
        await reply.show(self._offer(reply))

    @pressed("privacy-details")
    async def details(self, reply: Reply) -> None:
        words, days = reply.words, self.erased_within_days
        kept = ("- " + words(f"privacy-{each}") for each in _ALSO_KEPT)
        after = ("- " + words(f"privacy-{each}", days=days) for each in _AFTER_ERASING)
        listed = lines(*kept, words("privacy-after-erasing"), *after)
        back = Button(words("button-back"), button_id("privacy"))
        await reply.show(Screen(words("privacy-details"), [[back]], long_text=listed))

    @pressed("privacy-export")
    async def export(self, reply: Reply) -> None:
        with self.workers.serving(reply.user_id):
            saved = await self._as_file(exporting.export(self.db, reply.user_id))
        await reply.send(Screen(reply.words("privacy-exported"), file=saved))

    @pressed("privacy-ask")
    async def ask(self, reply: Reply) -> None:
        words = reply.words
        row = [
            Button(words("button-back"), button_id("privacy")),
            Button(words("button-erase-now"), button_id("privacy-erase"), ButtonStyle.danger),
        ]
        games = [
            f"- {board_name(table.board, words)} · {table_link(table)}"
            for table in await table_queries.of_player(self.db, reply.user_id)
        ]
        text = lines(
            words("privacy-confirm"),
            await _casual_week_warning(self.tables, reply),
            words("privacy-messages-stay"),
            words("privacy-one-try"),
            words("privacy-measures-stay"),
            words("privacy-report-stays"),
            words("privacy-backups", days=self.erased_within_days),
            words("privacy-open-games") if games else None,
        )
        await reply.show(Screen(text, [row], long_text=lines(*games) or None))

    @pressed("privacy-erase")
    async def erase(self, reply: Reply) -> None:
        with self.workers.serving(reply.user_id):
            # First, while we still know which roles they hold.
            await take_titles_back(self.client, self.db, self.courier, reply.user_id)
            await remove_search_message(self.db, self.courier, reply.user_id)
            left = await privacy.erase(self.tables, reply.user_id)
        for table_id in left:
            self.publisher.show(table_id)
        note = await _casual_week_note(self.tables, reply)
        await reply.show(Screen(lines(reply.words("privacy-erased"), note)))

    async def _as_file(self, pieces: AsyncIterator[str]) -> Attachment:
        """Packed as it comes, so that a large export takes little memory."""
        packed, size = BytesIO(), 0
        with gzip.open(packed, "wb", compresslevel=6) as file:
            async for piece in pieces:
                size += file.write(piece.encode())
        if size > LARGEST_PLAIN_EXPORT:
            return Attachment("chromatable-data.json.gz", packed.getvalue())
        plain = await self.workers.chore(gzip.decompress, packed.getvalue())
        return Attachment("chromatable-data.json", plain)

    def _offer(self, reply: Reply) -> Screen:
        words = reply.words
        row = [
            Button(words("button-export-data"), button_id("privacy-export"), ButtonStyle.primary),
            Button(words("button-erase"), button_id("privacy-ask")),
        ]
        link = (self.client.application and self.client.application.privacy_policy_url) or ""
        policy = Button(words("button-privacy-policy"), None, ButtonStyle.link, url=link)
        # Discord would refuse the whole message for a link that it does not take.
        has_policy = link.startswith(("https://", "http://")) and len(link) <= _LONGEST_LINK
        details = Button(words("button-privacy-details"), button_id("privacy-details"))
        text = lines(
            words("privacy-summary"),
            "-# " + words("privacy-one-try"),
            "-# " + words("privacy-casual-brief"),
        )
        return Screen(text, [row, [details, policy] if has_policy else [details]])


async def _casual_week_warning(tables: Tables, reply: Reply) -> str | None:
    """Warns, before an erasure, that a week of casual games will follow it."""
    if await recent_erasures.is_competing(tables.db, reply.user_id, tables.now()):
        return reply.words("privacy-casual-warning")
    return await _casual_week_note(tables, reply)


async def _casual_week_note(tables: Tables, reply: Reply) -> str | None:
    until = await recent_erasures.casual_until(tables.db, [reply.user_id], tables.now())
    return reply.words("privacy-casual-until", time=f"<t:{int(until)}:f>") if until else None
