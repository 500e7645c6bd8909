"""The set-up form in a real browser, at a phone's size."""

import pytest

from scripts.browsing import trying
from tests.cli.test_try_out import chromium  # noqa: F401


@pytest.mark.usefixtures("chromium")
def test_the_welcomes_form_fits_a_phone_and_sets_the_server_up():
    with trying() as ann:
        ann.press(ann.latest("Set up this server"), "Set up this server")
        form = ann.page.get_by_role("dialog")
        assert form.locator(".modal-body").evaluate("it => it.scrollWidth <= it.clientWidth")
        ann.open_menu(form.get_by_role("combobox", name="Games channel"))
        ann.click(ann.page.get_by_role("option", name="games"))
        ann.click(ann.page.get_by_role("button", name="Apply"))
        form.get_by_role("combobox", name="Daily post").click()
        ann.page.get_by_role("option", name="09:00").click()
        form.get_by_role("textbox").fill("são paulo")
        ann.click(form.get_by_role("button", name="Submit"))
        saved = ann.latest("America/Sao Paulo")
        assert "#games at 09:00" in saved.inner_text()
        assert "only in #games" in saved.inner_text()
        assert ann.spare_height(saved) >= 0
