"""Looking for a game, as a person would."""

from simcord import ChannelHandle

from data.matchmaking import searches
from data.tables import table_queries


async def play(club, person, channel=None, game="chromeld", **options):
    answer = await person.slash(channel or club.channel, "play", game=game, **options)
    return answer.response.message


def now(club, message):
    """The message as it is now, or None if it is gone."""
    stored = club.env.backend.get_channel(message.channel.id)
    members = [each for each in club.members.values() if each.guild.id == stored.guild_id]
    channel = ChannelHandle(club.env, members[0].guild, stored)
    seen = (each for viewer in members for each in channel.history(viewer=viewer))
    return next((each for each in seen if each.id == message.id), None)


def calls_to(club, person):
    """Those in the channel, private or not."""
    return [m for m in club.channel.history(viewer=person) if m.content.startswith(person.mention)]


async def is_queued(club, person):
    search = await searches.of_player(club.bot.db, person.id)
    return search is not None and search.is_queued


async def tables_of(club, person):
    return await table_queries.of_player(club.bot.db, person.id)
