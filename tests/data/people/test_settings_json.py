from data.people import preferences, server_settings
from data.people.preferences import Preferences
from data.people.server_settings import ServerSettings
from data.people.settings_json import load_choices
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
    chosen = ServerSettings(("stacking", "jump_in"), "slow", 60, True, (2**62 + 1, 5), "de")
    await server_settings.save(db, GUILD, ServerSettings(pace="fast"))
    await server_settings.save(db, GUILD, chosen)
    assert await server_settings.load(db, GUILD) == chosen
    assert await server_settings.load(db, 7) == ServerSettings()
    assert await server_settings.load(db, None) == ServerSettings()


def test_a_setting_may_be_added_or_dropped_without_a_migration():
    assert load_choices(Preferences(), '{"notify": false, "gone": 1}') == Preferences(notify=False)
