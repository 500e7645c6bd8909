"""Faults to plant in the bot's process, to show that the harnesses catch them."""

import asyncio
import logging
from dataclasses import replace

import discord

from cogs.core.message import Button
from cogs.delivery.publisher import Publisher
from cogs.tables import plan
from cogs.tables.screens import drawing
from data.catalogue import catalogue
from data.delivery.posts import PostKind
from data.rankings import results
from data.scheduler import schedule
from data.tables import table_queries
from render import chromeld
from render.chromeld.wording import card_name
from service.scheduler.reach import HealthCheck
from service.tables import play, stand_ins
from service.tables.deadlines import Deadlines
from tests.reliability.watcher import GRACE


def leak_everywhere():
    """One hidden card or hand, by a different way at each move."""
    honest, words = drawing.table_screen, catalogue()

    def leaking(viewing):
        screen, table = honest(viewing), viewing.table
        if not viewing.public or table.state is None:
            return screen
        card, file = card_name(table.state.pile[-1], words), screen.file
        hand = chromeld.hand(table.rules.view(table.state, 0), viewing.scene, "color")
        logging.getLogger("cogs").debug("The pile ends with %s", card)
        ways = [
            replace(screen, text=f"{screen.text}\nIN-CONTENT {card}"),
            replace(screen, rows=[[Button("Go", f"IN-COMPONENT {card}")]]),
            replace(screen, file=file._replace(alt=f"IN-ALT {card}")),
            replace(screen, file=file._replace(content=hand.png)),
        ]
        return ways[table.move_count] if table.move_count < len(ways) else screen

    drawing.table_screen = leaking


def leak_after_the_end():
    """A table is drawn once more, with a hidden card, when its players have long seen the end."""
    honest, show, ended, late = drawing.table_screen, Publisher.show, {}, set()
    publishers = []

    def showing(self, table_id):
        publishers[:] = [self]
        show(self, table_id)

    async def redraw_later(table):
        await asyncio.sleep(GRACE + 20 if table.outcome else 20)
        late.add(table.id)
        await publishers[0].redraw(table.id)

    def leaking(viewing):
        screen, table = honest(viewing), viewing.table
        if not table.is_open and table.id not in ended:
            ended[table.id] = asyncio.create_task(redraw_later(table))
        if viewing.public and table.id in late:
            return replace(screen, text=f"{screen.text}\nAFTERWARDS {table.state.pile[-1]}")
        return screen

    drawing.table_screen, Publisher.show = leaking, showing


def narrate_a_hidden_card():
    honest = play._apply

    def leaking(table, seat, chosen, **how):
        table = honest(table, seat, chosen, **how)
        event = table.recent[-1].events[0]._replace(kind="played", card=table.state.pile[-1])
        return replace(table, recent=(table.recent[-1]._replace(events=(event,)),))

    play._apply = leaking


def keep_former_holders_hand():
    """Their hand by DM goes on showing the seat that they handed over."""
    honest_draw, honest_unwanted = drawing.draw, plan._unwanted

    async def leaking(db, table, kind, user_id, *rest, **how):
        seat = stand_ins.former_seat(table, user_id)
        if kind is PostKind.DM and seat is not None:
            table = table.with_seat(seat, user_id=user_id, level=None)
        return await honest_draw(db, table, kind, user_id, *rest, **how)

    def unwanted(table, post, *rest):
        return post.kind is not PostKind.DM and honest_unwanted(table, post, *rest)

    drawing.draw, plan._unwanted = leaking, unwanted


def drop_deadlines():
    """They are claimed, and then nothing comes of them."""

    async def nothing(self, table_id):
        pass

    Deadlines.handle = nothing


def lose_moves():
    honest = table_queries.update

    async def pretending(tx, old, new, *rest):
        return new.move_count > old.move_count or await honest(tx, old, new, *rest)

    table_queries.update = pretending


def forget_results():
    async def nothing(tx, game):
        pass

    results.record = nothing


def never_publish():
    Publisher.show = lambda self, table_id: None


def charge_for_downtime():
    async def nothing(tx, since, now, scope):
        pass

    schedule.credit_downtime = nothing


def overlook_outages():
    HealthCheck.doubt = lambda self: None
    HealthCheck.silence = 0


def never_delete():
    async def nothing(self, *, delay=None):
        pass

    discord.PartialMessage.delete = nothing


def send_everything_twice():
    """The first of each pair is forgotten."""
    honest = discord.abc.Messageable.send

    async def twice(self, content=None, **fields):
        await honest(self, content, view=fields.get("view"))
        return await honest(self, content, **fields)

    discord.abc.Messageable.send = twice
