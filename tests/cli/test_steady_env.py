import asyncio
import time

import discord

from cli.simulator.env import SteadyEnv


async def test_time_passes_in_full_although_the_bot_is_slower_than_the_simulator_s_patience():
    env, done = (
        SteadyEnv(discord.Client(intents=discord.Intents(guilds=True)), settle_timeout=0.1),
        [],
    )

    async def slow_disk():
        await asyncio.sleep(30)
        await asyncio.to_thread(time.sleep, 0.3)
        done.append(env.now())

    @env.bot.event
    async def on_ready():
        work.append(asyncio.create_task(slow_disk()))

    work = []
    await env.start()
    try:
        began = env.now()
        await env.advance_time(60)
        assert round((env.now() - began).total_seconds()) == 60 and done
    finally:
        await env.shutdown()
