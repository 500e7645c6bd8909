"""Finding a server's tournaments by any part of the label that an autocomplete shows."""

from collections.abc import Sequence
from functools import cache

from cogs.tables.screens.tournament_table import tournament_title
from cogs.tables.screens.viewing import day_text
from cogs.tournaments.private_screens import summary
from cogs.tournaments.viewing import kind_text
from data.durations import DAY
from data.storage.database import Row
from data.tournaments.tournament_queries import ListedTournament
from engine.games import GAMES
from engine.reading import fold
from render.words import Words


def label_of(tournament: ListedTournament, words: Words) -> str:
    return " · ".join(summary(tournament, words))


def matching_ids(typed: str, rows: Sequence[Row], words: Words) -> list[int]:
    """Of `tournament_queries.for_search`. What their labels share is translated only once."""

    @cache
    def shared(game: str, format: str, stage: str) -> tuple[str, ...]:
        unnamed = tournament_title("", game, format, words)
        parts = unnamed, words(f"tournament-stage-{stage}"), kind_text(game, format, words)
        return tuple(map(fold, parts))

    sought, found = fold(typed).rstrip("…"), []
    may_be_in_the_day = "·" in sought or not sought.strip("0123456789- ")
    for tournament_id, name, opened_at, game, format, status in rows:
        if str(tournament_id) == typed:  # a suggestion's value
            return [tournament_id]
        if game in GAMES:
            title, stage, kind = shared(game, format, status)
            if name:
                title = fold(tournament_title(name, game, format, words))
            day = day_text(int(opened_at // DAY)) if may_be_in_the_day else ""
            if sought in f"{title} · {stage} · {day} · {kind}":
                found.append(tournament_id)
    return found
