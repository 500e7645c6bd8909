"""A tournament page by page: its standings, or a knockout's bracket.

Pages count from 0, and one past either end is taken for the nearest. Draw off the event loop.
"""

from collections.abc import Sequence

from engine.tournaments.crosstable import KNOCKOUT
from render.scene import Picture
from render.tournaments.bracket import BracketPage, bracket_pages
from render.tournaments.sheet import Escape, Sheet, as_alt, as_text
from render.tournaments.standings import StandingsPage, standings_pages


def page_count(sheet: Sheet) -> int:
    return len(_pages(sheet))


def page_of(sheet: Sheet, entrant: int) -> int:
    """The first page that shows this entrant; 0 if there is none."""
    return next((n for n, page in enumerate(_pages(sheet)) if entrant in page.entrants), 0)


def picture(sheet: Sheet, page: int = 0) -> Picture:
    pages = _pages(sheet)
    page = _nearest(page, pages)
    parts = (sheet.subtitle, f"{page + 1}/{len(pages)}" if len(pages) > 1 else "")
    return pages[page].picture(" · ".join(filter(None, parts)), as_alt(sheet, pages[page].lines))


def text(sheet: Sheet, escape: Escape, page: int = 0, most: int = 1200) -> str:
    """The same page in markdown, in at most `most` characters."""
    pages = _pages(sheet)
    return as_text(sheet, pages[_nearest(page, pages)].lines, escape, most)


def _nearest(page: int, pages: Sequence[object]) -> int:
    return max(0, min(page, len(pages) - 1))


def _pages(sheet: Sheet) -> Sequence[StandingsPage | BracketPage]:
    if sheet.crosstable.format == KNOCKOUT and len(sheet.crosstable.entrants) > 1:
        return bracket_pages(sheet)
    return standings_pages(sheet)
