"""What one person sees of a tournament: any page of it, and why they have no game just now."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.core.buttons import button_id, page_buttons, page_line
from cogs.core.formatting import day_text
from cogs.core.message import MAX_OPTIONS, Button, Menu, Option, Screen, in_rows, lines
from cogs.core.safe_text import escaped
from cogs.tables.screens.tournament_table import my_game_button, standings_button, tournament_title
from cogs.tournaments.public_screen import entrants_line, heading, progress, with_standings
from cogs.tournaments.viewing import TournamentViewing, kind_text
from data.durations import DAY
from data.paging import clamp_page
from data.tournaments.model import Entrant, Presence, Stage, Tournament
from data.tournaments.tournament_queries import ListedTournament
from engine.tournaments import formats, knockout
from engine.tournaments.crosstable import ARENA, KNOCKOUT
from engine.tournaments.standings import standings
from render.tournaments import pages, podium
from render.words import Words

_TABLES_ON_A_PAGE = 6  # four long names and a link each still fit one message
_ROOM_FOR_THE_PODIUM = 400
_BY_CHOICE = (Presence.PAUSED, Presence.WITHDRAWN)


def standings_screen(
    viewing: TournamentViewing,
    page: int | None,
    user_id: int,
    others: Sequence[ListedTournament] = (),
) -> Screen:
    """Without `page`, shows the page that the reader is on. Draw it off the event loop."""
    tournament, words, sheet = viewing.tournament, viewing.words, viewing.sheet
    menu = (
        [_menu_of(others, tournament, words)]
        if any(each.id != tournament.id for each in others)
        else []
    )
    where = (
        words("tournament-is-in", link=f"<#{tournament.channel_id}>")
        if tournament.is_open
        else None
    )
    if not tournament.matches:
        entrants = entrants_line(viewing) if tournament.is_open else None
        text = lines(heading(viewing), entrants, progress(viewing), where)
        return Screen(text, [viewing.season_buttons, menu])
    if page is None:
        entrant = tournament.entrant_of(user_id)
        page = pages.page_of(sheet, entrant.number) if entrant else 0
    page, count = clamp_page(page, pages.page_count(sheet), 1)
    row = page_buttons(words, page, count, "event-page", tournament.id)
    if viewing.watchable:
        row.append(viewing.button("button-tournament-tables", "event-tables", 0))
    further = [viewing.button("button-export-csv", "event-export"), *viewing.season_buttons]
    is_won = tournament.stage is Stage.FINISHED
    winners = podium.podium_text(sheet, escaped, _ROOM_FOR_THE_PODIUM) if is_won else None
    text = lines(heading(viewing), winners, progress(viewing), where and f"-# {where}")
    return with_standings(Screen(text, [row, further, menu]), viewing, page)


def tables_screen(viewing: TournamentViewing, page: int) -> Screen:
    tournament, words, tables = viewing.tournament, viewing.words, viewing.watchable
    page, count = clamp_page(page, len(tables), _TABLES_ON_A_PAGE)
    listed = map(viewing.table_line, in_rows(tables, _TABLES_ON_A_PAGE)[page] if tables else ())
    text = lines(
        heading(viewing),
        lines(*listed) or words("tournament-no-tables"),
        page_line(words, page, count),
    )
    row = page_buttons(words, page, count, "event-tables", tournament.id)
    return Screen(text, [[*row, viewing.button("button-back", "event-page", 0)]])


def summary(tournament: ListedTournament, words: Words) -> tuple[str, str]:
    """Its name and what else tells it from others, in a list of tournaments."""
    when = day_text(int(tournament.opened_at // DAY))
    stage, kind = (
        words(f"tournament-stage-{tournament.stage}"),
        kind_text(tournament.game, tournament.format, words),
    )
    return tournament_title(
        tournament.name, tournament.game, tournament.format, words
    ), f"{stage} · {when} · {kind}"


def _menu_of(tournaments: Sequence[ListedTournament], shown: Tournament, words: Words) -> Menu:
    offered = []
    for tournament in tournaments[:MAX_OPTIONS]:
        title, details = summary(tournament, words)
        offered.append(Option(title, str(tournament.id), details, tournament.id == shown.id))
    return Menu(words("menu-tournament"), button_id("event-open"), offered)


def no_game_screen(viewing: TournamentViewing, user_id: int) -> Screen:
    tournament, words = viewing.tournament, viewing.words
    entrant = tournament.entrant_of(user_id)
    row: list[Button] = []
    if tournament.stage is Stage.CANCELLED:
        text = progress(viewing)
    elif entrant is None:
        text = words("tournament-not-entered")
        if tournament.is_open and formats.takes_late_entrants(viewing.crosstable):
            row.append(
                viewing.button("button-tournament-join", "event-join", style=ButtonStyle.primary)
            )
    elif tournament.stage is Stage.FINISHED:
        line = next(
            each for each in standings(viewing.crosstable) if each.entrant == entrant.number
        )
        place = dict(tournament.podium).get(entrant.number, line.place)
        text = words("tournament-your-place", place=place, count=len(tournament.entrants))
    elif entrant.presence is not Presence.IN:
        return absence_screen(viewing, entrant)
    else:
        why = _why_waiting(viewing, entrant)
        text = words(f"tournament-{why}")
        if why == "awaiting-round" and tournament.break_minutes:
            text = words("tournament-awaiting-break")
        if tournament.in_break and why != "knocked-out":
            text = lines(progress(viewing), words("tournament-break-ping"))
        row += (
            [] if why in ("knocked-out", "awaiting-end") else [my_game_button(tournament.id, words)]
        )
    return Screen(text, [[*row, standings_button(tournament.id, words)]])


def _why_waiting(viewing: TournamentViewing, entrant: Entrant) -> str:
    tournament, crosstable = viewing.tournament, viewing.crosstable
    if tournament.format == ARENA:
        return "awaiting-opponent"
    own = [match for match in tournament.matches if entrant.number in match.seats]
    if (
        tournament.stage is Stage.SIGN_UP
        or not tournament.matches
        or tournament.live_of(entrant.number)
    ):
        return "table-coming"
    if own and own[-1].is_bye and own[-1].round == crosstable.round:
        return "bye"
    if tournament.format == KNOCKOUT and knockout.is_out(crosstable, entrant.number):
        return "knocked-out"
    is_last = crosstable.round >= formats.planned_rounds(crosstable)
    return "awaiting-end" if is_last else "awaiting-round"


def absence_screen(viewing: TournamentViewing, entrant: Entrant) -> Screen:
    tournament, words = viewing.tournament, viewing.words
    is_playing = tournament.live_of(entrant.number) is not None and entrant.presence in _BY_CHOICE
    row = [my_game_button(tournament.id, words)] if is_playing else []
    if entrant.presence is not Presence.REMOVED and formats.takes_back(viewing.crosstable):
        row.append(viewing.button("button-tournament-return", "event-join"))
    text = lines(
        words(f"tournament-you-{entrant.presence}"),
        words("tournament-game-goes-on") if is_playing else None,
    )
    return Screen(text, [row])


def withdrawal_question(viewing: TournamentViewing) -> Screen:
    """Asked in a knockout, where nobody can return."""
    yes = viewing.button(
        "button-tournament-withdraw-now", "event-withdraw", style=ButtonStyle.danger
    )
    return Screen(viewing.words("tournament-withdraw-confirm"), [[yes]])
