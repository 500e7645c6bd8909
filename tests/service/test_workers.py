import asyncio
import os
import subprocess
import sys
from pathlib import Path

import pytest

from service.workers import Workers, WorkersBusy

UNGUARDED_SCRIPT = """
from service.workers import Workers
print("started", flush=True)
workers = Workers(1)
workers.warm_up()
workers._warm.result()
workers.close()
"""


def test_a_worker_does_not_run_the_main_script_again(tmp_path):
    script = tmp_path / "owner.py"
    script.write_text(UNGUARDED_SCRIPT)
    environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[2])}
    done = subprocess.run([sys.executable, script], env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "started\n")


async def test_heavy_work_never_waits_for_a_compile_and_outlives_a_dead_worker():
    workers = Workers(1)
    try:
        with pytest.raises(WorkersBusy):
            await workers.heavy(os.getpid)
        await asyncio.wrap_future(workers._warm)
        first = await workers.heavy(os.getpid)
        with pytest.raises(WorkersBusy):
            await workers.heavy(os._exit, 1)
        workers.warm_up()
        await asyncio.wrap_future(workers._warm)
        assert await workers.heavy(os.getpid) not in (first, os.getpid())
    finally:
        workers.close()
