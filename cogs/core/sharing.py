"""What every share has in common: it is for the whole channel, not for whoever asked."""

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
    """A deferred answer is private, so it then says `meanwhile`, and the screen follows it."""
    if await reply.send_publicly(screen) is None:
        await reply.note(meanwhile)
        await reply.send_publicly(screen)
