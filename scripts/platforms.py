"""Ask uv whether wheels of the pinned versions exist for each platform. Nothing is installed.

pip install uv
python -m scripts.platforms
"""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterable

import start

PYTHONS = ("3.11", "3.12", "3.13", "3.14")
PLATFORMS = {
    "Linux, x86-64": "x86_64-manylinux_2_28",
    "Linux, ARM": "aarch64-manylinux_2_28",
    "Alpine, x86-64": "x86_64-unknown-linux-musl",
    "Alpine, ARM": "aarch64-unknown-linux-musl",
    "macOS, Apple silicon": "aarch64-apple-darwin",
    "macOS, Intel": "x86_64-apple-darwin",
    "Windows, x86-64": "x86_64-pc-windows-msvc",
    "Windows, ARM": "aarch64-pc-windows-msvc",
}


def _resolved(requirements: Iterable[str], platform: str, python: str) -> str | None:
    done = subprocess.run(
        [
            *("uv", "pip", "compile", "-", "--no-header", "--only-binary=:all:"),
            *(f"--constraints={start.CONSTRAINTS}", f"--python-platform={platform}"),
            f"--python-version={python}",
        ],
        input="\n".join(requirements),
        capture_output=True,
        text=True,
    )
    return None if done.returncode else done.stdout


def main() -> int:
    if not shutil.which("uv"):
        print("This needs uv: pip install uv", file=sys.stderr)
        return 2
    listed = {line: loss for each in start.SECTIONS for line, loss in start.packages(each).items()}
    needed = [line for line, loss in listed.items() if not loss]
    failed = False
    for title, platform in PLATFORMS.items():
        for python in PYTHONS:
            resolves = _resolved(needed, platform, python) is not None
            without = [
                re.split(r"[^\w.-]", line)[0]
                for line, loss in listed.items()
                if loss and "==" not in (_resolved([line], platform, python) or "")
            ]
            failed |= not resolves
            verdict = "resolves" if resolves else "DOES NOT RESOLVE"
            print(f"{title}, Python {python}: {verdict}; without {', '.join(without) or 'nothing'}")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
