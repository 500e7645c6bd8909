"""Set up .venv if need be, then run the bot or its tests.

python start.py [COMMAND ...]     as bot.py; see --help
python start.py test [ARGUMENT ...]     the tests; arguments go to pytest, and -m "" adds the soaks
"""

import hashlib
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed.txt"
REQUIREMENTS, CONSTRAINTS = ROOT / "requirements.txt", ROOT / "constraints.txt"
LISTS = (REQUIREMENTS, CONSTRAINTS)

# The headings in requirements.txt.
SECTIONS = _TESTS, _BOT, _SPEED, _SIMULATOR = ("Tests", "The bot", "Speed", "The simulator")
_NEEDS = {
    "test": SECTIONS,
    "try": (_BOT, _SPEED, _SIMULATOR),
    **dict.fromkeys(("replay", "backup", "copy-db", "help", "--help", "-h", "--version"), (_BOT,)),
}
_PIP = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-c", str(CONSTRAINTS))
_NO_TOKEN = "from service.settings import read_settings; print(not read_settings().token)"

_TEST_OPTIONS = ("--numprocesses=auto", "--dist=worksteal", "-m", "not long")


def packages(section: str) -> "dict[str, str]":
    """Each requirement under that heading, and for an optional one, what is lost without it."""
    found, heading = {}, _BOT
    for line in REQUIREMENTS.read_text(encoding="utf-8").splitlines():
        requirement, _, comment = (part.strip() for part in line.partition("#"))
        if not requirement:
            heading = next((each for each in SECTIONS if comment.startswith(each)), heading)
        elif heading == section:
            found[requirement] = comment.partition("optional: ")[2]
    return found


def set_up(sections: "tuple[str, ...]" = SECTIONS) -> None:
    done = _installed()
    missing = [section for section in sections if section not in done]
    if not missing:
        return
    print(f"Installing what this command needs into {VENV}. This is needed once.", file=sys.stderr)
    if not _has_pip():
        _step(
            [sys.executable, "-m", "venv", "--clear", VENV],
            "Could not create .venv. On Debian or Ubuntu, install the package python3-venv.",
        )
        done, missing = [], list(sections)
    wanted = {name: loss for section in missing for name, loss in packages(section).items()}
    if needed := [name for name, loss in wanted.items() if not loss]:
        _step(
            [PYTHON, *_PIP, *needed],
            "Could not install the dependencies; pip says why above. Run this again to retry.",
        )
    for name, loss in wanted.items():
        if loss:
            _install_if_possible(name, loss)
    STAMP.write_text("\n".join([_fingerprint(), *done, *missing]))


def _fingerprint() -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in LISTS)).hexdigest()


def _installed() -> "list[str]":
    noted = STAMP.read_text().splitlines() if PYTHON.exists() and STAMP.exists() else []
    return noted[1:] if noted[:1] == [_fingerprint()] else []


def _install_if_possible(requirement: str, loss: str) -> None:
    """Only from a wheel: building these takes a compiler and many minutes."""
    command = [str(PYTHON), *_PIP, "--only-binary=:all:", requirement]
    if subprocess.run(command, capture_output=True).returncode:
        name = re.split(r"[^\w.-]", requirement)[0]
        print(
            f"pip could get no wheel of {name} for this machine, so {loss}. "
            f"To try again, delete {STAMP}.",
            file=sys.stderr,
        )


def _set_up_for(arguments: "list[str]") -> None:
    set_up(_NEEDS.get("".join(arguments[:1]).lower(), (_BOT, _SPEED)))
    if not arguments and _SIMULATOR not in _installed() and _lacks_a_token():
        set_up((_SIMULATOR,))


def _lacks_a_token() -> bool:
    """Bad settings count as a token: the bot itself says what is wrong with them."""
    asking = [str(PYTHON), "-c", f"import sys; sys.path[0] = sys.argv[1]; {_NO_TOKEN}", str(ROOT)]
    return subprocess.run(asking, capture_output=True).stdout.strip() == b"True"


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
        _set_up_for(arguments)
    except KeyboardInterrupt:
        print("Interrupted. Run this again to finish setting up.", file=sys.stderr)
        return 130
    if arguments[:1] == ["test"]:
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", *_TEST_OPTIONS, *arguments[1:]]
    else:
        command = [str(PYTHON), str(ROOT / "bot.py"), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows has no exec. The child gets Ctrl-C too, and needs time to close.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.run(command).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
