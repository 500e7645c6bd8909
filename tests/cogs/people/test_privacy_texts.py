"""What /privacy says and links to."""

import pytest

from data.catalogue import LANGUAGES, catalogue
from data.people import preferences
from data.people.preferences import Preferences
from service.limits import TABLES_PER_PLAYER
from tests.support.messages import buttons, private_note
from tests.support.setups import ann_wins


async def offer(club):
    return (await club.ann.slash(club.channel, "privacy")).response.message


@pytest.mark.parametrize(
    ("link", "is_shown"),
    [("https://example.org/privacy", True), (None, False), ("https://a.org/" + "x" * 600, False)],
)
async def test_it_links_to_the_applications_policy(club, link, is_shown):
    club.bot.application.privacy_policy_url = link
    assert [each.url for each in buttons(await offer(club)) if each.url] == [link] * is_shown


async def test_it_is_whole_in_every_language_and_says_when_backups_forget(club):
    for language in LANGUAGES:
        await preferences.save(club.bot.db, club.ann.id, Preferences(language=language))
        shown, backups = await offer(club), catalogue(language)("privacy-backups", days=30)
        assert catalogue(language)("privacy-one-try") in shown.content
        for page in ("privacy-details", "privacy-ask"):
            assert private_note(await club.press_raw(club.ann, shown, page)).endswith(backups)


async def test_the_question_before_erasing_lists_every_open_game(club):
    await ann_wins(club)
    channels = [club.guild.create_text_channel(f"c{n}") for n in range(TABLES_PER_PLAYER)]
    for channel in channels:
        await club.ann.slash(channel, "chromawerks new")
    await preferences.save(club.bot.db, club.ann.id, Preferences(language="de"))
    asked = private_note(await club.press_raw(club.ann, await offer(club), "privacy-ask"))
    assert all(f"<#{channel.id}>" in asked for channel in channels)
