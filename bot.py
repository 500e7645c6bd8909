"""Chromatable's entry point.

Imports wait until they are needed, so that commands such as `replay` start quickly.
"""

import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cogs.client import ChromatableBot


def create_bot() -> "ChromatableBot":
    """The bot under the settings as they are now, not yet started."""
    from cogs.client import ChromatableBot
    from service.settings import read_settings

    return ChromatableBot(read_settings())


if __name__ == "__main__":
    from cli.main import main

    sys.exit(main())
