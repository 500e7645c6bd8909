"""Whether people can really play, which only Discord knows. Ask outside any transaction."""

from collections.abc import Collection
from typing import Protocol


class UnableToPlay(Protocol):
    async def __call__(
        self, guild_id: int | None, channel_id: int | None, user_ids: Collection[int], turn: int = 0
    ) -> set[int]:
        """Who is known to have left the server, to be timed out, or to be shut out of the channel.

        In doubt, someone counts as able. So does one whose timeout ends within `turn` seconds.
        """


async def nobody(
    guild_id: int | None, channel_id: int | None, user_ids: Collection[int], turn: int = 0
) -> set[int]:
    """For a service without Discord."""
    return set()
