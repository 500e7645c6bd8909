import asyncio

from data.servers import server_settings
from data.servers.server_settings import ServerSettings


async def test_channels_forgotten_at_once_all_stay_forgotten(db):
    await server_settings.save(db, 1, ServerSettings(pace="slow", channels=tuple(range(6))))
    await asyncio.gather(*(server_settings.forget_channels(db, 1, [each]) for each in range(5)))
    left = ServerSettings(pace="slow", channels=(5,), lost_a_channel=True)
    assert await server_settings.load(db, 1) == left


async def test_forgetting_a_channel_that_was_never_chosen_stores_nothing(db):
    await server_settings.forget_channels(db, 1, [7])
    assert not await db.rows("SELECT 1 FROM server_settings")
