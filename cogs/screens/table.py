"""A table that has started: its public message, a player's private one, and the nudge."""

from discord import ButtonStyle

from cogs.screen import Row, Screen, attached, lines
from cogs.screens.calls import call_screen as call_screen
from cogs.screens.games import SCREENS
from cogs.screens.lobby import heading, lobby_screen
from cogs.screens.result import buttons_afterwards, result_text
from cogs.screens.viewing import GIVE_UP, Body, Viewing, table_link, timestamp
from data.table import Status
from render.events import narrate
from render.games import RENDERERS

# In text, a public table shares one message's 2,000 characters with its description.
_TURNS_BESIDE_TEXT = 2


def table_screen(viewing: Viewing) -> Screen:
    table, public = viewing.table, viewing.public
    if table.status is Status.LOBBY:
        return lobby_screen(viewing)
    if table.state is None:
        return Screen(lines(heading(viewing), status_text(viewing)))
    body = SCREENS[table.game].body(viewing)
    if not table.is_open:
        body = Body(body.picture, rows=[buttons_afterwards(viewing)])
    elif viewing.seat is not None and viewing.seat not in table.people():
        body = Body(body.picture, viewing.words("you-resigned"))
    elif viewing.seat is not None and viewing.pick == GIVE_UP:
        body = Body(body.picture, *_confirm_leaving(viewing))
    title = heading(viewing)
    if not public and table.guild_id is not None and table.channel_id is not None:
        title += f" · {table_link(table)}"
    recent, status = recent_turns(viewing), status_text(viewing)
    if body.picture is not None:
        text = lines(title, *recent, status, body.text)
        return Screen(text, body.rows, attached(body.picture, table.game))
    # An embed holds more, but in a channel it would need one more permission.
    compact = public and table.guild_id is not None
    view = body.view or viewing.view
    described = RENDERERS[table.game].describe(view, viewing.text_scene, compact=compact)
    if compact:
        text = lines(title, status, body.text, described, *recent[-_TURNS_BESIDE_TEXT:])
        return Screen(text, body.rows)
    return Screen(lines(title, *recent, status, body.text), body.rows, long_text=described)


def recent_turns(viewing: Viewing) -> list[str]:
    """The latest at full size, and those before it small."""
    told = []
    for turn in viewing.table.recent:
        line = narrate(turn.events, viewing.text_scene)
        told.append(viewing.words("turn-missed", events=line) if turn.missed else line)
    return [f"-# {line}" for line in told[:-1]] + told[-1:]


def status_text(viewing: Viewing) -> str:
    table, words = viewing.table, viewing.words
    if table.status is Status.CLOSED:
        return words(f"closed-{table.closed_because}")
    if table.status is Status.FINISHED:
        return result_text(viewing)
    assert table.deadline is not None
    time, player = timestamp(table.deadline), viewing.text_scene.names[table.turn]
    if table.paused:
        return words("status-paused", time=time)
    if table.solitaire:
        return words("status-solitaire", player=player, time=time)
    if table.seats[table.turn].level:
        return words("status-thinking", player=player)
    key = "status-your-turn" if viewing.seat == table.turn else "status-turn"
    return words(key, player=player, time=time)


def _confirm_leaving(viewing: Viewing) -> tuple[str, list[Row]]:
    verb = "stop" if viewing.table.solitaire else "resign"
    leave = viewing.table_button(f"button-{verb}-now", "resign", ButtonStyle.danger)
    return viewing.words(f"prompt-{verb}"), [[viewing.back_button(), leave]]
