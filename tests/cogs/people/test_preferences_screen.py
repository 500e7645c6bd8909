"""/preferences leads with its controls, and explains them on request."""

from cogs.people.preferences import SWITCHES
from data.catalogue import catalogue
from data.puzzles import reminders
from tests.support.messages import labels, private_note

words = catalogue()


async def test_a_switch_explains_itself_and_one_button_explains_them_all(club):
    shown = (await club.ann.slash(club.channel, "preferences")).response.message
    switched = private_note(await club.press_raw(club.ann, shown, "prefer:pictures:0"))
    assert words("prefer-pictures-summary") in switched
    assert words("prefer-notify-summary") not in switched
    explained = await club.press_raw(club.ann, shown, "prefer-explain")
    for name in (*SWITCHES, "reminder", "alerts"):
        assert words(f"prefer-{name}-summary") in private_note(explained)
    back = await club.press(club.ann, explained.response.message, words("button-back"))
    assert words("switch-off", setting=words("prefer-pictures")) in labels(back.response.message)


async def test_the_streak_reminder_is_switched_here_in_a_dm_too(club):
    shown = (await club.ann.user.slash("preferences")).response.message
    for label, is_on in (("switch-off", True), ("switch-on", False)):
        pressed = await club.press(club.ann, shown, words(label, setting=words("prefer-reminder")))
        shown = pressed.response.message
        assert await reminders.is_on(club.bot.db, club.ann.id) is is_on
