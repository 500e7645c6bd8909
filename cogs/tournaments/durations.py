"""A tournament's lengths of time, in words."""

from babel.units import format_unit

from cogs.rankings.periods import babel_locale
from render.words import Words
from service.tournaments.breaks import whole_days


def duration(minutes: int, words: Words) -> str:
    """Exactly: 90 minutes are not rounded to 2 hours."""
    days, rest = divmod(minutes, 24 * 60)
    parts = {"day": days, "hour": rest // 60, "minute": rest % 60}
    return " ".join(
        format_unit(count, f"duration-{unit}", locale=babel_locale(words))
        for unit, count in parts.items()
        if count
    )


def break_text(minutes: int, words: Words) -> str:
    if not minutes:
        return words("tournament-no-break")
    if days := whole_days(minutes):
        return words("tournament-round-every", count=days)
    return words("tournament-break", length=duration(minutes, words))
