"""A bot that fails at every start must not spend Discord's 1,000 identifies a day."""

import os
import re
import sys
import time
from pathlib import Path

import pytest

from deploy import paced_start
from service import settings
from tests.support.commands import ROOT

DAY = 24 * 3600
MOST_STARTS = 750  # the rest are for reconnecting


def test_systemd_restarts_too_slowly_to_lose_the_token():
    unit = (ROOT / "deploy/chromatable.service").read_text(encoding="utf-8")
    assert DAY / int(re.search(r"(?m)^RestartSec=(\d+)$", unit)[1]) <= MOST_STARTS


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")
def test_under_systemd_the_backup_before_an_upgrade_goes_where_the_bot_may_write(monkeypatch):
    unit = (ROOT / "deploy/chromatable.service").read_text(encoding="utf-8")
    for name, value in re.findall(r"(?m)^Environment=(\w+)=(.*)$", unit):
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(settings, "__file__", "/opt/chromatable/lib/service/settings.py")
    state = Path("/var/lib", re.search(r"(?m)^StateDirectory=(.*)$", unit)[1])
    assert settings.Settings(database="postgresql:///games").kept_copies.beside == state


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Gives the seconds waited before the bot was started."""
    monkeypatch.chdir(tmp_path)

    def start(*arguments):
        waits, started = [], []
        with monkeypatch.context() as patch:
            patch.setattr(time, "sleep", waits.append)
            patch.setattr(os, "execvp", lambda _, command: started.append(command))
            paced_start.main(list(arguments))
        assert started == [["chromatable", *arguments]]
        return sum(waits)

    return start


def test_a_container_restarts_too_slowly_to_lose_the_token(start):
    recipe = (ROOT / "deploy/Dockerfile").read_text(encoding="utf-8")
    assert re.search(r"(?m)^ENTRYPOINT .*paced_start\.py", recipe)
    assert start("run") == 0
    assert DAY / start("run") <= MOST_STARTS
    assert DAY / start() <= MOST_STARTS


def test_other_commands_in_the_container_never_wait(start):
    start("run")
    assert start("doctor") == start("run", "--help") == 0


@pytest.mark.parametrize(("age", "wait"), [(3600, 0), (100, 20), (-3600, 120)])
def test_a_container_waits_only_for_the_rest_of_two_minutes(start, age, wait):
    start("run")
    os.utime(paced_start.STAMP, (time.time() - age,) * 2)
    assert start("run") == pytest.approx(wait, abs=5)
