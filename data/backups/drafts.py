"""The hidden folder in which a copy is written until it is whole, and removing abandoned ones."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from data.storage import locks
from data.storage.sqlite_file import make_file

_PREFIX = ".chromatable-"
_NAME = "draft.db"


@contextmanager
def draft_in(folder: Path, swept: Path | None = None) -> Iterator[Path]:
    """An empty file in a hidden folder, which is removed afterwards.

    `swept` is a folder that the bot cleans. A pointer there lets it find this one after a crash.
    """
    folder.mkdir(parents=True, exist_ok=True)
    remove_abandoned(folder)
    with ExitStack() as stack:
        hidden = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=folder, prefix=_PREFIX)))
        stack.enter_context(locks.locked(hidden / _NAME))
        make_file(hidden / _NAME)
        if swept not in (None, folder):
            with suppress(OSError):  # whoever may only read the database may still copy it
                (note := Path(swept or "", hidden.name)).write_bytes(os.fsencode(hidden))
                stack.callback(note.unlink, missing_ok=True)
        yield hidden / _NAME


def remove_abandoned(folder: Path) -> None:
    """Remove a killed process's drafts, which hold players' data."""
    for entry in folder.glob(f"{_PREFIX}*"):
        with suppress(OSError):  # another user's, or gone meanwhile
            hidden = entry if entry.is_dir() else Path(os.fsdecode(entry.read_bytes()))
            if hidden.name == entry.name and _is_abandoned(hidden):
                shutil.rmtree(hidden, ignore_errors=True)
                if not hidden.exists():
                    entry.unlink(missing_ok=True)


def _is_abandoned(hidden: Path) -> bool:
    draft = hidden / _NAME
    # A folder that holds no draft yet may be about to be locked.
    is_new = hidden.exists() and set(hidden.iterdir()) <= {locks.lock_file(draft)}
    return not is_new and not locks.is_locked(draft)
