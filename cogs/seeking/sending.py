"""Single messages to a person, which nothing keeps current."""

from cogs.interactions.kit import Kit
from cogs.screens.message import Screen

Identity = tuple[int | str, ...]  # each try at one has the same nonce


async def to_channel(kit: Kit, channel_id: int, identity: Identity, screen: Screen) -> None:
    async def draw() -> Screen:
        return screen

    await kit.publisher.courier.announce(channel_id, identity, draw)


async def by_dm(kit: Kit, user_id: int, identity: Identity, screen: Screen) -> None:
    """Raises `DmMustWait` if a new DM gets no turn within seconds."""

    async def draw() -> Screen:
        return screen

    await kit.publisher.courier.announce_by_dm(user_id, identity, draw)
