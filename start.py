"""Set up .venv if need be, then run the bot or its tests.

python start.py [COMMAND ...]     as bot.py; see --help
python start.py test [ARGUMENT ...]     the tests; arguments go to pytest
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed.txt"
LISTS = (ROOT / "requirements.txt", ROOT / "constraints.txt")


def set_up() -> None:
    wanted = hashlib.sha256(b"".join(path.read_bytes() for path in LISTS)).hexdigest()
    if PYTHON.exists() and STAMP.exists() and STAMP.read_text() == wanted:
        return
    print(f"Installing the dependencies into {VENV}. This is needed once.", file=sys.stderr)
    if not _has_pip():
        _step(
            [sys.executable, "-m", "venv", "--clear", VENV],
            "Could not create .venv. On Debian or Ubuntu, install the package python3-venv.",
        )
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    _step(
        [PYTHON, *pip, "-r", LISTS[0], "-c", LISTS[1]],
        "Could not install the dependencies; pip says why above. Run this again to retry.",
    )
    STAMP.write_text(wanted)


def _has_pip() -> bool:
    command = [str(PYTHON), "-m", "pip", "--version"]
    return PYTHON.exists() and subprocess.run(command, capture_output=True).returncode == 0


def _step(command: "list[str | Path]", advice: str) -> None:
    # Standard output belongs to the command, which may print JSON.
    if subprocess.run(command, stdout=sys.stderr).returncode:
        sys.exit(advice)


def main(arguments: "list[str]") -> int:
    # The annotations are quoted so that an older Python gets as far as this line.
    if sys.version_info < (3, 11):  # noqa: UP036
        print("Chromatable needs Python 3.11 or newer.", file=sys.stderr)
        return 2
    try:
        set_up()
    except KeyboardInterrupt:
        print("Interrupted. Run this again to finish setting up.", file=sys.stderr)
        return 130
    if arguments[:1] == ["test"]:
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", "--numprocesses=auto", *arguments[1:]]
    else:
        command = [str(PYTHON), str(ROOT / "bot.py"), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows has no exec. The child gets Ctrl-C too, and needs time to close.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.run(command).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
