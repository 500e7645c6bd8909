"""The installed `chromatable` command."""

import sys
from pathlib import Path


def main() -> int:
    # Worker processes inherit this path.
    sys.path.insert(0, str(Path(__file__).parent))
    import cli.main

    return cli.main.main()


if __name__ == "__main__":
    sys.exit(main())
