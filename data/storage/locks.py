"""One bot for each SQLite file. The system frees a lock when its process ends, however it ends."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from data.storage.database import StoreError


class InUse(StoreError):
    def __init__(self, name: object) -> None:
        super().__init__(f"{name} is in use by a running copy of Chromatable. Stop that one first.")


def lock_file(path: Path) -> Path:
    return path.with_name(f"{path.name}.lock")


@contextmanager
def locked(path: Path) -> Iterator[None]:
    lock = FileLock(lock_file(path), mode=0o600, thread_local=False, blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise InUse(path) from None
    except OSError as error:
        raise StoreError(f"Cannot lock {lock_file(path)}: {error.strerror}.") from error
    try:
        yield
    finally:
        lock.release()


def is_locked(path: Path) -> bool:
    """Creates nothing, so it is safe beside a read-only backup."""
    if not os.access(lock_file(path), os.W_OK):
        return False
    try:
        with locked(path):
            return False
    except InUse:
        return True
