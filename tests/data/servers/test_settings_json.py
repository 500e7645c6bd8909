from data.people import preferences
from data.people.preferences import Preferences
from data.servers import server_settings
from data.servers.server_settings import ServerSettings
from tests.data.finishes import GUILD, play


async def test_preferences_are_kept_and_default_for_everyone_else(db):
    chosen = Preferences(False, False, True, False, "number", "pt-BR", False)
    await preferences.save(db, 1, Preferences(notify=False))
    await preferences.save(db, 1, chosen)
    await play(db, 1, 2)
    assert await preferences.load(db, 1) == chosen
    assert await preferences.load_many(db, [1, 2, 3]) == {
        1: chosen,
        2: Preferences(),
        3: Preferences(),
    }
    assert await preferences.load_many(db, []) == {}


async def test_server_settings_are_kept_and_default_elsewhere(db):
    chosen = ServerSettings("slow", True, (2**62 + 1, 5), "de").changed(
        house_rules=("stacking", "jump_in"), limit=60
    )
    await server_settings.save(db, GUILD, ServerSettings(pace="fast"))
    await server_settings.save(db, GUILD, chosen)
    assert await server_settings.load(db, GUILD) == chosen
    assert await server_settings.load(db, 7) == ServerSettings()
    assert await server_settings.load(db, None) == ServerSettings()


async def test_a_setting_may_be_added_or_dropped_without_a_migration(db):
    async def store(tx):
        stored = '{"notify": false, "limit": 12, "gone": 1}'
        await tx.execute("INSERT INTO players (user_id, preferences) VALUES (1, ?)", stored)
        await tx.execute("INSERT INTO server_settings (guild_id, settings) VALUES (1, ?)", stored)

    await db.write(store)
    assert await preferences.load(db, 1) == Preferences(notify=False)
    assert await server_settings.load(db, 1) == ServerSettings().changed(limit=12)
