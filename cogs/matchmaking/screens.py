"""What someone who is looking for a game sees."""

from collections.abc import Sequence
from typing import NamedTuple

from discord import ButtonStyle

from cogs.core.buttons import button_id, switch_button
from cogs.core.formatting import board_name, timestamp
from cogs.core.message import Button, Screen, lines
from cogs.core.safe_text import escaped
from cogs.games.registry import SCREENS
from cogs.matchmaking.sight import Sight
from cogs.menu.buttons import menu_button
from cogs.tables.screens.viewing import table_link
from data.matchmaking import alerts, searches
from data.matchmaking.searches import Search, SearchState
from data.storage.database import Reader
from data.tables.model import Table
from render.words import Words
from service.matchmaking import matching
from service.matchmaking.queue import live_until
from service.tables.pacing import PACES


class Surroundings(NamedTuple):
    neighbours: Sequence[Search] = ()
    elsewhere: int = 0
    lobbies: Sequence[Table] = ()  # of its game, at any pace, the best first
    has_alerts: bool = False


async def search_screen(
    db: Reader, sight: Sight, search: Search, words: Words, now: float
) -> Screen:
    """For any search but one that found its table."""
    if not search.is_queued:
        again = button_id("seek", search.game, search.pace, int(search.anywhere))
        text = words(f"search-ended-{search.state}", game=board_name(search.game, words))
        return Screen(text, [[Button(words("button-search-again"), again), menu_button(words)]])
    if search.state is SearchState.ASKED:
        text = words("search-asked", time=timestamp(search.good_until))
        return Screen(lines(_title(search, words), text), [_stay_or_leave(search, words)])
    if now >= live_until(search):
        return reminder_screen(search, words, words("search-not-live"))
    around = Surroundings(
        await searches.neighbours(db, search, now),
        await searches.count_anywhere(db, search, now) if search.anywhere else 0,
        await sight.lobbies(db, search),
        await alerts.is_wished(db, search.guild_id, search.user_id),
    )
    return _waiting(search, around, words, now)


def reminder_screen(search: Search, words: Words, text: str) -> Screen:
    """A screen with nothing on it that can go stale."""
    show = _button("button-search-show", "seek-stay", search, words, ButtonStyle.primary)
    leave = _button("button-search-leave", "seek-leave", search, words)
    return Screen(lines(_title(search, words), text), [[show, leave]])


def still_there_screen(search: Search, words: Words) -> Screen:
    text = words("search-call", mention=_mention(search), game=board_name(search.game, words))
    return Screen(text, [_stay_or_leave(search, words)], notify=[search.user_id])


def found_screen(search: Search, table: Table, words: Words) -> Screen:
    """It may be posted in a channel, so it does not name the opponent."""
    text = words("search-found", mention=_mention(search), game=board_name(table.game, words))
    where = words("table-is-at", link=table_link(table)) if table.channel_id else None
    label = words("button-hand" if SCREENS[table.game].has_hands else "button-pad")
    hand = Button(label, button_id("seek-table", table.id), ButtonStyle.primary)
    caveat = dm_caveat(table, words) if search.channel_id else None
    return Screen(lines(text, where, caveat), [[hand]], notify=[search.user_id])


def dm_caveat(table: Table, words: Words) -> str | None:
    """Warns that a slow private table needs DMs, since its turns outlast a panel."""
    if not table.is_private or PACES[table.pace].is_live:
        return None
    return words("search-reminders-need-dms")


def _waiting(search: Search, around: Surroundings, words: Words, now: float) -> Screen:
    lobby = next((each for each in around.lobbies if each.pace == search.pace), None)
    other_paces = _other_paces(search, around, words)
    offers = []
    if lobby is not None:
        offers.append(
            _button("button-search-lobby", "seek-lobby", search, words, ButtonStyle.success)
        )
    if may_play := matching.may_play_computer(search, now):
        offers.append(
            _button("button-search-computer", "seek-computer", search, words, ButtonStyle.primary)
        )
    own = [_button("button-search-leave", "seek-leave", search, words)]
    if search.guild_id is not None:
        own.append(
            switch_button(words, "prefer-alerts", around.has_alerts, "seek-alerts", search.ticket)
        )
    computer_at = timestamp(search.since + matching.COMPUTER_AFTER)
    text = lines(
        _title(search, words),
        words(
            "search-waiting-anywhere" if search.anywhere else "search-waiting-here",
            time=timestamp(search.since),
        ),
        *_who_waits(search, around, words),
        words("search-lobby-open", link=table_link(lobby)) if lobby else None,
        words("search-other-paces") if other_paces else None,
        *other_paces.values(),
        None if may_play else words("search-computer-soon", time=computer_at),
        "-# " + words("search-name-only", player=escaped(search.name)) if search.anywhere else None,
        "-# " + words("search-alerts-tip") if len(own) > 1 and not search.anywhere else None,
    )
    switches = [
        Button(
            words("button-search-pace", pace=words(f"pace-{pace}")),
            button_id("seek-pace", search.ticket, pace),
            ButtonStyle.success,
        )
        for pace in other_paces
    ]
    # An offer that appears moves none of their own buttons from under a thumb.
    return Screen(text, [own, offers, switches])


def _other_paces(search: Search, around: Surroundings, words: Words) -> dict[str, str]:
    """By pace, who waits for the same game: a lobby, or else the longest search."""
    found: dict[str, str] = {}
    for table in around.lobbies:
        pace = words(f"pace-{table.pace}")
        line = words("search-other-pace-lobby", link=table_link(table), pace=pace)
        found.setdefault(table.pace, line)
    for each in around.neighbours:
        if each.game == search.game:
            found.setdefault(each.pace, f"👤 {escaped(each.name)} · {words(f'pace-{each.pace}')}")
    return {pace: found[pace] for pace in PACES if pace in found and pace != search.pace}


def _who_waits(search: Search, around: Surroundings, words: Words) -> list[str]:
    """People are named only in their own server."""
    told = [
        f"👤 {escaped(each.name)} · {board_name(each.game, words)} · {words(f'pace-{each.pace}')}"
        for each in around.neighbours
        if each.game != search.game or each.pace == search.pace  # the rest are offered
    ]
    if told:
        told.insert(0, words("search-others-here"))
    elif search.guild_id is not None and not (around.neighbours or around.lobbies):
        told.append(words("search-nobody-here"))
    if search.anywhere:
        more = "+" if around.elsewhere >= searches.MOST_COUNTED else ""
        told.append(words("search-others-anywhere", number=f"{around.elsewhere}{more}"))
    return told


def _title(search: Search, words: Words) -> str:
    return f"🔎 **{board_name(search.game, words)}** · {words(f'pace-{search.pace}')}"


def _stay_or_leave(search: Search, words: Words) -> list[Button]:
    return [
        _button("button-search-stay", "seek-stay", search, words, ButtonStyle.success),
        _button("button-search-leave", "seek-leave", search, words),
    ]


def _button(
    key: str, action: str, search: Search, words: Words, style: ButtonStyle = ButtonStyle.secondary
) -> Button:
    return Button(words(key), button_id(action, search.ticket), style)


def _mention(search: Search) -> str:
    return f"<@{search.user_id}>"
