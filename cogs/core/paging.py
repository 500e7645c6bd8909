"""The number and the buttons of a list that has pages."""

from cogs.core.button_ids import button_id
from cogs.core.message import Button
from render.words import Words


def page_line(words: Words, number: int, pages: int) -> str | None:
    return "-# " + words("page", number=number + 1, pages=pages) if pages > 1 else None


def page_buttons(
    words: Words, number: int, pages: int, action: str, *arguments: int | str
) -> list[Button]:
    """The page's number is the last argument of each id."""
    if pages == 1:
        return []
    return [
        Button(words(key), button_id(action, *arguments, page), disabled=not 0 <= page < pages)
        for key, page in (("button-previous", number - 1), ("button-next", number + 1))
    ]
