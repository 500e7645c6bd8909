"""Turns a command in backticks, such as `/tournament new`, into a mention that people can tap."""

import re
from collections.abc import Mapping
from functools import lru_cache

# People's text cannot match: `escaped` puts a backslash before each of its backticks.
_IN_BACKTICKS = re.compile(r"(?<![\\`])`/([a-z][^`\\\n]*)`")
_ids: dict[str, int] = {}


def use_ids(ids: Mapping[str, int]) -> None:
    """By each command's full name. A subcommand has its group's id."""
    _ids.clear()
    _ids.update(ids)
    _expanded.cache_clear()


def with_mentions(text: str, most: int) -> str:
    """A mention is longer than its command, so those that would pass `most` stay as code."""
    return _expanded(text, most) if "`/" in text else text


@lru_cache(maxsize=64)
def _expanded(text: str, most: int) -> str:
    room = most - len(text.encode("utf-16-le", "surrogatepass")) // 2

    def mention_if_it_fits(found: re.Match[str]) -> str:
        nonlocal room
        mention = _mention(found[1].split(" "))
        if mention is None or len(mention) - len(found[0]) > room:
            return found[0]
        room -= len(mention) - len(found[0])
        return mention

    return _IN_BACKTICKS.sub(mention_if_it_fits, text)


def _mention(words: list[str]) -> str | None:
    """Options follow as code, since a mention takes none. None for a group, which cannot be run."""
    for length in (2, 1):
        name, options = " ".join(words[:length]), " ".join(words[length:])
        if name in _ids:
            return f"</{name}:{_ids[name]}>" + (f" `{options}`" if options else "")
    return None
