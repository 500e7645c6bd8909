"""What one person sees of a tournament: any page of it, and why they have no game just now."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.core.button_ids import button_id
from cogs.core.message import MAX_OPTIONS, Button, Menu, Option, Screen, in_rows, lines
from cogs.core.paging import page_buttons, page_line
from cogs.core.safe_text import escaped
from cogs.tables.screens.result import day_text
from cogs.tables.screens.tournament_table import event_title, my_game_button, standings_button
from cogs.tournaments.public_screen import entrants_line, heading, progress, with_standings
from cogs.tournaments.viewing import EventViewing, kind_text
from data.paging import clamp_page
from data.tournaments.model import Entrant, Presence, Stage, Tournament
from data.tournaments.tournament_queries import Listed
from engine.tournaments import formats, knockout
from engine.tournaments.contest import ARENA, KNOCKOUT
from engine.tournaments.standings import standings
from render.tournaments import pages, podium
from render.words import Words
from service.tables.pacing import DAY

_TABLES_ON_A_PAGE = 6  # four long names and a link each still fit one message
_ROOM_FOR_THE_PODIUM = 400
_BY_CHOICE = (Presence.PAUSED, Presence.WITHDRAWN)


def standings_screen(
    viewing: EventViewing, page: int | None, user_id: int, others: Sequence[Listed] = ()
) -> Screen:
    """Without a page, it is the reader's own. Draw it off the event loop."""
    event, words, sheet = viewing.event, viewing.words, viewing.sheet
    menu = [_menu_of(others, event, words)] if any(each.id != event.id for each in others) else []
    where = words("tournament-is-in", link=f"<#{event.channel_id}>") if event.is_open else None
    if not event.matches:
        entrants = entrants_line(viewing) if event.is_open else None
        return Screen(lines(heading(viewing), entrants, progress(viewing), where), [menu])
    if page is None:
        entrant = event.entrant_of(user_id)
        page = pages.page_of(sheet, entrant.number) if entrant else 0
    page, count = clamp_page(page, pages.page_count(sheet), 1)
    row = page_buttons(words, page, count, "event-page", event.id)
    if viewing.watchable:
        row.append(viewing.button("button-tournament-tables", "event-tables", 0))
    is_won = event.stage is Stage.FINISHED
    winners = podium.podium_text(sheet, escaped, _ROOM_FOR_THE_PODIUM) if is_won else None
    text = lines(heading(viewing), winners, progress(viewing), where and f"-# {where}")
    return with_standings(Screen(text, [row, menu]), viewing, page)


def tables_screen(viewing: EventViewing, page: int) -> Screen:
    event, words, tables = viewing.event, viewing.words, viewing.watchable
    page, count = clamp_page(page, len(tables), _TABLES_ON_A_PAGE)
    listed = map(viewing.table_line, in_rows(tables, _TABLES_ON_A_PAGE)[page] if tables else ())
    text = lines(
        heading(viewing),
        lines(*listed) or words("tournament-no-tables"),
        page_line(words, page, count),
    )
    row = page_buttons(words, page, count, "event-tables", event.id)
    return Screen(text, [[*row, viewing.button("button-back", "event-page", 0)]])


def summary(event: Listed, words: Words) -> tuple[str, str]:
    """Its name and what else tells it from others, in a list of tournaments."""
    when = day_text(int(event.opened_at // DAY))
    stage, kind = (
        words(f"tournament-stage-{event.stage}"),
        kind_text(event.game, event.format, words),
    )
    return event_title(event.name, event.game, event.format, words), f"{stage} · {when} · {kind}"


def _menu_of(events: Sequence[Listed], shown: Tournament, words: Words) -> Menu:
    offered = []
    for event in events[:MAX_OPTIONS]:
        title, details = summary(event, words)
        offered.append(Option(title, str(event.id), details, event.id == shown.id))
    return Menu(words("menu-tournament"), button_id("event-open"), offered)


def no_game_screen(viewing: EventViewing, user_id: int) -> Screen:
    event, words = viewing.event, viewing.words
    entrant = event.entrant_of(user_id)
    row: list[Button] = []
    if event.stage is Stage.CANCELLED:
        text = progress(viewing)
    elif entrant is None:
        text = words("tournament-not-entered")
        if event.is_open and formats.takes_late_entrants(viewing.contest):
            row.append(
                viewing.button("button-tournament-join", "event-join", style=ButtonStyle.primary)
            )
    elif event.stage is Stage.FINISHED:
        line = next(each for each in standings(viewing.contest) if each.entrant == entrant.number)
        place = dict(event.podium).get(entrant.number, line.place)
        text = words("tournament-your-place", place=place, count=len(event.entrants))
    elif entrant.presence is not Presence.IN:
        return absence_screen(viewing, entrant)
    else:
        why = _why_waiting(viewing, entrant)
        text = words(f"tournament-{why}")
        row += [] if why in ("knocked-out", "awaiting-end") else [my_game_button(event.id, words)]
    return Screen(text, [[*row, standings_button(event.id, words)]])


def _why_waiting(viewing: EventViewing, entrant: Entrant) -> str:
    event, contest = viewing.event, viewing.contest
    if event.format == ARENA:
        return "awaiting-opponent"
    own = [match for match in event.matches if entrant.number in match.seats]
    if event.stage is Stage.SIGN_UP or not event.matches or event.live_of(entrant.number):
        return "table-coming"
    if own and own[-1].is_bye and own[-1].round == contest.round:
        return "bye"
    if event.format == KNOCKOUT and knockout.is_out(contest, entrant.number):
        return "knocked-out"
    is_last = contest.round >= formats.planned_rounds(contest)
    return "awaiting-end" if is_last else "awaiting-round"


def absence_screen(viewing: EventViewing, entrant: Entrant) -> Screen:
    event, words = viewing.event, viewing.words
    is_playing = event.live_of(entrant.number) is not None and entrant.presence in _BY_CHOICE
    row = [my_game_button(event.id, words)] if is_playing else []
    if entrant.presence is not Presence.REMOVED and formats.takes_back(viewing.contest):
        row.append(viewing.button("button-tournament-return", "event-join"))
    text = lines(
        words(f"tournament-you-{entrant.presence}"),
        words("tournament-game-goes-on") if is_playing else None,
    )
    return Screen(text, [row])


def withdrawal_question(viewing: EventViewing) -> Screen:
    """Where there is no way back."""
    yes = viewing.button(
        "button-tournament-withdraw-now", "event-withdraw", style=ButtonStyle.danger
    )
    return Screen(viewing.words("tournament-withdraw-confirm"), [[yes]])
