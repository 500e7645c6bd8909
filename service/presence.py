"""Whether people can really play, which only Discord knows. Ask outside any transaction."""

from collections.abc import Awaitable, Callable, Collection

# From a server, a channel and some people: those who are known to have left the server, to be
# timed out there, or to be shut out of the channel. In doubt, someone counts as able.
UnableToPlay = Callable[[int | None, int | None, Collection[int]], Awaitable[set[int]]]


async def nobody(
    guild_id: int | None, channel_id: int | None, user_ids: Collection[int]
) -> set[int]:
    """For a service without Discord."""
    return set()
