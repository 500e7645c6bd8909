"""Set positions and server arrangements that several tests of the bot share."""

from dataclasses import replace

import discord

from cli.simulator.internals import Overwrite, as_the_bot
from engine.chromawerks.game import CHROMAWERKS
from engine.chromawerks.state import Options
from tests.support.messages import as_written, buttons, find_button

PILE = ["Y1", "Y2", "Y3", "Y4", "Y6", "Y7", "Y8", "Y9"] * 3
# No block is complete, nor made by `rotate 1` or `swap 1 9`.
GRIDS = {"grids": [list(grid) for grid in CHROMAWERKS.deal(2, Options(), 0).grids]}


def hands(*held, top="R5", draw=PILE, **more):
    """A Chromeld position. Each hand is its cards with spaces between."""
    return {"hands": [hand.split() for hand in held], "draw": draw, "discard": [top], **more}


def id_of(message, label):
    return find_button(message, label).custom_id


def public_texts(channel):
    return [as_written(each.content) for each in channel.history() if not each.flags.ephemeral]


def add_moderator(club):
    return club.add_member("Mod", discord.Permissions(manage_guild=True, manage_messages=True))


def show_to_everyone(club, *commands):
    """As a server can, under Integrations. Only the bot's own checks then guard these."""
    backend, everyone = club.env.backend, {"id": str(club.guild.id), "type": 1, "permission": True}
    for name in commands:
        command_id = int(backend.find_command(name, None)["id"])
        backend.set_command_permissions(club.guild.id, command_id, [everyone])


async def deny_bot(club, channel, *names):
    """Take exactly these permissions from the bot in a channel."""
    backend = club.env.backend
    denied = discord.Permissions(**dict.fromkeys(names, True))
    backend.set_overwrite(channel.id, Overwrite(backend.bot_user.id, 1, 0, denied.value))
    await club.env.settle()


async def give_up(club, person, channel=None, command="resign"):
    """By command, answering its question with yes."""
    asked = await person.slash(channel or club.channel, command)
    [yes] = [b for b in buttons(asked.response.message) if b.custom_id.startswith("resign:")]
    return await club.press_raw(person, asked.response.message, yes.custom_id)


async def ann_wins(club, channel=None):
    """A whole rated game of Chromeld, in one move."""
    await club.start_from("chromeld", hands("R7", "G2 G3"), channel=channel)
    await club.ann.slash(channel or club.channel, "chromeld play", card="R7")
    return await club.table()


async def well_under_way(club, person=None):
    """As if each had made five moves, so that whoever leaves now simply loses."""
    table = await club.table(person)
    with as_the_bot(club.env):
        await club.bot.tables.save(table, replace(table, own_moves=(5,) * len(table.seats)))
        club.bot.publisher.show(table.id)
    await club.env.settle()
