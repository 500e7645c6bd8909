import asyncio
import time

import discord

from cli.simulator.internals import as_the_bot
from cli.simulator.steady import SteadyEnv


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


async def test_an_action_passes_the_near_timers_and_no_others_however_long_it_takes():
    env = SteadyEnv(discord.Client(intents=discord.Intents(guilds=True)), settle_timeout=0.1)
    woken, work = [], []

    async def sleep(seconds):
        await asyncio.sleep(seconds)
        woken.append(round((env.now() - began).total_seconds(), 3))

    await env.start()
    try:
        began = env.now()
        with as_the_bot(env):
            work += [asyncio.create_task(sleep(seconds)) for seconds in (0.01, 0.02, 0.15)]
            work.append(asyncio.create_task(asyncio.to_thread(time.sleep, 0.2)))
        await env.settle()
        await asyncio.sleep(0.2)
        await env.settle()
        assert woken == [0.01, 0.02]
        await env.advance_time(1)
        assert woken == [0.01, 0.02, 0.15]
    finally:
        await env.shutdown()


async def test_cancelled_timers_do_not_pile_up_while_time_passes():
    env = SteadyEnv(discord.Client(intents=discord.Intents(guilds=True)))
    loop, armed = asyncio.get_running_loop(), []

    async def beat():
        for _ in range(50):
            async with asyncio.timeout(30):
                await asyncio.sleep(10)
            armed.append(sum(not timer.cancelled() for timer in loop._scheduled))

    await env.start()
    try:
        with as_the_bot(env):
            beating = asyncio.create_task(beat())
        await env.advance_time(600)
        assert beating.done() and max(armed) < 10
    finally:
        await env.shutdown()


async def test_an_action_waits_for_a_chain_of_callbacks_and_notes_one_that_fails():
    env = SteadyEnv(discord.Client(intents=discord.Intents(guilds=True)))
    loop, error = asyncio.get_running_loop(), LookupError()

    def count_down(left):
        if not left:
            raise error
        loop.call_soon(count_down, left - 1)

    await env.start()
    try:
        with as_the_bot(env):
            count_down(100)
        await env.settle()
        assert env.errors == [error]
    finally:
        await env.shutdown()
