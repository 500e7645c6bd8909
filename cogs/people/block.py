"""/block, and blocking an opponent from another server."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

import discord
from discord import ButtonStyle

from cogs.core.buttons import button_id, page_buttons, read_number
from cogs.core.connection.requests import DISCORD_ERRORS
from cogs.core.message import MAX_OPTIONS, Button, Menu, Option, Screen, in_rows, lines
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed, slash
from cogs.core.safe_text import escaped, visible
from cogs.delivery.courier import Courier
from cogs.delivery.publisher import Publisher
from cogs.matchmaking import strangers
from data.paging import clamp_page
from data.people import blocks, names
from data.people.blocks import BLOCKS_PER_PLAYER, Blocked
from data.storage.database import Database
from engine.errors import Refusal
from render.words import Words
from service.people import blocking
from service.tables.table_changes import Tables

_NAMES_WITHIN = 1.2  # so that the answer need not be deferred


@dataclass(eq=False)
class BlockCommand(Feature):
    client: discord.Client
    db: Database
    tables: Tables
    publisher: Publisher
    courier: Courier

    @slash("block")
    async def block(self, reply: Reply, player: discord.User | None = None) -> None:
        if player is None:
            await reply.send(await self._list(reply, 0))
            return
        if player.bot or player.id == reply.user_id:
            raise Refusal("block-another-person")
        text = await self._block(reply, player.id)
        await reply.send(_with_undo(text, button_id("unblock", player.id), reply.words))

    @pressed("block-ask")
    async def ask(self, reply: Reply, table_id: int) -> None:
        _, name = strangers.opponent(await self.tables.get(table_id), reply.user_id)
        words, block = reply.words, button_id("block-opponent", table_id)
        yes = Button(words("button-block-now"), block, ButtonStyle.danger)
        row = [yes, strangers.report_button(table_id, words)]
        await reply.send(Screen(words("block-ask", player=escaped(name)), [row]))

    @pressed("block-opponent")
    async def block_opponent(self, reply: Reply, table_id: int) -> None:
        opponent = strangers.opponent(await self.tables.get(table_id), reply.user_id)
        text = await self._block(reply, *opponent)
        undo_id, words = button_id("unblock-opponent", table_id), reply.words
        await reply.show(_with_undo(text, undo_id, words, strangers.report_button(table_id, words)))

    @pressed("unblock-opponent")
    async def unblock_opponent(self, reply: Reply, table_id: int) -> None:
        user_id, name = strangers.opponent(await self.tables.get(table_id), reply.user_id)
        await self._lift(reply, Blocked(user_id, name))

    @pressed("blocks")
    async def turn_page(self, reply: Reply, number: int) -> None:
        await reply.show(await self._list(reply, number))

    @pressed("unblock")
    async def unblock(self, reply: Reply, chosen: str) -> None:
        number, blocked = read_number(chosen), await blocks.listed(self.db, reply.user_id)
        lifted = next((each for each in blocked if each.number == number), Blocked(number))
        await self._lift(reply, lifted)

    async def _lift(self, reply: Reply, lifted: Blocked) -> None:
        await self.db.write(lambda tx: blocks.remove(tx, reply.user_id, lifted.number))
        done = reply.words("block-lifted", mention=_named(lifted, reply.words))
        await reply.show(await self._list(reply, 0, done))

    async def _block(self, reply: Reply, blocked_id: int, stranger: str | None = None) -> str:
        tables, show, words = self.tables, self.publisher.show, reply.words
        parted = await blocking.block(tables, show, reply.user_id, blocked_id, stranger)
        return lines(
            words("block-done", mention=_named(Blocked(blocked_id, stranger), words)),
            words("block-parted") if parted else None,
        )

    async def _list(self, reply: Reply, number: int, above: str | None = None) -> Screen:
        db, words = self.db, reply.words
        blocked = await blocks.listed(db, reply.user_id)
        title = words("block-title", count=len(blocked), limit=BLOCKS_PER_PLAYER)
        met = await strangers.block_buttons(db, reply.user_id, words, self.tables.now())
        if not blocked:
            return Screen(lines(above, title), [met])
        number, pages = clamp_page(number, len(blocked), MAX_OPTIONS)
        shown = in_rows(list(enumerate(blocked, 1)), MAX_OPTIONS)[number]
        known = await self._names(
            reply, [each.number for _, each in shown if each.stranger is None]
        )
        offered = [
            Option(f"{n}. {_label(each, known, words)}", str(each.number)) for n, each in shown
        ]
        return Screen(
            lines(above, title, *(f"{n}. {_named(each, words)}" for n, each in shown)),
            [
                [Menu(words("button-unblock"), button_id("unblock"), offered)],
                page_buttons(words, number, pages, "blocks"),
                met,
            ],
        )

    async def _names(self, reply: Reply, user_ids: list[int]) -> dict[int, str]:
        """A menu cannot show a mention. Discord is asked for the names that we do not keep."""
        known = await names.latest(self.db, reply.guild_id, user_ids)

        async def look_up(user_id: int) -> None:
            with suppress(*DISCORD_ERRORS):
                user = await self.courier.ask(lambda: self.client.fetch_user(user_id))
                known[user_id] = user.display_name

        with suppress(TimeoutError):
            async with asyncio.timeout(_NAMES_WITHIN):
                await asyncio.gather(*(look_up(each) for each in user_ids if each not in known))
        return known


def _with_undo(text: str, undo_id: str, words: Words, *more: Button) -> Screen:
    return Screen(text, [[Button(words("button-unblock"), undo_id), *more]])


def _named(blocked: Blocked, words: Words) -> str:
    if blocked.stranger is None:
        return f"<@{blocked.number}>"
    return f"**{escaped(blocked.stranger or words('former-player'))}**"


def _label(blocked: Blocked, known: dict[int, str], words: Words) -> str:
    if blocked.stranger is not None:
        return visible(blocked.stranger or words("former-player"))
    return visible(known.get(blocked.number) or words("block-unnamed"))
