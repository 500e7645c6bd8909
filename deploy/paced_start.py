"""The container's entry point: `chromatable`, with its runs started at least two minutes apart.

Each run identifies to Discord, which resets the token after 1,000 times in a day. Docker has no
setting like systemd's RestartSec.
"""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

SECONDS_APART = 120
STAMP = Path("last-start")  # in the working folder, which is the volume


def main(arguments: list[str]) -> None:
    if arguments in ([], ["run"]):
        _wait_our_turn()
    os.execvp("chromatable", ["chromatable", *arguments])


def _wait_our_turn() -> None:
    with suppress(OSError):  # the first start, or a folder that is read-only
        since = max(time.time() - STAMP.stat().st_mtime, 0)  # the clock may have been set back
        if since < SECONDS_APART:
            wait = SECONDS_APART - since
            print(f"Started again so soon, the bot waits {wait:.0f} s.", file=sys.stderr)
            time.sleep(wait)
    with suppress(OSError):
        STAMP.touch()


if __name__ == "__main__":
    main(sys.argv[1:])
