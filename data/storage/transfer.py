"""Copy everything from one database to another, of either kind."""

import hashlib
from collections.abc import Callable, Iterable
from contextlib import aclosing
from dataclasses import dataclass

from data.people.players import placeholders
from data.storage import schema
from data.storage.backend import Backend, Session, Source
from data.storage.database import Row, StoreError
from data.storage.schema import quoted

# Told the rows handled so far and in all. Each row is handled twice: copied, then verified.
OnProgress = Callable[[int, int], None]


@dataclass
class _Digest:
    """The same for the same rows in any order."""

    rows: int = 0
    total: int = 0

    def add(self, batch: Iterable[Row]) -> None:
        for row in batch:
            self.rows += 1
            self.total += int.from_bytes(hashlib.blake2b(repr(row).encode()).digest()[:16])


async def copy(
    source: Source, target: Backend, progress: OnProgress | None = None, *, replace: bool = False
) -> int:
    """Copy one snapshot, wholly or not at all, and count the rows.

    The target must be empty, unless the caller has kept what it holds and says to `replace` it.
    """
    async with source.snapshot() as reading:
        version = await schema.version_of(reading, source.name)
        sizes = await _sizes(reading)
        total, done = sum(sizes.values()), 0

        def advance(rows: int) -> None:
            nonlocal done
            done += rows
            if progress:
                progress(done, 2 * total)

        async def work(writing: Session) -> None:
            if replace:
                await _drop_tables(writing)
            await _prepare(writing, target.name, version)
            if unknown := sizes.keys() - set(await writing.table_names()):
                raise StoreError(
                    f"{source.name} has a table {min(unknown)!r} that is not Chromatable's, "
                    "so it cannot be copied whole."
                )
            for table in sizes:
                if not await _copy_table(reading, writing, table, advance):
                    raise StoreError(
                        f"The copy of table {table!r} differs from the original, "
                        f"so nothing was kept in {target.name}."
                    )

        await target.maintain(work)
    return total


async def _sizes(session: Session) -> dict[str, int]:
    return {
        table: (await session.rows(f"SELECT COUNT(*) FROM {quoted(table)}"))[0][0]
        for table in await session.table_names()
        if table != schema.VERSION_TABLE
    }


async def _prepare(target: Session, name: str, version: int) -> None:
    """Give an empty target the source's schema. The bot may have been started on it once."""
    found = await schema.version_of(target, name)
    for table, size in (await _sizes(target)).items():
        if size:
            raise StoreError(f"{name} is not empty: its table {table!r} has rows.")
    if found != version:
        await _drop_tables(target)
        await schema.apply_migrations(target, 0, version)


async def _drop_tables(target: Session) -> None:
    for table in await target.table_names():
        await target.execute(f"DROP TABLE {quoted(table)}")


async def _copy_table(
    source: Session, target: Session, table: str, advance: Callable[[int], None]
) -> bool:
    """Whether the copy reads back the same."""
    names = await source.column_names(table)
    columns = ", ".join(map(quoted, names))
    select = f"SELECT {columns} FROM {quoted(table)}"
    insert = f"INSERT INTO {quoted(table)} ({columns}) VALUES ({placeholders(names)})"
    original, copied = _Digest(), _Digest()
    async with aclosing(source.batches(select)) as batches:
        async for batch in batches:
            await target.execute_many(insert, batch)
            original.add(batch)
            advance(len(batch))
    async with aclosing(target.batches(select)) as batches:
        async for batch in batches:
            copied.add(batch)
            advance(len(batch))
    return original == copied
