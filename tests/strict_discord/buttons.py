"""Reading the bot's messages as a person would: what each offers, and whose it is."""

from collections.abc import Iterable
from typing import Any

from cli.simulator.internals import Message
from cogs.tables.screens.viewing import GIVE_UP

Rows = Iterable[dict[str, Any]]


def _buttons(rows: Rows) -> list[dict[str, Any]]:
    controls = (control for row in rows for control in row["components"])
    return [each for each in controls if each["type"] == 2 and "custom_id" in each]


def enabled(message: Message) -> list[str]:
    return [each["custom_id"] for each in _buttons(message.components) if not each.get("disabled")]


def moves_in_menus(message: Message) -> list[str]:
    """Each written as a button's id would be. `Interactions.press` chooses it from its menu."""
    controls = (control for row in message.components for control in row["components"])
    menus = (each for each in controls if each["type"] == 3)
    return [
        f"{menu['custom_id']}:{option['value']}"
        for menu in menus
        if menu["custom_id"].startswith("move:")
        for option in menu["options"]
    ]


def steps(message: Message) -> list[str]:
    """The buttons that lead towards a move."""
    ids = [each for each in enabled(message) if each.startswith(("move:", "pick:"))]
    ids += moves_in_menus(message)
    return [each for each in ids if not each.endswith((":", f":{GIVE_UP}"))]


def table_of(rows: Rows) -> int | None:
    """The table that these buttons name. A closed table's messages have none."""
    ids = (each["custom_id"] for each in _buttons(rows))
    arguments = (each.split(":")[1:2] for each in ids if not each.startswith("tapped:"))
    return next((int(first[0]) for first in arguments if first and first[0].isdigit()), None)


def is_nudge(message: Message) -> bool:
    return message.content.startswith("<@")


def is_call(message: Message) -> bool:
    """A nudge, or its like by DM, which offers the hand and links to the table."""
    links = any("url" in each for row in message.components for each in row["components"])
    return is_nudge(message) or (links and any(b.startswith("hand:") for b in enabled(message)))
