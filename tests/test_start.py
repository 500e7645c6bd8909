"""start.py sets up once, and again only when that is needed. Nothing is downloaded here."""

import os
import re
import shutil
import subprocess
import sys

from tests.support.commands import ROOT


def test_set_up_is_repeated_only_after_a_change_or_a_failure(tmp_path):
    checkout = tmp_path / "a checkout"
    checkout.mkdir()
    shutil.copy(ROOT / "start.py", checkout)
    (checkout / "bot.py").write_text("import sys; print(sys.prefix, *sys.argv[1:]); sys.exit(7)")
    (checkout / "constraints.txt").touch()

    def start(requirements):
        (checkout / "requirements.txt").write_text(requirements)
        done = subprocess.run(
            [sys.executable, checkout / "start.py", "replay", "x"],
            env=os.environ | {"PIP_NO_INDEX": "1"},
            capture_output=True,
            text=True,
        )
        return done.returncode, done.stdout.strip(), "Installing" in done.stderr

    ran = f"{checkout.resolve() / '.venv'} replay x"
    assert start("pip") == (7, ran, True)
    assert start("pip") == (7, ran, False)
    assert start("pip<0") == start("pip<0") == (1, "", True)


def names_in(file):
    listed = re.findall(r"(?m)^\w[\w.-]*", (ROOT / file).read_text(encoding="utf-8"))
    return {re.sub(r"[._]", "-", name.lower()) for name in listed}


def test_every_dependency_is_pinned_and_no_host_is_named():
    wanted = names_in("requirements.txt") | names_in("requirements-dev.txt")
    assert wanted <= names_in("constraints.txt")
    assert "://" not in (ROOT / "constraints.txt").read_text(encoding="utf-8")
