"""How a game ended or why its table closed, whether it counts, and the buttons that follow."""

from dataclasses import replace

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.message import Button, Screen, lines
from cogs.games.registry import SCREENS
from cogs.menu.buttons import menu_button
from cogs.next_steps.invitations import new_game_button
from cogs.puzzles.screens import puzzle_buttons, puzzle_result
from cogs.tables.screens.auto_level import level_line
from cogs.tables.screens.news import news_line
from cogs.tables.screens.tournament_table import (
    arena_pause_buttons,
    my_game_button,
    standings_button,
)
from cogs.tables.screens.undo_and_draws import agreed_verdict
from cogs.tables.screens.viewing import Viewing, invited_names
from data.rankings import results
from data.rankings.finished_game import Departure
from data.rankings.month_points import SCORING_WINS
from data.rankings.ratings import RatingChange
from data.storage.database import Reader
from data.tables.model import Status
from engine.game import Outcome
from render.words import Words
from service.tournaments.series import has_rematch


def rating_text(change: RatingChange) -> str:
    return f"{change.before} → {change.after} ({change.after - change.before:+})"


def result_text(viewing: Viewing) -> str:
    table, words, names = viewing.table, viewing.words, viewing.text_scene.names
    outcome = table.outcome
    assert outcome is not None
    if viewing.voided:
        return words("result-voided")
    if table.solitaire:
        return _solitaire(viewing, outcome)
    no_shows = [seat for seat, how in table.departures.items() if how is Departure.NO_SHOW]
    aborted, absent = table.is_aborted, ", ".join(names[seat] for seat in no_shows)
    if table.agreed_draw:
        verdict = agreed_verdict(viewing)
    elif aborted and table.fixture and outcome.winner is not None:
        key = "result-only-in-tournament" if table.in_tournament else "result-only-in-series"
        verdict = words("result-winner", player=names[outcome.winner])
        verdict = lines(verdict, "-# " + words(key, players=absent))
    elif aborted:
        verdict = words("result-aborted", players=absent)
    elif outcome.winner is None:
        verdict = words("result-draw")
    else:
        verdict = words("result-winner", player=names[outcome.winner])
    ranked = sorted(viewing.ratings, key=lambda seat: outcome.places[seat])
    provisional = any(change.provisional for change in viewing.ratings.values())
    return lines(
        verdict,
        news_line(viewing),
        *(f"- {names[seat]}: {rating_text(viewing.ratings[seat])}" for seat in ranked),
        level_line(viewing),
        *(f"-# {note}" for note in why_uncounted(viewing, [] if aborted else no_shows)),
        "-# " + words("result-provisional") if provisional else None,
    )


def _solitaire(viewing: Viewing, outcome: Outcome) -> str:
    table, words = viewing.table, viewing.words
    key = "result-gave-up" if outcome.score is None else f"result-{table.board}"
    help_taken = "result-hinted" if table.hinted else "result-undone"
    par = None
    if table.par is not None:
        actions, proven = table.par
        par = words(
            f"result-par-{table.game}" if proven else "result-par-best-found", count=actions
        )
    return lines(
        words(key, score=outcome.score or 0, actions=outcome.actions or 0),
        par,
        news_line(viewing),
        "-# " + words(help_taken) if table.was_helped else None,
        puzzle_result(viewing) if table.is_daily else None,
    )


def buttons_afterwards(viewing: Viewing) -> list[Button]:
    table, words = viewing.table, viewing.words
    tournament_id = table.fixture.tournament_id if table.fixture and table.in_tournament else None
    row = [] if tournament_id is None else [my_game_button(tournament_id, words)]
    row += arena_pause_buttons(viewing)
    if table.status is not Status.FINISHED:
        if tournament_id is None:
            return [new_game_button(words, table.game), menu_button(words)]
        return [*row, standings_button(tournament_id, words)]
    if table.is_daily:
        return [*puzzle_buttons(viewing), menu_button(words)]
    if has_rematch(table):
        row.append(viewing.table_button("button-rematch", "rematch", ButtonStyle.success))
    if SCREENS[table.game].coach and not table.solitaire:
        row.append(viewing.table_button("button-review", "review"))
    row.append(viewing.table_button("button-replay", "replay"))
    if tournament_id is not None:
        return [*row, standings_button(tournament_id, words)]
    board = button_id("open-pool" if table.pooled else "open-board", table.board)
    return [*row, Button(words("button-leaderboard"), board)]


def closed_text(viewing: Viewing) -> str:
    table, words = viewing.table, viewing.words
    guests = invited_names(viewing)
    if table.closed_because == "challenge-declined":
        return words("closed-challenge-declined", player=guests or words("former-player"))
    if table.closed_because == "expired" and guests:
        key = "closed-rematch-ignored" if table.rematch else "closed-challenge-ignored"
        return words(key, players=guests)
    return words(f"closed-{table.closed_because}")


def why_uncounted(viewing: Viewing, no_shows: list[int]) -> list[str]:
    """For a finished game. `no_shows` are those without whom it went on."""
    words, names, rated = viewing.words, viewing.text_scene.names, viewing.ratings
    notes = [(seat, "left-out") for seat in no_shows if seat not in rated]
    notes += [(seat, "stand-in") for seat in sorted(viewing.table.changed_seats)]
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
        return "tournament-unrated-by-removal"
    if table.rated or viewing.ratings:
        return None
    if table.is_party:
        return "result-party"
    if table.after_erasure:
        return "table-after-erasure"
    return "result-too-short" if table.too_short_to_rate else "result-casual"


async def marked_if_voided(db: Reader, table_id: int, screen: Screen, words: Words) -> Screen:
    """For any screen that shows a finished game."""
    if not await results.is_voided(db, table_id):
        return screen
    return replace(screen, text=lines(words("result-voided"), screen.text))
