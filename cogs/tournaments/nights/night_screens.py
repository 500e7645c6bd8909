"""What a game night's organiser sees: how it stands, its questions, and the note that it rests."""

from collections.abc import Sequence
from datetime import datetime

from babel.dates import format_date
from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.message import Button, Menu, Option, Screen, lines
from cogs.core.safe_text import escaped
from cogs.rankings.periods import babel_locale
from cogs.tables.screens.tournament_table import tournament_title
from data.tournaments.model import Tournament
from data.tournaments.recurrences import Recurrence, Status
from engine.games import GAMES
from engine.tournaments.crosstable import FORMATS
from render.words import Words
from service.limits import EMPTY_NIGHTS
from service.tournaments.rhythm import RHYTHMS


def repeats_line(night: Tournament, words: Words) -> str | None:
    return night.every and words(f"night-repeats-{night.every}")


def manage_buttons(night: Tournament, words: Words) -> list[Button]:
    if night.every is None or night.recurrence_id is None:
        return []
    return [Button(words("button-night-manage"), button_id("night-manage", night.recurrence_id))]


def rhythm_options(words: Words, chosen: str | None = None) -> list[Option]:
    return [Option(words(f"night-every-{each}"), each, chosen=each == chosen) for each in RHYTHMS]


def night_screen(
    recurrence: Recurrence,
    words: Words,
    upcoming: int,
    *,
    may_move: bool,
    server_zone: str | None,
    done: str | None = None,
) -> Screen:
    """`may_move` says that it is seen from another channel of its server."""
    is_resting = recurrence.status is Status.RESTING
    state = _why_resting(recurrence, words) or words("night-next", time=_moment(upcoming))
    text = lines(
        done,
        f"**{escaped(_title(recurrence, words))}** · <#{recurrence.channel_id}>",
        _schedule(recurrence, words),
        state,
        f"-# {words('night-how-to-edit-resting' if is_resting else 'night-how-to-edit')}",
    )
    first = _wake(recurrence, words) if is_resting else _button(recurrence, words, "skip", upcoming)
    moves = [_button(recurrence, words, "here")] if may_move else []
    if server_zone not in (None, recurrence.zone):
        label = words("button-night-zone", zone=str(server_zone))
        moves.append(Button(label, button_id("night-zone", recurrence.id)))
    menu_id = button_id("night-every", recurrence.id)
    menu = Menu(words("night-field"), menu_id, rhythm_options(words, recurrence.every))
    return Screen(text, [[first, _button(recurrence, words, "stop")], moves, [menu]])


def list_screen(nights: Sequence[Recurrence], words: Words) -> Screen:
    rows = [[Button(_title(each, words), button_id("night-manage", each.id))] for each in nights]
    return Screen(words("night-which"), rows)


def skip_question(recurrence: Recurrence, words: Words, start: int) -> Screen:
    yes = _button(recurrence, words, "skip-now", start, style=ButtonStyle.danger)
    return _question(recurrence, words, words("night-skip-confirm", time=_moment(start)), yes)


def stop_question(recurrence: Recurrence, words: Words) -> Screen:
    text = words("night-stop-confirm", name=escaped(_title(recurrence, words)))
    yes = _button(recurrence, words, "stop-now", style=ButtonStyle.danger)
    return _question(recurrence, words, text, yes)


def rest_note(recurrence: Recurrence, words: Words, mention: int | None = None) -> Screen:
    text = lines(
        f"<@{mention}>" if mention else None,
        f"**{escaped(_title(recurrence, words))}** · {_why_resting(recurrence, words)}",
        f"-# <#{recurrence.channel_id}>",
    )
    row = [_wake(recurrence, words), _button(recurrence, words, "manage")]
    return Screen(text, [row], notify=() if mention is None else [mention])


def _why_resting(recurrence: Recurrence, words: Words) -> str | None:
    because = recurrence.rests_because
    return because and words(f"night-rests-{because}", count=EMPTY_NIGHTS)


def _schedule(recurrence: Recurrence, words: Words) -> str:
    first = datetime.fromisoformat(recurrence.first)
    return words(
        f"night-schedule-{recurrence.every}",
        weekday=format_date(first, "cccc", locale=babel_locale(words)),
        day=first.day,
        time=f"{first:%H:%M}",
        zone=escaped(recurrence.zone),
    )


def _title(recurrence: Recurrence, words: Words) -> str:
    settings = recurrence.settings
    name, game, format = (str(settings.get(each, "")) for each in ("name", "game", "format"))
    if game not in GAMES or format not in FORMATS:  # damaged, and it must still be stoppable
        return words("button-night-manage")
    return tournament_title(name, game, format, words)


def _moment(at: int) -> str:
    return f"<t:{at}:F>"


def _question(recurrence: Recurrence, words: Words, text: str, yes: Button) -> Screen:
    """Back takes the place of the button that led here, so a double tap costs nothing."""
    back = Button(words("button-back"), button_id("night-manage", recurrence.id))
    return Screen(text, [[back], [yes]])


def _wake(recurrence: Recurrence, words: Words) -> Button:
    return _button(recurrence, words, "wake", style=ButtonStyle.success)


def _button(
    recurrence: Recurrence,
    words: Words,
    action: str,
    *arguments: int,
    style: ButtonStyle = ButtonStyle.secondary,
) -> Button:
    label = words(f"button-night-{action}")
    return Button(label, button_id(f"night-{action}", recurrence.id, *arguments), style)
