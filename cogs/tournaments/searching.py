"""Finding a server's tournaments by any part of the label that an autocomplete shows."""

from collections.abc import Sequence
from functools import cache
from itertools import product

from cogs.core.formatting import day_text
from cogs.tables.screens.tournament_table import tournament_title
from cogs.tournaments.private_screens import summary
from cogs.tournaments.viewing import kind_text
from data.durations import DAY
from data.storage.database import Row
from data.tournaments.model import Stage
from data.tournaments.tournament_queries import ListedTournament
from engine.games import GAMES
from engine.reading import fold
from engine.tournaments.crosstable import FORMATS
from render.words import Words


def label_of(tournament: ListedTournament, words: Words) -> str:
    return " · ".join(summary(tournament, words))


@cache
def _shared_parts(game: str, format: str, stage: str, words: Words) -> tuple[str, ...]:
    """Folded: the title of one without a name, its stage and its kind."""
    unnamed = tournament_title("", game, format, words)
    parts = unnamed, words(f"tournament-stage-{stage}"), kind_text(game, format, words)
    return tuple(map(fold, parts))


def _sought(typed: str) -> str:
    return fold(typed).rstrip("…")


def _may_be_in_the_day(sought: str) -> bool:
    return "·" in sought or not sought.strip("0123456789- ")


def needed_in_name(typed: str, words: Words) -> str:
    """What a match must have in its folded name. Empty if another part of its label could do."""
    sought = _sought(typed)
    others = (
        part for sort in product(GAMES, FORMATS, Stage) for part in _shared_parts(*sort, words)
    )
    is_elsewhere = _may_be_in_the_day(sought) or any(sought in part for part in others)
    return "" if is_elsewhere else sought


def matching_ids(typed: str, rows: Sequence[Row], words: Words) -> list[int]:
    """Of `tournament_queries.for_search`."""
    sought, found = _sought(typed), []
    may_be_in_the_day = _may_be_in_the_day(sought)
    for tournament_id, name, folded_name, opened_at, game, format, status in rows:
        if game in GAMES:
            title, stage, kind = _shared_parts(game, format, status, words)
            if name:
                title = folded_name or fold(tournament_title(name, game, format, words))
            day = day_text(int(opened_at // DAY)) if may_be_in_the_day else ""
            if sought in f"{title} · {stage} · {day} · {kind}":
                found.append(tournament_id)
    return found
