"""Times every command, button, menu, form and autocomplete, on a small and a large database."""

import asyncio
import secrets
import shutil
import sys
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.everything import databases
from benchmarks.everything.figures import Timings, figures_of
from benchmarks.everything.sides import time_in_turns
from benchmarks.everything.terminal import WITHOUT_DATABASE, Terminal
from tests.support import postgres

ROUNDS, QUICK_ROUNDS = 3, 1  # after the first, which warms the bot up
RETAKES = 7  # of the scenes that look worst; a quick run has none

_Run = tuple[list[Timings], dict[str, float]]  # of the small and large database; commands' seconds


def measure(quick: bool) -> dict[str, float]:
    seed, rounds = secrets.randbits(32), (QUICK_ROUNDS, 0) if quick else (ROUNDS, RETAKES)
    sizes = {"small": databases.SMALL, "large": databases.TENTH if quick else databases.LARGE}
    with TemporaryDirectory(prefix="chromatable-everything-") as temporary:
        folder = Path(temporary)
        files = {name: folder / f"{name}.db" for name in sizes}
        for name, size in sizes.items():
            asyncio.run(databases.make(str(files[name]), size, seed))
        terminal = Terminal(folder, "")
        seconds = {f"terminal_{each}_s": terminal.time(each) for each in WITHOUT_DATABASE}
        with ThreadPoolExecutor() as threads:  # each keeps one core busy
            started = {"sqlite": threads.submit(_on_sqlite, files, rounds, seed)}
            if postgres.find_binaries() and find_spec("asyncpg") and sys.platform == "linux":
                started["postgres"] = threads.submit(_on_postgres, files, rounds, seed)
            else:
                print(
                    "PostgreSQL is left out: it needs Linux, itself and asyncpg.", file=sys.stderr
                )
            runs = {kind: run.result() for kind, run in started.items()}
    for kind, (_, of_commands) in runs.items():
        seconds |= {f"terminal_{name}_{kind}_s": each for name, each in of_commands.items()}
    screens = figures_of({kind: timings for kind, (timings, _) in runs.items()})
    return {**screens, **seconds, "everything_seed": seed}


def _on_sqlite(files: Mapping[str, Path], rounds: tuple[int, int], seed: int) -> _Run:
    copies = {name: shutil.copy(file, f"{file}.copy") for name, file in files.items()}
    timings = time_in_turns(list(copies.values()), None, *rounds, seed)
    seconds = {}
    for name, copy in copies.items():
        with TemporaryDirectory(dir=files[name].parent) as folder:
            for command in ("doctor", "run", "backup", "restore"):
                seconds[f"{command}_{name}"] = Terminal(Path(folder), copy).time(command)
    return timings, seconds


def _on_postgres(files: Mapping[str, Path], rounds: tuple[int, int], seed: int) -> _Run:
    """Here `backup` and `restore` copy row by row as `copy-db` does, so one large copy serves."""
    with postgres.Cluster() as cluster, TemporaryDirectory() as folder:
        terminals = {
            name: Terminal(Path(folder), cluster.fresh_database(), str(file))
            for name, file in files.items()
        }
        seconds = {f"copy-db_{name}": each.time("copy-db") for name, each in terminals.items()}
        urls = [each.database for each in terminals.values()]
        for url in urls:
            asyncio.run(databases.analyse(url))
        timings = time_in_turns(urls, cluster.pid, *rounds, seed)
        for name, terminal in terminals.items():
            for command in ("doctor", "run", *(["backup", "restore"] if name == "small" else [])):
                seconds[f"{command}_{name}"] = terminal.time(command)
    return timings, seconds
