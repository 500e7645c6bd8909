"""A person at the page that `try` serves, played by Playwright."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Locator, Page, sync_playwright

PATIENCE_MS = 60_000


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)


class Visitor:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.messages = page.locator("article.channel-message")

    @property
    def newest(self) -> Locator:
        return self.messages.last

    def latest(self, text: str) -> Locator:
        """The last message with this text. It stays that message, whatever it says later."""
        found = self.messages.filter(has_text=text).last.get_attribute("data-message-id")
        return self.page.locator(f'article[data-message-id="{found}"]')

    def wait(self) -> None:
        self.page.wait_for_function("() => window.simcordPreview?.ready", polling=20)

    def press(self, message: Locator, label: str) -> None:
        self.click(message.get_by_role("button", name=re.compile(rf"^\W*{re.escape(label)}$")))

    def click(self, control: Locator) -> None:
        self.wait()
        control.click()
        self.wait()

    def choose(self, message: Locator, menu: int, option: str) -> None:
        """Choose from the message's first menu (0), second menu (1) and so on."""
        self.click(message.get_by_role("combobox").nth(menu))
        self.click(self.page.get_by_role("option", name=option).first)

    def command(self, name: str) -> Locator:
        """Run a slash command without options, and give its answer."""
        self.wait()
        self.page.get_by_role("textbox", name="Message", exact=True).fill(f"/{name}")
        self.click(self.page.get_by_role("option", name=re.compile(rf"^\W*{name}\b")).first)
        self.click(self.page.locator("#send-message"))
        return self.latest("")

    def become(self, name: str) -> None:
        self.wait()
        self.page.get_by_label("Viewing as").select_option(label=name)
        self.wait()

    def sit_down(self, game: str) -> Locator:
        """Start the game whose lobby is waiting, and give its table."""
        table = self.latest(game)
        self.press(table, "Join")
        self.press(table, "Start")
        return table

    def await_turn(self, panel: Locator) -> bool:
        """Wait until it is this person's turn, or (False) the game is over."""
        panel.get_by_text(re.compile("Your turn!|wins!|is a draw")).wait_for()
        return panel.get_by_text("Your turn!").is_visible()

    def follow_hint(self, pad: Locator) -> Locator:
        """Gives the pad that the hint turns into."""
        self.press(pad, "Hint")
        hint = self.latest("a finish")
        self.press(hint, "Show the next action")
        self.press(hint, "Make this move")
        return hint


@contextmanager
def visit(address: str, size: tuple[int, int] = (1280, 900), scale: float = 1) -> Iterator[Visitor]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = browser.new_page(
            viewport={"width": size[0], "height": size[1]}, device_scale_factor=scale
        )
        page.set_default_timeout(PATIENCE_MS)
        page.goto(address)
        visitor = Visitor(page)
        visitor.wait()
        yield visitor
