"""Why a game does not count in the usual way."""

from dataclasses import replace

from cogs.core.message import Screen, lines
from cogs.tables.screens.viewing import Viewing
from data.rankings import results
from data.rankings.month_points import SCORING_WINS
from data.storage.database import Reader
from render.words import Words


def why_uncounted(viewing: Viewing, no_shows: list[int]) -> list[str]:
    """For a finished game. `no_shows` are those without whom it went on."""
    words, names, rated = viewing.words, viewing.text_scene.names, viewing.ratings
    notes = [(seat, "left-out") for seat in no_shows if seat not in rated]
    notes += [(seat, each.ruling) for seat, each in rated.items() if each.ruling]
    notes += [(seat, "scoreless") for seat, each in rated.items() if each.scoreless]
    told = [words(f"result-{why}", player=names[seat], most=SCORING_WINS) for seat, why in notes]
    why_casual = _why_casual(viewing)
    return [*told, words(why_casual)] if why_casual else told


def _why_casual(viewing: Viewing) -> str | None:
    table = viewing.table
    if table.has_computer:
        return "result-unrated"
    if table.has_removal:
        return "contest-unrated-by-removal"
    if table.rated or viewing.ratings:
        return None
    if table.after_erasure:
        return "table-after-erasure"
    return "result-too-short" if table.too_short_to_rate else "result-casual"


async def marked_if_voided(db: Reader, table_id: int, screen: Screen, words: Words) -> Screen:
    """For any screen that shows a finished game."""
    if not await results.is_voided(db, table_id):
        return screen
    return replace(screen, text=lines(words("result-voided"), screen.text))
