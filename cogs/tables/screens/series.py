"""The running score of a series or of rematches, and what follows a game of a series."""

from discord import ButtonStyle

from cogs.core.message import Row, lines
from cogs.tables.screens.seats import name_of
from cogs.tables.screens.viewing import Viewing
from data.tables.model import Sequel
from service.tournaments import series


def score_text(viewing: Viewing) -> str | None:
    table, words = viewing.table, viewing.words
    if table.solitaire or not (table.best_of > 1 or table.earlier_games):
        return None
    names, wins = viewing.text_scene.names, table.score
    ranked = sorted(range(len(names)), key=lambda seat: (-wins[seat], names[seat]))
    score = " · ".join(f"{names[seat]}\N{NO-BREAK SPACE}**{wins[seat]}**" for seat in ranked)
    game = table.earlier_games + 1
    if table.best_of == 1:
        line = words("score-of-rematches", game=game, score=score)
    else:
        line = words("score-of-series", game=game, games=table.best_of, score=score)
    if not table.is_open:
        return lines(line, _what_follows(viewing))
    if not table.sequel:
        return f"-# {line}"
    last = words("series-stops-after", players=_leavers(viewing) or words("former-player"))
    return lines(f"-# {line}", f"-# {last}")


def _leavers(viewing: Viewing) -> str:
    """Someone who left by handing over their seat is named, and not whoever has it now."""
    table, names = viewing.table, dict(enumerate(viewing.text_scene.names))
    for change in reversed(table.handovers):
        if not change.former.level:
            names[change.seat] = name_of(change.former, viewing.words)
    return ", ".join(names[seat] for seat in series.leavers(table))


def _what_follows(viewing: Viewing) -> str | None:
    table, words = viewing.table, viewing.words
    if table.best_of == 1:
        return None
    if series.is_decided(table):
        leaders = [viewing.text_scene.names[seat] for seat in series.leaders(table)]
        if len(leaders) == 1:
            return words("series-won", player=leaders[0])
        return words("series-drawn", players=", ".join(leaders))
    if table.sequel == Sequel.PLAYED:
        return None
    if series.awaits_next_game(table):
        return words("series-press-to-go-on" if table.token_only else "series-goes-on")
    leavers = _leavers(viewing)
    return words("series-left", players=leavers) if leavers else words("series-stopped")


def series_rows(viewing: Viewing) -> list[Row]:
    """For a game that is over, or for someone who is out of it."""
    leave = viewing.table_button("button-leave-series", "leave-series")
    if series.awaits_next_game(viewing.table):
        return [[viewing.table_button("button-next-game", "next-game", ButtonStyle.success), leave]]
    return [[leave]] if series.may_leave_early(viewing.table) else []
