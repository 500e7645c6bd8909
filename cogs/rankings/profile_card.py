"""What goes on the card of a shared profile."""

from collections.abc import Iterator
from typing import NamedTuple

from cogs.core.formatting import board_name
from cogs.core.message import Attachment, attached, lines
from cogs.rankings.badge_screens import as_shown, badges_alt, count_text
from cogs.rankings.leaderboard_screens import shown_rating
from data.puzzles import puzzle_ratings
from data.puzzles.puzzle_ratings import PuzzleRating
from data.rankings import auto_levels, badges, profiles
from data.rankings.auto_levels import AutoLevel
from data.rankings.badges import Shelf
from data.rankings.profiles import GameStats, Profile
from data.storage.database import Reader
from data.tournaments import tournament_queries
from data.tournaments.tournament_queries import Honours
from engine.strength import STRONGEST
from render.names import drawable, spoken
from render.profile_card import Card, Figure, profile_card
from render.words import Words

_PRODUCT = "Chromatable"


class Career(NamedTuple):
    """All that a profile shows of one player."""

    profile: Profile
    honours: Honours
    levels: dict[str, AutoLevel]
    puzzles: PuzzleRating
    shelf: Shelf


async def career_of(reader: Reader, guild_id: int | None, user_id: int, today: int) -> Career:
    return Career(
        await profiles.load(reader, guild_id, user_id, today),
        await tournament_queries.honours(reader, guild_id, user_id),
        await auto_levels.of_player(reader, user_id),
        await puzzle_ratings.load(reader, user_id),
        await badges.shelf_of(reader, guild_id, user_id),
    )


def card(career: Career, name: str, username: str, words: Words, high_contrast: bool) -> Attachment:
    figures = list(_figures(career, words))
    alt = lines(
        spoken(name),
        *(f"{each.label}: {each.value} ({each.detail})" for each in figures),
        badges_alt(career.shelf, words),
    )
    drawn = Card(
        drawable(name, username) or words("profile-player"),
        _PRODUCT,
        figures,
        count_text(career.shelf, words),
        as_shown(career.shelf, words),
    )
    return attached(profile_card(drawn, alt, high_contrast), "profile")


def _figures(career: Career, words: Words) -> Iterator[Figure]:
    profile, (titles, podiums) = career.profile, career.honours
    for game, stats in profile.games.items():
        yield _game_figure(board_name(game, words), stats, words)
    for game in profile.games:
        if level := career.levels.get(game):
            label = words("profile-level", game=board_name(game, words))
            yield Figure(label, f"{level.strength}/{STRONGEST}", words("profile-level-detail"))
    if career.puzzles.tried:
        yield puzzle_figure(career.puzzles, words)
    if podiums:
        yield Figure(words("profile-titles"), str(titles), words("profile-podiums", count=podiums))
    games = profile.games.values()
    streaks = {
        "profile-streak": (max(e.win_streak for e in games), max(e.best_win_streak for e in games)),
        "profile-daily": (profile.daily_streak, profile.best_daily_streak),
    }
    for key, (now, best) in streaks.items():
        if best:
            yield Figure(words(key), str(now), words("profile-best", count=best))


def puzzle_figure(rating: PuzzleRating, words: Words) -> Figure:
    points = shown_rating(rating.points, rating.provisional, words)
    return Figure(words("profile-puzzles"), points, words("profile-solved", count=rating.solved))


def _game_figure(game: str, stats: GameStats, words: Words) -> Figure:
    if stats.rating is None:
        won, played = stats.unrated.won + stats.casual.won, stats.played
        return Figure(
            words("profile-wins", game=game), str(won), words("profile-games", count=played)
        )
    return Figure(
        words("profile-rating", game=game),
        shown_rating(stats.rating, stats.provisional, words),
        words("standing-month", won=stats.rated.won, played=stats.rated.played),
        stats.rating_series,
    )
