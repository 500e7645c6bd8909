"""A person at the page that `try` serves, played by Playwright.

with trying(seed=13) as ann:  # on a phone; `size=DESKTOP` for a laptop
    ann.sit_down("Chromeld")
    ann.go("DMs")
    ann.await_turn(ann.newest)
    ann.screenshot("hand.png")
"""

import asyncio
import re
import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

from playwright.sync_api import Locator, Page, sync_playwright

from cli.simulator.page import LivePreview
from cli.try_server import try_server

PATIENCE_MS = 60_000
TYPING_PAUSE_MS = 350  # the page asks for suggestions once typing has stopped
PHONE, DESKTOP = (390, 700), (1280, 900)
_UNUSED_FEATURES = (
    # The address bar's popups are pages too, which even a headless Chromium loads and draws.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup"),
    # Our list replaces Playwright's. These are from there: they would call out, or disturb it.
    *("AimEnabled", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("PreconnectToSearch", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "LensOverlay"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"),
)


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)


class Visitor:
    skip: Callable[[float], None]  # lets so many seconds pass; only from `trying`

    def __init__(self, page: Page) -> None:
        self.page = page
        self.messages = page.locator("article.channel-message")

    @property
    def newest(self) -> Locator:
        return self.messages.last

    def latest(self, text: str) -> Locator:
        """The last message with this text. It stays that message, whatever it says later."""
        return self._pinned(self.messages.filter(has_text=text).last)

    @property
    def menu(self) -> Locator:
        return self.latest("Pick a game")

    def _pinned(self, message: Locator) -> Locator:
        found = message.get_attribute("data-message-id")
        return self.page.locator(f'article[data-message-id="{found}"]')

    def wait(self) -> None:
        self.page.wait_for_function("() => window.simcordPreview?.ready", polling=20)

    def press(self, message: Locator, label: str) -> None:
        """Press a button, a link button or a link in the text."""
        name = re.compile(rf"^\W*{re.escape(label)}\W*$")
        button = message.get_by_role("button", name=name)
        self.click(button.or_(message.get_by_role("link", name=name)))

    def click(self, control: Locator) -> None:
        self.wait()
        control.click()
        self.wait()

    def open_menu(self, menu: Locator) -> None:
        """A menu of roles or channels soon asks for its options, and clicks meanwhile are lost."""
        self.click(menu)
        self._await_suggestions()

    def _await_suggestions(self) -> None:
        # The page's own timers keep their order, however busy the machine is.
        self.page.evaluate("ms => new Promise(done => setTimeout(done, ms))", TYPING_PAUSE_MS)
        self.wait()

    def choose(self, message: Locator, menu: int, option: str) -> None:
        """Choose from the message's first menu (0), second menu (1) and so on."""
        self.open_menu(message.get_by_role("combobox").nth(menu))
        self.click(self.page.get_by_role("option", name=option).first)

    def command(self, name: str, /, **options: str) -> Locator:
        """Run a slash command, and give the newest message.

        An option's value picks the suggestion with just that text, or else is sent as typed.
        """
        self.wait()
        self.page.get_by_role("textbox", name="Message", exact=True).fill(f"/{name}")
        self.click(self.page.get_by_role("option", name=re.compile(rf"^\W*{name}\b")).first)
        for option, value in options.items():
            self._fill_option(option, value)
        self.click(self.page.locator("#send-message"))
        return self.latest("")

    def _fill_option(self, option: str, value: str) -> None:
        field = self.page.locator(f'input[data-option="{option}"]')
        if not field.count():
            self.page.locator(".command-ghost").click()
            self.page.get_by_role("option", name=re.compile(rf"^{option}\b")).click()
        field.fill(value)
        self._await_suggestions()
        offered = self.page.locator(".command-suggestion").filter(
            has=self.page.get_by_text(value, exact=True)
        )
        if offered.count():
            self.click(offered.first)
        else:
            field.press("Escape")

    def say(self, text: str) -> None:
        self.wait()
        self.page.get_by_role("textbox", name="Message", exact=True).fill(text)
        self.click(self.page.locator("#send-message"))

    def go(self, place: str) -> None:
        """To "games", "DMs" or the newest thread with this in its name."""
        tab = self.tab(place)
        if not tab.is_visible():
            self.click(self.page.locator(".place-threads"))
        self.click(tab)

    def tab(self, place: str) -> Locator:
        self.wait()
        return self.page.locator(".place:not(.place-threads)").filter(has_text=place).first

    def become(self, name: str) -> None:
        self.wait()
        self.page.get_by_label("Playing as").select_option(label=name)
        self.wait()

    def screenshot(self, path: str | Path) -> None:
        """Of the whole screen, as the person sees it."""
        self.wait()
        self.page.screenshot(path=path)

    def spare_height(self, message: Locator) -> int:
        """In pixels. Below zero, the message does not fit on one screen."""
        self.wait()
        spare = "it => it.closest('#channel-timeline').clientHeight - it.offsetHeight"
        return int(self.measure(message, spare))

    def measure(self, message: Locator, script: str) -> float:
        """Once its pictures are there and `script` gives a number.

        It takes one step, since the page may replace the message's elements at any moment.
        """
        once_drawn = f"""id => {{
            const it = document.querySelector(`article[data-message-id="${{id}}"]`);
            const pictures = it && [...it.querySelectorAll('.attachment')];
            const isDrawn = pictures?.every(each => each.querySelector('img')?.naturalHeight);
            const measured = isDrawn && ({script})(it);
            return Number.isFinite(measured) && [measured];
        }}"""
        found = self.page.wait_for_function(
            once_drawn, arg=message.get_attribute("data-message-id")
        )
        return float(found.json_value()[0])

    def sit_down(self, game: str) -> Locator:
        """From the menu, start a game against the computer, and give its table."""
        self.press(self.menu, game)
        self.press(self.newest, "Play the computer")
        public = self.messages.filter(has_not_text="Only you")
        return self._pinned(public.last)

    def await_turn(self, panel: Locator) -> bool:
        """Wait until it is this person's turn, or (False) the game is over."""
        panel.get_by_text(re.compile("Your turn!|wins!|is a draw")).wait_for()
        return panel.get_by_text("Your turn!").is_visible()

    def follow_hint(self, pad: Locator) -> Locator:
        """Gives the pad that the hint turns into."""
        self.press(pad, "Hint")
        hint = self.latest("Show the next action")
        self.press(hint, "Show the next action")
        self.press(hint, "Make this move")
        return hint


@contextmanager
def visit(address: str, size: tuple[int, int] = DESKTOP, scale: float = 1) -> Iterator[Visitor]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_chromium(),
            args=["--disable-features=" + ",".join(_UNUSED_FEATURES)],
        )
        page = browser.new_page(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=scale,
            has_touch=size[0] < size[1],
        )
        page.set_default_timeout(PATIENCE_MS)
        page.goto(address)
        visitor = Visitor(page)
        visitor.wait()
        yield visitor


@contextmanager
def trying(
    seed: int | None = None, size: tuple[int, int] = PHONE, scale: float = 1
) -> Iterator[Visitor]:
    """Run `try` in this process, and visit it as Ann. A seed fixes every deal."""
    started: Future[tuple[LivePreview, asyncio.AbstractEventLoop]] = Future()

    async def serve() -> None:
        async with try_server() as preview:
            started.set_result((preview, asyncio.get_running_loop()))
            await preview.follow_the_bot()

    with ExitStack() as stack:
        if seed is not None:
            stack.enter_context(patch("service.tables.lobby.new_seed", lambda: seed))
        serving = stack.enter_context(ThreadPoolExecutor(1)).submit(asyncio.run, serve())
        outcomes: list[Future[Any]] = [started, serving]
        wait(outcomes, return_when=FIRST_COMPLETED)
        if serving.done():
            serving.result()  # raises what kept it from starting
        preview, loop = started.result()
        stack.callback(lambda: asyncio.run_coroutine_threadsafe(preview.close(), loop))
        visitor = stack.enter_context(visit(preview.url, size, scale))

        def skip(seconds: float) -> None:
            asyncio.run_coroutine_threadsafe(preview.skip(seconds), loop).result()
            visitor.page.wait_for_timeout(1000)  # the page asks for news twice a second
            visitor.wait()

        visitor.skip = skip
        yield visitor
    serving.result()
