"""The organiser's private tools."""

from discord import ButtonStyle

from cogs.core.buttons import button_id, page_buttons, page_line
from cogs.core.message import MAX_OPTIONS, Button, Menu, Option, Row, Screen, lines
from cogs.core.safe_text import escaped
from cogs.tournaments.nights import night_screens
from cogs.tournaments.public_screen import heading, progress, settings_in_words
from cogs.tournaments.viewing import TournamentViewing
from data.paging import clamp_page
from data.tournaments.model import LiveMatch, Presence, Stage, Tournament
from engine.computers import levels
from engine.reading import fold
from engine.tournaments import formats
from service.limits import MOVES_ANNOUNCED, REPAIRS_ANNOUNCED
from service.tournaments import correcting, editing, notice_limit, readmitting


def tools_screen(
    viewing: TournamentViewing, page: int, now: float, done: str | None = None
) -> Screen:
    """One page number serves both long menus; the shorter stays on its last page."""
    tournament, words = viewing.tournament, viewing.words
    repairs = _repair_buttons(viewing, now)
    game_night = night_screens.manage_buttons(tournament, words)
    if not tournament.is_open:
        return Screen(heading(viewing), [[*repairs, *game_night]])
    present = (each.number for each in tournament.entrants if each.presence is not Presence.REMOVED)
    entrants = [
        Option(viewing.names[number], str(number))
        for number in sorted(present, key=lambda number: fold(viewing.names[number]))
    ]
    tables = [
        Option(_table_name(viewing, live), str(live.table_id), ", ".join(viewing.players_at(live)))
        for live in sorted(tournament.live, key=lambda live: live.number)
        if live.awarded is None
    ]
    has_room = tournament.stage is Stage.SIGN_UP or formats.takes_late_entrants(viewing.crosstable)
    computers = [Option(words(f"level-{level}"), level) for level in levels(tournament.game)]
    menus = {"computer": computers if has_room else [], "table": tables, "remove": entrants}
    page, pages = clamp_page(page, max(len(entrants), len(tables)), MAX_OPTIONS)
    rows: list[Row] = [[*_settings_buttons(viewing), *game_night]]
    for name, options in menus.items():
        first = clamp_page(page, len(options), MAX_OPTIONS)[0] * MAX_OPTIONS
        if shown := options[first : first + MAX_OPTIONS]:
            menu_id = button_id(f"event-choose-{name}", tournament.id)
            rows.append([Menu(words(f"menu-tournament-{name}"), menu_id, shown)])
    cancel = viewing.button("button-tournament-cancel", "event-cancel", style=ButtonStyle.danger)
    return Screen(
        lines(heading(viewing), done, page_line(words, page, pages)),
        [
            *rows,
            [*page_buttons(words, page, pages, "event-manage", tournament.id), *repairs, cancel],
        ],
    )


def settings_tip(viewing: TournamentViewing) -> Screen:
    """For the organiser, as soon as it is open."""
    return Screen(viewing.words("tournament-settings-tip"), [_form_buttons(viewing)])


def saved_screen(viewing: TournamentViewing, old: Tournament, *, is_changed: bool) -> Screen:
    new, words = viewing.tournament, viewing.words
    moves_a_night = new.every is not None and old.planned_at not in (None, new.planned_at)
    is_rushed = new.check_in.is_rushed and not old.check_in.is_rushed
    moved = None
    if editing.is_moved(old, new) and any(each.user_id for each in new.entrants):
        is_told = editing.is_announced(old, new)
        key = "tournament-moved-told" if is_told else "tournament-moved-untold"
        moved = words(key, limit=MOVES_ANNOUNCED)
    text = lines(
        words("tournament-saved" if is_changed else "tournament-unchanged"),
        moved,
        words("tournament-moved-rushed") if is_rushed else None,
        words("night-only-this-one") if moves_a_night else None,
        heading(viewing),
        "-# " + " · ".join(settings_in_words(viewing)),
        progress(viewing),
    )
    every_night = [viewing.button("button-night-move", "night-move")] if moves_a_night else []
    return Screen(text, [every_night, [*_form_buttons(viewing), back_button(viewing)]])


def _form_buttons(viewing: TournamentViewing) -> list[Button]:
    words, tournament_id = viewing.words, viewing.tournament.id
    return [
        Button(words("button-tournament-edit"), button_id("event-edit", tournament_id, "main")),
        Button(words("button-tournament-more"), button_id("event-edit", tournament_id, "more")),
    ]


def _settings_buttons(viewing: TournamentViewing) -> list[Button]:
    row = _form_buttons(viewing)
    if viewing.tournament.in_break:
        key, after_round = "button-tournament-next-round", viewing.crosstable.round
        row.append(viewing.button(key, "event-next-round", after_round, style=ButtonStyle.success))
    return row


def _repair_buttons(viewing: TournamentViewing, now: float) -> list[Button]:
    tournament, row = viewing.tournament, []
    if tournament.is_open and (tournament.barred or readmitting.removed_entrants(tournament)):
        row.append(viewing.button("button-tournament-readmit", "event-removed", 0))
    if correcting.correctable(tournament, now):
        row.append(viewing.button("button-tournament-correct", "event-results", 0))
    return row


def choice_screen(
    viewing: TournamentViewing, name: str, options: list[Option], action: str, page: int, pages: int
) -> Screen:
    """One page of a long menu. `name` is in its texts' keys and its id; `action` turns pages."""
    words, tournament_id = viewing.words, viewing.tournament.id
    menu_id = button_id(f"event-choose-{name}", tournament_id)
    return Screen(
        lines(words(f"tournament-{name}-about"), page_line(words, page, pages)),
        [
            [Menu(words(f"menu-tournament-{name}"), menu_id, options)] if options else [],
            [*page_buttons(words, page, pages, action, tournament_id), back_button(viewing)],
        ],
    )


def table_question(viewing: TournamentViewing, live: LiveMatch) -> Screen:
    tournament, words = viewing.tournament, viewing.words
    awards = [
        Button(
            words("button-tournament-award", player=viewing.names[number]),
            button_id("event-award", tournament.id, live.table_id, number),
        )
        for number in tournament.matches[live.match].seats
    ]
    replay = viewing.button("button-tournament-replay", "event-replay", live.table_id)
    text = words("tournament-table-confirm", table=_table_name(viewing, live))
    return Screen(text, [awards, [back_button(viewing), replay]])


def removal_question(viewing: TournamentViewing, number: int) -> Screen:
    text = viewing.words("tournament-remove-confirm", player=escaped(viewing.names[number]))
    return _question(viewing, text, "button-tournament-remove-now", "event-remove", number)


def cancelling_question(viewing: TournamentViewing) -> Screen:
    text = viewing.words("tournament-cancel-confirm", name=escaped(viewing.title))
    text = lines(text, viewing.tournament.every and viewing.words("night-cancel-hint"))
    return _question(viewing, text, "button-tournament-cancel-now", "event-cancel-now")


def fewer_rounds_question(viewing: TournamentViewing, why: str) -> Screen:
    most = formats.most_rounds(len(viewing.tournament.entrants), viewing.crosstable.sizes)
    label = viewing.words("button-tournament-start-shorter", count=most)
    start = Button(
        label, button_id("event-start-shorter", viewing.tournament.id), ButtonStyle.success
    )
    return Screen(why, [[start]])


def done_screen(viewing: TournamentViewing, text: str) -> Screen:
    return Screen(text, [[back_button(viewing)]])


def put_right_screen(viewing: TournamentViewing, old: Tournament, text: str) -> Screen:
    """After a removal, a readmission or a correction."""
    is_untold = notice_limit.newly_untold(old, viewing.tournament)
    untold = viewing.words("tournament-repair-untold", limit=REPAIRS_ANNOUNCED)
    return done_screen(viewing, lines(text, untold if is_untold else None))


def _question(
    viewing: TournamentViewing, text: str, key: str, action: str, *arguments: int
) -> Screen:
    """Back takes the place of the button that led here, so a double tap costs nothing."""
    yes = viewing.button(key, action, *arguments, style=ButtonStyle.danger)
    return Screen(text, [[yes], [back_button(viewing)]])


def back_button(viewing: TournamentViewing) -> Button:
    return viewing.button("button-back", "event-manage", 0)


def _table_name(viewing: TournamentViewing, live: LiveMatch) -> str:
    return viewing.words("tournament-table", number=live.number)
