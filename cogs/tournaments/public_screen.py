"""A tournament's public message: sign-up, then standings or a bracket, then the podium."""

from dataclasses import replace

from discord import ButtonStyle

from cogs.core.formatting import timestamp
from cogs.core.message import MAX_TEXT, Button, Row, Screen, attached, lines
from cogs.core.safe_text import escaped
from cogs.tables.screens.tournament_table import my_game_button, standings_button
from cogs.tournaments import team_screens
from cogs.tournaments.calls import call_screens
from cogs.tournaments.corrected_results import corrections_note
from cogs.tournaments.durations import break_text, duration
from cogs.tournaments.nights import night_screens
from cogs.tournaments.viewing import TournamentViewing
from data.tournaments.model import NOBODY_SCORED, Stage
from engine.tournaments import formats
from engine.tournaments.crosstable import ARENA
from render.tournaments import pages, podium
from service.tournaments import calling

_ROOM_FOR_ENTRANTS = 500  # characters; more would push the buttons off a phone
_MOST_TABLES_IN_FULL, _MOST_TABLES_LINKED = 3, 8


def tournament_screen(viewing: TournamentViewing) -> Screen:
    """Draw it off the event loop."""
    stage = viewing.tournament.stage
    if stage is Stage.SIGN_UP:
        return _sign_up(viewing)
    if stage is Stage.RUNNING:
        teamless = team_screens.teamless_note(viewing.tournament, viewing.words)
        text = lines(heading(viewing), progress(viewing), teamless, _live_tables(viewing))
        return with_standings(Screen(text, _running_controls(viewing)), viewing, 0)
    if stage is Stage.FINISHED:
        return _podium(viewing)
    return _without_podium(viewing)


def winners_screen(viewing: TournamentViewing) -> Screen:
    """A new message that names the winners, since nobody notices the edit to the podium."""
    name, players = f"**{escaped(viewing.title)}**", podium.winners_text(viewing.sheet, escaped)
    text = viewing.words(
        "tournament-won" if players else "tournament-unwon", name=name, players=players
    )
    text = lines(text, podium.winning_team_text(viewing.sheet, escaped))
    return Screen(text, [[standings_button(viewing.tournament.id, viewing.words)]])


def heading(viewing: TournamentViewing) -> str:
    """The title, with the game and format if the organiser chose the name."""
    title = f"**{escaped(viewing.title)}**"
    return f"{title} · {viewing.kind}" if viewing.tournament.name else title


def progress(viewing: TournamentViewing) -> str:
    voided = viewing.tournament.voided_count
    note = f"-# {viewing.words('tournament-voided', count=voided)}" if voided else None
    return lines(_stage_line(viewing), note, corrections_note(viewing))


def _stage_line(viewing: TournamentViewing) -> str:
    tournament, words = viewing.tournament, viewing.words
    if tournament.stage is Stage.CANCELLED:
        return words(f"tournament-cancelled-{tournament.cancelled_because}")
    if tournament.stage is Stage.FINISHED:
        return f"-# <t:{int(tournament.opened_at)}:D> · {viewing.field_size}"
    assert tournament.deadline is not None
    time = timestamp(tournament.deadline)
    if tournament.stage is Stage.SIGN_UP:
        if tournament.timed:  # "in 6 days" alone would not say which evening to keep free
            time += f" (<t:{int(tournament.deadline)}:F>)"
        return words(
            "tournament-starts" if tournament.timed else "tournament-awaits-start", time=time
        )
    if tournament.format == ARENA:
        return words("tournament-arena-ends", time=time)
    if tournament.in_break:
        number, rounds = viewing.crosstable.round + 1, formats.planned_rounds(viewing.crosstable)
        coming = words("tournament-round", number=number, rounds=rounds)
        when = f"{time} (<t:{int(tournament.deadline)}:f>)"
        return words("tournament-round-begins", round=coming, time=when)
    return words("tournament-round-ends", round=viewing.round_text, time=time)


def with_standings(screen: Screen, viewing: TournamentViewing, page: int) -> Screen:
    """As a picture, whose alt text has them too, or else in the room that the text leaves."""
    if viewing.preferences.pictures:
        return replace(screen, file=attached(pages.picture(viewing.sheet, page), "standings"))
    table = pages.text(viewing.sheet, escaped, page, MAX_TEXT - len(screen.text) - 1)
    return replace(screen, text=lines(screen.text, table))


def _sign_up(viewing: TournamentViewing) -> Screen:
    tournament, words = viewing.tournament, viewing.words
    organiser = tournament.organiser_id and words(
        "tournament-by", mention=f"<@{tournament.organiser_id}>"
    )
    details = [*settings_in_words(viewing), organiser or ""]
    text = lines(
        heading(viewing),
        words(f"tournament-about-{tournament.format}"),
        "-# " + " · ".join(filter(None, details)),
        night_screens.repeats_line(tournament, words),
        team_screens.teams_lines(tournament, words),
        entrants_line(viewing),
        call_screens.sign_up_line(viewing) or progress(viewing),
        call_screens.advance_notice(viewing),
    )
    return Screen(
        text,
        [
            [call_screens.here_button(viewing)] if calling.is_checking_in(tournament) else [],
            [
                viewing.button("button-tournament-join", "event-join", style=ButtonStyle.primary),
                viewing.button("button-start", "event-start", style=ButtonStyle.success),
                viewing.button("button-add-computer", "event-computer"),
            ],
            [viewing.button("button-leave", "event-leave"), *_season_and_manage(viewing)],
            call_screens.reminder_row(viewing),
        ],
    )


def settings_in_words(viewing: TournamentViewing) -> list[str]:
    return [*_length(viewing), viewing.words(f"pace-{viewing.tournament.pace}"), *viewing.rules]


def _length(viewing: TournamentViewing) -> list[str]:
    tournament, words = viewing.tournament, viewing.words
    length = duration(tournament.minutes, words)
    if tournament.format == ARENA:
        return [length]
    rounds = [words("tournament-rounds", count=tournament.rounds)] if tournament.rounds else []
    rest = [break_text(tournament.break_minutes, words)] if tournament.break_minutes else []
    return [*rounds, words("tournament-round-cap", length=length), *rest]


def entrants_line(viewing: TournamentViewing) -> str:
    """A long list drops its oldest names, so that whoever joins sees theirs appear."""
    entrants, room = viewing.tournament.entrants, _ROOM_FOR_ENTRANTS
    if not entrants:
        return viewing.words("tournament-no-entrants")
    listed: list[str] = []
    for entrant in reversed(entrants):
        name = escaped(viewing.names[entrant.number])
        name = call_screens.here_mark(viewing.tournament, entrant) + name
        if (room := room - len(name) - len(", ")) < 0:
            listed.append("…")
            break
        listed.append(name)
    names = ", ".join(reversed(listed))
    return viewing.words("tournament-entrants", count=len(entrants), names=names)


def _live_tables(viewing: TournamentViewing) -> str | None:
    tables = viewing.watchable
    if len(tables) <= _MOST_TABLES_IN_FULL:
        return lines(*(f"-# {viewing.table_line(live)}" for live in tables))
    links = [viewing.link_to(live) for live in tables[:_MOST_TABLES_LINKED]]
    if (more := len(tables) - len(links)) > 0:
        links.append(viewing.words("tournament-more-tables", count=more))
    return "-# " + " ".join(links)


def _running_controls(viewing: TournamentViewing) -> list[Row]:
    tournament, words = viewing.tournament, viewing.words
    row = [my_game_button(tournament.id, words)]
    if formats.takes_late_entrants(viewing.crosstable):
        row.append(viewing.button("button-tournament-join", "event-join"))
    elif (
        formats.takes_back(viewing.crosstable)
        and viewing.crosstable.absent - viewing.crosstable.removed
    ):
        row.append(viewing.button("button-tournament-return", "event-join"))
    if tournament.format == ARENA:
        row.append(viewing.button("button-tournament-pause", "event-pause"))
    else:
        row.append(viewing.button("button-tournament-withdraw", "event-leave"))
    return [row, [standings_button(tournament.id, words), _manage_button(viewing)]]


def _manage_button(viewing: TournamentViewing) -> Button:
    return viewing.button("button-tournament-manage", "event-manage", 0)


def _season_and_manage(viewing: TournamentViewing) -> list[Button]:
    return [*viewing.season_buttons, _manage_button(viewing)]


def _without_podium(viewing: TournamentViewing) -> Screen:
    """Manage stays where there may be a result to correct, or a game night to reach."""
    tournament = viewing.tournament
    row = [standings_button(tournament.id, viewing.words)] if tournament.matches else []
    if tournament.cancelled_because == NOBODY_SCORED or tournament.every is not None:
        row.append(_manage_button(viewing))
    return Screen(lines(heading(viewing), progress(viewing)), [row])


def _podium(viewing: TournamentViewing) -> Screen:
    sheet, pictures = viewing.sheet, viewing.preferences.pictures
    return Screen(
        lines(heading(viewing), podium.podium_text(sheet, escaped), progress(viewing)),
        [[standings_button(viewing.tournament.id, viewing.words), *_season_and_manage(viewing)]],
        attached(podium.podium_picture(sheet), "podium") if pictures else None,
    )
