"""The tests' simulator moves its clock for a test, and by itself when a timer's real time comes."""

import asyncio
import time

from cli.simulator.internals import as_the_bot


async def test_a_timer_that_fires_just_as_a_wait_begins_does_not_hang_it(club):
    fired = []
    with as_the_bot(club.env):
        asyncio.get_running_loop().call_later(0.001, fired.append, True)
    time.sleep(0.01)  # as on a busy machine
    for _ in range(2):  # one turn for the timer, and none for the task that it starts
        await asyncio.sleep(0)
    await club.wait(1)
    await club.env.settle()
    assert fired == [True]
