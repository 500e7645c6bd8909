"""What a tournament's pictures and texts are made from, and how they name its entrants."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from engine.tournaments.crosstable import Crosstable
from render.lettering import look
from render.names import MAX_NAME, drawable, drawable_text, split_suffix, spoken, told_apart
from render.scene import MAX_ALT
from render.words import Words

Names = Mapping[int, str]
Escape = Callable[[str], str]  # makes a name safe in a message

# The least that any of these pictures gives a name.
NAME_SIZE, _NAME_ROOM = 28, 172
_SHORT_NAME = 16


class Sheet(NamedTuple):
    """Everything needed to draw or write a page of a tournament."""

    crosstable: Crosstable
    names: Names  # by entrant, as people wrote them
    words: Words
    title: str
    subtitle: str
    high_contrast: bool = False
    usernames: Names = MappingProxyType({})  # for names that cannot be drawn
    plain_title: str = ""  # likewise, for the title
    team_names: tuple[str, ...] = ()  # in the order of the crosstable's `teams`

    @property
    def drawn_title(self) -> str:
        return drawable_text(self.title) or self.plain_title


class Style(NamedTuple):
    """How lines are marked up: for a message, or not at all for a picture's alt text."""

    strong: str = "{}"
    place: str = "{}."
    quiet: str = "{}"
    teams: tuple[str, ...] = ()  # their names, made safe and cut as the entrants' are


_MARKDOWN = Style("**{}**", "`{:>2}.`", "-# {}")
Lines = Callable[[Names, Style], Sequence[str]]


def drawn_names(sheet: Sheet) -> Names:
    """Made distinct across the whole field, so that an entrant has one name on every page."""
    entrants = sheet.crosstable.entrants
    usernames = tuple(sheet.usernames.get(entrant, "") for entrant in entrants)
    return dict(zip(entrants, _drawn(_given(sheet), usernames, sheet.words), strict=True))


def as_text(sheet: Sheet, lines: Lines, escape: Escape, most: int) -> str:
    return _fitting(sheet, lines, escape, _MARKDOWN, most)


def as_alt(sheet: Sheet, lines: Lines) -> str:
    heading = " · ".join(filter(None, map(spoken, (sheet.title, sheet.subtitle))))
    return f"{heading}\n{_fitting(sheet, lines, str, Style(), MAX_ALT - len(heading) - 1)}"


def _fitting(sheet: Sheet, lines: Lines, escape: Escape, style: Style, most: int) -> str:
    """At most `most` characters: long names are cut first, and then the last lines."""
    for longest in (MAX_NAME, _SHORT_NAME):
        names = map(escape, _written(_given(sheet), longest))
        style = style._replace(teams=tuple(map(escape, _written(sheet.team_names, longest))))
        kept = list(lines(dict(zip(sheet.crosstable.entrants, names, strict=True)), style))
        if len(text := "\n".join(kept)) <= most:
            return text
    while kept and len(text) > most:
        kept.pop()
        text = "\n".join([*kept, "…"])
    return text[:most]


def _given(sheet: Sheet) -> tuple[str, ...]:
    return tuple(sheet.names.get(entrant, "") for entrant in sheet.crosstable.entrants)


@lru_cache(maxsize=16)
def _drawn(names: tuple[str, ...], usernames: tuple[str, ...], words: Words) -> tuple[str, ...]:
    drawn = [
        drawable(name, username) or words("name-player", number=number)
        for number, (name, username) in enumerate(zip(names, usernames, strict=True), 1)
    ]
    return told_apart(drawn, lambda name: look(name, NAME_SIZE, _NAME_ROOM))


@lru_cache(maxsize=16)
def _written(names: tuple[str, ...], longest: int) -> tuple[str, ...]:
    parts = (split_suffix(spoken(name) or "?") for name in names)
    cut = [(stem if len(stem) <= longest else stem[: longest - 1] + "…") + n for stem, n in parts]
    return told_apart(cut, str)
