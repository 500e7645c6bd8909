"""`python bot.py try` as a process, and played in a browser."""

import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

from cli.main import main
from scripts.browsing import PATIENCE_MS, PHONE, find_chromium, visit
from tests.support.commands import ROOT
from tests.support.workers import do_without_processes

expect.set_options(timeout=PATIENCE_MS)

ROOM_BELOW_PICTURE = """it => it.querySelector('.attachment-inline')?.offsetHeight
    - it.querySelector('img.attachment-image')?.offsetHeight"""
# Runs bot.py with the same deals each time, whatever else takes random numbers meanwhile.
# In this Chromeld deal, the first player has a card to play, so none is drawn for them.
SEEDED = """
import runpy, sys
sys.path[0], sys.argv = sys.argv[1], sys.argv[2:]
from service.tables import lobby
lobby.new_seed = lambda: 46
runpy.run_path(sys.argv[0], run_name="__main__")
"""


@contextmanager
def trying(folder, *arguments, seeded=False, **settings):
    """Its temporary files go to `folder`."""
    python = [sys.executable, "-c", SEEDED, ROOT] if seeded else [sys.executable]
    with subprocess.Popen(
        [*python, ROOT / "bot.py", "try", *arguments],
        cwd=folder,
        env={**os.environ, "TMPDIR": str(folder), **settings},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def address_of(process):
    for line in process.stdout:
        if found := re.search(r"http://127\.0\.0\.1:\S+", line):
            return found[0]
    pytest.fail(f"No address was printed: {process.stderr.read()}")


@pytest.fixture
def chromium(monkeypatch):
    """A bot in this process also does without its worker processes."""
    do_without_processes(monkeypatch)
    if not find_chromium():
        give_up = pytest.fail if os.environ.get("CHROMATABLE_TEST_ALL") == "1" else pytest.skip
        give_up("needs Chromium on the PATH")


def test_a_newcomer_plays_the_computer_and_then_a_person_in_the_browser(tmp_path, chromium):
    with (
        trying(tmp_path, "--no-browser", seeded=True) as process,
        visit(address_of(process)) as visitor,
    ):
        table = visitor.sit_down("ChromaWerks")
        visitor.press(table, "My pad")
        pad = visitor.latest("Only you")
        assert visitor.await_turn(pad)
        pad = visitor.follow_hint(pad)
        composer = visitor.page.get_by_placeholder("Message #games")
        composer.fill("half a sentence")
        # No click from here on: the computer's answer comes by itself.
        visitor.await_turn(pad)
        expect(pad).to_contain_text(re.compile(r"Ann \w+ card.*Computer \w+ card|wins!"))
        expect(composer).to_have_value("half a sentence")
        while visitor.await_turn(pad):
            pad = visitor.follow_hint(pad)
        expect(table.get_by_role("button", name="Rematch")).to_be_visible()
        expect(table.locator("img")).to_have_js_property("naturalWidth", 720)

        visitor.command("chromeld new")
        visitor.become("Ben")
        table = visitor.latest("Ann (host)")
        visitor.press(table, "Join")
        visitor.press(table, "Start")
        visitor.press(table, "My hand")
        expect(visitor.newest.get_by_alt_text("You hold 7 cards")).to_be_visible()
        visitor.press(visitor.command("resign"), "Yes, resign")
        expect(visitor.command("history")).to_contain_text(re.compile("Called off.*against Ann"))
        process.terminate()
        assert process.communicate()[1] == ""


def test_on_a_phone_the_bar_and_the_links_lead_everywhere_within_the_page(tmp_path, chromium):
    with (
        trying(tmp_path, "--no-browser", seeded=True) as process,
        visit(address_of(process), PHONE) as visitor,
    ):
        page = visitor.page
        assert page.locator("#channel-timeline").bounding_box()["height"] == PHONE[1] - 2 * 56
        visitor.command("settings", threads="True")
        visitor.press(visitor.command("chromeld new"), "Chromeld with Ann")
        table = visitor.latest("Ann (host)")
        visitor.press(table, "Add computer")
        visitor.press(table, "Start")
        expect(visitor.tab("DMs")).to_have_accessible_name("DMs, 1 new")
        visitor.say("chat\n" * 40)
        expect(table).not_to_be_in_viewport()
        table_id = table.get_attribute("data-message-id")

        visitor.go("DMs")
        visitor.newest.locator("img.attachment-image").hover()
        expect(page.get_by_role("button", name=re.compile("Download|Inspect"))).to_have_count(0)
        thread = visitor.command("games").get_by_role("link").first.get_attribute("href")
        visitor.say(f"[table]({thread}/{table_id})")
        expect(visitor.newest).to_contain_text("Pick a game")  # the answer to any DM
        visitor.press(visitor.messages.nth(-2), "table")
        expect(table).to_be_in_viewport(ratio=0.99)
        assert page.context.pages == [page]

        for width in (900, PHONE[0]):
            page.set_viewport_size({"width": width, "height": PHONE[1]})
            expect(table).to_have_js_property("offsetWidth", width)
        assert 0 <= visitor.measure(table, ROOM_BELOW_PICTURE) < 10

        visitor.go("DMs")
        visitor.become("Ben")
        expect(page.get_by_text("Your hand arrives here")).to_be_visible()
        expect(visitor.messages).to_have_count(0)
        process.terminate()
        expect(page.get_by_role("alert").filter(has_text="The bot has stopped")).to_be_visible()


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a real browser would open")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_needs_no_settings_or_browser_and_leaves_nothing_behind(tmp_path, stop):
    settings = {
        "CHROMATABLE_DATABASE": str(tmp_path / "real.db"),
        "CHROMATABLE_SHARD_IDS": "nonsense",
        "BROWSER": "false",
        "DISPLAY": "",
        "WAYLAND_DISPLAY": "",
        "TERM": "",
    }
    with trying(tmp_path, **settings) as process:
        with build_opener(ProxyHandler({})).open(address_of(process)) as page:
            assert b"<html" in page.read()
        assert list(tmp_path.glob("*/try.db"))
        process.send_signal(stop)
        assert process.communicate()[1] == ""
        assert process.returncode == 0
    assert list(tmp_path.iterdir()) == []


def test_a_port_that_is_taken_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with trying(tmp_path, "--no-browser", "--port", str(port)) as process:
            [line] = process.communicate()[1].splitlines()
    assert f"Port {port} is in use" in line
    assert process.returncode == 1
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("port", ["65536", "-1", "http", ""])
def test_a_port_must_be_a_number_in_range(port, capsys):
    assert main(["try", "--port", port]) == 2
    assert "--port: must be a number up to 65535" in capsys.readouterr().err
