"""Reading a command's mention back as the catalogue has it, in backticks."""

import re

_MENTION = re.compile(r"</([a-z ]+):\d+>(?: `([^`/]+)`)?")


def as_written(sent: str) -> str:
    return _MENTION.sub(lambda found: f"`/{' '.join(filter(None, found.groups()))}`", sent)
