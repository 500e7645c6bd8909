"""A button that turns something on or off."""

from discord import ButtonStyle

from cogs.core.button_ids import button_id
from cogs.core.message import Button
from render.words import Words


def switch_button(
    words: Words, key: str, is_on: bool, action: str, *arguments: int | str
) -> Button:
    """`key` names the setting. The last argument of its id is what it switches to."""
    return Button(
        words("switch-on" if is_on else "switch-off", setting=words(key)),
        button_id(action, *arguments, int(not is_on)),
        ButtonStyle.success if is_on else ButtonStyle.secondary,
    )
