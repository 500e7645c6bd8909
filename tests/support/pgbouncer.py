"""A throwaway PgBouncer on loopback, in transaction mode, in front of the tests' PostgreSQL."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

from tests.support.postgres import needs

# With few server connections, taken in turn, a client's transactions keep changing sessions.
SETTINGS = """
[databases]
* = host=127.0.0.1 port={cluster_port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
server_login_retry = 0.1
"""


@contextmanager
def pgbouncer(cluster, folder):
    """Gives a function that turns one of the cluster's URLs into one that leads through it."""
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    if not program:
        needs("PgBouncer")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    (folder / "users").write_text(f'"tester" "{cluster.password}"\n')
    (folder / "settings").write_text(SETTINGS.format(cluster_port=cluster.port, port=port))
    user = "postgres" if os.name == "posix" and os.geteuid() == 0 else None  # it refuses root
    if user:
        shutil.chown(folder, user)
    with subprocess.Popen([program, "--quiet", "settings"], cwd=folder, user=user) as process:
        try:
            _wait_for(port)
            yield lambda url: url.replace(f":{cluster.port}/", f":{port}/")
        finally:
            process.kill()


def _wait_for(port):
    for _ in range(500):
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.02)
    raise RuntimeError("PgBouncer did not start")
