"""No task outlives the database, whatever Discord sends while the bot stops."""

import asyncio

from discord.ext import commands

from cli.simulator.internals import as_the_bot


async def test_no_listener_starts_once_the_database_has_closed(club, monkeypatch):
    bot, disconnect, seen = club.bot, commands.AutoShardedBot.close, []

    async def on_anything():
        seen.append("a listener ran")

    async def hear_from_discord_and_disconnect(self):
        seen.append("database closed" if bot.db._closed else "database open")
        bot.dispatch("anything")
        await asyncio.sleep(0)  # which would let its listener begin
        await disconnect(self)

    bot.add_listener(on_anything)
    with monkeypatch.context() as patched, as_the_bot(club.env):
        patched.setattr(commands.AutoShardedBot, "close", hear_from_discord_and_disconnect)
        await bot.close()
    assert seen == ["database closed"]


async def test_stopping_just_after_ready_does_not_start_the_scheduler_again(club):
    assert club.bot.scheduler._running
    with as_the_bot(club.env):
        club.bot.dispatch("ready")  # its listener runs only after the stop has begun
        await club.bot.close()
    assert not club.bot.scheduler._running


async def test_a_listener_under_way_finishes_before_the_database_closes(club):
    read = []

    async def on_anything():
        await asyncio.sleep(0.05)
        read.extend(await club.bot.db.rows("SELECT 1"))

    club.bot.add_listener(on_anything)
    with as_the_bot(club.env):
        club.bot.dispatch("anything")
        await club.bot.close()
    assert read == [(1,)]
