"""A throwaway PostgreSQL on loopback, and fixtures that run a test on both databases.

Import the fixtures in a conftest.py: `from tests.support.postgres import location`.
"""

import itertools
import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import Self

import pytest

from tests.support.templates import migrate, migrated_file


def find_binaries() -> Path | None:
    """The folder that holds initdb and its kin, or None."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda p: float(p.parent.name))
    for folder in (*reversed(debian), *map(Path, os.get_exec_path())):
        if all(shutil.which(name, path=folder) for name in ("initdb", "pg_ctl", "createdb")):
            return folder
    return None


class Cluster:
    """Running once it is made. Use it as a context manager, or call `remove`."""

    def __init__(self, durable: bool = False, *, autovacuum: bool = True) -> None:
        self._durable, self._autovacuum = durable, autovacuum
        self._binaries = find_binaries()
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.name == "posix" and os.geteuid() == 0 else None
        self._folder = Path(tempfile.mkdtemp(prefix="chromatable-postgres-"))
        self._data = self._folder / "data"
        self._numbers = itertools.count(1)
        self._has_template = False
        self.password = secrets.token_hex(8)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        try:
            self._create()
            self.start()
        except BaseException:
            self.remove()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *raised: object) -> None:
        self.remove()

    @property
    def pid(self) -> int:
        return int((self._data / "postmaster.pid").read_text().split()[0])

    def fresh_database(self) -> str:
        """The URL of a new, empty database."""
        return self._copy("template0", f"test{next(self._numbers)}")

    def migrated_database(self) -> str:
        """The URL of a new database with all its tables."""
        if not self._has_template:
            migrate(self._copy("template0", "migrated"))
            self._has_template = True
        return self._copy("migrated", f"test{next(self._numbers)}")

    def start(self) -> None:
        self._run("pg_ctl", "start", "-w", "-D", self._data, "-l", self._folder / "log")

    def stop(self, mode: str = "fast") -> None:
        """With mode "immediate", as in a crash."""
        self._run("pg_ctl", "stop", "-w", "-D", self._data, "-m", mode)

    def restart(self, mode: str = "fast") -> None:
        self.stop(mode)
        self.start()

    def remove(self) -> None:
        if (self._data / "postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self._folder, ignore_errors=True)

    def _copy(self, template: str, name: str) -> str:
        server = "-h", "127.0.0.1", "-p", str(self.port), "-U", "tester"
        self._run("createdb", *server, f"--template={template}", name)
        return f"postgresql://tester:{self.password}@127.0.0.1:{self.port}/{name}"

    def _create(self) -> None:
        password_file = self._folder / "password"
        password_file.write_text(self.password)
        if self._user:
            for path in (self._folder, password_file):
                shutil.chown(path, self._user)
        self._run(
            *("initdb", "-D", self._data, "-U", "tester", "--no-sync", "--no-locale", "-E", "UTF8"),
            *("--auth=scram-sha-256", f"--pwfile={password_file}"),
        )
        with (self._data / "postgresql.conf").open("a") as settings:
            settings.write(
                f"listen_addresses = '127.0.0.1'\nport = {self.port}\n"
                f"unix_socket_directories = ''\nfsync = {self._durable}\n"
                f"autovacuum = {self._autovacuum}\n"
            )

    def _run(self, program: str, *arguments: str | Path) -> None:
        assert self._binaries is not None
        done = subprocess.run(
            [self._binaries / program, *arguments],
            # A change of user takes a full fork of this process, which a client can do without.
            user=None if program == "createdb" else self._user,
            cwd=self._folder,
            env={**os.environ, "PGPASSWORD": self.password},
            capture_output=True,
            text=True,
            timeout=120,
        )
        if done.returncode:
            raise RuntimeError(f"{program} failed: {done.stdout}{done.stderr}")


def needs(what: str) -> None:
    give_up = pytest.fail if os.environ.get("CHROMATABLE_TEST_ALL") == "1" else pytest.skip
    give_up(f"needs {what}")


_CLUSTER = pytest.StashKey[Cluster]()


def shared_cluster(config: pytest.Config) -> Cluster:
    """One for each test process, however many modules import the fixtures."""
    if not find_binaries() or not find_spec("asyncpg"):
        needs("PostgreSQL's server programs and asyncpg")
    if _CLUSTER not in config.stash:
        # Autovacuum would visit every earlier test's database once a minute.
        config.stash[_CLUSTER] = Cluster(autovacuum=False)
        config.add_cleanup(config.stash[_CLUSTER].remove)
    return config.stash[_CLUSTER]


@pytest.fixture
def cluster(request: pytest.FixtureRequest) -> Cluster:
    """A test that stops it must start it again."""
    return shared_cluster(request.config)


@pytest.fixture(params=["sqlite", "postgres"])
def location(request: pytest.FixtureRequest, tmp_path: Path) -> str:
    """Where an empty database may be opened; but see `migrated`."""
    is_migrated = "migrated" in request.fixturenames
    if request.param == "sqlite":
        path = tmp_path / "chromatable.db"
        return str(migrated_file(path) if is_migrated else path)
    cluster = shared_cluster(request.config)
    return cluster.migrated_database() if is_migrated else cluster.fresh_database()
