"""The recap of a daily puzzle, and a month's winners."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby

import discord

from cogs.core.buttons import button_id
from cogs.core.languages import chosen_by_server
from cogs.core.message import MAX_TEXT, Button, Screen, lines
from cogs.core.safe_text import escaped
from cogs.puzzles.screens import play_button
from cogs.rankings.leaderboard_screens import standing
from cogs.rankings.periods import period_name
from cogs.tables.screens.viewing import board_name, day_text
from data.announcements.announcements import AnnouncementKind
from data.announcements.news import MOST_NAMED, Recap
from data.catalogue import catalogue
from data.rankings.finished_game import DAILY_BOARD, rated_boards
from data.rankings.leaderboard_pages import BoardEntry
from data.servers.server_settings import ServerSettings
from render.words import Words


def title(kind: AnnouncementKind, period: int, words: Words, *, corrected: bool = False) -> str:
    """An announcement's first line. A retry looks for it in the channel's history."""
    if kind is AnnouncementKind.DAY:
        return words("news-day", board=board_name(DAILY_BOARD, words), date=day_text(period))
    key = "news-month-corrected" if corrected else "news-month"
    return words(key, month=period_name(rated_boards()[0], period, words))


def recap_screen(recap: Recap, words: Words) -> Screen:
    heading = title(AnnouncementKind.DAY, recap.day, words)
    if not recap.solvers:
        return Screen(lines(heading, words("news-unsolved")), [[play_button(words)]])

    def text(most: int) -> str:
        named = recap.solvers[:most]
        groups = (
            ("👑 " if actions == named[0].actions else "")
            + words("news-score", count=actions or 0, names=_names(list(level)))
            for actions, level in groupby(named, key=lambda entry: entry.actions)
        )
        unnamed = recap.total - len(named)
        return lines(
            heading,
            *groups,
            words("news-more", count=unnamed) if unnamed else None,
            words("news-streak", count=recap.streak),
            words("news-today"),
        )

    board = Button(words("button-leaderboard"), button_id("open-day", recap.day))
    return Screen(_fitted(text), [[play_button(words), board]])


def winners_screen(
    month: int,
    winners: Mapping[str, Sequence[BoardEntry]],
    words: Words,
    warning: str | None = None,
    *,
    corrected: bool = False,
) -> Screen:
    def line(board: str, leaders: Sequence[BoardEntry], most: int) -> str:
        names = _names(leaders[:most])
        if len(leaders) > most:
            names += " " + words("news-more", count=len(leaders) - most)
        figures = standing(leaders[0], board, month, words)
        return f"👑 **{board_name(board, words)}** · {figures} · {names}"

    def text(most: int) -> str:
        games = (line(board, leaders, most) for board, leaders in winners.items())
        return lines(
            title(AnnouncementKind.MONTH, month, words, corrected=corrected),
            *games,
            None if winners else words("news-no-winner"),
            "-# " + words("news-why-corrected") if corrected else None,
            warning and f"-# ⚠️ {warning}",
        )

    return Screen(_fitted(text))


def _names(entries: Sequence[BoardEntry]) -> str:
    return ", ".join(escaped(entry.name) for entry in entries)


def _fitted(text: Callable[[int], str]) -> str:
    """With as many names as a message holds, even if Discord counts an emoji as two."""
    most = MOST_NAMED
    while len((fitted := text(most)).encode("utf-16-le")) // 2 > MAX_TEXT and most > 1:
        most = most * 4 // 5
    return fitted


def server_words(guild: discord.Guild, settings: ServerSettings) -> Words:
    own = chosen_by_server(guild, guild.preferred_locale)
    return catalogue(settings.language or own or settings.moderators_language)
