"""No task outlives the database, whatever Discord sends while the bot stops."""

import asyncio

import pytest

from cli.simulator.internals import as_the_bot


@pytest.mark.parametrize("turns", [0, 1, 3, 10])
async def test_stopping_just_after_ready_leaves_nothing_that_needs_the_database(
    club, caplog, monkeypatch, turns
):
    await club.start("chromeld")
    bot, late = club.bot, []
    require_open, guild = bot.db._require_open, bot.get_guild(club.guild.id)

    def noting():
        if bot.db._closed:
            late.append(asyncio.current_task().get_name())
        require_open()

    monkeypatch.setattr(bot.db, "_require_open", noting)
    # Not as the bot: the simulator would hold its clock for this, and the last edits need it.
    closing = asyncio.create_task(bot.close())
    for _ in range(turns):
        await asyncio.sleep(0.001)
    while not closing.done():
        with as_the_bot(club.env):
            bot.dispatch("ready")
            bot.dispatch("guild_remove", guild)
        await asyncio.sleep(0.001)
    await club.env.advance_time(7200)
    assert late == [] and "closed" not in caplog.text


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
