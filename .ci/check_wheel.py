"""Build the wheel, install it in a clean environment, and use it away from the checkout."""

import json
import os
import re
import subprocess
import sys
import tempfile
import threading
import urllib.request
import venv
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PACKAGES = ("cli", "cogs", "data", "engine", "render", "service")
PATIENCE = 300  # seconds for a command, which may have to compile first


def require(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"Not so: {what}")
    print(f"ok  {what}", flush=True)


def build(folder: Path) -> Path:
    """By way of the source archive, which checks that one too."""
    command = [sys.executable, "-m", "build", "--no-isolation", "--outdir", str(folder), str(ROOT)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    (wheel,) = folder.glob("*.whl")
    return wheel


def check_contents(wheel: Path) -> None:
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    tops = {name.partition("/")[0] for name in packed}
    require(tops == {"chromatable"}, f"the only top-level name is chromatable: {tops}")
    wanted = {
        f"chromatable/{path.relative_to(ROOT).as_posix()}"
        for package in PACKAGES
        for path in (ROOT / package).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    require(wanted <= packed, f"no file is left out: {sorted(wanted - packed)}")


class Installed:
    """The wheel in an environment of its own, for a user with no settings."""

    def __init__(self, wheel: Path, folder: Path) -> None:
        self.folder = folder
        self.programs = folder / "venv" / "bin"
        venv.create(self.programs.parent, with_pip=True)
        install = ["install", "-q", "-c", str(ROOT / "constraints.txt"), str(wheel)]
        subprocess.run([self.programs / "pip", *install], check=True)
        self.environment = {"PATH": os.defpath, "HOME": str(folder / "home"), "LANG": "C.UTF-8"}

    def run(self, program: str, *arguments: str, code: int = 0) -> str:
        done = subprocess.run(
            [self.programs / program, *arguments],
            cwd=self.folder,
            env=self.environment,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            timeout=PATIENCE,
        )
        if done.returncode != code:
            sys.exit(f"{program} {' '.join(arguments)} exited with {done.returncode}, not {code}")
        return done.stdout


def check_commands(installed: Installed) -> None:
    run, folder = installed.run, installed.folder
    require("pytest" not in run("pip", "freeze").lower(), "pytest is not installed")
    require(run("chromatable", "--version").startswith("chromatable "), "--version")
    report = run("chromatable", "doctor", code=2)
    require("ok      Font" in report, "the font loads")
    database = folder.resolve() / "home/.local/share/chromatable/chromatable.db"
    require(str(database) in report, "the database is in the user's data folder")

    record = {"format": 1, "game": "chromawerks", "players": 2, "seed": 1}
    (folder / "duel.json").write_text(json.dumps(record))
    told = run("chromatable", "replay", "duel.json", "--picture", "duel.png")
    require("ChromaWerks" in told and (folder / "duel.png").exists(), "replay tells and draws")
    require(json.loads(run("chromatable", "solve", "duel.json", "--json"))["moves"], "solve")
    arena = run("chromatable", "arena", "chromeld", "expert", "random", "--games", "8", "--json")
    require(sum(json.loads(arena)["wins"]) == 8, "worker processes play in the arena")
    require(list(folder.glob("venv/**/chromatable/**/*.nbi")), "compiled code is cached")


def check_try(installed: Installed) -> None:
    with subprocess.Popen(
        [installed.programs / "chromatable", "try", "--no-browser"],
        cwd=installed.folder,
        env=installed.environment,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as process:
        watchdog = threading.Timer(PATIENCE, process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            found = (re.search(r"http://127\.0\.0\.1:\S+", line) for line in process.stdout or ())
            address = next((match[0] for match in found if match), "")
            require(address, "try prints its address")
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(address, timeout=PATIENCE) as page:
                require(b"<html" in page.read().lower(), "try serves its page")
        finally:
            process.terminate()
            process.communicate()


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        wheel = build(Path(name))
        check_contents(wheel)
        installed = Installed(wheel, Path(name))
        check_commands(installed)
        check_try(installed)


if __name__ == "__main__":
    main()
