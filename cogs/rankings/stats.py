"""/stats: a player's ratings, records and streaks."""

from collections.abc import Callable
from dataclasses import dataclass

import discord

from cogs.core import sharing
from cogs.core.message import Screen, attached, lines
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed, slash
from cogs.core.safe_text import escaped, visible
from cogs.tables.screens.viewing import board_name
from data.people.names import told_apart
from data.rankings import profiles
from data.rankings.finished_game import DAILY_BOARD
from data.rankings.profiles import GameStats, Profile, Tally
from data.storage.database import Database
from data.tournaments import tournament_queries
from render.charts import rating_chart
from render.names import drawable
from render.typesetting import isolated
from render.words import Words
from service.people import privacy
from service.workers.pool import Workers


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
        parts = [lines(honours, _profile_text(profile, words)) or words("stats-none")]
        if user.id != reply.user_id:
            record = await profiles.record_against(db, reply.guild_id, reply.user_id, user.id)
            parts += [
                words(
                    "stats-against",
                    game=board_name(game, words),
                    player=escaped(names[reply.user_id]),
                    other=name,
                    tally=_tally(tally, words),
                )
                for game, tally in record.items()
                if tally.played
            ]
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
        screen = Screen(lines(words("stats-title", player=name), *parts), file=chart)
        if share:
            await sharing.post(reply, screen, reply.words("stats-sharing"))
        else:
            await reply.send(screen)


def _tally(tally: Tally, words: Words) -> str:
    text = words("stats-tally", won=tally.won, drawn=tally.drawn, lost=tally.lost)
    if tally.both_lost:
        return words("stats-both-lost", tally=text, count=tally.both_lost)
    return text


def _game_text(game: str, stats: GameStats, words: Words) -> str:
    played = stats.rated.played + stats.unrated.played + stats.casual.played
    if not played:
        return ""
    rating = f"{stats.rating}{'?' if stats.provisional else ''}"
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


def _profile_text(profile: Profile, words: Words) -> str:
    parts = [_game_text(game, stats, words) for game, stats in profile.games.items()]
    for board, played in profile.solitaires_played.items():
        best = profile.bests.get(board)
        if played or best:
            parts.append(words("stats-game", game=board_name(board, words), count=played))
        if best:
            standing = words(f"standing-{board}", score=best.score, actions=best.actions)
            parts.append("- " + words("stats-best", standing=standing))
    if profile.best_daily_streak:
        parts.append(words("stats-daily", now=profile.daily_streak, best=profile.best_daily_streak))
    elif profile.dailies_played:
        daily = board_name(DAILY_BOARD, words)
        parts.append(words("stats-game", game=daily, count=profile.dailies_played))
    return lines(*parts)
