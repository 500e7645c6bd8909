"""Posting something that a player shares with the whole channel."""

from cogs.core.message import Screen
from cogs.core.reply import Reply
from data.catalogue import Catalogue, catalogue
from data.servers import server_settings
from data.storage.database import Reader


async def channel_words(db: Reader, reply: Reply) -> Catalogue:
    """In the server's language, if it has chosen one."""
    settings = await server_settings.load(db, reply.guild_id)
    return catalogue(settings.language or reply.venue.locale)


async def post(reply: Reply, screen: Screen, meanwhile: str) -> None:
    """If the answer was deferred, and so is private, it says `meanwhile` and the screen follows."""
    if await reply.send_publicly(screen) is None:
        await reply.note(meanwhile)
        await reply.send_publicly(screen)
