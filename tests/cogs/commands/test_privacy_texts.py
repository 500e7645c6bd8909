"""What /privacy says and links to."""

import pytest

from data.catalogue import LANGUAGES, catalogue
from data.people import preferences
from data.people.preferences import Preferences
from tests.support.messages import buttons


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
        asked = await club.press_raw(club.ann, shown, "privacy-ask")
        assert shown.content.endswith(backups) and backups in asked.response.message.content
