"""Setting a server up in one form, and /settings time_zone."""

import asyncio
from dataclasses import replace

import discord
import pytest

from cogs.core.forms import MAX_HEADING, MAX_HINT
from data import form_drafts
from data.catalogue import LANGUAGES, catalogue
from data.servers import server_settings
from data.servers.server_settings import DEFAULTS
from tests.support import venues
from tests.support.messages import labels, private_note
from tests.support.news import Newsroom


@pytest.fixture
async def news(club):
    news = Newsroom(club)
    await news.settings()
    return news


def open_form(news):
    return news.club.press(news.moderator, news.panel, "Set up")


def submit(news, opened, /, hour="off", language="auto", **values):
    return news.moderator.submit_modal(opened, {"hour": [hour], "language": [language], **values})


def stored(club):
    return server_settings.load(club.bot.db, club.guild.id)


def shown(opened):
    """What each field holds when the form opens."""
    return {
        field["custom_id"]: field.get("value")
        or [int(each["id"]) for each in field.get("default_values", ())]
        or [each["value"] for each in field.get("options", ()) if each.get("default")]
        for field in (label["component"] for label in opened.modal["components"])
    }


async def test_one_form_sets_the_server_up_even_across_a_restart_and_then_shows_it(club, news):
    opened = await open_form(news)
    await club.restart()
    values = {"channels": [club.channel], "hour": "9", "zone": " são paulo ", "language": "pt-BR"}
    saved = await submit(news, opened, **values)
    assert "09:00" in private_note(saved)
    everything = await club.press(news.moderator, saved.response.message, "All settings")
    assert "America/Sao Paulo" in private_note(everything)
    settings = await stored(club)
    assert (settings.channels, settings.announcements) == ((club.channel.id,), club.channel.id)
    assert (settings.post_hour, settings.time_zone) == (9, "America/Sao_Paulo")
    assert shown(await open_form(news)) == {
        "channels": [club.channel.id],
        "hour": ["9"],
        "news": [club.channel.id],
        "zone": "America/Sao Paulo",
        "language": ["pt-BR"],
    }


async def test_the_permission_is_checked_on_opening_and_on_submitting(club, news):
    public = await club.lobby("chromeld", 1)
    refused = await club.press_raw(club.ann, public, "server-setup")
    assert refused.modal is None and "Manage Server" in private_note(refused)
    opened = await club.press_raw(news.moderator, public, "server-setup")
    [role] = [role for role in club.bot.get_guild(club.guild.id).roles if role.name == "Mod"]
    news.backend.edit_role(club.guild.id, role.id, {"permissions": 0})
    await club.env.settle()
    assert "Manage Server" in private_note(await submit(news, opened, hour="9"))
    assert await stored(club) == DEFAULTS


@pytest.mark.parametrize("fault", ["zone", "channels", "news"])
async def test_bad_input_is_named_and_the_form_reopens_as_it_was(club, news, fault):
    muted = {club.bot.user: discord.PermissionOverwrite(send_messages=False)}
    rules = club.guild.create_text_channel("rules", overwrites=muted)
    await club.env.settle()
    values = {"channels": [club.channel], "news": [news.channel], "zone": "Berlin"}
    values[fault] = "@everyone **Xq**" if fault == "zone" else [rules]
    refused = await submit(news, await open_form(news), hour="18", language="de", **values)
    note = private_note(refused)
    assert ("time zone" if fault == "zone" else "Send Messages") in note
    assert "@everyone" not in note and await stored(club) == DEFAULTS
    await club.restart()
    assert shown(
        await club.press(news.moderator, refused.response.message, "Back to the form")
    ) == {
        "channels": [values["channels"][0].id],
        "hour": ["18"],
        "news": [values["news"][0].id],
        "zone": values["zone"],
        "language": ["de"],
    }
    await club.restart(after=form_drafts.KEPT_FOR + 1)
    await club.wait(10)
    assert not await club.bot.db.rows("SELECT 1 FROM form_drafts")


async def test_answering_which_zone_was_meant_saves_the_whole_form(club, news):
    asked = await submit(news, await open_form(news), hour="7", zone="IST", news=[news.channel])
    await club.choose(news.moderator, asked.response.message, "setup-zone", "Europe/Dublin")
    settings = await stored(club)
    assert (settings.time_zone, settings.post_hour) == ("Europe/Dublin", 7)
    assert settings.announcements == news.channel.id


async def test_the_form_keeps_what_it_does_not_or_cannot_show(club, news):
    hidden = {news.moderator: discord.PermissionOverwrite(view_channel=False)}
    secret = club.guild.create_text_channel("secret", overwrites=hidden)
    archived = await venues.new_thread(club, club.channel)
    await venues.set_thread(club, archived, archived=True)
    channels = club.channel.id, news.channel.id, secret.id, archived.id
    before = replace(DEFAULTS, pace="slow", channels=channels, announcements=archived.id)
    await server_settings.save(club.bot.db, club.guild.id, before)
    opened = await open_form(news)
    assert shown(opened)["channels"] == [club.channel.id, news.channel.id]
    await submit(news, opened, channels=[club.channel, news.channel], hour="0")
    assert await stored(club) == before


async def test_without_a_daily_post_a_channel_still_gets_the_winners(club, news):
    saved = await submit(news, await open_form(news), news=[news.channel])
    assert "No daily post" in private_note(saved)
    assert (await stored(club)).announcements == news.channel.id
    await submit(news, await open_form(news))
    assert (await stored(club)).announcements is None


async def test_a_form_that_is_too_late_to_open_is_offered_again(club, news, monkeypatch):
    async def slow(*arguments):
        await asyncio.sleep(0.05)
        return DEFAULTS

    with monkeypatch.context() as patch:
        patch.setattr("cogs.core.answering.DEFER_AFTER", 0.01)
        patch.setattr(server_settings, "load", slow)
        late = await open_form(news)
    [offer] = late.followups
    assert late.modal is None and offer.ephemeral
    assert (await club.press(news.moderator, offer.message, "Open the form")).modal


async def test_the_command_reads_a_zone_or_asks_and_keeps_its_other_options(club, news):
    assert "UTC+2" in await news.settings(time_zone="gmt +2")
    assert "doesn't know" in await news.settings(time_zone="Xqzzy")
    assert labels(news.panel) == ["Set up"]
    assert "Which" in await news.settings(time_zone="Berln", pace="fast")
    assert (await stored(club)).time_zone == "Etc/GMT-2"
    await club.choose(news.moderator, news.panel, "set-zone", "Europe/Berlin")
    assert await stored(club) == replace(DEFAULTS, pace="fast", time_zone="Europe/Berlin")
    offered = await news.moderator.autocomplete(club.channel, "settings", "time_zone", "new y")
    assert offered[0]["value"] == "America/New_York"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_label_of_the_form_is_cut_short(language):
    words = catalogue(language)
    for name in ("title", "channels", "post", "news", "zone", "language"):
        assert len(words(f"setup-{name}")) <= MAX_HEADING
    for name in ("channels", "post", "news", "zone"):
        assert len(words(f"setup-{name}-hint")) <= MAX_HINT


async def test_a_blank_zone_is_no_choice_but_a_typed_utc_is(club, news):
    await submit(news, await open_form(news))
    assert (await stored(club)).known_zone is None
    await news.settings(time_zone="utc")
    opened = await open_form(news)
    assert shown(opened)["zone"] == "UTC"
    await submit(news, opened, zone="UTC")
    assert (await stored(club)).known_zone == "UTC"
