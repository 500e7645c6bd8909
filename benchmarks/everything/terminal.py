"""Each terminal command in a process of its own: the seconds until it ends, or is ready."""

import asyncio
import json
import os
import sys
import time
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from engine.record import Record
from service import settings
from tests.strict_discord.server import TOKEN, StrictDiscord

_commands = import_module("tests.support.commands")  # which has no annotations


class Call(NamedTuple):
    arguments: str  # with names from `Terminal.time` in braces
    ready_at: str | None = None  # for one that serves until it is stopped: what it prints


WITHOUT_DATABASE = {
    "try": Call("--no-browser", "Open this address"),
    "replay": Call("{record}"),
    "solve": Call("{record}"),
    "suggest": Call("{record}"),
    "puzzles": Call("go-out --count 1"),
    "arena": Call("chromeld normal easy --games 10"),
}
WITH_DATABASE = {
    "copy-db": Call("{source} {database}"),
    "doctor": Call(""),
    "run": Call("", "Ready as"),
    "backup": Call("{backup}"),
    "restore": Call("{backup}"),
}


class Terminal(NamedTuple):
    folder: Path  # for what the commands read and write
    database: str
    source: str = ""

    def time(self, command: str) -> float:
        record = self.folder / "record.json"
        record.write_text(json.dumps(Record("chromawerks", 2, 1).to_json()))
        names = self._asdict() | {"record": record, "backup": self.folder / "backup.db"}
        call = (WITHOUT_DATABASE | WITH_DATABASE)[command]
        words = [command, *(word.format(**names) for word in call.arguments.split())]
        return asyncio.run(self._run(words, call.ready_at))

    async def _run(self, words: list[str], ready_at: str | None) -> float:
        # An empty value hides whatever the developer's own environment or .env says.
        environment = dict.fromkeys(settings.NAMES, "") | {
            f"{settings.PREFIX}DATABASE": self.database,
            f"{settings.PREFIX}BACKUP_FOLDER": str(self.folder / "backups"),
            f"{settings.PREFIX}BACKUPS_KEPT": "0",
            "PYTHONPATH": str(_commands.ROOT),
        }
        async with StrictDiscord(real_time=True).serving() as discord:
            started, printed = time.perf_counter(), ""
            line = [sys.executable, "-m", "bot", *words]
            if words[0] in WITH_DATABASE:  # only these have a token, and a Discord to use it on
                line = _commands.command_line(discord.address, *words)
                environment[settings.TOKEN] = TOKEN
            process = await asyncio.create_subprocess_exec(
                *line,
                cwd=self.folder,
                env=os.environ | environment,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.STDOUT,
            )
            assert process.stdout is not None
            async for output in process.stdout:
                printed += output.decode()
                if ready_at and ready_at in printed:
                    seconds = time.perf_counter() - started
                    process.terminate()
                    await process.communicate()
                    return seconds
            if await process.wait() or ready_at:
                raise RuntimeError(f"{words[0]} failed: {printed}")
            return time.perf_counter() - started
