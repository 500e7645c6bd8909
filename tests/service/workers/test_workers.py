import asyncio
import multiprocessing
import os
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from engine import coaching, compiling
from engine.errors import Refusal
from engine.record import Record
from service.workers import processes
from service.workers.pool import JOBS_PER_PROCESS, Workers
from service.workers.priorities import WaitingLine
from service.workers.processes import WorkersBusy

UNGUARDED_SCRIPT = """
import asyncio
from service.workers.pool import Workers
print("started", flush=True)

async def compile():
    workers = Workers(1)
    workers.warm_up()
    while not workers.ready:
        await asyncio.sleep(0.05)
    workers.close()

asyncio.run(compile())
"""


async def until(condition):
    async with asyncio.timeout(300):
        while not condition():
            await asyncio.sleep(0.05)


@pytest.fixture
async def compiled(monkeypatch):
    monkeypatch.setattr(processes, "START_PATIENCE", 300)
    workers = Workers(1)
    try:
        with pytest.raises(WorkersBusy):  # nobody waits for a compile
            await workers.heavy(os.getpid)
        await until(lambda: workers.ready)
        yield workers
    finally:
        workers.close()


def test_a_worker_does_not_run_the_main_script_again(tmp_path):
    script = tmp_path / "owner.py"
    script.write_text(UNGUARDED_SCRIPT)
    environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[3])}
    done = subprocess.run([sys.executable, script], env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "started\n")


async def test_heavy_work_never_waits_for_a_compile_and_outlives_a_dead_worker(compiled):
    first = await compiled.heavy(os.getpid)
    with pytest.raises(WorkersBusy):
        await compiled.heavy(os._exit, 1)
    assert await compiled.heavy(os.getpid) not in (first, os.getpid())


def whereabouts(*, compiled=True):
    return os.getpid(), compiled, "numba" in sys.modules


async def test_without_numba_a_review_still_runs_outside_the_bots_process(monkeypatch):
    monkeypatch.setattr(processes, "START_PATIENCE", 300)
    monkeypatch.setattr(compiling, "has_numba", lambda: False)
    with closing(Workers(1)) as workers:
        pid, compiled, loads_numba = await workers.solve_apart(whereabouts)
        assert pid != os.getpid() and not compiled and not loads_numba
        assert workers.counts.alive == 1 and not workers.ready
        with pytest.raises(Refusal, match="review-too-short"):
            await workers.solve_apart(coaching.review, Record("chromeld", 2, 1), 0)
    await until(lambda: not multiprocessing.active_children())


async def test_processes_run_only_while_they_are_needed(compiled, monkeypatch):
    await until(lambda: not multiprocessing.active_children())
    assert compiled.counts == (0, 0, 0)
    compiled.wake()
    assert compiled.counts == (1, 0, 0)
    await compiled.awake()
    monkeypatch.setattr(processes, "IDLE_SECONDS", 0.1)
    jobs = asyncio.gather(compiled.heavy(time.sleep, 0.5), compiled.heavy(os.getpid))
    await until(lambda: compiled.counts == (1, 1, 1))
    await jobs  # a job that outlasts the idle time keeps its process
    await until(lambda: not multiprocessing.active_children())
    assert (compiled.counts, compiled.ready) == ((0, 0, 0), True)


async def test_a_computers_turn_goes_before_any_number_of_the_coachs_jobs(compiled):
    await compiled.awake()
    jobs = [compiled.solve(time.monotonic_ns) for _ in range(5 * JOBS_PER_PROCESS)]
    running, *waiting, turn = await asyncio.gather(*jobs, compiled.heavy(time.monotonic_ns))
    assert running <= turn <= min(waiting)


async def test_the_coach_leaves_a_process_free_and_a_job_given_up_loses_no_place():
    line = WaitingLine(2)
    first, given_up, third = (asyncio.create_task(line.enter(is_turn=False)) for _ in range(3))
    turn = asyncio.create_task(line.enter(is_turn=True))
    await asyncio.wait([first, turn], timeout=5)
    assert [job.done() for job in (first, given_up, third, turn)] == [True, False, False, True]
    line.leave(is_turn=False)
    given_up.cancel()  # after it was called, and before it woke
    await asyncio.wait_for(third, 5)


async def test_a_busy_thread_gives_way_sooner_and_only_while_it_works():
    workers, usual = Workers(1), sys.getswitchinterval()
    try:
        for lane in (workers.light, workers.page, workers.chore):
            assert await lane(sys.getswitchinterval) < usual / 10
            assert sys.getswitchinterval() == pytest.approx(usual, rel=0.01)
    finally:
        workers.close()
