"""Zeroing the unused space inside a SQLite file's pages.

`secure_delete` zeroes deleted rows and freed pages. But when SQLite moves rows between pages, it
leaves their old bytes in the gap between a page's pointers and its rows, and an erased id can stay
there. VACUUM would clear them, but stops every write for as long as it takes to rewrite the file.

SQLite never reads a gap (https://www.sqlite.org/fileformat2.html#b_tree_pages), so zeroing one
changes nothing that a reader sees, even if the power fails halfway.
"""

import os
import struct
from pathlib import Path

_HEADER_SIZES = {2: 12, 5: 12, 10: 8, 13: 8}  # by the type of b-tree page
_FILE_HEADER = 100
_LOCK_BYTES_AT = 2**30  # in a page that holds no data, and that Windows lets nobody read


class UnusedSpace:
    """Close it after the connections: closing any handle drops this process's locks on the file."""

    def __init__(self, path: Path) -> None:
        self._file = path.open("rb+", buffering=0)

    def is_file(self, path: Path) -> bool:
        return os.path.samestat(os.fstat(self._file.fileno()), path.stat())

    def zero(self, pages: range, page_size: int, page_count: int) -> None:
        """Only while we hold the write lock and the log is empty, so that the file stands still."""
        for number in pages:
            if (start := number * page_size) == _LOCK_BYTES_AT:
                continue
            self._file.seek(start)
            page = self._file.read(page_size)
            gap = _gap(page, 0 if number else _FILE_HEADER, page_count)
            if page.count(0, gap.start, gap.stop) < len(gap):
                self._file.seek(start + gap.start)
                self._file.write(bytes(len(gap)))
        os.fsync(self._file.fileno())

    def close(self) -> None:
        self._file.close()


def _gap(page: bytes, header_at: int, page_count: int) -> range:
    kind, _, rows, rows_at = struct.unpack_from(">BHHH", page, header_at)
    # Other pages begin with a page's number, which in a file of over 128 GiB can look like a type.
    may_be_another_kind = int.from_bytes(page[header_at : header_at + 4]) <= page_count
    if kind not in _HEADER_SIZES or may_be_another_kind:
        return range(0)
    start, end = header_at + _HEADER_SIZES[kind] + 2 * rows, rows_at or 65_536
    pointers = struct.unpack_from(f">{rows}H", page, start - 2 * rows) if start <= len(page) else ()
    is_sound = start <= end <= len(page) and all(end <= pointer for pointer in pointers)
    return range(start, end) if is_sound else range(0)
