"""What someone who is looking for a game sees."""

from collections.abc import Sequence
from typing import NamedTuple

from discord import ButtonStyle

from cogs.core.button_ids import button_id
from cogs.core.message import Button, Screen, lines
from cogs.core.safe_text import escaped
from cogs.core.switches import switch_button
from cogs.games.registry import SCREENS
from cogs.tables.screens.viewing import board_name, table_link, timestamp
from data.matchmaking import alerts, seekers
from data.matchmaking.seekers import SearchState, Seeker
from data.storage.database import Reader
from data.tables.model import Table
from render.words import Words
from service.matchmaking import matching, open_lobbies
from service.matchmaking.queue import live_until
from service.tables.pacing import PACES


class Surroundings(NamedTuple):
    neighbours: Sequence[Seeker] = ()
    elsewhere: int = 0
    lobby: Table | None = None
    has_alerts: bool = False


async def search_screen(db: Reader, seeker: Seeker, words: Words, now: float) -> Screen:
    """For any search but one that found its table."""
    if not seeker.is_queued:
        again = button_id("seek", seeker.game, seeker.pace, int(seeker.anywhere))
        text = words(f"seek-ended-{seeker.state}", game=board_name(seeker.game, words))
        return Screen(text, [[Button(words("button-seek-again"), again)]])
    if seeker.state is SearchState.ASKED:
        text = words("seek-asked", time=timestamp(seeker.good_until))
        return Screen(lines(_title(seeker, words), text), [_stay_or_leave(seeker, words)])
    if now >= live_until(seeker):
        return reminder_screen(seeker, words, words("seek-not-live"))
    around = Surroundings(
        await seekers.neighbours(db, seeker, now),
        await seekers.count_anywhere(db, seeker, now) if seeker.anywhere else 0,
        next(iter(await open_lobbies.fitting(db, seeker)), None),
        await alerts.is_wished(db, seeker.guild_id, seeker.user_id),
    )
    return _waiting(seeker, around, words, now)


def reminder_screen(seeker: Seeker, words: Words, text: str) -> Screen:
    """It stays true without being redrawn."""
    show = _button("button-seek-show", "seek-stay", seeker, words, ButtonStyle.primary)
    leave = _button("button-seek-leave", "seek-leave", seeker, words)
    return Screen(lines(_title(seeker, words), text), [[show, leave]])


def question(seeker: Seeker, words: Words) -> Screen:
    text = words("seek-call", mention=_mention(seeker), game=board_name(seeker.game, words))
    return Screen(text, [_stay_or_leave(seeker, words)], notify=seeker.user_id)


def good_news(seeker: Seeker, table: Table, words: Words) -> Screen:
    """It may be posted in a channel, so it does not name the opponent."""
    text = words("seek-found", mention=_mention(seeker), game=board_name(table.game, words))
    where = words("table-is-at", link=table_link(table)) if table.channel_id else None
    label = words("button-hand" if SCREENS[table.game].has_hands else "button-pad")
    hand = Button(label, button_id("seek-table", table.id), ButtonStyle.primary)
    caveat = dm_caveat(table, words) if seeker.channel_id else None
    return Screen(lines(text, where, caveat), [[hand]], notify=seeker.user_id)


def dm_caveat(table: Table, words: Words) -> str | None:
    """For a private table whose turns outlast a panel."""
    if not table.is_private or PACES[table.pace].is_live:
        return None
    return words("seek-reminders-need-dms")


def _waiting(seeker: Seeker, around: Surroundings, words: Words, now: float) -> Screen:
    offers = []
    if around.lobby is not None:
        offers.append(
            _button("button-seek-lobby", "seek-lobby", seeker, words, ButtonStyle.success)
        )
    if may_play := matching.may_play_computer(seeker, now):
        offers.append(
            _button("button-seek-computer", "seek-computer", seeker, words, ButtonStyle.primary)
        )
    own = [_button("button-seek-leave", "seek-leave", seeker, words)]
    if seeker.guild_id is not None:
        own.append(
            switch_button(words, "prefer-alerts", around.has_alerts, "seek-alerts", seeker.ticket)
        )
    computer_at = timestamp(seeker.since + matching.COMPUTER_AFTER)
    text = lines(
        _title(seeker, words),
        words(
            "seek-waiting-anywhere" if seeker.anywhere else "seek-waiting-here",
            time=timestamp(seeker.since),
        ),
        *_who_waits(seeker, around, words),
        words("seek-lobby-open", link=table_link(around.lobby)) if around.lobby else None,
        None if may_play else words("seek-computer-soon", time=computer_at),
        "-# " + words("seek-name-only", player=escaped(seeker.name)) if seeker.anywhere else None,
        "-# " + words("seek-alerts-tip") if len(own) > 1 and not seeker.anywhere else None,
    )
    return Screen(text, [own, offers])  # an offer that appears moves no button from under a thumb


def _who_waits(seeker: Seeker, around: Surroundings, words: Words) -> list[str]:
    """People are named only in their own server."""
    told = [
        f"👤 {escaped(each.name)} · {board_name(each.game, words)} · {words(f'pace-{each.pace}')}"
        for each in around.neighbours
    ]
    if seeker.guild_id is not None:
        told.insert(0, words("seek-others-here" if told else "seek-nobody-here"))
    if seeker.anywhere:
        more = "+" if around.elsewhere >= seekers.MOST_COUNTED else ""
        told.append(words("seek-others-anywhere", number=f"{around.elsewhere}{more}"))
    return told


def _title(seeker: Seeker, words: Words) -> str:
    return f"🔎 **{board_name(seeker.game, words)}** · {words(f'pace-{seeker.pace}')}"


def _stay_or_leave(seeker: Seeker, words: Words) -> list[Button]:
    return [
        _button("button-seek-stay", "seek-stay", seeker, words, ButtonStyle.success),
        _button("button-seek-leave", "seek-leave", seeker, words),
    ]


def _button(
    key: str, action: str, seeker: Seeker, words: Words, style: ButtonStyle = ButtonStyle.secondary
) -> Button:
    return Button(words(key), button_id(action, seeker.ticket), style)


def _mention(seeker: Seeker) -> str:
    return f"<@{seeker.user_id}>"
