"""/block"""

from dataclasses import replace

import discord

from cogs.interactions.button_ids import button_id, read_number
from cogs.interactions.reply import Reply
from cogs.interactions.routing import Feature, pressed, slash
from cogs.screens.message import MAX_OPTIONS, Button, Menu, Option, Screen, in_rows, lines
from cogs.screens.paging import page_buttons
from cogs.screens.safe_text import visible
from data.game_tables import table_queries
from data.game_tables.model import Status, Table
from data.people import blocks, names
from data.people.blocks import BLOCKS_PER_PLAYER
from data.rankings.paging import clamp_page
from engine.errors import Refusal
from service import lobby


class Block(Feature):
    @slash("block")
    async def block(self, reply: Reply, player: discord.User | None = None) -> None:
        if player is None:
            await reply.send(await self._list(reply, 0))
            return
        if player.bot or player.id == reply.user_id:
            raise Refusal("block-another-person")
        if not await self.kit.db.write(lambda tx: blocks.add(tx, reply.user_id, player.id)):
            raise Refusal("block-full", limit=BLOCKS_PER_PLAYER)
        shared = {
            table.id: table
            for each in (reply.user_id, player.id)  # either may be only invited
            for table in await table_queries.of_player(self.kit.db, each)
            if _both_wait_in(table, reply.user_id, player.id)
        }
        for table in shared.values():
            await self.kit.tables.change(table, _parted, reply.user_id, player.id)
            self.kit.publisher.show(table.id)
        text = lines(
            reply.words("block-done", mention=player.mention),
            reply.words("block-parted") if shared else None,
        )
        undo = Button(reply.words("button-unblock"), button_id("unblock", player.id))
        await reply.send(Screen(text, [[undo]]))

    @pressed("blocks")
    async def turn_page(self, reply: Reply, number: int) -> None:
        await reply.show(await self._list(reply, number))

    @pressed("unblock")
    async def unblock(self, reply: Reply, chosen: str) -> None:
        blocked_id = read_number(chosen)
        await self.kit.db.write(lambda tx: blocks.remove(tx, reply.user_id, blocked_id))
        done = reply.words("block-lifted", mention=f"<@{blocked_id}>")
        await reply.show(await self._list(reply, 0, done))

    async def _list(self, reply: Reply, number: int, above: str | None = None) -> Screen:
        words, blocked = reply.words, await blocks.of_player(self.kit.db, reply.user_id)
        title = words("block-title", count=len(blocked), limit=BLOCKS_PER_PLAYER)
        if not blocked:
            return Screen(lines(above, title))
        number, pages = clamp_page(number, len(blocked), MAX_OPTIONS)
        shown = in_rows(list(enumerate(blocked, 1)), MAX_OPTIONS)[number]
        known = await names.latest(self.kit.db, reply.guild_id, [each for _, each in shown])
        offered = [
            Option(f"{n}. {visible(known.get(each, str(each)))}", str(each)) for n, each in shown
        ]
        return Screen(
            lines(above, title, *(f"{n}. <@{each}>" for n, each in shown)),
            [
                [Menu(words("button-unblock"), button_id("unblock"), offered)],
                page_buttons(words, number, pages, "blocks"),
            ],
        )


def _both_wait_in(table: Table, *user_ids: int) -> bool:
    return table.status is Status.LOBBY and None not in map(table.seat_of, user_ids)


def _parted(table: Table, blocker_id: int, blocked_id: int) -> Table:
    if not _both_wait_in(table, blocker_id, blocked_id):
        return table
    if table.host_id != blocker_id:
        return lobby.leave(table, blocker_id)
    # The block alone keeps them out, so that lifting it lets them back.
    return replace(lobby.remove(table, blocker_id, blocked_id), barred=table.barred)
