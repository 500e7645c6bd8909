"""/stats: a player's ratings, records, streaks and badges."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

import discord

from cogs.core import sharing
from cogs.core.buttons import button_id
from cogs.core.formatting import board_name
from cogs.core.message import (
    MAX_TEXT,
    ROW_WIDTH,
    Attachment,
    Button,
    Screen,
    attached,
    clipped,
    lines,
)
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed, slash
from cogs.core.safe_text import escaped, visible
from cogs.menu.buttons import menu_button
from cogs.next_steps import invitations
from cogs.rankings.badge_screens import badges_line, badges_page
from cogs.rankings.leaderboard_screens import shown_rating
from cogs.rankings.profile_card import Career, card, career_of, puzzle_figure
from data.people.names import told_apart
from data.rankings import badges, profiles
from data.rankings.auto_levels import AutoLevel
from data.rankings.finished_game import DAILY_BOARD
from data.rankings.profiles import GameStats, Profile, Tally
from data.storage.database import Database
from engine.games import GAMES
from render.charts import rating_chart
from render.levels import standing as level_standing
from render.names import drawable
from render.typesetting import isolated
from render.words import Words
from service.people import privacy
from service.workers.pool import Workers

_MOST_SERVERS, _LONGEST_SERVER_NAME = ROW_WIDTH, 32
_SERVERS = "https://discord.com/channels"


@dataclass(eq=False)
class Stats(Feature):
    db: Database
    today: Callable[[], int]
    workers: Workers

    @slash("stats")
    async def stats(
        self, reply: Reply, player: discord.User | None = None, share: bool = False
    ) -> None:
        await self._show(reply, player, share)

    @pressed("menu-profile")
    async def open_from_menu(self, reply: Reply) -> None:
        await self._show(reply, None, share=False)

    @pressed("stats-share")
    async def share_own(self, reply: Reply) -> None:
        await self._show(reply, None, share=True)

    @pressed("badges")
    async def open_badges(self, reply: Reply, user_id: int) -> None:
        await privacy.check_profile_public(self.db, reply.user_id, user_id)
        shelf = await badges.shelf_of(self.db, reply.guild_id, user_id)
        row = [menu_button(reply.words)]
        page = badges_page, f"<@{user_id}>", shelf, row, reply.words, reply.preferences
        await reply.send(await self.workers.page(*page))

    async def _show(self, reply: Reply, player: discord.User | None, share: bool) -> None:
        db = self.db
        words = await sharing.channel_words(db, reply) if share else reply.words
        user = player or reply.interaction.user
        await privacy.check_profile_public(db, reply.user_id, user.id)
        career = await career_of(db, reply.guild_id, user.id, self.today())
        names = told_apart(
            {each.id: visible(each.display_name) for each in (reply.interaction.user, user)}
        )
        against = await self._against(reply, user.id, names, words)
        title = words("stats-title", player=escaped(names[user.id]))
        sections = [each for each in _sections(career, against, words) if each]
        servers = {}
        if reply.guild_id is None and user.id == reply.user_id and not share:
            servers = await profiles.servers_of(db, user.id, _MOST_SERVERS)
        # The empty line ends a list, whose last item would otherwise take in the next game.
        parts = [*(sections or [words("stats-none")]), _servers_text(reply, servers)]
        body = lines(badges_line(career.shelf, words), "\n\n".join(filter(None, parts)))
        screen = Screen(lines(title, body))
        if len(screen.text) > MAX_TEXT:  # a veteran's, in a wordy language
            screen = Screen(title, long_text=body)
        drawn = names[user.id], user.name, words, reply.preferences.high_contrast
        if share:
            if reply.preferences.pictures and reply.may_attach:
                caption = lines(title, *_ratings(career.profile, words), *against.values())
                screen = Screen(caption, file=await self.workers.page(card, career, *drawn))
            await sharing.post(reply, screen, reply.words("stats-sharing"))
            return
        chart = None
        if reply.preferences.pictures:
            chart = await self.workers.page(_chart, career.profile, *drawn)
        rows = [_server_links(reply, servers), _next_steps(reply, user.id, bool(sections))]
        await reply.send(replace(screen, rows=rows, file=chart))

    async def _against(
        self, reply: Reply, user_id: int, names: Mapping[int, str], words: Words
    ) -> dict[str, str]:
        """By game: the reader's record against that player."""
        if user_id == reply.user_id:
            return {}
        record = await profiles.record_against(self.db, reply.guild_id, reply.user_id, user_id)
        return {
            game: words(
                "stats-against",
                game=board_name(game, words),
                player=escaped(names[reply.user_id]),
                other=escaped(names[user_id]),
                tally=_tally(tally, words),
            )
            for game, tally in record.items()
            if tally.played
        }


def _chart(
    profile: Profile, name: str, username: str, words: Words, high_contrast: bool
) -> Attachment | None:
    series = {
        board_name(game, words): stats.rating_series
        for game, stats in profile.games.items()
        if stats.rating_series
    }
    if not series:
        return None
    courses = (f"{game}: {each[0]} → {each[-1]}" for game, each in series.items())
    alt = lines(words("stats-chart", player=name), *courses)
    title = words("stats-chart", player=isolated(drawable(name, username)))
    return attached(rating_chart(series, title, alt, high_contrast), "ratings")


def _next_steps(reply: Reply, user_id: int, has_played: bool) -> list[Button]:
    words, is_own = reply.words, user_id == reply.user_id
    shelf = Button(words("button-badges"), button_id("badges", user_id))
    if not has_played:
        return [*invitations.any_game(words), shelf]
    row = [shelf]
    if reply.guild_id is not None or is_own:
        row.append(Button(words("button-past-games"), button_id("history", user_id, 0)))
    if is_own and not reply.in_own_dm:
        row.append(Button(words("button-share-profile"), button_id("stats-share")))
    return [*row, menu_button(words)]


def _server_name(reply: Reply, guild_id: int) -> str:
    guild = reply.interaction.client.get_guild(guild_id)
    name = guild.name if guild and guild.name else reply.words("board-where-unknown")
    return clipped(visible(name), _LONGEST_SERVER_NAME)


def _servers_text(reply: Reply, servers: Mapping[int, int]) -> str | None:
    listed = [
        "- " + reply.words("stats-server", server=escaped(_server_name(reply, each)), count=count)
        for each, count in servers.items()
    ]
    return lines(reply.words("stats-in-servers"), *listed) if listed else None


def _server_links(reply: Reply, servers: Iterable[int]) -> list[Button]:
    return [
        Button(_server_name(reply, each), None, discord.ButtonStyle.link, url=f"{_SERVERS}/{each}")
        for each in servers
    ]


def _tally(tally: Tally, words: Words) -> str:
    text = words("stats-tally", won=tally.won, drawn=tally.drawn, lost=tally.lost)
    if tally.both_lost:
        return words("stats-both-lost", tally=text, count=tally.both_lost)
    return text


def _rating_text(stats: GameStats, words: Words) -> str:
    if stats.rating is None:
        return ""
    rating = shown_rating(stats.rating, stats.provisional, words)
    return words("stats-rated", rating=rating, tally=_tally(stats.rated, words))


def _ratings(profile: Profile, words: Words) -> Iterator[str]:
    for game, stats in profile.games.items():
        if rating := _rating_text(stats, words):
            yield f"**{board_name(game, words)}** · {rating}"


def _game_text(game: str, stats: GameStats, level: AutoLevel | None, words: Words) -> str:
    if not (stats.played or level):
        return ""
    facts = [
        _rating_text(stats, words),
        level and words("profile-level-line", level=level_standing(level.strength, words)),
        stats.casual.played and words("stats-casual", tally=_tally(stats.casual, words)),
        stats.unrated.played and _computers_text(stats, words),
        stats.played and words("stats-streak", now=stats.win_streak, best=stats.best_win_streak),
    ]
    title = words("stats-game", game=board_name(game, words), count=stats.played)
    return lines(title, *(f"- {fact}" for fact in facts if fact))


def _computers_text(stats: GameStats, words: Words) -> str:
    levels = (
        words("stats-level", level=words(f"level-{level}"), tally=_tally(tally, words))
        for level, tally in stats.by_level.items()
    )
    total = words("stats-unrated", tally=_tally(stats.unrated, words))
    return lines(total, *(f"  - {line}" for line in levels))


def _sections(career: Career, against: Mapping[str, str], words: Words) -> Iterator[str]:
    """Tournaments; each game, followed by its solitaires; and then puzzles."""
    profile, (titles, podiums) = career.profile, career.honours
    if podiums:
        yield ("🏆 " if titles else "") + words("stats-honours", titles=titles, podiums=podiums)
    for game, stats in profile.games.items():
        text = _game_text(game, stats, career.levels.get(game), words)
        yield lines(text, f"- {against[game]}" if game in against else "")
        for board in GAMES[game].solitaires:
            yield _solitaire_text(board, profile, words)
    if career.puzzles.tried:
        figure = puzzle_figure(career.puzzles, words)
        yield f"**{figure.label}** · {figure.value} · {figure.detail}"
    if profile.best_daily_streak:
        yield words("stats-daily", now=profile.daily_streak, best=profile.best_daily_streak)
    elif profile.dailies_played:
        yield words("stats-game", game=board_name(DAILY_BOARD, words), count=profile.dailies_played)


def _solitaire_text(board: str, profile: Profile, words: Words) -> str:
    played, best = profile.solitaires_played[board], profile.bests.get(board)
    title = words("stats-game", game=board_name(board, words), count=played)
    if best is None:
        return title if played else ""
    standing = words(f"standing-{board}", score=best.score, actions=best.actions)
    return lines(title, "- " + words("stats-best", standing=standing))
