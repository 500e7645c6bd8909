"""Copy everything into an empty database and verify it."""

import argparse
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cli.errors import DONE, Failure


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="FROM", help="a SQLite path or a postgresql:// URL")
    parser.add_argument("target", metavar="TO", help="likewise; it must be new or empty")


def run(arguments: argparse.Namespace) -> int:
    import asyncio

    asyncio.run(_copy(arguments.source, arguments.target))
    return DONE


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """Shown only on a terminal, so that logs and errors stay one line."""
    from tqdm import tqdm

    layout = "Copying and verifying {percentage:3.0f}%|{bar}| {elapsed}, {remaining} left"
    with tqdm(bar_format=layout, disable=None, leave=False) as bar:

        def show(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield show


async def _copy(source_location: str, target_location: str) -> None:
    from data.storage.connect import open_source
    from data.storage.guards import has_running_bot, open_empty_target
    from data.storage.location import shown_name
    from data.storage.transfer import copy

    async with open_source(source_location) as source:
        if source.name == shown_name(target_location):
            raise Failure(f"FROM and TO are the same database, {source.name}.")
        if await has_running_bot(source_location):
            raise Failure(
                f"A bot is running on {source.name}, so the copy would lack its next moves. "
                "Stop it first, or use `backup` for a copy during play."
            )
        async with open_empty_target(target_location) as target:
            with progress_bar() as progress:
                rows = await copy(source, target, progress)
    print(f"Copied {source.name} to {target.name}. Rows copied and verified: {rows:,}.")
