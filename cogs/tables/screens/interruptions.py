"""What a table shows of a pause, of a player who is away, and of a game that waits."""

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.formatting import board_name, timestamp
from cogs.core.message import Button, Screen
from cogs.tables.screens.tournament_table import arena_pause_buttons
from cogs.tables.screens.viewing import Viewing
from data.tables.model import TurnClock
from render.words import Words
from service.tables import intermissions, short_turns
from service.tables.pacing import is_away
from service.tables.waiting_games import WaitingGameInTheWay


def clock_buttons(viewing: Viewing) -> list[Button]:
    table = viewing.table
    people = table.people()
    seats = [seat for seat in people if viewing.seat in (None, seat)]  # whom this message serves
    if not seats:  # they have resigned
        return arena_pause_buttons(viewing)
    if table.turn_clock is TurnClock.NONE:
        return []
    buttons = [] if intermissions.why_not_here(table) else _pause_buttons(viewing, seats)
    if any(is_away(table, seat) for seat in seats):
        return [viewing.table_button("button-im-back", "im-back", ButtonStyle.success), *buttons]
    return buttons


def _pause_buttons(viewing: Viewing, seats: list[int]) -> list[Button]:
    """Pause keeps its place, so that a double tap cannot land on Resume."""
    table, pause = viewing.table, viewing.table_button("button-pause", "pause")
    if table.intermission is not None:
        resume = viewing.table_button("button-resume", "resume", ButtonStyle.success)
        return [pause._replace(disabled=True), *[resume] * (table.intermission.seat in seats)]
    if table.pause_asked_by not in (None, viewing.seat):
        return [viewing.table_button("button-pause-agree", "pause-agree", ButtonStyle.success)]
    may_pause = table.pause_asked_by is None and not set(seats) <= set(table.pauses_used)
    return [pause if may_pause else pause._replace(disabled=True)]


def unusual_clock_text(viewing: Viewing) -> str | None:
    """In place of whose turn it is, unless that turn has an ordinary clock."""
    table, words, names = viewing.table, viewing.words, viewing.text_scene.names
    assert table.deadline is not None
    if table.intermission is not None:
        return words(
            "status-intermission",
            player=names[table.intermission.seat],
            mover=names[table.turn],
            time=timestamp(table.deadline),
        )
    if table.turn_clock is TurnClock.FULL or table.solitaire or table.seats[table.turn].level:
        return None
    whose = "your-turn" if viewing.seat == table.turn else "turn"
    key = f"status-{whose}-{'short' if table.turn_clock is TurnClock.SHORT else 'untimed'}"
    return words(key, player=names[table.turn], time=timestamp(table.deadline))


def pause_request(viewing: Viewing) -> str | None:
    table = viewing.table
    if table.pause_asked_by is None or not table.is_open:
        return None
    key = "pause-you-asked" if viewing.seat == table.pause_asked_by else "pause-asked"
    return viewing.words(key, player=viewing.text_scene.names[table.pause_asked_by])


def miss_warning(viewing: Viewing, seat: int) -> str | None:
    table = viewing.table
    if not table.seats[seat].misses or table.waits_without_clock:
        return None
    if not is_away(table, seat):
        return viewing.words("warning-back")
    return viewing.words("warning-away", time=timestamp(short_turns.seat_kept_until(table, seat)))


def way_past(refusal: WaitingGameInTheWay, words: Words) -> Screen:
    table, is_at_limit = refusal.table, refusal.key == "too-many-tables"
    key = "waiting-games-at-limit" if is_at_limit else "waiting-game-here"
    row = [
        Button(words("button-resume-waiting"), button_id("hand", table.id), ButtonStyle.primary),
        Button(words("button-end-waiting"), button_id("resign", table.id), ButtonStyle.danger),
    ]
    return Screen(words(key, game=board_name(table.board, words), **refusal.details), [row])
