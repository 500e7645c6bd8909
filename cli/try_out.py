"""Play with the real bot in a simulated server in the browser. Nothing is kept afterwards."""

import argparse
import asyncio
import os
import sys
import threading
import webbrowser
from contextlib import suppress

from cli.errors import DONE
from cli.logs import start_logging
from cli.run import cancel_on_signal
from cli.try_server import GUIDANCE, try_server

MAX_PORT = 65535


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument("--port", type=_port, default=0, help="on 127.0.0.1 (default: a free one)")


def run(arguments: argparse.Namespace) -> int:
    start_logging("WARNING")
    with suppress(asyncio.CancelledError):
        asyncio.run(_serve(arguments.port, browse=not arguments.no_browser))
    return DONE


def _port(text: str) -> int:
    with suppress(ValueError):
        if 0 <= (port := int(text)) <= MAX_PORT:
            return port
    raise argparse.ArgumentTypeError(f"must be a number up to {MAX_PORT}, not {text[:40]!r}")


async def _serve(port: int, *, browse: bool) -> None:
    serving = asyncio.current_task()
    assert serving is not None
    cancel_on_signal(serving)
    async with try_server(port) as preview:
        # The address holds an access key, so it is printed and never logged.
        print(f"Open this address in a browser:\n\n    {preview.url}\n")
        print(f"{GUIDANCE}\nCtrl-C stops the bot and forgets its games.", flush=True)
        if browse and _has_a_screen():
            # Some browsers return only when they are closed.
            threading.Thread(target=_browse, args=(preview.url,), daemon=True).start()
        await preview.follow_the_bot()


def _has_a_screen() -> bool:
    """Without one, Python would start a text browser in this terminal."""
    signs = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, signs))


def _browse(address: str) -> None:
    with suppress(webbrowser.Error, OSError):
        webbrowser.open(address)
