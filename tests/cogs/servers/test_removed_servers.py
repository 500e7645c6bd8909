"""A server that removes the bot is forgotten 90 days later, and only such a server."""

from dataclasses import replace

import pytest

from data.durations import DAY
from data.servers import removed_servers
from tests.cogs.moderation.test_moderate import erase, take
from tests.data.finishes import contents
from tests.support.setups import add_moderator, ann_wins


@pytest.fixture(autouse=True)
async def played(club):
    await ann_wins(club)


async def everything(club):
    return str(await contents(club.settings.database))


async def has_games(club):
    return bool(await club.bot.db.rows("SELECT 1 FROM results"))


async def remove_bot(club):
    """Gives the server's place in Discord, with which it can come back."""
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.settle()
    return {club.guild.id: club.env.backend.guilds.pop(club.guild.id)}


async def test_it_is_forgotten_after_90_days_with_whoever_only_it_remembered(club):
    await take(club, add_moderator(club), "hide", club.ben)
    await erase(club, club.ben)
    await remove_bot(club)
    await club.restart(after=90 * DAY - 300)
    assert await has_games(club)
    await club.wait(400)
    left = await everything(club)
    assert str(club.guild.id) not in left and str(club.ben.id) not in left


async def test_a_deletion_that_a_stop_cut_short_goes_on(club, monkeypatch):
    forget_some = removed_servers.forget_some

    async def and_stop(*arguments):
        club.bot._tasks.closing = True
        return await forget_some(*arguments)

    await remove_bot(club)
    with monkeypatch.context() as patch:
        patch.setattr(removed_servers, "forget_some", and_stop)
        await club.restart(after=91 * DAY)
    assert await has_games(club) and not await club.bot.db.rows("SELECT 1 FROM standings")
    await club.restart(after=60)
    assert str(club.guild.id) not in await everything(club)


@pytest.mark.parametrize("days_down", [1, 100])
async def test_a_server_that_came_back_while_the_bot_was_down_is_kept(club, days_down):
    club.env.backend.guilds |= await remove_bot(club)
    await club.restart(after=days_down * DAY)
    assert await has_games(club) and not await removed_servers.all_ids(club.bot.db)


async def test_a_server_that_adds_the_bot_again_is_kept(club):
    guild = club.bot.get_guild(club.guild.id)
    await remove_bot(club)
    assert await removed_servers.all_ids(club.bot.db) == [guild.id]
    club.env.backend.emit("GUILD_CREATE", {"id": str(guild.id), "name": "Back", "member_count": 1})
    await club.env.settle()
    assert not await removed_servers.all_ids(club.bot.db)


async def test_neither_an_outage_nor_being_missing_at_a_start_counts(club):
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id), "unavailable": True})
    await club.env.settle()
    del club.env.backend.guilds[club.guild.id]
    for days in (1, 100):
        await club.restart(after=days * DAY)
    assert await has_games(club) and not await removed_servers.all_ids(club.bot.db)


async def test_the_owner_can_keep_every_server(club):
    club.settings = replace(club.settings, removed_server_days=0)
    await remove_bot(club)
    await club.restart(after=400 * DAY)
    assert await has_games(club)
