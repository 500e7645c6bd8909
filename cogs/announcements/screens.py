"""The daily post, and a month's winners."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby

import discord

from cogs.core.buttons import button_id
from cogs.core.formatting import board_name, day_text
from cogs.core.languages import chosen_by_server
from cogs.core.message import MAX_TEXT, Button, Screen, lines
from cogs.core.safe_text import escaped
from cogs.puzzles.screens import play_button
from cogs.rankings.leaderboard_screens import standing
from cogs.rankings.periods import period_name
from data.announcements.announcements import AnnouncementKind
from data.announcements.news import MOST_NAMED, DailyNews, Solvers
from data.catalogue import catalogue
from data.durations import DAY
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


def daily_screen(news: DailyNews, words: Words) -> Screen:
    """It tells how many actions each solver took, and nothing of how the puzzle is solved."""

    def text(most: int) -> str:
        today, yesterday = (_solver_lines(s, most, words) for s in (news.today, news.yesterday))
        return lines(
            title(AnnouncementKind.DAY, news.day, words),
            lines(words("news-today"), today) if today else words("news-be-first"),
            yesterday and lines("\n" + words("news-yesterday"), yesterday),
            words("news-streak", count=news.streak) if news.streak else None,
            "-# " + words("news-next", time=f"<t:{int((news.day + 1) * DAY)}:t>"),
        )

    board = Button(words("button-leaderboard"), button_id("open-day", news.day))
    return Screen(_fitted(text), [[play_button(words), board]], silent=True)


def _solver_lines(solvers: Solvers, most: int, words: Words) -> str:
    named = solvers.best[:most]
    groups = (
        ("👑 " if actions == named[0].actions else "")
        + words("news-score", count=actions or 0, names=_names(list(level)))
        for actions, level in groupby(named, key=lambda entry: entry.actions)
    )
    unnamed = solvers.total - len(named)
    return lines(*groups, words("news-more", count=unnamed) if unnamed else None)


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
