"""How a game ended, or why its table closed, and the buttons that follow."""

from discord import ButtonStyle

from cogs.core.button_ids import button_id
from cogs.core.message import Button, lines
from cogs.games.registry import SCREENS
from cogs.puzzles.screens import puzzle_buttons, puzzle_result
from cogs.tables.screens.counting import why_uncounted
from cogs.tables.screens.tournament_table import my_game_button, standings_button
from cogs.tables.screens.viewing import Viewing, invited_names
from data.rankings.finished_game import Departure
from data.rankings.ratings import RatingChange
from data.tables.model import Status
from engine.game import Outcome
from service.tournaments.series import has_rematch


def rating_text(change: RatingChange) -> str:
    mark = "?" if change.provisional else ""
    return f"{change.before} → {change.after}{mark} ({change.after - change.before:+})"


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
    if aborted and table.fixture and outcome.winner is not None:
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
        *(f"- {names[seat]}: {rating_text(viewing.ratings[seat])}" for seat in ranked),
        *(f"-# {note}" for note in why_uncounted(viewing, [] if aborted else no_shows)),
        "-# " + words("result-provisional") if provisional else None,
    )


def _solitaire(viewing: Viewing, outcome: Outcome) -> str:
    table, words = viewing.table, viewing.words
    key = "result-gave-up" if outcome.score is None else f"result-{table.board}"
    par = None
    if table.par is not None:
        actions, proven = table.par
        par = words(
            f"result-par-{table.game}" if proven else "result-par-best-found", count=actions
        )
    return lines(
        words(key, score=outcome.score or 0, actions=outcome.actions or 0),
        par,
        "-# " + words("result-hinted") if table.hinted else None,
        puzzle_result(viewing) if table.is_daily else None,
    )


def buttons_afterwards(viewing: Viewing) -> list[Button]:
    table, words = viewing.table, viewing.words
    event_id = table.fixture.event_id if table.fixture and table.in_tournament else None
    row = [] if event_id is None else [my_game_button(event_id, words)]
    if table.status is not Status.FINISHED:
        return row if event_id is None else [*row, standings_button(event_id, words)]
    if table.is_daily:
        return puzzle_buttons(viewing)
    if has_rematch(table):
        row.append(viewing.table_button("button-rematch", "rematch", ButtonStyle.success))
    if SCREENS[table.game].coach and not table.solitaire:
        row.append(viewing.table_button("button-review", "review"))
    row.append(viewing.table_button("button-replay", "replay"))
    if event_id is not None:
        return [*row, standings_button(event_id, words)]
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
