"""/stats: a player's ratings, records and streaks."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass

import discord

from cogs.core import sharing
from cogs.core.buttons import button_id
from cogs.core.message import ROW_WIDTH, Button, Screen, attached, clipped, lines
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed, slash
from cogs.core.safe_text import escaped, visible
from cogs.menu.buttons import menu_button
from cogs.next_steps import invitations
from cogs.rankings.leaderboard_screens import shown_rating
from cogs.tables.screens.viewing import board_name
from data.people.names import told_apart
from data.rankings import profiles
from data.rankings.finished_game import DAILY_BOARD
from data.rankings.profiles import GameStats, Profile, Tally
from data.storage.database import Database
from data.tournaments import tournament_queries
from engine.games import GAMES
from render.charts import rating_chart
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

    async def _show(self, reply: Reply, player: discord.User | None, share: bool) -> None:
        db = self.db
        words = await sharing.channel_words(db, reply) if share else reply.words
        user = player or reply.interaction.user
        await privacy.check_profile_public(db, reply.user_id, user.id)
        profile = await profiles.load(db, reply.guild_id, user.id, self.today())
        names = told_apart(
            {each.id: visible(each.display_name) for each in (reply.interaction.user, user)}
        )
        name = escaped(names[user.id])
        titles, podiums = await tournament_queries.honours(db, reply.guild_id, user.id)
        honours = words("stats-honours", titles=titles, podiums=podiums) if podiums else None
        honours = f"🏆 {honours}" if titles else honours
        against = {}
        if user.id != reply.user_id:
            record = await profiles.record_against(db, reply.guild_id, reply.user_id, user.id)
            against = {
                game: words(
                    "stats-against",
                    game=board_name(game, words),
                    player=escaped(names[reply.user_id]),
                    other=name,
                    tally=_tally(tally, words),
                )
                for game, tally in record.items()
                if tally.played
            }
        servers = {}
        if reply.guild_id is None and user.id == reply.user_id and not share:
            servers = await profiles.servers_of(db, user.id, _MOST_SERVERS)
        sections = [each for each in (honours, *_sections(profile, against, words)) if each]
        # The empty line ends a list, whose last item would otherwise take in the next game.
        parts = [*(sections or [words("stats-none")]), _servers_text(reply, servers)]
        text = lines(words("stats-title", player=name), "\n\n".join(filter(None, parts)))
        series = {
            board_name(game, words): stats.rating_series
            for game, stats in profile.games.items()
            if stats.rating_series
        }
        chart = None
        if series and reply.preferences.pictures and (reply.may_attach or not share):
            title = words("stats-chart", player=names[user.id])
            alt = lines(
                title, *(f"{game}: {each[0]} → {each[-1]}" for game, each in series.items())
            )
            picture = await self.workers.page(
                rating_chart,
                series,
                words("stats-chart", player=isolated(drawable(names[user.id], user.name))),
                alt,
                reply.preferences.high_contrast,
            )
            chart = attached(picture, "ratings")
        if share:
            await sharing.post(reply, Screen(text, file=chart), reply.words("stats-sharing"))
        else:
            rows = [_server_links(reply, servers), _next_steps(reply, user.id, bool(sections))]
            await reply.send(Screen(text, rows, chart))


def _next_steps(reply: Reply, user_id: int, has_played: bool) -> list[Button]:
    words = reply.words
    if not has_played:
        return invitations.any_game(words)
    past = Button(words("button-past-games"), button_id("history", user_id, 0))
    may_list = reply.guild_id is not None or user_id == reply.user_id
    return [past, menu_button(words)] if may_list else [menu_button(words)]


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


def _game_text(game: str, stats: GameStats, words: Words) -> str:
    played = stats.rated.played + stats.unrated.played + stats.casual.played
    if not played:
        return ""
    rating = shown_rating(stats.rating or 0, stats.provisional, words)
    facts = [
        stats.rating is not None
        and words("stats-rated", rating=rating, tally=_tally(stats.rated, words)),
        stats.casual.played and words("stats-casual", tally=_tally(stats.casual, words)),
        stats.unrated.played and _computers_text(stats, words),
        words("stats-streak", now=stats.win_streak, best=stats.best_win_streak),
    ]
    title = words("stats-game", game=board_name(game, words), count=played)
    return lines(title, *(f"- {fact}" for fact in facts if fact))


def _computers_text(stats: GameStats, words: Words) -> str:
    levels = (
        words("stats-level", level=words(f"level-{level}"), tally=_tally(tally, words))
        for level, tally in stats.by_level.items()
    )
    total = words("stats-unrated", tally=_tally(stats.unrated, words))
    return lines(total, *(f"  - {line}" for line in levels))


def _sections(profile: Profile, against: Mapping[str, str], words: Words) -> Iterator[str]:
    """Each game, followed by its solitaires; and then the daily puzzle."""
    for game, stats in profile.games.items():
        yield lines(_game_text(game, stats, words), f"- {against[game]}" if game in against else "")
        for board in GAMES[game].solitaires:
            yield _solitaire_text(board, profile, words)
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
