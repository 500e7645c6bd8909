"""An earlier commit's files, to run beside today's."""

import io
import subprocess
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
BASELINE = "7ecf1f6"


def is_known(commit: str) -> bool:
    try:
        _git("rev-parse", "--verify", "--end-of-options", f"{commit}^{{commit}}")
    except (OSError, subprocess.CalledProcessError):
        return False
    return True


def unpack(commit: str, folder: Path) -> None:
    archive = _git("archive", "--format=zip", "--end-of-options", commit)
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)


def _git(*arguments: str) -> bytes:
    return subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True, check=True).stdout
