import os

import pytest

from tests.support.postgres import cluster

__all__ = ["cluster"]

pytest.register_assert_rewrite("tests.reliability.scenes")

if os.name == "nt":  # the harnesses need fork and signals
    collect_ignore_glob = ["test_*.py"]


def pytest_configure(config):
    # aiohttp's own multipart reader calls it.
    config.addinivalue_line("filterwarnings", "ignore:unread_data:DeprecationWarning")
