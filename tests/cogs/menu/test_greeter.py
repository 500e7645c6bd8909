"""A new server's welcome, and the answer to a DM."""

import discord
import pytest

from cli.simulator.internals import serializers
from cogs.client import now
from cogs.menu.greeter import MENUS_BY_DM, MENUS_WITHIN, NEWLY_JOINED
from data.backups import since_backup
from data.catalogue import catalogue
from data.durations import DAY
from data.storage.connect import open_database
from tests.data.finishes import contents
from tests.support.menu import tap
from tests.support.messages import buttons, labels
from tests.support.setups import deny_bot


async def invite(club, **how):
    await club.env.settle()
    club.env.backend.invite_bot(club.guild.id, **how)
    await club.env.settle()


def system_channel(club):
    channel = club.guild.create_text_channel("general")
    club.env.backend.edit_guild(club.guild.id, {"system_channel_id": channel.id})
    return channel


def menus_by_dm(club):
    return [each for each in club.ann.user.dm_channel.history() if each.author.bot]


async def test_the_welcome_goes_to_the_system_channel_with_a_set_up_button(club):
    general = system_channel(club)
    await invite(club)
    [welcome] = general.history()
    assert welcome.attachments and not club.channel.history()
    assert [button.custom_id for button in buttons(welcome)][-2:] == ["menu-more", "server-setup"]


async def test_it_goes_where_the_bot_may_write_and_in_text_if_it_may_not_attach(club):
    general = system_channel(club)
    await deny_bot(club, general, "send_messages")
    await deny_bot(club, club.channel, "attach_files")
    await invite(club)
    [welcome] = club.channel.history()
    assert not welcome.attachments and "Chromeld" in labels(welcome) and not general.history()


async def test_a_refused_welcome_tries_the_next_channel(club):
    general = system_channel(club)
    club.env.inject_error("POST", f"/channels/{general.id}/messages", status=403, code=50013)
    await invite(club)
    assert (len(general.history()), len(club.channel.history())) == (0, 1)


async def test_where_it_may_write_nowhere_it_tries_nothing(club):
    await deny_bot(club, club.channel, "send_messages")
    await invite(club)
    assert not club.channel.history()


@pytest.mark.parametrize("later", [90, NEWLY_JOINED + 3600])
async def test_no_restart_outage_or_repeat_brings_a_second_welcome(club, later):
    backend = club.env.backend
    await invite(club)
    backend.delete_message(club.channel.id, club.channel.last_message.id)  # and with it, its nonce
    await club.restart(after=later)
    backend.emit("GUILD_DELETE", {"id": str(club.guild.id), "unavailable": True})
    guild = backend.get_guild(club.guild.id)
    backend.emit("GUILD_CREATE", serializers.guild_create_payload(backend, guild))
    await invite(club, afresh=False)
    assert not club.channel.history()


async def test_a_server_from_before_the_upgrade_gets_none(club):
    await invite(club, afresh=False)
    assert not club.channel.history()


async def join_while_offline(club, ago, change=None):
    """The bot stops for two days, and the server adds it `ago` seconds before their end."""
    await club.wait(10)
    await club.bot.close()
    await club.env.advance_time(2 * DAY - ago)
    backend = club.env.backend
    backend.get_member(club.guild.id, backend.bot_user.id).joined_at = backend.now_iso()
    await club.env.advance_time(ago)
    if change:
        async with await open_database(club.settings.database) as db:
            await db.write(change)
    await club.restart()


def as_new(tx):
    return tx.execute("DELETE FROM facts")


def as_an_older_versions(tx):
    return tx.execute("DELETE FROM facts WHERE name = 'welcomed-until'")


def as_restored(tx):
    return since_backup.skip_messages(tx, now())


@pytest.mark.parametrize("database", [None, as_new])
async def test_a_server_that_adds_the_bot_while_it_is_offline_is_welcomed_once(club, database):
    await join_while_offline(club, 3600, database)
    [welcome] = club.channel.history()
    assert buttons(welcome)[-1].custom_id == "server-setup"
    club.env.backend.delete_message(club.channel.id, welcome.id)  # and with it, its nonce
    await club.restart(after=3600)
    assert not club.channel.history()


@pytest.mark.parametrize(
    ("ago", "database"), [(DAY + 60, as_new), (60, as_an_older_versions), (60, as_restored)]
)
async def test_a_lost_database_an_upgrade_or_a_restore_brings_no_welcome(club, ago, database):
    await join_while_offline(club, ago, database)
    await club.restart(after=30)
    assert not club.channel.history()


async def test_a_server_that_adds_the_bot_again_is_welcomed_again(club):
    await invite(club)
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.wait(30)
    await invite(club)
    assert len(club.channel.history()) == 2


async def test_any_text_by_dm_gets_the_menu_and_is_not_stored(club):
    await club.ann.user.send_dm("xylophone")
    [menu] = menus_by_dm(club)
    assert "xylophone" not in str(await contents(club.settings.database))
    await tap(club, club.ann, menu, "Chromeld", "Play the computer")
    await club.ann.user.send_dm("hello?")
    assert labels(club.dm(club.ann))[0] == "Resume Chromeld"


async def test_a_dms_menu_follows_its_readers_preferences(club):
    shown = (await club.ann.slash(club.channel, "preferences")).response.message
    await club.press_raw(club.ann, shown, "prefer:pictures:0")
    await club.choose(club.ann, shown, "prefer-language", "de")
    await club.ann.user.send_dm("hallo")
    [menu] = menus_by_dm(club)
    assert not menu.attachments and catalogue("de")("button-menu-learn") in labels(menu)


async def test_a_flood_gets_only_a_few_menus(club):
    for _ in range(MENUS_BY_DM + 5):
        await club.ann.user.send_dm("hi")
    assert len(menus_by_dm(club)) == MENUS_BY_DM
    await club.wait(MENUS_WITHIN + 1)
    await club.ann.user.send_dm("hi")
    assert len(menus_by_dm(club)) == MENUS_BY_DM + 1


async def test_a_servers_messages_are_neither_heard_nor_answered(club):
    await club.ann.send(club.channel, "hi")
    assert len(club.channel.history()) == 1
    assert club.bot.intents == discord.Intents(guilds=True, dm_messages=True)
