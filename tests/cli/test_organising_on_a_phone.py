"""The organiser's forms in a real browser, at a phone's size."""

import pytest

from data.catalogue import catalogue
from scripts.browsing import trying
from tests.cli.test_try_out import chromium  # noqa: F401


def pick(ann, form, field, *options):
    ann.open_menu(form.get_by_role("combobox", name=field))
    for option in options:
        ann.click(ann.page.get_by_role("option", name=option).first)
    if (apply := ann.page.get_by_role("button", name="Apply")).is_visible():
        ann.click(apply)


@pytest.mark.usefixtures("chromium")
def test_the_page_draws_and_submits_several_choices_and_a_role():
    with trying() as ann:
        ann.command("tournament new", game="Chromeld", format="Swiss: everyone plays every round")
        ann.press(ann.latest("You can still change"), "Edit")
        form = ann.page.get_by_role("dialog")
        form.get_by_role("textbox", name="Name").fill("Cup")
        form.get_by_role("textbox", name="Start time").fill("2h")
        pick(ann, form, "Rules", "Stacking", "Casual")
        assert form.locator(".modal-body").evaluate("it => it.scrollWidth <= it.clientWidth")
        ann.click(form.get_by_role("button", name="Submit"))
        saved = ann.latest("Your changes are saved")
        assert "Casual · Stacking" in saved.inner_text() and ann.spare_height(saved) >= 0
        ann.press(saved, "More settings")
        pick(ann, form, "Break between rounds", "Break: 5 minutes")
        pick(ann, form, catalogue()("call-role-label"), "Players")
        ann.click(form.get_by_role("button", name="Submit"))
        assert "Break: 5 minutes" in saved.inner_text()
        ann.press(saved, "More settings")
        assert "Players" in form.inner_text()
