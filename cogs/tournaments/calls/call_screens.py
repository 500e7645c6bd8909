"""What people see of the call and the check-in."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.formatting import timestamp
from cogs.core.message import Button, Screen, lines
from cogs.core.safe_text import escaped
from cogs.tables.screens.tournament_table import my_game_button
from cogs.tournaments.viewing import TournamentViewing
from data.tournaments.call_times import CALL_AHEAD
from data.tournaments.model import Entrant, Stage, Tournament
from engine.tournaments.crosstable import ARENA, KNOCKOUT
from render.words import Words
from service.tournaments import calling


def here_button(viewing: TournamentViewing) -> Button:
    return viewing.button("button-tournament-here", "event-here", style=ButtonStyle.primary)


def start_time(at: float) -> str:
    """For a text that stays: Discord turns "in 15 minutes" into "a minute ago"."""
    return f"<t:{int(at)}:t> ({timestamp(at)})"


def _what_to_tap(viewing: TournamentViewing) -> str:
    tournament = viewing.tournament
    assert tournament.deadline is not None
    key = "call-to-check-in-knockout" if tournament.format == KNOCKOUT else "call-to-check-in"
    return viewing.words(
        key if calling.is_checking_in(tournament) else "call-to-play",
        time=start_time(tournament.deadline),
    )


def call_screen(
    viewing: TournamentViewing, user_ids: Sequence[int] = (), role_id: int | None = None
) -> Screen:
    """Its first line is the same at every try, so that a lost one can be found. It pings nobody."""
    text = lines(
        " ".join(f"<@{each}>" for each in user_ids),
        "⏰ " + viewing.words("call-heading", name=f"**{escaped(viewing.title)}**"),
        _what_to_tap(viewing),
        f"<@&{role_id}>" if role_id else None,
    )
    return Screen(text, [[here_button(viewing)]])


def sign_up_line(viewing: TournamentViewing) -> str | None:
    """In place of the usual last line, while people check in."""
    tournament = viewing.tournament
    if not calling.is_checking_in(tournament):
        return None
    count = len(tournament.entrants) - len(calling.absentees(tournament))
    here = viewing.words("call-here-count", count=count, all=len(tournament.entrants))
    return lines(f"✅ {here}" if tournament.entrants else None, _what_to_tap(viewing))


def advance_notice(viewing: TournamentViewing) -> str | None:
    tournament = viewing.tournament
    if tournament.check_in.is_called or not calling.needs_check_in(tournament):
        return None
    return f"-# {viewing.words('call-comes', minutes=int(CALL_AHEAD // 60))}"


def here_mark(tournament: Tournament, entrant: Entrant) -> str:
    is_here = entrant.level or entrant.number in tournament.check_in.here
    return "✅ " if is_here and calling.is_checking_in(tournament) else ""


def welcome_screen(viewing: TournamentViewing, user_id: int) -> Screen:
    """The answer to an entrant's `I'm here`."""
    tournament, words = viewing.tournament, viewing.words
    if tournament.stage is not Stage.SIGN_UP:
        key = "tournament-awaiting-opponent" if tournament.format == ARENA else "tournament-joined"
        return Screen(words(key), [[my_game_button(tournament.id, words)]])
    entrant, deadline = tournament.entrant_of(user_id), tournament.deadline
    assert entrant is not None and deadline is not None
    if not tournament.timed:
        return Screen(words("tournament-joined"))
    if calling.needs_check_in(tournament) and entrant.number not in tournament.check_in.here:
        return Screen(words("call-too-early", time=timestamp(deadline - CALL_AHEAD)))
    return Screen(words("call-you-are-here", time=timestamp(deadline)))


def reminder_row(viewing: TournamentViewing) -> list[Button]:
    is_night = viewing.tournament.every is not None
    return [viewing.button("button-night-remind", "event-remind")] if is_night else []


def stop_button(recurrence_id: int, words: Words) -> Button:
    return Button(words("button-night-stop-reminders"), button_id("night-forget", recurrence_id))


def reminder_screen(viewing: TournamentViewing) -> Screen:
    """A DM. Joining is left to the channel, where Discord decides who may."""
    night, words = viewing.tournament, viewing.words
    assert night.deadline is not None and night.recurrence_id is not None
    text = words(
        "night-reminder",
        name=f"**{escaped(viewing.title)}**",
        time=start_time(night.deadline),
        link=f"<#{night.channel_id}>",
    )
    return Screen(f"⏰ {text}", [[stop_button(night.recurrence_id, words)]])
