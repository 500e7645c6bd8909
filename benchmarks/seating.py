"""Servers, channels and pairs of players in simcord's Discord."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from benchmarks.filling import Spot
from cli.simulator.internals import Backend
from data.people import preferences
from data.people.preferences import Preferences
from data.storage.database import Database, Reader
from tests.strict_discord.interactions import Interactions
from tests.strict_discord.party import Party


class Stage(NamedTuple):
    discord: Interactions
    db: Reader
    chance: Random


def make_spots(backend: Backend, count: int) -> list[Spot]:
    """A server with this many channels, and two members for each."""
    guild = backend.create_guild("Club")
    spots = []
    for number in range(count):
        first, second = (backend.make_user(f"{name} {number}").id for name in ("Ann", "Ben"))
        for user_id in (first, second):
            backend.add_member(guild.id, user_id)
        channel = backend.create_channel(guild.id, f"games-{number}")
        spots.append(Spot(guild.id, channel.id, (first, second)))
    return spots


async def as_regulars(db: Database, backend: Backend, people: Iterable[int]) -> None:
    """The bot knows their DM channels. Newcomers' would open at one a second.

    They draw by hand, so that every move is a press that can be timed.
    """
    rows = [(each, backend.get_dm_channel(each).id) for each in people]
    for user_id, _ in rows:
        await preferences.save(db, user_id, Preferences(auto_draw=False))
    await db.write(lambda tx: tx.execute_many("INSERT INTO dm_channels VALUES (?, ?)", rows))


def party_at(spot: Spot, discord: Interactions, db: Reader, seed: int) -> Party:
    stage = Stage(discord, db, Random(seed))
    return Party(stage, spot.guild_id, channel_id=spot.channel_id, people=spot.user_ids)
